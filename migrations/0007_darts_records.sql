-- A guest may turn out to be another player. The log goes on naming the guest, so that this can
-- be undone. It never points at a player who is merged in turn.
ALTER TABLE dart_players ADD COLUMN merged_into INTEGER REFERENCES dart_players ON DELETE CASCADE;
-- A member whose name a moderator chose, so that it no longer follows Discord's.
ALTER TABLE dart_players ADD COLUMN renamed INTEGER NOT NULL DEFAULT 0;
-- A former player who is left out of tables and statistics too.
ALTER TABLE dart_players ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX dart_players_by_merge ON dart_players (merged_into) WHERE merged_into IS NOT NULL;

-- Each player of the log, as the person whom they count for.
CREATE VIEW dart_people AS
SELECT own.id, own.place_id, person.id AS person_id, person.kind, person.name, person.user_id,
    person.average, person.favourite, person.removed
FROM dart_players AS own
JOIN dart_players AS person ON person.id = coalesce(own.merged_into, own.id);

-- A member's word that they are a guest, which waits for a moderator's.
CREATE TABLE dart_claims (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guest_id INTEGER NOT NULL REFERENCES dart_players ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (guest_id, user_id)
) STRICT;

-- A place's first season has no row, and each season ends where the next starts.
CREATE TABLE dart_seasons (
    place_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    started_at REAL NOT NULL,
    PRIMARY KEY (place_id, number)
) STRICT, WITHOUT ROWID;

-- What a player threw in a stint: a leg, which a six-hour break or every hundredth visit of the
-- match divides. It follows from the log, and a void match has none.
CREATE TABLE dart_stints (
    player_id INTEGER NOT NULL REFERENCES dart_players,
    game TEXT NOT NULL,
    last_at REAL NOT NULL,
    match_id INTEGER NOT NULL REFERENCES dart_matches ON DELETE CASCADE,
    number INTEGER NOT NULL,  -- of the stint's first visit
    place_id INTEGER NOT NULL,
    first_at REAL NOT NULL,
    leg INTEGER NOT NULL,
    variant INTEGER NOT NULL,
    visits INTEGER NOT NULL,
    darts INTEGER NOT NULL,
    points INTEGER NOT NULL,
    nine_darts INTEGER NOT NULL,
    nine_points INTEGER NOT NULL,
    tons INTEGER NOT NULL,
    ton_forties INTEGER NOT NULL,
    maximums INTEGER NOT NULL,
    double_darts INTEGER NOT NULL,
    double_hits INTEGER NOT NULL,
    record_legs INTEGER NOT NULL,
    best_leg INTEGER,
    highest_finish INTEGER,
    -- In this order, a player's figures for a game and a period lie side by side.
    PRIMARY KEY (player_id, game, last_at, match_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX dart_stints_by_match ON dart_stints (match_id, number);
CREATE INDEX dart_stints_by_place ON dart_stints (place_id, last_at, first_at);

-- Every match so far is x01 with one start for all.
INSERT INTO dart_stints (
    player_id, game, last_at, match_id, number, place_id, first_at, leg, variant, visits, darts,
    points, nine_darts, nine_points, tons, ton_forties, maximums, double_darts, double_hits,
    record_legs, best_leg, highest_finish
)
WITH marked AS (
    SELECT *,
        number % 100 = 0 OR leg != lag(leg) OVER log OR at - lag(at) OVER log >= 6 * 3600 AS opens
    FROM dart_visits WINDOW log AS (PARTITION BY match_id ORDER BY number)
), numbered AS (
    SELECT *, max(iif(opens, number, 0)) OVER (PARTITION BY match_id ORDER BY number) AS stint
    FROM marked
), known AS (
    SELECT visit.*, place_id, dart_matches.points AS start,
        visit.beds != '' AND out_rule = 'double' AND remaining <= 170
            AND (in_rule = 'straight' OR remaining != dart_matches.points) AS shows_doubles
    FROM numbered AS visit JOIN dart_matches ON id = match_id
)
SELECT player_id, 'x01', max(at), match_id, stint, place_id, min(at), leg, start, count(*),
    sum(darts), sum(points), sum(darts * (round <= 3)), sum(points * (round <= 3)),
    sum(points BETWEEN 100 AND 139), sum(points BETWEEN 140 AND 179), sum(points = 180),
    sum(iif(shows_doubles, (
        SELECT count(*) FROM (
            SELECT key, value AS bed, remaining - total(
                CASE value WHEN 'MISS' THEN 0 WHEN '25' THEN 25 WHEN 'BULL' THEN 50
                ELSE instr('SDT', substr(value, 1, 1)) * substr(value, 2) END
            ) OVER (ORDER BY key ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS score
            FROM json_each('["' || replace(beds, ' ', '","') || '","MISS","MISS"]')
            WHERE key < 3
        )
        WHERE score BETWEEN 2 AND 40 AND score % 2 = 0
            OR score = 50 AND (key = 2 OR bed IN ('25', 'BULL'))
    ), 0)),
    sum(shows_doubles AND wins_leg), sum(wins_leg),
    min(iif(wins_leg, 3 * (round - 1) + darts, NULL)), max(iif(wins_leg, points, NULL))
FROM known GROUP BY match_id, stint, player_id;
