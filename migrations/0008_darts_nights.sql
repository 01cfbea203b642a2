-- The newest night of a channel is the one that may be open.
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
CREATE INDEX dart_nights_by_channel ON dart_nights (channel_id);
CREATE INDEX dart_nights_by_place ON dart_nights (place_id);

-- A night's log, in the order of id. It holds no results: those are the matches' own.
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
CREATE INDEX dart_night_events_by_night ON dart_night_events (night_id);
CREATE INDEX dart_night_events_by_player ON dart_night_events (player_id);
CREATE INDEX dart_night_events_by_match ON dart_night_events (match_id);
