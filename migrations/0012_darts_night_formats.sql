-- A night has more formats than the old check allows, and a check cannot be altered.
ALTER TABLE dart_nights RENAME COLUMN style TO old_style;
ALTER TABLE dart_nights ADD COLUMN style TEXT NOT NULL DEFAULT 'winner-stays';
UPDATE dart_nights SET style = old_style;
ALTER TABLE dart_nights DROP COLUMN old_style;

-- NULL where the game's own default applies.
ALTER TABLE dart_nights ADD COLUMN sets INTEGER;
ALTER TABLE dart_nights ADD COLUMN best_of INTEGER;
ALTER TABLE dart_nights ADD COLUMN out TEXT;
ALTER TABLE dart_nights ADD COLUMN in_ TEXT;
ALTER TABLE dart_nights ADD COLUMN beds TEXT;
-- 'given' or 'drawn', and NULL for singles.
ALTER TABLE dart_nights ADD COLUMN pairs TEXT;
-- The place's points when the night started.
ALTER TABLE dart_nights ADD COLUMN win INTEGER NOT NULL DEFAULT 2;
ALTER TABLE dart_nights ADD COLUMN draw INTEGER NOT NULL DEFAULT 1;

-- Tells apart the matches that two sides may rightly play in one night.
ALTER TABLE dart_night_events ADD COLUMN stage INTEGER NOT NULL DEFAULT 0;

-- JSON: the settings of the place's last night, with which the next one opens.
ALTER TABLE place_settings ADD COLUMN darts_night TEXT;

-- Someone who was deleted or removed used to count as having left, with no event to say so.
INSERT INTO dart_night_events (night_id, kind, at, player_id)
SELECT night_id, 'left', max(at), player_id
FROM dart_night_events JOIN dart_players ON dart_players.id = player_id
WHERE dart_players.kind = 'former'
GROUP BY night_id, player_id;
