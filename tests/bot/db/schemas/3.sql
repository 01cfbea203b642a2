PRAGMA application_id = 1349870190;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE command_syncs (
    application_id INTEGER PRIMARY KEY,
    guild_id INTEGER,  -- NULL when synced globally
    digest TEXT NOT NULL
) STRICT;
INSERT INTO "command_syncs" VALUES(900,NULL,'3d1de6e80435aefe82ae693cc76a6a14c37f0391f934fbc132726852117fdb73');
CREATE TABLE dart_matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    starter_user_id INTEGER,
    started_at REAL NOT NULL,
    points INTEGER NOT NULL,
    legs INTEGER NOT NULL,
    sets INTEGER NOT NULL,
    out_rule TEXT NOT NULL CHECK (out_rule IN ('double', 'master', 'straight')),
    in_rule TEXT NOT NULL CHECK (in_rule IN ('double', 'master', 'straight')),
    revision INTEGER NOT NULL DEFAULT 0,
    dropouts TEXT NOT NULL DEFAULT '[]',  -- JSON: [side, visits thrown by then] for each
    abandoned INTEGER NOT NULL DEFAULT 0,
    winner INTEGER  -- a side; follows from the log, and is kept for statistics
) STRICT;
INSERT INTO "dart_matches" VALUES(1,800,700,101,1.79819613470220780369e+09,301,2,1,'double','straight',5,'[[2, 4]]',0,NULL);
CREATE TABLE dart_players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('member', 'guest', 'computer', 'former')),
    name TEXT NOT NULL,
    user_id INTEGER CHECK ((user_id IS NULL) = (kind != 'member')),
    folded_name TEXT,  -- what tells guests, and computers, apart
    -- A guest's profile, or a computer's level. A member's profile is in dart_profiles.
    average REAL,
    favourite TEXT,
    UNIQUE (user_id, place_id),
    UNIQUE (place_id, kind, folded_name)
) STRICT;
INSERT INTO "dart_players" VALUES(1,800,'guest','Åsa',NULL,'åsa',30.0,NULL);
INSERT INTO "dart_players" VALUES(2,800,'member','user101',101,NULL,NULL,NULL);
INSERT INTO "dart_players" VALUES(4,800,'member','user102',102,NULL,NULL,NULL);
INSERT INTO "dart_players" VALUES(5,800,'computer','Bot 40',NULL,'bot 40',40.0,NULL);
CREATE TABLE dart_profiles (
    user_id INTEGER PRIMARY KEY,
    average REAL,
    favourite TEXT
) STRICT;
INSERT INTO "dart_profiles" VALUES(101,44.5,'D16');
CREATE TABLE dart_seats (
    match_id INTEGER NOT NULL REFERENCES dart_matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES dart_players,
    PRIMARY KEY (match_id, side, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO "dart_seats" VALUES(1,0,1,1);
INSERT INTO "dart_seats" VALUES(1,0,0,2);
INSERT INTO "dart_seats" VALUES(1,1,0,4);
INSERT INTO "dart_seats" VALUES(1,2,0,5);
CREATE TABLE dart_visits (
    match_id INTEGER NOT NULL REFERENCES dart_matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- The log: what was entered.
    at REAL NOT NULL,
    total INTEGER NOT NULL,
    beds TEXT NOT NULL,  -- empty unless given dart by dart
    called_bust INTEGER NOT NULL,
    called_darts INTEGER,  -- how many a finish given as a total took
    -- What the rules made of it. It follows from the log, and is kept for statistics.
    player_id INTEGER NOT NULL REFERENCES dart_players,
    leg INTEGER NOT NULL,
    round INTEGER NOT NULL,
    remaining INTEGER NOT NULL,
    points INTEGER NOT NULL,
    darts INTEGER NOT NULL,
    bust INTEGER NOT NULL,
    scoring INTEGER NOT NULL,
    PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "dart_visits" VALUES(1,0,1.79819613470843386654e+09,180,'',0,NULL,2,1,1,301,180,3,0,1);
INSERT INTO "dart_visits" VALUES(1,1,1.79819613471233129501e+09,0,'',1,NULL,4,1,1,301,0,3,1,1);
INSERT INTO "dart_visits" VALUES(1,2,1.79819613471233129501e+09,45,'S19 S19 S7',0,NULL,5,1,1,301,45,3,0,1);
INSERT INTO "dart_visits" VALUES(1,3,1.79819613488760304451e+09,121,'',0,3,1,1,2,121,121,3,0,0);
INSERT INTO "dart_visits" VALUES(1,4,1.79819613489538741111e+09,66,'T20 S5 S1',0,NULL,4,2,1,301,66,3,0,1);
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
INSERT INTO "requests" VALUES(2,'darts start','{"players":"Mary Jo","members":{},"rules":{"points":501,"legs":1,"sets":1,"out":"double","in_":"straight"}}',101,800,1.79828253490423202519e+09);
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
CREATE INDEX dart_matches_by_channel ON dart_matches (channel_id);
CREATE INDEX dart_matches_by_place ON dart_matches (place_id);
CREATE INDEX dart_seats_by_player ON dart_seats (player_id);
CREATE INDEX dart_visits_by_player ON dart_visits (player_id, scoring, match_id, number);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('requests',2);
INSERT INTO "sqlite_sequence" VALUES('puzzle_games',4);
INSERT INTO "sqlite_sequence" VALUES('dart_players',5);
INSERT INTO "sqlite_sequence" VALUES('dart_matches',1);
COMMIT;
