"""What matches store about a user and a place."""

from bot.db.feature import Feature
from cogs.darts.people.players import PLAYERS_OF_USER

_THEIR_MATCHES = f"SELECT match_id FROM dart_seats WHERE player_id IN ({PLAYERS_OF_USER})"

FEATURE = Feature(
    "darts matches",
    export_user={
        "dart_matches": f"""
            SELECT id, place_id, channel_id, starter_user_id, started_at, active_at, decided_at,
                game, points, legs, sets, best_of, rounds, out_rule, in_rule, beds, handicapped,
                revision, rulings, thrown, choices, open_scoring, running, abandoned, void, given,
                set_aside,
                walkover, winner, disputed, import_id, import_hash
            -- Withheld: seed (it foretells a computer's darts)
            FROM dart_matches
            WHERE starter_user_id = :user OR id IN ({_THEIR_MATCHES})
        """,
        "dart_amendments": """
            SELECT match_id, number, change, user_id, name, at, basis, side, score
            FROM dart_amendments WHERE user_id = :user
        """,
        "dart_scorers": """
            SELECT user_id, channel_id, match_id FROM dart_scorers WHERE user_id = :user
        """,
        "dart_sides": f"""
            SELECT match_id, side, start, average, legs, result, reported_average,
                reported_maximums, reported_finish
            FROM dart_sides WHERE match_id IN ({_THEIR_MATCHES})
        """,
        "dart_seats": f"""
            SELECT match_id, side, seat, player_id
            FROM dart_seats WHERE player_id IN ({PLAYERS_OF_USER})
        """,
        "dart_visits": f"""
            SELECT match_id, number, at, total, beds, called_bust, called_darts, called_left,
                player_id, side, leg, round, remaining, points, darts, bust, scoring, wins_leg
            FROM dart_visits WHERE player_id IN ({PLAYERS_OF_USER})
        """,
    },
    forget_user=[
        # A match that nobody else played in goes. The others stay whole, under another name.
        f"""
        DELETE FROM dart_matches WHERE id IN ({_THEIR_MATCHES}) AND NOT EXISTS (
            SELECT 1 FROM dart_seats JOIN dart_people ON dart_people.id = player_id
            WHERE match_id = dart_matches.id AND kind != 'computer' AND user_id IS NOT :user
        )
        """,
        "UPDATE dart_matches SET starter_user_id = NULL WHERE starter_user_id = :user",
        "UPDATE dart_amendments SET user_id = NULL, name = 'Anonymous' WHERE user_id = :user",
        "DELETE FROM dart_scorers WHERE user_id = :user",
    ],
    # Users' own installs may still play there, so matches played since the removal stay.
    forget_place=["DELETE FROM dart_matches WHERE place_id = :place AND started_at <= :removed_at"],
)
