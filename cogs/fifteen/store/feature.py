"""What the puzzle stores about a user and a place, for `/mydata` and for a removal."""

from bot.db.feature import Feature

FEATURE = Feature(
    "fifteen",
    export_user={
        "puzzle_games": """
            -- Withheld: plan_start, plan_moves, plan_optimal, shortest (the bot's own solutions)
            SELECT id, slot, user_id, channel_id, place_id, day, challenge, to_beat, closes_at,
                start, in_place, loaded, distance, retry, relay, dealt_at, revision, turns, taps,
                started_at, moved_at, finished_at, clock_stepped_back, helped, guide, searched,
                optimum
            FROM puzzle_games WHERE user_id = :user
        """,
        "puzzle_movers": "SELECT game_id, turn, user_id FROM puzzle_movers WHERE user_id = :user",
        "puzzle_results": """
            SELECT game_id, user_id, place_id, ranking, ranked, cost, moves, moves_over, seconds,
                finished_at
            FROM puzzle_results WHERE user_id = :user
        """,
        "puzzle_players": """
            SELECT user_id, channel_id, place_id, name, slot
            FROM puzzle_players WHERE user_id = :user
        """,
        "puzzle_settings": "SELECT user_id, letters FROM puzzle_settings WHERE user_id = :user",
        "puzzle_helped": "SELECT user_id, start FROM puzzle_helped WHERE user_id = :user",
    },
    forget_user=[
        "DELETE FROM puzzle_games WHERE user_id = :user",
        "UPDATE puzzle_movers SET user_id = NULL WHERE user_id = :user",
        "UPDATE puzzle_results SET user_id = NULL WHERE user_id = :user",
        "DELETE FROM puzzle_players WHERE user_id = :user",
        "DELETE FROM puzzle_settings WHERE user_id = :user",
        "DELETE FROM puzzle_helped WHERE user_id = :user",
    ],
    # Users' own installs may still play there, so games played since the removal stay.
    forget_place=[
        "DELETE FROM puzzle_players WHERE place_id = :place",
        "DELETE FROM puzzle_challenges WHERE place_id = :place",
        "DELETE FROM puzzle_games WHERE place_id = :place AND dealt_at <= :removed_at",
    ],
    stays="Your moves on shared puzzle boards stay, without your name.",
)
