PRAGMA application_id = 1349870190;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE command_syncs (
    application_id INTEGER PRIMARY KEY,
    guild_id INTEGER,  -- NULL when synced globally
    digest TEXT NOT NULL
) STRICT;
INSERT INTO "command_syncs" VALUES(900,NULL,'3d1de6e80435aefe82ae693cc76a6a14c37f0391f934fbc132726852117fdb73');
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
INSERT INTO "puzzle_games" VALUES(1,'own',101,NULL,NULL,NULL,'1 2 3 4 5 6 0 7 8',0,1,1.79819613067730975147e+09,1,'r','0.7',1.79819613069185972216e+09,NULL,1,'1 2 3 4 5 6 7 0 8','r',1,0,NULL);
INSERT INTO "puzzle_games" VALUES(2,'shared',NULL,700,800,NULL,'1 2 3 4 5 6 7 8 9 10 11 12 0 13 14 15',0,1,1.79819613420544433595e+09,2,'uu r','',1.79819613420949244494e+09,NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "puzzle_games" VALUES(3,'daily',102,NULL,NULL,'2026-12-25','9 6 10 4 3 1 12 13 8 11 14 5 7 2 15 0',0,0,1.7981961342184045315e+09,0,'','',NULL,NULL,0,NULL,NULL,NULL,1,50);
INSERT INTO "puzzle_games" VALUES(4,'own',102,NULL,NULL,NULL,'1 2 3 4 5 6 0 7 8',0,1,1.79819613422555851941e+09,1,'rr','',1.79819613422808480263e+09,1.79819613422808480263e+09,0,NULL,NULL,NULL,1,2);
CREATE TABLE puzzle_movers (
    game_id INTEGER NOT NULL REFERENCES puzzle_games ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    user_id INTEGER,  -- NULL once that user's data is deleted
    PRIMARY KEY (game_id, turn)
) STRICT, WITHOUT ROWID;
INSERT INTO "puzzle_movers" VALUES(2,2,101);
INSERT INTO "puzzle_movers" VALUES(2,1,102);
CREATE TABLE puzzle_players (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    place_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    slot TEXT NOT NULL CHECK (slot IN ('own', 'daily', 'shared')),
    PRIMARY KEY (user_id, channel_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "puzzle_players" VALUES(101,700,800,'user101','shared');
INSERT INTO "puzzle_players" VALUES(102,700,800,'user102','own');
CREATE TABLE puzzle_settings (
    user_id INTEGER PRIMARY KEY,
    letters TEXT NOT NULL CHECK (letters IN ('gap', 'tile'))
) STRICT;
INSERT INTO "puzzle_settings" VALUES(102,'tile');
CREATE TABLE requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    place_id INTEGER NOT NULL,
    expires_at REAL NOT NULL
) STRICT;
INSERT INTO "requests" VALUES(1,'beads','aaaaaaaaaaaaaaaaaaaa 4, bbbbbbbbbbbbbbbbbbbb 4, cccccccccccccccccccc 4, dddddddddddddddddddd 4, eeeeeeeeeeeeeeeeeeee 4',101,800,1.80597213490094065675e+09);
CREATE TABLE servers (
    place_id INTEGER PRIMARY KEY,
    removed_at REAL  -- NULL while the bot is a member
) STRICT;
INSERT INTO "servers" VALUES(800,NULL);
CREATE INDEX puzzle_games_by_user ON puzzle_games (user_id, slot) WHERE user_id IS NOT NULL;
CREATE INDEX puzzle_games_by_channel ON puzzle_games (channel_id) WHERE channel_id IS NOT NULL;
CREATE INDEX puzzle_games_by_day ON puzzle_games (day) WHERE day IS NOT NULL;
CREATE INDEX puzzle_games_unsearched ON puzzle_games (id)
    WHERE finished_at IS NOT NULL AND NOT searched;
CREATE INDEX puzzle_movers_by_user ON puzzle_movers (user_id);
CREATE INDEX puzzle_players_by_place ON puzzle_players (place_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('requests',1);
INSERT INTO "sqlite_sequence" VALUES('puzzle_games',4);
COMMIT;
