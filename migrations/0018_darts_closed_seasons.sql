-- JSON: the final tables, for singles and for pairs, of the season that this one ended. Ranking
-- is no job for SQL, so the bot fills in those that are NULL when it starts.
ALTER TABLE dart_seasons ADD COLUMN last_tables TEXT;

-- The league or the cup whose fixtures a night plays, and how many of them each side may play.
ALTER TABLE dart_nights ADD COLUMN competition_id INTEGER
    REFERENCES dart_competitions ON DELETE SET NULL;
ALTER TABLE dart_nights ADD COLUMN most_matches INTEGER;
CREATE INDEX dart_nights_by_competition ON dart_nights (competition_id)
    WHERE competition_id IS NOT NULL;

-- The league nights of the open season play the league that was made from it.
UPDATE dart_nights SET competition_id = (
    SELECT id FROM dart_competitions
    WHERE place_id = dart_nights.place_id
        AND json_extract(settings, '$.pairs') = (dart_nights.pairs IS NOT NULL)
        AND started_at <= coalesce(
            (SELECT max(at) FROM dart_night_events WHERE night_id = dart_nights.id), opened_at
        )
)
WHERE style = 'league';

-- A match that its night does not count, since a result that it followed from has changed.
ALTER TABLE dart_matches ADD COLUMN set_aside INTEGER NOT NULL DEFAULT 0;
-- 0 while the bot has yet to work out which of the night's matches those are.
ALTER TABLE dart_nights ADD COLUMN settled INTEGER NOT NULL DEFAULT 1;
UPDATE dart_nights SET settled = 0;
