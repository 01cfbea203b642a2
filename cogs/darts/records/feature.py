"""What the records store about a user and a place."""

from bot.db.feature import Feature
from cogs.darts.people.players import PLAYERS_OF_USER, anonymising
from core.darts.records.stats import Totals

# Deleting a player deletes the guests who are merged into them.
_IN_NO_MATCH = """
    merged_into IS NULL AND NOT EXISTS (
        SELECT 1 FROM dart_players AS own
        WHERE (own.id = dart_players.id OR own.merged_into = dart_players.id)
            AND (EXISTS (SELECT 1 FROM dart_seats WHERE player_id = own.id)
                OR EXISTS (SELECT 1 FROM dart_entrants WHERE player_id = own.id))
    )
"""

FEATURE = Feature(
    "darts records",
    export_user={
        "dart_profiles": "SELECT user_id, average, favourite FROM dart_profiles"
        " WHERE user_id = :user",
        "dart_players": "SELECT id, place_id, kind, name, user_id, folded_name, average, favourite,"
        " merged_into, merged_via, renamed, removed FROM dart_players"
        f" WHERE id IN ({PLAYERS_OF_USER})",
        "dart_claims": "SELECT id, guest_id, user_id, name FROM dart_claims WHERE user_id = :user",
        "dart_seasons": "SELECT place_id, number, started_at, last_win, last_draw, last_tables"
        " FROM dart_seasons"
        " WHERE place_id IN (SELECT place_id FROM dart_players WHERE user_id = :user)",
        "dart_stints": "SELECT match_id, place_id, game, number, leg, first_at, last_at,"
        f" {', '.join(Totals._fields)} FROM dart_stints WHERE player_id IN ({PLAYERS_OF_USER})",
    },
    forget_user=[
        "DELETE FROM dart_profiles WHERE user_id = :user",
        "DELETE FROM dart_claims WHERE user_id = :user",
        f"DELETE FROM dart_players WHERE user_id = :user AND {_IN_NO_MATCH}",
        *anonymising("user_id = :user", "Anonymous", removed=False),
    ],
    forget_place=[
        "DELETE FROM dart_seasons WHERE place_id = :place",
        "DELETE FROM dart_claims"
        " WHERE guest_id IN (SELECT id FROM dart_players WHERE place_id = :place)",
        f"DELETE FROM dart_players WHERE place_id = :place AND {_IN_NO_MATCH}",
    ],
    stays=(
        "Darts matches with other people stay, with you as Anonymous. Darts thrown under a "
        "guest's name stay under that name, unless the guest was linked to you. A moderator can "
        "remove a guest with `/darts players`."
    ),
)
