-- The daily post of /fifteen announce. The columns are the fields of daily_post.Schedule.
ALTER TABLE place_settings ADD COLUMN post_channel_id INTEGER;
ALTER TABLE place_settings ADD COLUMN post_hour INTEGER;
ALTER TABLE place_settings ADD COLUMN post_since REAL;
ALTER TABLE place_settings ADD COLUMN post_tried_at REAL;
ALTER TABLE place_settings ADD COLUMN post_due_at REAL;
ALTER TABLE place_settings ADD COLUMN post_stopped TEXT;

CREATE INDEX place_settings_by_post_due_at ON place_settings (post_due_at)
    WHERE post_due_at IS NOT NULL;
