-- What a side reported with a score in legs. NULL where it gave no such figure.
ALTER TABLE dart_sides ADD COLUMN reported_average REAL;
ALTER TABLE dart_sides ADD COLUMN reported_maximums INTEGER;
ALTER TABLE dart_sides ADD COLUMN reported_finish INTEGER;
CREATE INDEX dart_sides_reported ON dart_sides (match_id)
    WHERE coalesce(reported_average, reported_maximums, reported_finish) IS NOT NULL;

-- While a result is disputed, its sides' `result` is NULL, which keeps it out of every table.
ALTER TABLE dart_matches ADD COLUMN disputed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX dart_matches_disputed ON dart_matches (place_id) WHERE disputed;

-- A result's history. core/darts/match/amendments.py explains the values.
CREATE TABLE dart_amendments (
    match_id INTEGER NOT NULL REFERENCES dart_matches ON DELETE CASCADE,
    number INTEGER NOT NULL,  -- from 0
    change TEXT NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    at REAL,
    basis TEXT NOT NULL DEFAULT 'alone',
    side INTEGER,
    score TEXT,  -- JSON: [legs, winner, reported figures, walkover]
    PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;

INSERT INTO dart_amendments (match_id, number, change, user_id, name)
SELECT id, 0, amendment, amender_user_id, coalesce(amender_name, 'Anonymous')
FROM dart_matches WHERE amendment IS NOT NULL;

DROP INDEX dart_matches_half_imported;
ALTER TABLE dart_matches DROP COLUMN amendment;
ALTER TABLE dart_matches DROP COLUMN amender_user_id;
ALTER TABLE dart_matches DROP COLUMN amender_name;
