-- A match may be any darts game, and a channel may have several in play.
ALTER TABLE dart_matches ADD COLUMN game TEXT NOT NULL DEFAULT 'x01';
ALTER TABLE dart_matches ADD COLUMN beds TEXT;
ALTER TABLE dart_matches ADD COLUMN best_of INTEGER;
ALTER TABLE dart_matches ADD COLUMN rounds INTEGER;
ALTER TABLE dart_matches ADD COLUMN handicapped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE dart_matches ADD COLUMN seed TEXT NOT NULL DEFAULT '';
ALTER TABLE dart_matches ADD COLUMN open_scoring INTEGER NOT NULL DEFAULT 0;
-- JSON: [side, visits thrown by then, kind] for each drop-out and bull-off.
ALTER TABLE dart_matches RENAME COLUMN dropouts TO rulings;
-- The visit under way: the darts tapped so far, and as JSON the answers to an open question.
ALTER TABLE dart_matches ADD COLUMN thrown TEXT NOT NULL DEFAULT '';
ALTER TABLE dart_matches ADD COLUMN choices TEXT NOT NULL DEFAULT '[]';
-- When it was last played. Voiding and restoring leave this alone.
ALTER TABLE dart_matches ADD COLUMN active_at REAL NOT NULL DEFAULT 0;
-- A void match counts for nothing, its visits included.
ALTER TABLE dart_matches ADD COLUMN void INTEGER NOT NULL DEFAULT 0;
ALTER TABLE dart_matches ADD COLUMN amendment TEXT
    CHECK (amendment IN ('reopened', 'voided', 'restored'));
ALTER TABLE dart_matches ADD COLUMN amender_user_id INTEGER;
ALTER TABLE dart_matches ADD COLUMN amender_name TEXT;
-- Follows from the rest, and is kept to find the matches in play.
ALTER TABLE dart_matches ADD COLUMN running INTEGER NOT NULL DEFAULT 0;

UPDATE dart_matches SET
    seed = id || ' ' || started_at,
    active_at = coalesce((SELECT max(at) FROM dart_visits WHERE match_id = id), started_at),
    running = NOT abandoned AND winner IS NULL AND EXISTS (
        SELECT 1 FROM dart_seats JOIN dart_players ON dart_players.id = player_id
        WHERE match_id = dart_matches.id AND kind != 'computer'
            AND side NOT IN (SELECT json_extract(value, '$[0]') FROM json_each(rulings))
    );
CREATE INDEX dart_matches_running ON dart_matches (channel_id) WHERE running;
CREATE INDEX dart_matches_by_activity ON dart_matches (place_id, active_at);

-- Part of the log: what was left, where a visit was entered that way.
ALTER TABLE dart_visits ADD COLUMN called_left INTEGER;
-- These follow from the log. Outside x01, `remaining` and `points` are in the game's own unit.
ALTER TABLE dart_visits ADD COLUMN side INTEGER NOT NULL DEFAULT 0;
ALTER TABLE dart_visits ADD COLUMN wins_leg INTEGER NOT NULL DEFAULT 0;
UPDATE dart_visits SET wins_leg = points = remaining, side = (
    SELECT side FROM dart_seats
    WHERE match_id = dart_visits.match_id AND player_id = dart_visits.player_id
);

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
INSERT INTO dart_sides (match_id, side, start, legs, result)
SELECT id, side, points,
    (SELECT count(*) FROM dart_visits WHERE match_id = id AND side = dart_seats.side AND wins_leg),
    CASE
        WHEN NOT EXISTS (SELECT 1 FROM dart_seats WHERE match_id = id AND side = 1) THEN NULL
        WHEN winner = side THEN 'won'
        WHEN winner != side THEN 'lost'
    END
FROM dart_matches JOIN dart_seats ON match_id = id WHERE seat = 0;

-- The match that someone last touched in a channel, which their typed commands go to.
CREATE TABLE dart_scorers (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL REFERENCES dart_matches ON DELETE CASCADE,
    PRIMARY KEY (user_id, channel_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX dart_scorers_by_match ON dart_scorers (match_id);
