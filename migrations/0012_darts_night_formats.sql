-- A night's match that counts in no table: a changed result left it with no place in the night, or
-- it was given up before a dart was thrown. This follows from the night's log and its results.
ALTER TABLE dart_matches ADD COLUMN set_aside INTEGER NOT NULL DEFAULT 0;
