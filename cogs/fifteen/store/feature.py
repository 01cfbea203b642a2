"""What the puzzle stores about a user and a place, for `/mydata` and for a removal."""

from bot.db.feature import Feature

FEATURE = Feature(
    "fifteen",
    export_user={
        "puzzle_games": """
            -- Withheld: plan_start, plan_moves, plan_optimal, shortest (the bot's own solutions)
            SELECT id, slot, user_id, channel_id, place_id, day, challenge, to_beat, closes_at,
                start, in_place, loaded, distance, retry, relay, dealt_at, revision,
                iif(user_id, turns, NULL) AS turns, iif(user_id, taps, NULL) AS taps,
                started_at, moved_at, finished_at, clock_stepped_back, helped, guide, searched,
                optimum, coached, starter_user_id, helped_from, rewound, distances, route,
                moves_before
            FROM puzzle_games WHERE user_id = :user OR starter_user_id = :user
        """,
        # Of a shared game's turns, each player gets their own.
        "puzzle_movers": """
            SELECT game_id, turn, mover.user_id,
                json_extract('["' || replace(turns, ' ', '","') || '"]', '$[' || (turn - 1) || ']')
                    AS moves
            FROM puzzle_movers AS mover JOIN puzzle_games ON id = game_id
            WHERE mover.user_id = :user
        """,
        "puzzle_results": """
            SELECT game_id, user_id, place_id, ranking, ranked, cost, moves, moves_over, seconds,
                finished_at
            FROM puzzle_results WHERE user_id = :user
        """,
        "puzzle_players": """
            SELECT user_id, channel_id, place_id, name, slot
            FROM puzzle_players WHERE user_id = :user
        """,
        "puzzle_settings": """
            SELECT user_id, letters, private FROM puzzle_settings WHERE user_id = :user
        """,
        "puzzle_route_turns": """
            SELECT game_id, turn, position, moves, user_id
            FROM puzzle_route_turns WHERE user_id = :user
        """,
        "puzzle_help": "SELECT user_id, contest FROM puzzle_help WHERE user_id = :user",
        "puzzle_shut_out": "SELECT game_id, user_id FROM puzzle_shut_out WHERE user_id = :user",
    },
    forget_user=[
        "DELETE FROM puzzle_games WHERE user_id = :user",
        # The shared boards of a DM in which nobody else has played.
        """
        DELETE FROM puzzle_games WHERE channel_id IN (
            SELECT channel_id FROM puzzle_players AS own
            WHERE user_id = :user AND place_id = channel_id AND NOT EXISTS (
                SELECT 1 FROM puzzle_players WHERE place_id = own.place_id AND user_id != :user
            )
        )
        """,
        "UPDATE puzzle_games SET starter_user_id = NULL WHERE starter_user_id = :user",
        "DELETE FROM puzzle_shut_out WHERE user_id = :user",
        "UPDATE puzzle_movers SET user_id = NULL WHERE user_id = :user",
        "UPDATE puzzle_route_turns SET user_id = NULL WHERE user_id = :user",
        # All the former players of a shared game have one result between them.
        """
        DELETE FROM puzzle_results AS own WHERE user_id = :user AND EXISTS (
            SELECT 1 FROM puzzle_results WHERE game_id = own.game_id AND user_id IS NULL
        )
        """,
        "UPDATE puzzle_results SET user_id = NULL WHERE user_id = :user",
        "DELETE FROM puzzle_players WHERE user_id = :user",
        "DELETE FROM puzzle_settings WHERE user_id = :user",
        "DELETE FROM puzzle_help WHERE user_id = :user",
    ],
    # Users' own installs may still play there, so games played since the removal stay.
    forget_place=[
        "DELETE FROM puzzle_players WHERE place_id = :place",
        "DELETE FROM puzzle_challenges WHERE place_id = :place",
        "DELETE FROM puzzle_games WHERE place_id = :place AND dealt_at <= :removed_at",
    ],
    stays="Your challenges, and your moves on shared boards and routes, stay without your name.",
)
