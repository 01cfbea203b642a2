-- JSON: the final tables, for singles and for pairs, of the season that this one ended. Ranking
-- is no job for SQL, so the bot fills in those that are NULL when it starts.
ALTER TABLE dart_seasons ADD COLUMN last_tables TEXT;
