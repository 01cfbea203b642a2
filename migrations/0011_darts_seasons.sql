-- The player whom a guest was merged with directly, who may since have been merged in turn.
-- Unlinking that player takes the guest along. NULL means `merged_into`.
ALTER TABLE dart_players ADD COLUMN merged_via INTEGER;

ALTER TABLE place_settings ADD COLUMN darts_win INTEGER;
ALTER TABLE place_settings ADD COLUMN darts_draw INTEGER;
ALTER TABLE place_settings ADD COLUMN darts_meetings INTEGER;

-- The points of the season that this one ended, so that new settings cannot change its champion.
ALTER TABLE dart_seasons ADD COLUMN last_win INTEGER NOT NULL DEFAULT 2;
ALTER TABLE dart_seasons ADD COLUMN last_draw INTEGER NOT NULL DEFAULT 1;

-- For a result from a file: the first match of its import, and a hash of its row, by which the
-- row is recognised if it is imported again.
ALTER TABLE dart_matches ADD COLUMN import_id INTEGER;
ALTER TABLE dart_matches ADD COLUMN import_hash TEXT;
-- An import is stored and deleted in batches. Meanwhile its matches are void, though nobody
-- voided them.
CREATE INDEX dart_matches_half_imported ON dart_matches (place_id)
    WHERE import_id IS NOT NULL AND void AND amendment IS NULL;
