-- Conventions for every migration: times are Unix seconds; a column that holds a Discord user's id
-- ends in user_id; place_id is a server, or the channel where there is none; and an id that
-- buttons name is AUTOINCREMENT, so that it is never given to something else.

CREATE TABLE command_syncs (
    application_id INTEGER PRIMARY KEY,
    guild_id INTEGER,  -- NULL when synced globally
    digest TEXT NOT NULL
) STRICT;

CREATE TABLE servers (
    place_id INTEGER PRIMARY KEY,
    removed_at REAL  -- NULL while the bot is a member
) STRICT;

CREATE TABLE requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    place_id INTEGER NOT NULL,
    expires_at REAL NOT NULL
) STRICT;
