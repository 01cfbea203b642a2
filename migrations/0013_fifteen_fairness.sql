-- Help now marks only the games of whoever asked for it.
DROP TABLE puzzle_given;

-- A user's games from these starts count as helped, unless they were finished already.
CREATE TABLE puzzle_helped (
    user_id INTEGER NOT NULL,
    start TEXT NOT NULL,
    PRIMARY KEY (user_id, start)
) STRICT, WITHOUT ROWID;

ALTER TABLE puzzle_settings ADD COLUMN private INTEGER NOT NULL DEFAULT 0;

ALTER TABLE puzzle_games ADD COLUMN coached INTEGER NOT NULL DEFAULT 0;
UPDATE puzzle_games SET coached = 1 WHERE guide = 'coach';

-- These four are for shared games.
ALTER TABLE puzzle_games ADD COLUMN starter_user_id INTEGER;  -- NULL once their data is deleted
ALTER TABLE puzzle_games ADD COLUMN helped_from INTEGER;  -- the moves before the first helped one
ALTER TABLE puzzle_games ADD COLUMN rewound INTEGER NOT NULL DEFAULT 0;  -- a revision
ALTER TABLE puzzle_games ADD COLUMN distances TEXT;  -- from solved, at the start and after each move
UPDATE puzzle_games SET starter_user_id = (
    SELECT user_id FROM puzzle_movers WHERE game_id = puzzle_games.id AND turn = 1
) WHERE slot = 'shared';
CREATE INDEX puzzle_games_by_starter ON puzzle_games (starter_user_id)
    WHERE starter_user_id IS NOT NULL;

CREATE TABLE puzzle_shut_out (
    game_id INTEGER NOT NULL REFERENCES puzzle_games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
) STRICT, WITHOUT ROWID;

-- A challenge keeps what it needs of the game to beat, so that it outlives that game.
CREATE TABLE puzzle_challenges_new (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER REFERENCES puzzle_games ON DELETE SET NULL,
    place_id INTEGER NOT NULL,
    closes_at REAL NOT NULL,
    start TEXT NOT NULL,
    loaded INTEGER NOT NULL,
    to_beat INTEGER NOT NULL,
    helped INTEGER NOT NULL
) STRICT;
INSERT INTO sqlite_sequence (name, seq)
SELECT 'puzzle_challenges_new', seq FROM sqlite_sequence WHERE name = 'puzzle_challenges';
INSERT INTO puzzle_challenges_new (id, game_id, place_id, closes_at, start, loaded, to_beat, helped)
SELECT
    challenge.id, game_id, challenge.place_id, challenge.closes_at,
    start, loaded, length(replace(turns, ' ', '')), helped
FROM puzzle_challenges AS challenge JOIN puzzle_games AS game ON game.id = game_id;
DROP TABLE puzzle_challenges;
ALTER TABLE puzzle_challenges_new RENAME TO puzzle_challenges;
CREATE INDEX puzzle_challenges_by_game ON puzzle_challenges (game_id);
