-- The routes of solved shared boards, and help that is stored by contest and not by position.

CREATE TABLE puzzle_routes (
    game_id INTEGER PRIMARY KEY REFERENCES puzzle_games ON DELETE CASCADE,  -- the first solve
    closes_at REAL NOT NULL,
    -- What the search makes of the route's turns.
    ways TEXT NOT NULL,  -- JSON: for each goal, the shortest way as a list of [move, turn]
    moves INTEGER NOT NULL,  -- the length of the last way
    shortened_at REAL NOT NULL,
    joint INTEGER NOT NULL  -- whether two people have had moves on it
) STRICT;
CREATE INDEX puzzle_routes_by_closing ON puzzle_routes (closes_at);

-- Each turn that was played without help and held a new move. None is ever taken back.
CREATE TABLE puzzle_route_turns (
    game_id INTEGER NOT NULL REFERENCES puzzle_routes ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    position TEXT NOT NULL,  -- before the turn
    moves TEXT NOT NULL,
    user_id INTEGER,  -- NULL once that user's data is deleted
    PRIMARY KEY (game_id, turn)
) STRICT, WITHOUT ROWID;
CREATE INDEX puzzle_route_turns_by_user ON puzzle_route_turns (user_id);

-- SQLite cannot change a CHECK, so the table that lists the slots is made anew.
CREATE TABLE puzzle_games_new (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The newest game of a slot is the one in play. A shared game belongs to a channel, and the
    -- others to a user. Each challenge, and each route, is a slot of its own.
    slot TEXT NOT NULL CHECK (
        slot IN ('own', 'daily', 'shared') OR slot GLOB 'challenge-*' OR slot IS 'route-' || route
    ),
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
    dealt_at REAL NOT NULL,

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
    shortest TEXT,  -- a solution of that length, kept for a daily
    coached INTEGER NOT NULL DEFAULT 0,

    -- For a shared game.
    starter_user_id INTEGER,  -- NULL once their data is deleted
    helped_from INTEGER,  -- the moves before the first helped one
    rewound INTEGER NOT NULL DEFAULT 0,  -- a revision
    distances TEXT,  -- from solved, at the start and after each move; only before routes

    -- For a try at a route.
    route INTEGER REFERENCES puzzle_routes ON DELETE CASCADE,
    moves_before INTEGER NOT NULL DEFAULT 0  -- from the route's start to the try's
) STRICT;
INSERT INTO sqlite_sequence (name, seq)
SELECT 'puzzle_games_new', seq FROM sqlite_sequence WHERE name = 'puzzle_games';
INSERT INTO puzzle_games_new SELECT *, NULL, 0 FROM puzzle_games;
DROP TABLE puzzle_games;
ALTER TABLE puzzle_games_new RENAME TO puzzle_games;
CREATE INDEX puzzle_games_by_user ON puzzle_games (user_id, slot) WHERE user_id IS NOT NULL;
CREATE INDEX puzzle_games_by_channel ON puzzle_games (channel_id) WHERE channel_id IS NOT NULL;
CREATE INDEX puzzle_games_by_day ON puzzle_games (day) WHERE day IS NOT NULL;
CREATE INDEX puzzle_games_by_route ON puzzle_games (route) WHERE route IS NOT NULL;
CREATE INDEX puzzle_games_by_starter ON puzzle_games (starter_user_id)
    WHERE starter_user_id IS NOT NULL;
CREATE INDEX puzzle_games_unsearched ON puzzle_games (id)
    WHERE finished_at IS NOT NULL AND NOT searched;

-- A running challenge gives no help, and so has no button to switch it off.
UPDATE puzzle_games SET guide = NULL WHERE challenge IS NOT NULL;

-- A challenge to beat a game of the daily has that day's entries as its own.
ALTER TABLE puzzle_challenges ADD COLUMN day TEXT;

-- A user's later moves in these count as helped.
CREATE TABLE puzzle_help (
    user_id INTEGER NOT NULL,
    contest TEXT NOT NULL,  -- daily-DAY, challenge-ID, own-ID, or route-ID for a shared board
    PRIMARY KEY (user_id, contest)
) STRICT, WITHOUT ROWID;
INSERT INTO puzzle_help (user_id, contest)
SELECT
    helped.user_id,
    CASE slot
        WHEN 'daily' THEN 'daily-' || day
        WHEN 'shared' THEN 'route-' || id
        WHEN 'own' THEN 'own-' || id
        ELSE slot
    END
FROM puzzle_games AS game JOIN puzzle_helped AS helped USING (start)
WHERE finished_at IS NULL AND (slot = 'shared' OR game.user_id = helped.user_id)
UNION
SELECT user_id, 'challenge-' || id FROM puzzle_challenges JOIN puzzle_helped USING (start);
DROP TABLE puzzle_helped;
DROP TABLE puzzle_attempted;
