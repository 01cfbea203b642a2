-- When the match was first decided. Reopening, mending and voiding leave this alone.
ALTER TABLE dart_matches ADD COLUMN decided_at REAL;
-- Its score was given in legs, and it has no visits. `winner` and dart_sides hold that score.
ALTER TABLE dart_matches ADD COLUMN given INTEGER NOT NULL DEFAULT 0;
-- It was forfeited before any dart, so a season does not count it. This follows from the log.
ALTER TABLE dart_matches ADD COLUMN walkover INTEGER NOT NULL DEFAULT 0;

UPDATE dart_matches SET
    decided_at = active_at,
    walkover = NOT EXISTS (SELECT 1 FROM dart_visits WHERE match_id = id)
        AND NOT EXISTS (SELECT 1 FROM dart_sides WHERE match_id = id AND legs > 0)
WHERE winner IS NOT NULL
    OR EXISTS (SELECT 1 FROM dart_sides WHERE match_id = id AND result = 'drawn');
CREATE INDEX dart_matches_by_decision ON dart_matches (place_id, decided_at);
