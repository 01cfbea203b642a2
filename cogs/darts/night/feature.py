"""What nights store about a user and a place."""

from bot.db.feature import Feature

_THEIR_PLAYERS = "SELECT id FROM dart_people WHERE user_id = :user"
_THEIRS = f"user_id = :user OR user_id IS NULL AND player_id IN ({_THEIR_PLAYERS})"

FEATURE = Feature(
    "darts nights",
    export_user={"dart_nights": "opener_user_id = :user", "dart_night_events": _THEIRS},
    forget_user=[
        # Their place on a list stays under another name, as their matches do.
        f"DELETE FROM dart_night_events WHERE kind IN ('is', 'level') AND ({_THEIRS})",
        "UPDATE dart_nights SET opener_user_id = NULL WHERE opener_user_id = :user",
    ],
    forget_place=["DELETE FROM dart_nights WHERE place_id = :place AND opened_at <= :removed_at"],
)
