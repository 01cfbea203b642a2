"""What the puzzle stores about a user and a place."""

from bot.feature import Feature

FEATURE = Feature(
    "fifteen",
    export_user=dict.fromkeys(
        ("puzzle_games", "puzzle_movers", "puzzle_players", "puzzle_settings"), "user_id = :user"
    ),
    forget_user=[
        "DELETE FROM puzzle_games WHERE user_id = :user",
        "UPDATE puzzle_movers SET user_id = NULL WHERE user_id = :user",
        "DELETE FROM puzzle_players WHERE user_id = :user",
        "DELETE FROM puzzle_settings WHERE user_id = :user",
    ],
    # Users' own installs may still play there, so games played since the removal stay.
    forget_place=[
        "DELETE FROM puzzle_players WHERE place_id = :place",
        "DELETE FROM puzzle_games WHERE place_id = :place AND dealt_at <= :removed_at",
    ],
)
