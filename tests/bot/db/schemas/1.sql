PRAGMA application_id = 1349870190;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE command_syncs (
    application_id INTEGER PRIMARY KEY,
    guild_id INTEGER,  -- NULL when synced globally
    digest TEXT NOT NULL
) STRICT;
INSERT INTO "command_syncs" VALUES(900,NULL,'3d1de6e80435aefe82ae693cc76a6a14c37f0391f934fbc132726852117fdb73');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('requests',1);
COMMIT;
