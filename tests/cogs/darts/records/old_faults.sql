-- Played with the release of database version 8, through its faults; see test_old_faults.py.
PRAGMA application_id = 1349870190;
PRAGMA user_version = 8;
BEGIN TRANSACTION;
CREATE TABLE command_syncs (
    application_id INTEGER PRIMARY KEY,
    guild_id INTEGER,  -- NULL when synced globally
    digest TEXT NOT NULL
) STRICT;
INSERT INTO "command_syncs" VALUES(1456074443980800000,NULL,'0668c8eb2d2a464f83cc6578ac61bbe04289fb9f43fadaee1f5fd03e2cfdce65');
CREATE TABLE dart_claims (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guest_id INTEGER NOT NULL REFERENCES dart_players ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (guest_id, user_id)
) STRICT;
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
    CHECK (amendment IN ('reopened', 'voided', 'restored')), amender_user_id INTEGER, amender_name TEXT, running INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "dart_matches" VALUES(1,1456074443980800009,1456074443980800012,1456074443980800013,1800000000.0,40,1,1,'double','straight',3,'[]',0,0,'x01',NULL,NULL,NULL,0,'1800000000.0 0',0,'','[]',1800000060.0,0,'restored',1456074443980800016,'Mod',0);
INSERT INTO "dart_matches" VALUES(2,1456074443980800009,1456074443980800012,1456074443980800013,1800000120.0,40,1,1,'double','straight',1,'[]',0,0,'x01',NULL,NULL,NULL,0,'1800000120.0 1',0,'','[]',1800000180.0,0,NULL,NULL,NULL,0);
INSERT INTO "dart_matches" VALUES(3,1456074443980800009,1456074443980800012,1456074443980800013,1800000360.0,40,1,1,'double','straight',1,'[]',0,0,'x01',NULL,NULL,NULL,0,'1800000360.0 2',0,'','[]',1800000420.0,0,NULL,NULL,NULL,0);
INSERT INTO "dart_matches" VALUES(4,1456074443980800009,1456074443980800012,1456074443980800013,1800000480.0,40,1,1,'double','straight',4,'[]',0,1,'x01',NULL,NULL,NULL,0,'1800000480.0 1 9',0,'','[]',1800000720.0,0,'reopened',1456074443980800016,'Mod',0);
INSERT INTO "dart_matches" VALUES(5,1456074443980800009,1456074443980800012,1456074443980800013,1800000540.0,40,1,1,'double','straight',1,'[]',0,0,'x01',NULL,NULL,NULL,0,'1800000540.0 1 10',0,'','[]',1800000540.0,0,NULL,NULL,NULL,0);
INSERT INTO "dart_matches" VALUES(6,1456074443980800009,1456074443980800012,1456074443980800013,1800000600.0,40,1,1,'double','straight',1,'[]',0,0,'x01',NULL,NULL,NULL,0,'1800000600.0 1 11',0,'','[]',1800000600.0,0,NULL,NULL,NULL,0);
INSERT INTO "dart_matches" VALUES(7,1456074443980800009,1456074443980800012,1456074443980800013,1800000780.0,40,1,1,'double','straight',2,'[]',0,1,'x01',NULL,NULL,NULL,0,'1800000780.0 1 12',0,'','[]',1800000780.0,0,NULL,NULL,NULL,0);
INSERT INTO "dart_matches" VALUES(8,1456074443980800009,1456074443980800012,1456074443980800013,1800087180.0,40,1,1,'double','straight',1,'[[0, 0, "withdrawal"]]',0,1,'x01',NULL,NULL,NULL,0,'1800087180.0 2 4',0,'','[]',1800087180.0,0,NULL,NULL,NULL,0);
CREATE TABLE dart_night_events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    night_id INTEGER NOT NULL REFERENCES dart_nights ON DELETE CASCADE,
    kind TEXT NOT NULL,
    at REAL NOT NULL,
    player_id INTEGER REFERENCES dart_players ON DELETE CASCADE,
    number INTEGER,
    match_id INTEGER REFERENCES dart_matches ON DELETE CASCADE,
    user_id INTEGER
) STRICT;
INSERT INTO "dart_night_events" VALUES(1,1,'here',1800000480.0,8,NULL,NULL,NULL);
INSERT INTO "dart_night_events" VALUES(2,1,'here',1800000480.0,7,NULL,NULL,NULL);
INSERT INTO "dart_night_events" VALUES(3,1,'here',1800000480.0,6,NULL,NULL,NULL);
INSERT INTO "dart_night_events" VALUES(4,1,'here',1800000480.0,5,NULL,NULL,NULL);
INSERT INTO "dart_night_events" VALUES(5,1,'seed',1800000480.0,8,1,NULL,NULL);
INSERT INTO "dart_night_events" VALUES(6,1,'seed',1800000480.0,7,2,NULL,NULL);
INSERT INTO "dart_night_events" VALUES(7,1,'seed',1800000480.0,6,3,NULL,NULL);
INSERT INTO "dart_night_events" VALUES(8,1,'seed',1800000480.0,5,4,NULL,NULL);
INSERT INTO "dart_night_events" VALUES(9,1,'start',1800000480.0,NULL,4,NULL,NULL);
INSERT INTO "dart_night_events" VALUES(10,1,'call',1800000480.0,NULL,1,4,NULL);
INSERT INTO "dart_night_events" VALUES(11,1,'call',1800000540.0,NULL,1,5,NULL);
INSERT INTO "dart_night_events" VALUES(12,1,'call',1800000600.0,NULL,1,6,NULL);
INSERT INTO "dart_night_events" VALUES(13,1,'call',1800000780.0,NULL,1,7,NULL);
INSERT INTO "dart_night_events" VALUES(14,2,'here',1800087180.0,11,NULL,NULL,NULL);
INSERT INTO "dart_night_events" VALUES(15,2,'here',1800087180.0,10,NULL,NULL,NULL);
INSERT INTO "dart_night_events" VALUES(16,2,'here',1800087180.0,9,NULL,NULL,NULL);
INSERT INTO "dart_night_events" VALUES(17,2,'start',1800087180.0,NULL,3,NULL,NULL);
INSERT INTO "dart_night_events" VALUES(18,2,'call',1800087180.0,NULL,1,8,NULL);
INSERT INTO "dart_night_events" VALUES(19,2,'left',1800087180.0,11,NULL,NULL,NULL);
CREATE TABLE dart_nights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    opener_user_id INTEGER,
    opened_at REAL NOT NULL,
    style TEXT NOT NULL CHECK (style IN ('winner-stays', 'knockout', 'round-robin')),
    boards INTEGER NOT NULL,
    game TEXT NOT NULL,
    -- NULL where the game's own default applies.
    points INTEGER,
    legs INTEGER,
    rounds INTEGER,
    handicap INTEGER NOT NULL
) STRICT;
INSERT INTO "dart_nights" VALUES(1,1456074443980800009,1456074443980800012,1456074443980800013,1800000480.0,'knockout',1,'x01',40,NULL,NULL,0);
INSERT INTO "dart_nights" VALUES(2,1456074443980800009,1456074443980800012,1456074443980800013,1800087180.0,'round-robin',1,'x01',40,NULL,NULL,0);
CREATE TABLE dart_players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('member', 'guest', 'computer', 'former')),
    name TEXT NOT NULL,
    user_id INTEGER CHECK ((user_id IS NULL) = (kind != 'member')),
    folded_name TEXT,  -- what tells guests, and computers, apart
    -- A guest's profile, or a computer's level. A member's profile is in dart_profiles.
    average REAL,
    favourite TEXT, merged_into INTEGER REFERENCES dart_players ON DELETE CASCADE, renamed INTEGER NOT NULL DEFAULT 0, removed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (user_id, place_id),
    UNIQUE (place_id, kind, folded_name)
) STRICT;
INSERT INTO "dart_players" VALUES(1,1456074443980800009,'guest','Rosa',NULL,'rosa',NULL,NULL,NULL,0,0);
INSERT INTO "dart_players" VALUES(2,1456074443980800009,'guest','Rose',NULL,'rose',NULL,NULL,1,0,0);
INSERT INTO "dart_players" VALUES(3,1456074443980800009,'guest','Tom',NULL,'tom',NULL,NULL,NULL,0,0);
INSERT INTO "dart_players" VALUES(4,1456074443980800009,'guest','@Ivy',NULL,'ivy',NULL,NULL,NULL,0,0);
INSERT INTO "dart_players" VALUES(5,1456074443980800009,'guest','Flo',NULL,'flo',NULL,NULL,NULL,0,0);
INSERT INTO "dart_players" VALUES(6,1456074443980800009,'guest','Ed',NULL,'ed',NULL,NULL,NULL,0,0);
INSERT INTO "dart_players" VALUES(7,1456074443980800009,'guest','Di',NULL,'di',NULL,NULL,NULL,0,0);
INSERT INTO "dart_players" VALUES(8,1456074443980800009,'guest','Cy',NULL,'cy',NULL,NULL,NULL,0,0);
INSERT INTO "dart_players" VALUES(9,1456074443980800009,'guest','Kit',NULL,'kit',NULL,NULL,NULL,0,0);
INSERT INTO "dart_players" VALUES(10,1456074443980800009,'guest','Hal',NULL,'hal',NULL,NULL,NULL,0,0);
INSERT INTO "dart_players" VALUES(11,1456074443980800009,'guest','Gus',NULL,'gus',NULL,NULL,NULL,0,0);
CREATE TABLE dart_profiles (
    user_id INTEGER PRIMARY KEY,
    average REAL,
    favourite TEXT
) STRICT;
CREATE TABLE dart_scorers (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL REFERENCES dart_matches ON DELETE CASCADE,
    PRIMARY KEY (user_id, channel_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "dart_scorers" VALUES(1456074443980800016,1456074443980800012,4);
INSERT INTO "dart_scorers" VALUES(1456074443980800013,1456074443980800012,8);
CREATE TABLE dart_seasons (
    place_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    started_at REAL NOT NULL,
    PRIMARY KEY (place_id, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE dart_seats (
    match_id INTEGER NOT NULL REFERENCES dart_matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES dart_players,
    PRIMARY KEY (match_id, side, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO "dart_seats" VALUES(1,0,0,1);
INSERT INTO "dart_seats" VALUES(1,1,0,2);
INSERT INTO "dart_seats" VALUES(2,0,0,2);
INSERT INTO "dart_seats" VALUES(2,1,0,3);
INSERT INTO "dart_seats" VALUES(3,1,0,3);
INSERT INTO "dart_seats" VALUES(3,0,0,4);
INSERT INTO "dart_seats" VALUES(4,1,0,5);
INSERT INTO "dart_seats" VALUES(7,0,0,5);
INSERT INTO "dart_seats" VALUES(5,1,0,6);
INSERT INTO "dart_seats" VALUES(5,0,0,7);
INSERT INTO "dart_seats" VALUES(6,1,0,7);
INSERT INTO "dart_seats" VALUES(7,1,0,7);
INSERT INTO "dart_seats" VALUES(4,0,0,8);
INSERT INTO "dart_seats" VALUES(6,0,0,8);
INSERT INTO "dart_seats" VALUES(8,1,0,10);
INSERT INTO "dart_seats" VALUES(8,0,0,11);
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
INSERT INTO "dart_sides" VALUES(1,0,40,NULL,1,'won');
INSERT INTO "dart_sides" VALUES(1,1,40,NULL,0,'lost');
INSERT INTO "dart_sides" VALUES(2,0,40,NULL,1,'won');
INSERT INTO "dart_sides" VALUES(2,1,40,NULL,0,'lost');
INSERT INTO "dart_sides" VALUES(3,0,40,NULL,1,'won');
INSERT INTO "dart_sides" VALUES(3,1,40,NULL,0,'lost');
INSERT INTO "dart_sides" VALUES(4,0,40,NULL,0,'lost');
INSERT INTO "dart_sides" VALUES(4,1,40,NULL,1,'won');
INSERT INTO "dart_sides" VALUES(5,0,40,NULL,1,'won');
INSERT INTO "dart_sides" VALUES(5,1,40,NULL,0,'lost');
INSERT INTO "dart_sides" VALUES(6,0,40,NULL,1,'won');
INSERT INTO "dart_sides" VALUES(6,1,40,NULL,0,'lost');
INSERT INTO "dart_sides" VALUES(7,0,40,NULL,0,'lost');
INSERT INTO "dart_sides" VALUES(7,1,40,NULL,1,'won');
INSERT INTO "dart_sides" VALUES(8,0,40,NULL,0,'lost');
INSERT INTO "dart_sides" VALUES(8,1,40,NULL,0,'won');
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
INSERT INTO "dart_stints" VALUES(1,'x01',1800000060.0,1,0,1456074443980800009,1800000060.0,1,40,1,1,40,1,40,0,0,0,1,1,1,1,40);
INSERT INTO "dart_stints" VALUES(2,'x01',1800000180.0,2,0,1456074443980800009,1800000180.0,1,40,1,1,40,1,40,0,0,0,1,1,1,1,40);
INSERT INTO "dart_stints" VALUES(4,'x01',1800000420.0,3,0,1456074443980800009,1800000420.0,1,40,1,1,40,1,40,0,0,0,1,1,1,1,40);
INSERT INTO "dart_stints" VALUES(5,'x01',1800000720.0,4,0,1456074443980800009,1800000720.0,1,40,1,1,40,1,40,0,0,0,1,1,1,1,40);
INSERT INTO "dart_stints" VALUES(5,'x01',1800000780.0,7,0,1456074443980800009,1800000780.0,1,40,1,3,0,3,0,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "dart_stints" VALUES(7,'x01',1800000540.0,5,0,1456074443980800009,1800000540.0,1,40,1,1,40,1,40,0,0,0,1,1,1,1,40);
INSERT INTO "dart_stints" VALUES(7,'x01',1800000780.0,7,0,1456074443980800009,1800000780.0,1,40,1,1,40,1,40,0,0,0,1,1,1,1,40);
INSERT INTO "dart_stints" VALUES(8,'x01',1800000600.0,6,0,1456074443980800009,1800000600.0,1,40,1,1,40,1,40,0,0,0,1,1,1,1,40);
INSERT INTO "dart_stints" VALUES(8,'x01',1800000720.0,4,0,1456074443980800009,1800000720.0,1,40,1,3,0,3,0,0,0,0,0,0,0,NULL,NULL);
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
INSERT INTO "dart_visits" VALUES(1,0,1800000060.0,40,'D20',0,NULL,1,1,1,40,40,1,0,0,NULL,0,1);
INSERT INTO "dart_visits" VALUES(2,0,1800000180.0,40,'D20',0,NULL,2,1,1,40,40,1,0,0,NULL,0,1);
INSERT INTO "dart_visits" VALUES(3,0,1800000420.0,40,'D20',0,NULL,4,1,1,40,40,1,0,0,NULL,0,1);
INSERT INTO "dart_visits" VALUES(4,0,1800000720.0,0,'',0,NULL,8,1,1,40,0,3,0,0,NULL,0,0);
INSERT INTO "dart_visits" VALUES(4,1,1800000720.0,40,'D20',0,NULL,5,1,1,40,40,1,0,0,NULL,1,1);
INSERT INTO "dart_visits" VALUES(5,0,1800000540.0,40,'D20',0,NULL,7,1,1,40,40,1,0,0,NULL,0,1);
INSERT INTO "dart_visits" VALUES(6,0,1800000600.0,40,'D20',0,NULL,8,1,1,40,40,1,0,0,NULL,0,1);
INSERT INTO "dart_visits" VALUES(7,0,1800000780.0,0,'',0,NULL,5,1,1,40,0,3,0,0,NULL,0,0);
INSERT INTO "dart_visits" VALUES(7,1,1800000780.0,40,'D20',0,NULL,7,1,1,40,40,1,0,0,NULL,1,1);
CREATE TABLE puzzle_attempted (
    day TEXT NOT NULL,
    position TEXT NOT NULL,
    PRIMARY KEY (day, position)
) STRICT, WITHOUT ROWID;
CREATE TABLE puzzle_challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES puzzle_games ON DELETE CASCADE,  -- the one to beat
    place_id INTEGER NOT NULL,
    closes_at REAL NOT NULL
) STRICT;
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
) STRICT;
CREATE TABLE puzzle_given (
    position TEXT PRIMARY KEY,
    given_at REAL NOT NULL  -- the latest time
) STRICT, WITHOUT ROWID;
CREATE TABLE puzzle_movers (
    game_id INTEGER NOT NULL REFERENCES puzzle_games ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    user_id INTEGER,  -- NULL once that user's data is deleted
    PRIMARY KEY (game_id, turn)
) STRICT, WITHOUT ROWID;
CREATE TABLE "puzzle_players" (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    place_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    slot TEXT NOT NULL,
    PRIMARY KEY (user_id, channel_id)
) STRICT, WITHOUT ROWID;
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
CREATE TABLE puzzle_settings (
    user_id INTEGER PRIMARY KEY,
    letters TEXT NOT NULL CHECK (letters IN ('gap', 'tile'))
) STRICT;
CREATE TABLE receipts (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    entry TEXT NOT NULL,
    interaction_id INTEGER NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (user_id, channel_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    place_id INTEGER NOT NULL,
    expires_at REAL NOT NULL
) STRICT;
CREATE TABLE servers (
    place_id INTEGER PRIMARY KEY,
    removed_at REAL  -- NULL while the bot is a member
) STRICT;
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
CREATE INDEX puzzle_challenges_by_game ON puzzle_challenges (game_id);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('puzzle_games',0);
INSERT INTO "sqlite_sequence" VALUES('dart_matches',8);
INSERT INTO "sqlite_sequence" VALUES('dart_players',11);
INSERT INTO "sqlite_sequence" VALUES('dart_nights',2);
INSERT INTO "sqlite_sequence" VALUES('dart_night_events',19);
COMMIT;
