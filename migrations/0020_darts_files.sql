-- JSON: for a hash of a results file's headers, the columns that were chosen for each role.
ALTER TABLE place_settings ADD COLUMN darts_file_columns TEXT;

-- What else an import changed, so that taking it back undoes that too.
CREATE TABLE dart_replacements (
    match_id INTEGER PRIMARY KEY REFERENCES dart_matches ON DELETE CASCADE,
    replaced_id INTEGER NOT NULL REFERENCES dart_matches ON DELETE CASCADE
) STRICT;
CREATE INDEX dart_replacements_by_replaced ON dart_replacements (replaced_id);

CREATE TABLE dart_import_entrants (
    competition_id INTEGER NOT NULL REFERENCES dart_competitions ON DELETE CASCADE,
    number INTEGER NOT NULL,
    import_id INTEGER NOT NULL,
    PRIMARY KEY (competition_id, number)
) STRICT, WITHOUT ROWID;

-- Imports were written in batches of void matches. Delete what an interrupted one left, and the
-- guests who are in nothing else.
CREATE TEMP TABLE half_imported AS
SELECT id, player_id FROM dart_matches JOIN dart_seats ON match_id = id
WHERE import_id IS NOT NULL AND void AND id NOT IN (SELECT match_id FROM dart_amendments);

DELETE FROM dart_seats WHERE match_id IN (SELECT id FROM half_imported);
DELETE FROM dart_sides WHERE match_id IN (SELECT id FROM half_imported);
DELETE FROM dart_matches WHERE id IN (SELECT id FROM half_imported);
DELETE FROM dart_players WHERE id IN (SELECT player_id FROM half_imported)
    AND kind = 'guest' AND merged_into IS NULL AND average IS NULL AND favourite IS NULL
    AND NOT EXISTS (SELECT 1 FROM dart_seats WHERE player_id = dart_players.id)
    AND NOT EXISTS (SELECT 1 FROM dart_night_events WHERE player_id = dart_players.id)
    AND NOT EXISTS (SELECT 1 FROM dart_claims WHERE guest_id = dart_players.id)
    AND id NOT IN (SELECT merged_into FROM dart_players WHERE merged_into IS NOT NULL);
DROP TABLE half_imported;
