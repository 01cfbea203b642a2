"""What leagues and cups store about a user and a place."""

from bot.db.feature import Feature
from cogs.darts.people.players import PLAYERS_OF_USER

_ENTERED = f"""
    SELECT competition_id, number FROM dart_entrants WHERE player_id IN ({PLAYERS_OF_USER})
"""

FEATURE = Feature(
    "darts competitions",
    export_user={
        "dart_competitions": f"""
            SELECT id, place_id, kind, name, season, previous_id, organiser_user_id, automatic,
                settings, created_at, started_at, closed_at, final
            FROM dart_competitions
            WHERE organiser_user_id = :user OR id IN (SELECT competition_id FROM ({_ENTERED}))
        """,
        "dart_entrants": f"""
            SELECT competition_id, number, player_id, status
            FROM dart_entrants WHERE player_id IN ({PLAYERS_OF_USER})
        """,
        "dart_fixtures": f"""
            SELECT competition_id, number, round, home, away, match_id FROM dart_fixtures
            WHERE (competition_id, home) IN ({_ENTERED}) OR (competition_id, away) IN ({_ENTERED})
                OR match_id IN (
                    SELECT match_id FROM dart_seats WHERE player_id IN ({PLAYERS_OF_USER})
                )
        """,
    },
    # Their entries go or are withdrawn when the players themselves are forgotten.
    forget_user=[
        "UPDATE dart_competitions SET organiser_user_id = NULL WHERE organiser_user_id = :user"
    ],
    forget_place=[
        "DELETE FROM dart_competitions WHERE place_id = :place AND created_at <= :removed_at"
    ],
)
