PRAGMA application_id = 1349870190;
PRAGMA user_version = 15;
BEGIN TRANSACTION;
CREATE TABLE command_syncs (
    application_id INTEGER PRIMARY KEY,
    guild_id INTEGER,  -- NULL when synced globally
    digest TEXT NOT NULL
) STRICT;
INSERT INTO "command_syncs" VALUES(900,NULL,'3d1de6e80435aefe82ae693cc76a6a14c37f0391f934fbc132726852117fdb73');
INSERT INTO "command_syncs" VALUES(1456074443980800000,NULL,'111603408e2136c373bc8308251304cc1117b81217e5d2f8681b618aa71ab0a7');
CREATE TABLE dart_claims (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guest_id INTEGER NOT NULL REFERENCES dart_players ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (guest_id, user_id)
) STRICT;
INSERT INTO "dart_claims" VALUES(1,14,1456074443980800013,'Ann');
INSERT INTO "dart_claims" VALUES(2,25,1456074443980800513,'Ann');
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
    rulings TEXT NOT NULL DEFAULT '[]',  -- JSON: [side, visits thrown by then] for each
    abandoned INTEGER NOT NULL DEFAULT 0,
    winner INTEGER  -- a side; follows from the log, and is kept for statistics
, game TEXT NOT NULL DEFAULT 'x01', beds TEXT, best_of INTEGER, rounds INTEGER, handicapped INTEGER NOT NULL DEFAULT 0, seed TEXT NOT NULL DEFAULT '', open_scoring INTEGER NOT NULL DEFAULT 0, thrown TEXT NOT NULL DEFAULT '', choices TEXT NOT NULL DEFAULT '[]', active_at REAL NOT NULL DEFAULT 0, void INTEGER NOT NULL DEFAULT 0, amendment TEXT
    CHECK (amendment IN ('reopened', 'voided', 'restored')), amender_user_id INTEGER, amender_name TEXT, running INTEGER NOT NULL DEFAULT 0, decided_at REAL, given INTEGER NOT NULL DEFAULT 0, walkover INTEGER NOT NULL DEFAULT 0, import_id INTEGER, import_hash TEXT) STRICT;
INSERT INTO "dart_matches" VALUES(1,800,700,101,1.79819613470220780369e+09,301,2,1,'double','straight',5,'[[2, 4]]',0,NULL,'x01',NULL,NULL,NULL,0,'1 1798196134.70221',0,'','[]',1.79819613489538741111e+09,0,NULL,NULL,NULL,1,NULL,0,0,NULL,NULL);
INSERT INTO "dart_matches" VALUES(2,1456074443980800009,1456074443980800012,1456074443980800013,1800000000.0,501,1,1,'double','straight',1,'[]',1,NULL,'x01',NULL,NULL,NULL,0,'1800000000.0 0',0,'','[]',1800000000.0,0,NULL,NULL,NULL,0,NULL,0,0,NULL,NULL);
INSERT INTO "dart_matches" VALUES(3,1456074443980800009,1456074443980800012,1456074443980800013,1800000000.0,501,1,1,'double','straight',3,'[]',0,NULL,'x01',NULL,NULL,NULL,0,'1800000000.0 2',0,'','[]',1800000000.0,0,NULL,NULL,NULL,1,NULL,0,0,NULL,NULL);
INSERT INTO "dart_matches" VALUES(4,1456074443980800079,1456074443980800083,1456074443980800078,1800000000.0,501,1,1,'double','straight',1,'[]',0,NULL,'cricket',NULL,NULL,NULL,0,'1800000000.0 0',0,'','[]',1800000000.0,0,NULL,NULL,NULL,1,NULL,0,0,NULL,NULL);
INSERT INTO "dart_matches" VALUES(5,1456074443980800509,1456074443980800512,1456074443980800513,1800000000.0,501,1,1,'double','straight',1,'[]',1,NULL,'x01',NULL,NULL,NULL,0,'1800000000.0 0',0,'','[]',1800000000.0,0,NULL,NULL,NULL,0,NULL,0,0,NULL,NULL);
INSERT INTO "dart_matches" VALUES(6,1456074443980800509,1456074443980800512,1456074443980800513,1800000000.0,501,1,1,'double','straight',3,'[]',0,NULL,'x01',NULL,NULL,NULL,0,'1800000000.0 5',0,'','[]',1800000000.0,0,NULL,NULL,NULL,1,NULL,0,0,NULL,NULL);
INSERT INTO "dart_matches" VALUES(7,1456074443980800509,1456074443980800594,1456074443980800593,1800000000.0,501,1,1,'double','straight',1,'[]',0,0,'x01',NULL,NULL,NULL,0,'',0,'','[]',1800000000.0,0,NULL,NULL,NULL,0,1800000000.0,1,0,NULL,NULL);
INSERT INTO "dart_matches" VALUES(8,1456074443980800509,0,1456074443980800593,1800000000.0,501,1,1,'double','straight',0,'[]',0,0,'x01',NULL,NULL,NULL,0,'',0,'','[]',1790856000.0,0,NULL,NULL,NULL,0,1790856000.0,1,0,8,'7df3c5d7ec52db8c');
INSERT INTO "dart_matches" VALUES(9,1456074443980800509,0,1456074443980800593,1800000000.0,501,1,1,'double','straight',0,'[]',0,NULL,'x01',NULL,NULL,NULL,0,'',0,'','[]',1791460800.0,0,NULL,NULL,NULL,0,1791460800.0,1,0,8,'c1e0b211041afee6');
INSERT INTO "dart_matches" VALUES(10,1456074443980800509,1456074443980800594,1456074443980800593,1800000000.0,501,1,1,'double','straight',0,'[]',0,NULL,'x01',NULL,NULL,NULL,0,'1800000000.0 5 4 1',0,'','[]',1800000000.0,0,NULL,NULL,NULL,1,NULL,0,0,NULL,NULL);
INSERT INTO "dart_matches" VALUES(11,1456074443980800509,1456074443980800607,1456074443980800593,1800000000.0,501,1,1,'double','straight',1,'[]',0,NULL,'121',NULL,NULL,NULL,0,'1800000000.0 0',0,'','[]',1800000000.0,0,NULL,NULL,NULL,1,NULL,0,0,NULL,NULL);
CREATE TABLE dart_night_events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    night_id INTEGER NOT NULL REFERENCES dart_nights ON DELETE CASCADE,
    kind TEXT NOT NULL,
    at REAL NOT NULL,
    player_id INTEGER REFERENCES dart_players ON DELETE CASCADE,
    number INTEGER,
    match_id INTEGER REFERENCES dart_matches ON DELETE CASCADE,
    user_id INTEGER
