-- Challenges, guides, stored results, and the positions that fair rankings look at.

-- SQLite cannot change a CHECK, so the two tables that list the slots are made anew.
CREATE TABLE puzzle_games_new (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The newest game of a slot is the one in play. A shared game belongs to a channel, and the
    -- others to a user. Each challenge is a slot of its own.
    slot TEXT NOT NULL CHECK (slot IN ('own', 'daily', 'shared') OR slot GLOB 'challenge-*'),
    user_id INTEGER CHECK ((user_id IS NULL) = (slot = 'shared')),
    channel_id INTEGER CHECK ((channel_id IS NULL) = (slot != 'shared')),
    place_id INTEGER CHECK ((place_id IS NULL) = (slot != 'shared')),
    day TEXT CHECK ((day IS NULL) = (slot != 'daily')),
    challenge INTEGER,  -- no reference, since an entry outlives its challenge
    to_beat INTEGER,  -- the moves of the game that the challenge was made of
    closes_at REAL CHECK ((closes_at IS NULL) = (slot IN ('own', 'shared'))),
    start TEXT NOT NULL,  -- the tiles row by row, with 0 for the gap
    in_place INTEGER NOT NULL,  -- how many were asked for
    loaded INTEGER NOT NULL,
    distance INTEGER,  -- how many moves from solved were asked for
    retry INTEGER NOT NULL DEFAULT 0,
    relay INTEGER NOT NULL DEFAULT 0,
    dealt_at REAL NOT NULL,  -- when this start was first dealt

    revision INTEGER NOT NULL DEFAULT 0,
    turns TEXT NOT NULL DEFAULT '',  -- the gap's moves, a word for each tap or typed sequence
    taps TEXT NOT NULL DEFAULT '',  -- the latest buttons that counted, as revision.tile
    started_at REAL,
    moved_at REAL,
    finished_at REAL,
    clock_stepped_back INTEGER NOT NULL DEFAULT 0,

    helped INTEGER NOT NULL DEFAULT 0,
    guide TEXT CHECK (guide IN ('hints', 'coach')),
    -- The solution that hints follow.
    plan_start TEXT,
    plan_moves TEXT,
    plan_optimal INTEGER,
    searched INTEGER NOT NULL DEFAULT 0,  -- whether the optimum has been looked for
    optimum INTEGER,  -- NULL unless proven
    shortest TEXT  -- a solution of that length, kept for a daily
) STRICT;
INSERT INTO sqlite_sequence (name, seq)
SELECT 'puzzle_games_new', seq FROM sqlite_sequence WHERE name = 'puzzle_games';
INSERT INTO puzzle_games_new (
    id, slot, user_id, channel_id, place_id, day, closes_at, start, in_place, loaded, dealt_at,
    revision, turns, taps, started_at, moved_at, finished_at,
    helped, plan_start, plan_moves, plan_optimal, searched, optimum
)
SELECT
    id, slot, user_id, channel_id, place_id, day, CAST(strftime('%s', day, '+1 day') AS REAL),
    start, in_place, loaded, dealt_at,
    revision, turns, taps, started_at, ifnull(finished_at, started_at), finished_at,
    helped, plan_start, plan_moves, plan_optimal, searched, optimum
FROM puzzle_games;
DROP TABLE puzzle_games;
ALTER TABLE puzzle_games_new RENAME TO puzzle_games;
CREATE INDEX puzzle_games_by_user ON puzzle_games (user_id, slot) WHERE user_id IS NOT NULL;
CREATE INDEX puzzle_games_by_channel ON puzzle_games (channel_id) WHERE channel_id IS NOT NULL;
CREATE INDEX puzzle_games_by_day ON puzzle_games (day) WHERE day IS NOT NULL;
CREATE INDEX puzzle_games_unsearched ON puzzle_games (id)
    WHERE finished_at IS NOT NULL AND NOT searched;

-- The board that a user last opened or touched in a channel. It also puts them on that place's
-- leaderboards.
CREATE TABLE puzzle_players_new (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    place_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    slot TEXT NOT NULL,
    PRIMARY KEY (user_id, channel_id)
) STRICT, WITHOUT ROWID;
INSERT INTO puzzle_players_new (user_id, channel_id, place_id, name, slot)
SELECT user_id, channel_id, place_id, name, slot FROM puzzle_players;
DROP TABLE puzzle_players;
ALTER TABLE puzzle_players_new RENAME TO puzzle_players;
CREATE INDEX puzzle_players_by_place ON puzzle_players (place_id, user_id, name);

-- What core.fifteen.records makes of each finished game, a row for each of its players. Rows that
-- are missing, as all are after this script, are worked out when the bot starts.
CREATE TABLE puzzle_results (
    game_id INTEGER NOT NULL REFERENCES puzzle_games ON DELETE CASCADE,
    user_id INTEGER,  -- NULL in a shared game once that user's data is deleted
    place_id INTEGER,  -- of a shared game
    ranking TEXT NOT NULL,
    ranked INTEGER NOT NULL,
    cost INTEGER,
    moves INTEGER NOT NULL,
    moves_over INTEGER,
    seconds REAL,
    finished_at REAL NOT NULL
) STRICT;
CREATE INDEX puzzle_results_by_game ON puzzle_results (game_id);
CREATE INDEX puzzle_results_by_user ON puzzle_results (
    user_id, ranking, ranked DESC, cost, finished_at, moves, moves_over, seconds
);
CREATE INDEX puzzle_results_by_time ON puzzle_results (user_id, finished_at);
CREATE INDEX puzzle_results_by_place ON puzzle_results (
    place_id, ranking, ranked, cost, finished_at
) WHERE place_id IS NOT NULL;
CREATE INDEX puzzle_results_by_place_and_time ON puzzle_results (place_id, finished_at, game_id)
    WHERE place_id IS NOT NULL;

CREATE TABLE puzzle_challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES puzzle_games ON DELETE CASCADE,  -- the one to beat
    place_id INTEGER NOT NULL,
    closes_at REAL NOT NULL
) STRICT;
CREATE INDEX puzzle_challenges_by_game ON puzzle_challenges (game_id);

-- The positions that attempts at a daily have reached, and those that help was given for. Neither
-- says by whom.
CREATE TABLE puzzle_attempted (
    day TEXT NOT NULL,
    position TEXT NOT NULL,
    PRIMARY KEY (day, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzle_given (
    position TEXT PRIMARY KEY,
    given_at REAL NOT NULL  -- the latest time
) STRICT, WITHOUT ROWID;
