CREATE TABLE puzzle_games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The newest game of a slot is the one in play. A shared game belongs to a channel, and the
    -- others to a user.
    slot TEXT NOT NULL CHECK (slot IN ('own', 'daily', 'shared')),
    user_id INTEGER CHECK ((user_id IS NULL) = (slot = 'shared')),
    channel_id INTEGER CHECK ((channel_id IS NULL) = (slot != 'shared')),
    place_id INTEGER CHECK ((place_id IS NULL) = (slot != 'shared')),
    day TEXT CHECK ((day IS NULL) = (slot != 'daily')),
    start TEXT NOT NULL,  -- the tiles row by row, with 0 for the gap
    in_place INTEGER NOT NULL,  -- how many were asked for
    loaded INTEGER NOT NULL,
    dealt_at REAL NOT NULL,

    revision INTEGER NOT NULL DEFAULT 0,
    turns TEXT NOT NULL DEFAULT '',  -- the gap's moves, a word for each tap or typed sequence
    taps TEXT NOT NULL DEFAULT '',  -- the latest buttons that counted, as revision.tile
    started_at REAL,
    finished_at REAL,

    helped INTEGER NOT NULL DEFAULT 0,
    -- The solution that hints follow.
    plan_start TEXT,
    plan_moves TEXT,
    plan_optimal INTEGER,
    searched INTEGER NOT NULL DEFAULT 0,  -- whether the optimum has been looked for
    optimum INTEGER  -- NULL unless proven
) STRICT;
CREATE INDEX puzzle_games_by_user ON puzzle_games (user_id, slot) WHERE user_id IS NOT NULL;
CREATE INDEX puzzle_games_by_channel ON puzzle_games (channel_id) WHERE channel_id IS NOT NULL;
CREATE INDEX puzzle_games_by_day ON puzzle_games (day) WHERE day IS NOT NULL;
CREATE INDEX puzzle_games_unsearched ON puzzle_games (id)
    WHERE finished_at IS NOT NULL AND NOT searched;

-- Who made each turn of a shared game.
CREATE TABLE puzzle_movers (
    game_id INTEGER NOT NULL REFERENCES puzzle_games ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    user_id INTEGER,  -- NULL once that user's data is deleted
    PRIMARY KEY (game_id, turn)
) STRICT, WITHOUT ROWID;
CREATE INDEX puzzle_movers_by_user ON puzzle_movers (user_id);

-- The board that a user last opened or touched in a channel. It also puts them on that place's
-- leaderboards.
CREATE TABLE puzzle_players (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    place_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    slot TEXT NOT NULL CHECK (slot IN ('own', 'daily', 'shared')),
    PRIMARY KEY (user_id, channel_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX puzzle_players_by_place ON puzzle_players (place_id);

CREATE TABLE puzzle_settings (
    user_id INTEGER PRIMARY KEY,
    letters TEXT NOT NULL CHECK (letters IN ('gap', 'tile'))
) STRICT;
