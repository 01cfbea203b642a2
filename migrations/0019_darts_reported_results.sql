-- What a side reported with a score in legs. NULL where it gave no such figure.
ALTER TABLE dart_sides ADD COLUMN reported_average REAL;
ALTER TABLE dart_sides ADD COLUMN reported_maximums INTEGER;
ALTER TABLE dart_sides ADD COLUMN reported_finish INTEGER;
CREATE INDEX dart_sides_reported ON dart_sides (match_id)
    WHERE coalesce(reported_average, reported_maximums, reported_finish) IS NOT NULL;
