-- A place's settings. Each feature adds its own columns, in which NULL stands for its default.
CREATE TABLE place_settings (
    place_id INTEGER PRIMARY KEY
) STRICT;
