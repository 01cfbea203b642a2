"""What nights store about a user and a place."""

from bot.db.feature import Feature
from cogs.darts.people.players import PLAYERS_OF_USER
from cogs.darts.store import nights

_THEIRS = f"user_id = :user OR user_id IS NULL AND player_id IN ({PLAYERS_OF_USER})"

FEATURE = Feature(
    "darts nights",
    export_user={
        "dart_nights": """
            SELECT id, place_id, channel_id, opener_user_id, opened_at, style, boards, game,
                points, legs, rounds, handicap, sets, best_of, out, in_, beds, pairs, win, draw,
                competition_id, most_matches, settled
            FROM dart_nights WHERE opener_user_id = :user
        """,
        "dart_night_events": f"""
            SELECT id, night_id, kind, at, player_id, number, match_id, user_id, stage
            FROM dart_night_events WHERE {_THEIRS}
        """,
    },
    forget_user=[
        "UPDATE dart_nights SET settled = 0"
        f" WHERE id IN (SELECT night_id FROM dart_night_events WHERE {_THEIRS})",
        # Their place on a list stays under another name, as their matches do.
        "DELETE FROM dart_night_events"
        f" WHERE kind IN ('is', 'joined', 'level', 'ping', 'no ping') AND ({_THEIRS})",
        "UPDATE dart_nights SET opener_user_id = NULL WHERE opener_user_id = :user",
    ],
    after_forget_user=nights.settle,
    forget_place=["DELETE FROM dart_nights WHERE place_id = :place AND opened_at <= :removed_at"],
)
