"""What the records store about a user and a place."""

from bot.feature import Feature

_UNSEATED = "NOT EXISTS (SELECT 1 FROM dart_seats WHERE player_id = dart_players.id)"

FEATURE = Feature(
    "darts records",
    export_user={"dart_profiles": "user_id = :user", "dart_players": "user_id = :user"},
    forget_user=[
        "DELETE FROM dart_profiles WHERE user_id = :user",
        f"DELETE FROM dart_players WHERE user_id = :user AND {_UNSEATED}",
        "UPDATE dart_players SET kind = 'former', name = 'Anonymous', user_id = NULL"
        " WHERE user_id = :user",
    ],
    forget_place=[
        "DELETE FROM dart_seasons WHERE place_id = :place AND started_at <= :removed_at",
        f"DELETE FROM dart_players WHERE place_id = :place AND {_UNSEATED}",
    ],
    stays="Darts thrown under a guest's name are tied to no account, and stay.",
)
