"""What nights store about a user and a place."""

from bot.feature import Feature

_THEIRS = "user_id = :user OR player_id IN (SELECT id FROM dart_players WHERE user_id = :user)"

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
