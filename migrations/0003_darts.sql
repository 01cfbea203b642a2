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

CREATE TABLE dart_profiles (
    user_id INTEGER PRIMARY KEY,
    average REAL,
    favourite TEXT
) STRICT;

-- The newest match of a channel is the one in play.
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
CREATE INDEX dart_matches_by_channel ON dart_matches (channel_id);
CREATE INDEX dart_matches_by_place ON dart_matches (place_id);

CREATE TABLE dart_seats (
    match_id INTEGER NOT NULL REFERENCES dart_matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES dart_players,
    PRIMARY KEY (match_id, side, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX dart_seats_by_player ON dart_seats (player_id);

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
CREATE INDEX dart_visits_by_player ON dart_visits (player_id, scoring, match_id, number);