, stage INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "dart_night_events" VALUES(1,1,'here',1800000000.0,6,NULL,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(2,1,'is',1800000000.0,6,NULL,NULL,1456074443980800013,0);
INSERT INTO "dart_night_events" VALUES(3,2,'here',1800000000.0,7,NULL,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(4,2,'here',1800000000.0,12,NULL,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(5,2,'here',1800000000.0,11,NULL,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(6,3,'here',1800000000.0,17,NULL,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(7,3,'is',1800000000.0,17,NULL,NULL,1456074443980800513,0);
INSERT INTO "dart_night_events" VALUES(8,4,'here',1800000000.0,18,NULL,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(9,4,'here',1800000000.0,23,NULL,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(10,4,'here',1800000000.0,24,NULL,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(11,5,'here',1800000000.0,26,NULL,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(12,5,'here',1800000000.0,23,NULL,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(13,5,'here',1800000000.0,24,NULL,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(14,5,'here',1800000000.0,27,NULL,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(15,5,'side',1800000000.0,23,1,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(16,5,'side',1800000000.0,27,1,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(17,5,'side',1800000000.0,24,2,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(18,5,'side',1800000000.0,26,2,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(19,5,'start',1800000000.0,NULL,2,NULL,NULL,0);
INSERT INTO "dart_night_events" VALUES(20,5,'call',1800000000.0,NULL,1,10,NULL,0);
CREATE TABLE dart_nights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    opener_user_id INTEGER,
    opened_at REAL NOT NULL,
    boards INTEGER NOT NULL,
    game TEXT NOT NULL,
    -- NULL where the game's own default applies.
    points INTEGER,
    legs INTEGER,
    rounds INTEGER,
    handicap INTEGER NOT NULL
, style TEXT NOT NULL DEFAULT 'winner-stays', sets INTEGER, best_of INTEGER, out TEXT, in_ TEXT, beds TEXT, pairs TEXT, win INTEGER NOT NULL DEFAULT 2, draw INTEGER NOT NULL DEFAULT 1) STRICT;
INSERT INTO "dart_nights" VALUES(1,1456074443980800009,1456074443980800015,1456074443980800014,1800000000.0,1,'x01',NULL,NULL,NULL,0,'winner-stays',NULL,NULL,NULL,NULL,NULL,NULL,2,1);
INSERT INTO "dart_nights" VALUES(2,1456074443980800009,1456074443980800012,1456074443980800013,1800000000.0,1,'x01',NULL,NULL,NULL,0,'winner-stays',NULL,NULL,NULL,NULL,NULL,NULL,2,1);
INSERT INTO "dart_nights" VALUES(3,1456074443980800509,1456074443980800515,1456074443980800514,1800000000.0,1,'x01',NULL,NULL,NULL,0,'winner-stays',NULL,NULL,NULL,NULL,NULL,NULL,2,1);
INSERT INTO "dart_nights" VALUES(4,1456074443980800509,1456074443980800512,1456074443980800513,1800000000.0,1,'x01',NULL,NULL,NULL,0,'winner-stays',NULL,NULL,NULL,NULL,NULL,NULL,2,1);
INSERT INTO "dart_nights" VALUES(5,1456074443980800509,1456074443980800594,1456074443980800593,1800000000.0,1,'x01',NULL,NULL,NULL,0,'league',NULL,NULL,NULL,NULL,NULL,'drawn',3,1);
CREATE TABLE dart_players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('member', 'guest', 'computer', 'former')),
    name TEXT NOT NULL,
    user_id INTEGER CHECK ((user_id IS NULL) = (kind != 'member')),
    folded_name TEXT,  -- what tells guests, and computers, apart
    -- A guest's profile, or a computer's level. A member's profile is in dart_profiles.
    average REAL,
    favourite TEXT, merged_into INTEGER REFERENCES dart_players ON DELETE CASCADE, renamed INTEGER NOT NULL DEFAULT 0, removed INTEGER NOT NULL DEFAULT 0, merged_via INTEGER,
    UNIQUE (user_id, place_id),
    UNIQUE (place_id, kind, folded_name)
) STRICT;
INSERT INTO "dart_players" VALUES(1,800,'guest','Åsa',NULL,'åsa',30.0,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(2,800,'member','user101',101,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(4,800,'member','user102',102,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(5,800,'computer','Bot 40',NULL,'bot 40',40.0,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(6,1456074443980800009,'guest','ann',NULL,'ann',NULL,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(7,1456074443980800009,'member','Ann',1456074443980800013,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(8,1456074443980800009,'computer','Bot 40',NULL,'bot 40',40.0,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(10,1456074443980800009,'member','Bo',1456074443980800014,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(11,1456074443980800009,'guest','Ed',NULL,'ed',NULL,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(12,1456074443980800009,'guest','Di',NULL,'di',NULL,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(14,1456074443980800009,'guest','Zed',NULL,'zed',30.0,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(15,1456074443980800079,'guest','Gus',NULL,'gus',NULL,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(16,1456074443980800079,'computer','Bot 55',NULL,'bot 55',55.0,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(17,1456074443980800509,'guest','ann',NULL,'ann',NULL,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(18,1456074443980800509,'member','Ann',1456074443980800513,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(19,1456074443980800509,'computer','Bot 40',NULL,'bot 40',40.0,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(21,1456074443980800509,'member','Bo',1456074443980800514,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(23,1456074443980800509,'guest','Di',NULL,'di',NULL,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(24,1456074443980800509,'guest','Ed',NULL,'ed',NULL,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(25,1456074443980800509,'guest','Zed',NULL,'zed',30.0,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(26,1456074443980800509,'guest','Cy',NULL,'cy',NULL,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(27,1456074443980800509,'guest','Flo',NULL,'flo',NULL,NULL,NULL,0,0,NULL);
INSERT INTO "dart_players" VALUES(28,1456074443980800509,'member','Mod',1456074443980800593,NULL,NULL,NULL,NULL,0,0,NULL);
CREATE TABLE dart_profiles (
    user_id INTEGER PRIMARY KEY,
    average REAL,
    favourite TEXT
) STRICT;
INSERT INTO "dart_profiles" VALUES(101,44.5,'D16');
INSERT INTO "dart_profiles" VALUES(1456074443980800013,44.0,NULL);
INSERT INTO "dart_profiles" VALUES(1456074443980800513,44.0,NULL);
CREATE TABLE dart_scorers (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL REFERENCES dart_matches ON DELETE CASCADE,
    PRIMARY KEY (user_id, channel_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "dart_scorers" VALUES(1456074443980800013,1456074443980800012,3);
INSERT INTO "dart_scorers" VALUES(1456074443980800078,1456074443980800083,4);
INSERT INTO "dart_scorers" VALUES(1456074443980800513,1456074443980800512,6);
INSERT INTO "dart_scorers" VALUES(1456074443980800593,1456074443980800594,10);
INSERT INTO "dart_scorers" VALUES(1456074443980800593,1456074443980800607,11);
CREATE TABLE dart_seasons (
    place_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    started_at REAL NOT NULL, last_win INTEGER NOT NULL DEFAULT 2, last_draw INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (place_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "dart_seasons" VALUES(1456074443980800009,2,1800000000.0,2,1);
INSERT INTO "dart_seasons" VALUES(1456074443980800509,2,1800000000.0,3,1);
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
INSERT INTO "dart_seats" VALUES(2,0,0,7);
INSERT INTO "dart_seats" VALUES(3,0,0,7);
INSERT INTO "dart_seats" VALUES(2,1,0,8);
INSERT INTO "dart_seats" VALUES(3,1,0,10);
INSERT INTO "dart_seats" VALUES(4,0,0,15);
INSERT INTO "dart_seats" VALUES(4,1,0,16);
INSERT INTO "dart_seats" VALUES(5,0,0,18);
INSERT INTO "dart_seats" VALUES(6,0,0,18);
INSERT INTO "dart_seats" VALUES(5,1,0,19);
INSERT INTO "dart_seats" VALUES(6,1,0,21);
INSERT INTO "dart_seats" VALUES(7,0,1,23);
INSERT INTO "dart_seats" VALUES(8,1,0,23);
INSERT INTO "dart_seats" VALUES(10,0,0,23);
INSERT INTO "dart_seats" VALUES(7,1,0,24);
INSERT INTO "dart_seats" VALUES(9,0,0,24);
INSERT INTO "dart_seats" VALUES(10,1,0,24);
INSERT INTO "dart_seats" VALUES(7,0,0,26);
INSERT INTO "dart_seats" VALUES(8,0,0,26);
INSERT INTO "dart_seats" VALUES(9,1,0,26);
INSERT INTO "dart_seats" VALUES(10,1,1,26);
INSERT INTO "dart_seats" VALUES(7,1,1,27);
INSERT INTO "dart_seats" VALUES(10,0,1,27);
INSERT INTO "dart_seats" VALUES(11,0,0,28);
CREATE TABLE dart_sides (
    match_id INTEGER NOT NULL REFERENCES dart_matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    start INTEGER NOT NULL,
    average REAL,  -- the level that a handicap picked the start for
    -- The outcome. It follows from the log, and is kept for tables.
    legs INTEGER NOT NULL DEFAULT 0,  -- won in the whole match, bull-offs included
    -- NULL while in play, if abandoned, and for practice alone.
    result TEXT CHECK (result IN ('won', 'drawn', 'lost')),
    PRIMARY KEY (match_id, side)
) STRICT, WITHOUT ROWID;
INSERT INTO "dart_sides" VALUES(1,0,301,NULL,1,NULL);
INSERT INTO "dart_sides" VALUES(1,1,301,NULL,0,NULL);
INSERT INTO "dart_sides" VALUES(1,2,301,NULL,0,NULL);
INSERT INTO "dart_sides" VALUES(2,0,501,NULL,0,NULL);
INSERT INTO "dart_sides" VALUES(2,1,501,NULL,0,NULL);
INSERT INTO "dart_sides" VALUES(3,0,501,NULL,0,NULL);
INSERT INTO "dart_sides" VALUES(3,1,501,NULL,0,NULL);
INSERT INTO "dart_sides" VALUES(4,0,501,NULL,0,NULL);
INSERT INTO "dart_sides" VALUES(4,1,501,NULL,0,NULL);
INSERT INTO "dart_sides" VALUES(5,0,501,NULL,0,NULL);
INSERT INTO "dart_sides" VALUES(5,1,501,NULL,0,NULL);
INSERT INTO "dart_sides" VALUES(6,0,501,NULL,0,NULL);
INSERT INTO "dart_sides" VALUES(6,1,501,NULL,0,NULL);
INSERT INTO "dart_sides" VALUES(7,0,501,NULL,3,'won');
INSERT INTO "dart_sides" VALUES(7,1,501,NULL,1,'lost');
INSERT INTO "dart_sides" VALUES(8,0,501,NULL,3,'won');
INSERT INTO "dart_sides" VALUES(8,1,501,NULL,1,'lost');
INSERT INTO "dart_sides" VALUES(9,0,501,NULL,2,'drawn');
INSERT INTO "dart_sides" VALUES(9,1,501,NULL,2,'drawn');
INSERT INTO "dart_sides" VALUES(10,0,501,NULL,0,NULL);
INSERT INTO "dart_sides" VALUES(10,1,501,NULL,0,NULL);
INSERT INTO "dart_sides" VALUES(11,0,501,NULL,0,NULL);
CREATE TABLE dart_stints (
    player_id INTEGER NOT NULL REFERENCES dart_players,
    game TEXT NOT NULL,
    last_at REAL NOT NULL,
    match_id INTEGER NOT NULL REFERENCES dart_matches ON DELETE CASCADE,
    number INTEGER NOT NULL,  -- of the stint's first visit
    place_id INTEGER NOT NULL,
    first_at REAL NOT NULL,
    leg INTEGER NOT NULL,
    variant INTEGER NOT NULL,
    visits INTEGER NOT NULL,
    darts INTEGER NOT NULL,
    points INTEGER NOT NULL,
    nine_darts INTEGER NOT NULL,
    nine_points INTEGER NOT NULL,
    tons INTEGER NOT NULL,
    ton_forties INTEGER NOT NULL,
    maximums INTEGER NOT NULL,
    double_darts INTEGER NOT NULL,
    double_hits INTEGER NOT NULL,
    record_legs INTEGER NOT NULL,
    best_leg INTEGER,
    highest_finish INTEGER,
    -- In this order, a player's figures for a game and a period lie side by side.
    PRIMARY KEY (player_id, game, last_at, match_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "dart_stints" VALUES(1,'x01',1.79819613488760304451e+09,1,0,800,1.79819613488760304451e+09,1,301,1,3,121,3,121,1,0,0,0,0,1,6,121);
INSERT INTO "dart_stints" VALUES(2,'x01',1.79819613470843386654e+09,1,0,800,1.79819613470843386654e+09,1,301,1,3,180,3,180,0,0,1,0,0,0,NULL,NULL);
INSERT INTO "dart_stints" VALUES(4,'x01',1.79819613471233129501e+09,1,0,800,1.79819613471233129501e+09,1,301,1,3,0,3,0,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "dart_stints" VALUES(4,'x01',1.79819613489538741111e+09,1,4,800,1.79819613489538741111e+09,2,301,1,3,66,3,66,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "dart_stints" VALUES(5,'x01',1.79819613471233129501e+09,1,0,800,1.79819613471233129501e+09,1,301,1,3,45,3,45,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "dart_stints" VALUES(7,'x01',1800000000.0,3,0,1456074443980800009,1800000000.0,1,501,2,6,145,6,145,1,0,0,0,0,0,NULL,NULL);
INSERT INTO "dart_stints" VALUES(10,'x01',1800000000.0,3,0,1456074443980800009,1800000000.0,1,501,1,3,60,3,60,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "dart_stints" VALUES(15,'cricket',1800000000.0,4,0,1456074443980800079,1800000000.0,1,0,1,3,4,0,0,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "dart_stints" VALUES(16,'cricket',1800000000.0,4,0,1456074443980800079,1800000000.0,1,0,1,3,3,0,0,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "dart_stints" VALUES(18,'x01',1800000000.0,6,0,1456074443980800509,1800000000.0,1,501,2,6,145,6,145,1,0,0,0,0,0,NULL,NULL);
INSERT INTO "dart_stints" VALUES(21,'x01',1800000000.0,6,0,1456074443980800509,1800000000.0,1,501,1,3,60,3,60,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "dart_stints" VALUES(28,'121',1800000000.0,11,0,1456074443980800509,1800000000.0,1,0,1,3,121,0,0,0,0,0,0,0,0,NULL,121);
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
    scoring INTEGER NOT NULL, called_left INTEGER, side INTEGER NOT NULL DEFAULT 0, wins_leg INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "dart_visits" VALUES(1,0,1.79819613470843386654e+09,180,'',0,NULL,2,1,1,301,180,3,0,1,NULL,0,0);
INSERT INTO "dart_visits" VALUES(1,1,1.79819613471233129501e+09,0,'',1,NULL,4,1,1,301,0,3,1,1,NULL,1,0);
INSERT INTO "dart_visits" VALUES(1,2,1.79819613471233129501e+09,45,'S19 S19 S7',0,NULL,5,1,1,301,45,3,0,1,NULL,2,0);
INSERT INTO "dart_visits" VALUES(1,3,1.79819613488760304451e+09,121,'',0,3,1,1,2,121,121,3,0,0,NULL,0,1);
INSERT INTO "dart_visits" VALUES(1,4,1.79819613489538741111e+09,66,'T20 S5 S1',0,NULL,4,2,1,301,66,3,0,1,NULL,1,0);
INSERT INTO "dart_visits" VALUES(3,0,1800000000.0,100,'',0,NULL,7,1,1,501,100,3,0,1,NULL,0,0);
INSERT INTO "dart_visits" VALUES(3,1,1800000000.0,60,'',0,NULL,10,1,1,501,60,3,0,1,NULL,1,0);
INSERT INTO "dart_visits" VALUES(3,2,1800000000.0,45,'',0,NULL,7,1,2,401,45,3,0,1,NULL,0,0);
INSERT INTO "dart_visits" VALUES(4,0,1800000000.0,79,'T20 S19 MISS',0,NULL,15,1,1,0,4,3,0,0,NULL,0,0);
INSERT INTO "dart_visits" VALUES(4,1,1800000000.0,60,'S20 S20 S20',0,NULL,16,1,1,0,3,3,0,0,NULL,1,0);
INSERT INTO "dart_visits" VALUES(6,0,1800000000.0,100,'',0,NULL,18,1,1,501,100,3,0,1,NULL,0,0);
INSERT INTO "dart_visits" VALUES(6,1,1800000000.0,60,'',0,NULL,21,1,1,501,60,3,0,1,NULL,1,0);
INSERT INTO "dart_visits" VALUES(6,2,1800000000.0,45,'',0,NULL,18,1,2,401,45,3,0,1,NULL,0,0);
INSERT INTO "dart_visits" VALUES(11,0,1800000000.0,121,'T20 T11 D14',0,NULL,28,1,1,121,121,3,0,0,NULL,0,0);
CREATE TABLE place_settings (
    place_id INTEGER PRIMARY KEY
, darts_win INTEGER, darts_draw INTEGER, darts_meetings INTEGER, darts_night TEXT, post_channel_id INTEGER, post_hour INTEGER, post_since REAL, post_tried_at REAL, post_due_at REAL, post_stopped TEXT) STRICT;
INSERT INTO "place_settings" VALUES(1456074443980800509,3,1,2,'{"style": "league", "boards": 1, "game": "x01", "points": null, "legs": null, "rounds": null, "handicap": 0, "sets": null, "best_of": null, "out": null, "in_": null, "beds": null, "pairs": "drawn", "win": 3, "draw": 1}',1456074443980800594,9,1800000000.0,NULL,1800003600.0,NULL);
CREATE TABLE puzzle_attempted (
    day TEXT NOT NULL,
    position TEXT NOT NULL,
    PRIMARY KEY (day, position)
) STRICT, WITHOUT ROWID;
INSERT INTO "puzzle_attempted" VALUES('2027-01-15','0 14 3 8 10 2 13 4 11 15 12 9 5 6 7 1');
INSERT INTO "puzzle_attempted" VALUES('2027-01-15','10 14 3 8 0 2 13 4 11 15 12 9 5 6 7 1');
INSERT INTO "puzzle_attempted" VALUES('2027-01-15','10 14 3 8 11 2 13 4 0 15 12 9 5 6 7 1');
INSERT INTO "puzzle_attempted" VALUES('2027-01-15','10 14 3 8 11 2 13 4 5 15 12 9 0 6 7 1');
INSERT INTO "puzzle_attempted" VALUES('2027-01-15','10 14 3 8 11 2 13 4 5 15 12 9 6 0 7 1');
INSERT INTO "puzzle_attempted" VALUES('2027-01-15','10 14 3 8 11 2 13 4 5 15 12 9 6 7 0 1');
INSERT INTO "puzzle_attempted" VALUES('2027-01-15','10 14 3 8 11 2 13 4 5 15 12 9 6 7 1 0');
INSERT INTO "puzzle_attempted" VALUES('2027-01-15','14 0 3 8 10 2 13 4 11 15 12 9 5 6 7 1');
INSERT INTO "puzzle_attempted" VALUES('2027-01-15','14 3 0 8 10 2 13 4 11 15 12 9 5 6 7 1');
INSERT INTO "puzzle_attempted" VALUES('2027-01-15','14 3 8 0 10 2 13 4 11 15 12 9 5 6 7 1');
INSERT INTO "puzzle_attempted" VALUES('2027-01-15','14 3 8 4 10 2 13 0 11 15 12 9 5 6 7 1');
INSERT INTO "puzzle_attempted" VALUES('2027-01-15','14 3 8 4 10 2 13 9 11 15 12 0 5 6 7 1');
INSERT INTO "puzzle_attempted" VALUES('2027-01-15','14 3 8 4 10 2 13 9 11 15 12 1 5 6 7 0');
CREATE TABLE "puzzle_challenges" (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER REFERENCES puzzle_games ON DELETE SET NULL,
    place_id INTEGER NOT NULL,
    closes_at REAL NOT NULL,
    start TEXT NOT NULL,
    loaded INTEGER NOT NULL,
    to_beat INTEGER NOT NULL,
    helped INTEGER NOT NULL
) STRICT;
INSERT INTO "puzzle_challenges" VALUES(1,6,1456074443980800009,1800086400.0,'1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12',1,1,0);
INSERT INTO "puzzle_challenges" VALUES(2,12,1456074443980800509,1800086400.0,'1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12',1,1,0);
CREATE TABLE "puzzle_games" (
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
, coached INTEGER NOT NULL DEFAULT 0, starter_user_id INTEGER, helped_from INTEGER, rewound INTEGER NOT NULL DEFAULT 0, distances TEXT) STRICT;
INSERT INTO "puzzle_games" VALUES(1,'own',101,NULL,NULL,NULL,NULL,NULL,NULL,'1 2 3 4 5 6 0 7 8',0,1,NULL,0,0,1.79819613067730975147e+09,1,'r','0.7',1.79819613069185972216e+09,1.79819613069185972216e+09,NULL,0,1,NULL,'1 2 3 4 5 6 7 0 8','r',1,0,NULL,NULL,0,NULL,NULL,0,NULL);
INSERT INTO "puzzle_games" VALUES(2,'shared',NULL,700,800,NULL,NULL,NULL,NULL,'1 2 3 4 5 6 7 8 9 10 11 12 0 13 14 15',0,1,NULL,0,0,1.79819613420544433595e+09,2,'uu r','',1.79819613420949244494e+09,1.79819613420949244494e+09,NULL,0,0,NULL,NULL,NULL,NULL,0,NULL,NULL,0,102,NULL,0,NULL);
INSERT INTO "puzzle_games" VALUES(3,'daily',102,NULL,NULL,'2026-12-25',NULL,NULL,1798243200.0,'9 6 10 4 3 1 12 13 8 11 14 5 7 2 15 0',0,0,NULL,0,0,1.7981961342184045315e+09,0,'','',NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,1,50,NULL,0,NULL,NULL,0,NULL);
INSERT INTO "puzzle_games" VALUES(4,'own',102,NULL,NULL,NULL,NULL,NULL,NULL,'1 2 3 4 5 6 0 7 8',0,1,NULL,0,0,1.79819613422555851941e+09,1,'rr','',1.79819613422808480263e+09,1.79819613422808480263e+09,1.79819613422808480263e+09,0,0,NULL,NULL,NULL,NULL,1,2,NULL,0,NULL,NULL,0,NULL);
INSERT INTO "puzzle_games" VALUES(5,'daily',1456074443980800013,NULL,NULL,'2027-01-15',NULL,NULL,1800057600.0,'14 3 8 4 10 2 13 9 11 15 12 1 5 6 7 0',0,0,NULL,0,0,1799971200.0,0,'','',NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,1,46,'lurdlluruuldlurddrurdldlulurrdlldruuulddrurrdd',0,NULL,NULL,0,NULL);
INSERT INTO "puzzle_games" VALUES(6,'own',1456074443980800013,NULL,NULL,NULL,NULL,NULL,NULL,'1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12',0,1,NULL,0,0,1800000000.0,1,'d','',1800000000.0,1800000000.0,1800000000.0,0,0,NULL,NULL,NULL,NULL,1,1,NULL,0,NULL,NULL,0,NULL);
INSERT INTO "puzzle_games" VALUES(7,'shared',NULL,1456074443980800012,1456074443980800009,NULL,NULL,NULL,NULL,'1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12',0,1,NULL,0,0,1800000000.0,1,'d','',1800000000.0,1800000000.0,1800000000.0,0,0,NULL,NULL,NULL,NULL,1,1,NULL,0,1456074443980800014,NULL,0,NULL);
INSERT INTO "puzzle_games" VALUES(8,'shared',NULL,1456074443980800012,1456074443980800009,NULL,NULL,NULL,NULL,'1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12',0,1,NULL,0,0,1800000000.0,2,'u l','',1800000000.0,1800000000.0,NULL,0,0,NULL,NULL,NULL,NULL,0,NULL,NULL,0,1456074443980800014,NULL,0,NULL);
INSERT INTO "puzzle_games" VALUES(9,'own',1456074443980800078,NULL,NULL,NULL,NULL,NULL,NULL,'2 5 13 12 1 0 3 15 9 7 14 6 10 11 8 4',0,1,NULL,0,0,1800000000.0,0,'','',NULL,NULL,NULL,0,1,'hints','2 5 13 12 1 0 3 15 9 7 14 6 10 11 8 4','drruldrdluuurddluurdddllururdlululddrrdlluurddrr',1,0,NULL,NULL,0,NULL,NULL,0,NULL);
INSERT INTO "puzzle_games" VALUES(10,'daily',1456074443980800078,NULL,NULL,'2027-01-15',NULL,NULL,1800057600.0,'14 3 8 4 10 2 13 9 11 15 12 1 5 6 7 0',0,0,NULL,0,0,1799971200.0,12,'u u u l l l d d d r r r','',1800000000.0,1800000000.0,NULL,0,0,NULL,NULL,NULL,NULL,1,46,'lurdlluruuldlurddrurdldlulurrdlldruuulddrurrdd',0,NULL,NULL,0,NULL);
INSERT INTO "puzzle_games" VALUES(11,'daily',1456074443980800513,NULL,NULL,'2027-01-15',NULL,NULL,1800057600.0,'14 3 8 4 10 2 13 9 11 15 12 1 5 6 7 0',0,0,NULL,0,0,1800000000.0,0,'','',NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,1,46,'lurdlluruuldlurddrurdldlulurrdlldruuulddrurrdd',0,NULL,NULL,0,NULL);
INSERT INTO "puzzle_games" VALUES(12,'own',1456074443980800513,NULL,NULL,NULL,NULL,NULL,NULL,'1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12',0,1,NULL,0,0,1800000000.0,1,'d','',1800000000.0,1800000000.0,1800000000.0,0,0,NULL,NULL,NULL,NULL,1,1,NULL,0,NULL,NULL,0,NULL);
INSERT INTO "puzzle_games" VALUES(13,'shared',NULL,1456074443980800512,1456074443980800509,NULL,NULL,NULL,NULL,'1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12',0,1,NULL,0,0,1800000000.0,2,'','0.11',1800000000.0,1800000000.0,NULL,0,0,NULL,NULL,NULL,NULL,0,NULL,NULL,0,1456074443980800514,NULL,2,NULL);
INSERT INTO "puzzle_games" VALUES(14,'shared',NULL,1456074443980800512,1456074443980800509,NULL,NULL,NULL,NULL,'4 12 3 11 13 15 5 7 8 10 14 9 2 1 6 0',0,0,NULL,0,0,1800000000.0,0,'','',NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,0,NULL,NULL,0,1456074443980800514,NULL,0,NULL);
INSERT INTO "puzzle_games" VALUES(15,'shared',NULL,1456074443980800512,1456074443980800509,NULL,NULL,NULL,NULL,'1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12',0,1,NULL,0,0,1800000000.0,1,'d','',1800000000.0,1800000000.0,1800000000.0,0,0,NULL,NULL,NULL,NULL,1,1,NULL,0,1456074443980800513,NULL,0,'1 0');
INSERT INTO "puzzle_games" VALUES(16,'shared',NULL,1456074443980800512,1456074443980800509,NULL,NULL,NULL,NULL,'1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12',0,1,NULL,0,0,1800000000.0,2,'u l','',1800000000.0,1800000000.0,NULL,0,0,NULL,NULL,NULL,NULL,0,NULL,NULL,0,1456074443980800513,NULL,0,NULL);
CREATE TABLE puzzle_helped (
    user_id INTEGER NOT NULL,
    start TEXT NOT NULL,
    PRIMARY KEY (user_id, start)
) STRICT, WITHOUT ROWID;
INSERT INTO "puzzle_helped" VALUES(1456074443980800513,'1 2 3 4 5 6 7 0 8');
CREATE TABLE puzzle_movers (
    game_id INTEGER NOT NULL REFERENCES puzzle_games ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    user_id INTEGER,  -- NULL once that user's data is deleted
    PRIMARY KEY (game_id, turn)
) STRICT, WITHOUT ROWID;
INSERT INTO "puzzle_movers" VALUES(2,2,101);
INSERT INTO "puzzle_movers" VALUES(2,1,102);
INSERT INTO "puzzle_movers" VALUES(8,2,1456074443980800013);
INSERT INTO "puzzle_movers" VALUES(7,1,1456074443980800014);
INSERT INTO "puzzle_movers" VALUES(8,1,1456074443980800014);
INSERT INTO "puzzle_movers" VALUES(16,2,1456074443980800513);
INSERT INTO "puzzle_movers" VALUES(15,1,1456074443980800514);
INSERT INTO "puzzle_movers" VALUES(16,1,1456074443980800514);
CREATE TABLE "puzzle_players" (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    place_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    slot TEXT NOT NULL,
    PRIMARY KEY (user_id, channel_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "puzzle_players" VALUES(101,700,800,'user101','shared');
INSERT INTO "puzzle_players" VALUES(102,700,800,'user102','own');
INSERT INTO "puzzle_players" VALUES(1456074443980800013,1456074443980800012,1456074443980800009,'Ann','shared');
INSERT INTO "puzzle_players" VALUES(1456074443980800014,1456074443980800012,1456074443980800009,'Bo','shared');
INSERT INTO "puzzle_players" VALUES(1456074443980800078,1456074443980800083,1456074443980800079,'Cy','daily');
INSERT INTO "puzzle_players" VALUES(1456074443980800513,1456074443980800512,1456074443980800509,'Ann','shared');
INSERT INTO "puzzle_players" VALUES(1456074443980800514,1456074443980800512,1456074443980800509,'Bo','shared');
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
INSERT INTO "puzzle_results" VALUES(4,102,NULL,'shuffles-3',0,0,2,0,NULL,1.79819613422808480263e+09);
INSERT INTO "puzzle_results" VALUES(6,1456074443980800013,NULL,'shuffles-4',0,0,1,0,NULL,1800000000.0);
INSERT INTO "puzzle_results" VALUES(7,1456074443980800014,1456074443980800009,'together-4',0,1,1,0,NULL,1800000000.0);
INSERT INTO "puzzle_results" VALUES(12,1456074443980800513,NULL,'shuffles-4',0,0,1,0,NULL,1800000000.0);
INSERT INTO "puzzle_results" VALUES(15,1456074443980800514,1456074443980800509,'together-4',0,1,1,0,NULL,1800000000.0);
CREATE TABLE puzzle_settings (
    user_id INTEGER PRIMARY KEY,
    letters TEXT NOT NULL CHECK (letters IN ('gap', 'tile'))
, private INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "puzzle_settings" VALUES(102,'tile',0);
INSERT INTO "puzzle_settings" VALUES(1456074443980800013,'gap',0);
INSERT INTO "puzzle_settings" VALUES(1456074443980800513,'gap',0);
CREATE TABLE puzzle_shut_out (
    game_id INTEGER NOT NULL REFERENCES puzzle_games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "puzzle_shut_out" VALUES(13,1456074443980800513);
CREATE TABLE receipts (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    entry TEXT NOT NULL,
    interaction_id INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (user_id, channel_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "receipts" VALUES(1456074443980800013,1,'a reply that was lost',1,10000000000.0);
INSERT INTO "receipts" VALUES(1456074443980800513,1,'a reply that was lost',1,10000000000.0);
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
INSERT INTO "requests" VALUES(3,'darts start','{"players":"Mary Jo","members":{},"rules":{"points":501,"legs":1,"sets":1,"out":"double","in_":"straight","game":"x01","beds":null,"best_of":null,"rounds":null,"starts":[],"averages":[]},"handicap":false,"several":null,"names":{},"averages":{},"asking":"","options":[]}',1456074443980800013,1456074443980800009,1800086400.0);
INSERT INTO "requests" VALUES(4,'darts start','{"players":"<@1456074443980800013>, Cy","members":{"1456074443980800013":"Ann"},"rules":{"points":501,"legs":1,"sets":1,"out":"double","in_":"straight","game":"x01","beds":null,"best_of":null,"rounds":null,"starts":[],"averages":[]},"handicap":false,"several":null,"names":{},"averages":{},"asking":"","options":[]}',1456074443980800014,1456074443980800009,1800086400.0);
INSERT INTO "requests" VALUES(5,'question','[["That''s me", "night:1:join", {"night": 3, "origin": "question", "as_guest": true}], ["Someone else", "night:1:join", {"night": 3, "origin": "question", "as_guest": false}]]',1456074443980800513,1456074443980800509,1800086400.0);
INSERT INTO "requests" VALUES(6,'question','[["Yes, abandon", "darts:1:end", {"match": 5, "revision": 0}]]',1456074443980800513,1456074443980800509,1800086400.0);
INSERT INTO "requests" VALUES(7,'question','[["One player", "darts:2:start", {"names": {"text": "Mary Jo", "members": {}, "several": false, "answers": {}}, "format": {"points": 501, "legs": 1, "sets": 1, "out": "double", "in_": "straight", "game": "x01", "beds": null, "best_of": null, "rounds": null, "starts": [], "averages": []}, "handicap": false, "averages": {}, "asked_after": 6, "alongside": false, "abandon": null, "rematch_of": null}], ["Several players", "darts:2:start", {"names": {"text": "Mary Jo", "members": {}, "several": true, "answers": {}}, "format": {"points": 501, "legs": 1, "sets": 1, "out": "double", "in_": "straight", "game": "x01", "beds": null, "best_of": null, "rounds": null, "starts": [], "averages": []}, "handicap": false, "averages": {}, "asked_after": 6, "alongside": false, "abandon": null, "rematch_of": null}]]',1456074443980800513,1456074443980800509,1800086400.0);
INSERT INTO "requests" VALUES(8,'question','[["Play alongside", "darts:2:start", {"names": {"text": "<@1456074443980800513>, Cy", "members": {"1456074443980800513": "Ann"}, "several": null, "answers": {}}, "format": {"points": 501, "legs": 1, "sets": 1, "out": "double", "in_": "straight", "game": "x01", "beds": null, "best_of": null, "rounds": null, "starts": [], "averages": []}, "handicap": false, "averages": {}, "asked_after": 6, "alongside": true, "abandon": null, "rematch_of": null}], ["Abandon it", "darts:2:start", {"names": {"text": "<@1456074443980800513>, Cy", "members": {"1456074443980800513": "Ann"}, "several": null, "answers": {}}, "format": {"points": 501, "legs": 1, "sets": 1, "out": "double", "in_": "straight", "game": "x01", "beds": null, "best_of": null, "rounds": null, "starts": [], "averages": []}, "handicap": false, "averages": {}, "asked_after": 6, "alongside": true, "abandon": [6, 3], "rematch_of": null}]]',1456074443980800514,1456074443980800509,1800086400.0);
INSERT INTO "requests" VALUES(9,'question','[["Yes, start", "darts:1:season", {"number": 2, "sure": true}]]',1456074443980800552,1456074443980800509,1800086400.0);
INSERT INTO "requests" VALUES(10,'darts rows','[[[[["Cy"],["Di"]],[3,1],0,"2026-10-01",null,2],[[["Ed"],["Cy"]],[2,2],null,"2026-10-08",null,3]],[]]',1456074443980800593,1456074443980800509,1800086400.0);
INSERT INTO "requests" VALUES(11,'question','[["Import", "darts:1:import", {"rows": 10}]]',1456074443980800593,1456074443980800509,1800086400.0);
CREATE TABLE servers (
    place_id INTEGER PRIMARY KEY,
    removed_at REAL  -- NULL while the bot is a member
) STRICT;
INSERT INTO "servers" VALUES(800,NULL);
CREATE INDEX puzzle_movers_by_user ON puzzle_movers (user_id);
CREATE INDEX dart_matches_by_channel ON dart_matches (channel_id);
CREATE INDEX dart_matches_by_place ON dart_matches (place_id);
CREATE INDEX dart_seats_by_player ON dart_seats (player_id);
CREATE INDEX dart_visits_by_player ON dart_visits (player_id, scoring, match_id, number);
CREATE INDEX puzzle_games_by_user ON puzzle_games (user_id, slot) WHERE user_id IS NOT NULL;
CREATE INDEX puzzle_games_by_channel ON puzzle_games (channel_id) WHERE channel_id IS NOT NULL;
CREATE INDEX puzzle_games_by_day ON puzzle_games (day) WHERE day IS NOT NULL;
CREATE INDEX puzzle_games_unsearched ON puzzle_games (id)
    WHERE finished_at IS NOT NULL AND NOT searched;
CREATE INDEX puzzle_players_by_place ON puzzle_players (place_id, user_id, name);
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
CREATE INDEX dart_matches_running ON dart_matches (channel_id) WHERE running;
CREATE INDEX dart_matches_by_activity ON dart_matches (place_id, active_at);
CREATE INDEX dart_scorers_by_match ON dart_scorers (match_id);
CREATE INDEX dart_players_by_merge ON dart_players (merged_into) WHERE merged_into IS NOT NULL;
CREATE VIEW dart_people AS
SELECT own.id, own.place_id, person.id AS person_id, person.kind, person.name, person.user_id,
    person.average, person.favourite, person.removed
FROM dart_players AS own
JOIN dart_players AS person ON person.id = coalesce(own.merged_into, own.id);
CREATE INDEX dart_stints_by_match ON dart_stints (match_id, number);
CREATE INDEX dart_stints_by_place ON dart_stints (place_id, last_at, first_at);
CREATE INDEX dart_nights_by_channel ON dart_nights (channel_id);
CREATE INDEX dart_nights_by_place ON dart_nights (place_id);
CREATE INDEX dart_night_events_by_night ON dart_night_events (night_id);
CREATE INDEX dart_night_events_by_player ON dart_night_events (player_id);
CREATE INDEX dart_night_events_by_match ON dart_night_events (match_id);
CREATE INDEX dart_matches_by_decision ON dart_matches (place_id, decided_at);
CREATE INDEX dart_matches_half_imported ON dart_matches (place_id)
    WHERE import_id IS NOT NULL AND void AND amendment IS NULL;
CREATE INDEX puzzle_games_by_starter ON puzzle_games (starter_user_id)
    WHERE starter_user_id IS NOT NULL;
CREATE INDEX puzzle_challenges_by_game ON puzzle_challenges (game_id);
CREATE INDEX place_settings_by_post_due_at ON place_settings (post_due_at)
    WHERE post_due_at IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('requests',11);
INSERT INTO "sqlite_sequence" VALUES('dart_players',28);
INSERT INTO "sqlite_sequence" VALUES('dart_matches',11);
INSERT INTO "sqlite_sequence" VALUES('puzzle_games',16);
INSERT INTO "sqlite_sequence" VALUES('dart_nights',5);
INSERT INTO "sqlite_sequence" VALUES('dart_night_events',20);
INSERT INTO "sqlite_sequence" VALUES('dart_claims',2);
INSERT INTO "sqlite_sequence" VALUES('puzzle_challenges',2);
COMMIT;
