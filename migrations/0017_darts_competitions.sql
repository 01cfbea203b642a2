CREATE TABLE dart_competitions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    place_id INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('league', 'cup')),
    name TEXT NOT NULL,
    season INTEGER NOT NULL DEFAULT 1,
    previous_id INTEGER REFERENCES dart_competitions ON DELETE SET NULL,  -- its last season
    organiser_user_id INTEGER,
    -- The league that `meetings` and `format:league` mean. It takes any game, and anyone who plays.
    automatic INTEGER NOT NULL DEFAULT 0,
    settings TEXT NOT NULL,  -- JSON
    created_at REAL NOT NULL,
    started_at REAL,
    closed_at REAL,
    final TEXT  -- JSON: the table and the champions, as they were at closing
) STRICT;
CREATE INDEX dart_competitions_by_place ON dart_competitions (place_id);

-- A row for each player of each entrant. In a cup, the numbers are the order of seeding.
CREATE TABLE dart_entrants (
    competition_id INTEGER NOT NULL REFERENCES dart_competitions ON DELETE CASCADE,
    number INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES dart_players ON DELETE CASCADE,
    status TEXT NOT NULL CHECK (status IN ('playing', 'withdrawn', 'struck out', 'removed')),
    PRIMARY KEY (competition_id, number, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX dart_entrants_by_player ON dart_entrants (player_id);

-- A match that no fixture names is a friendly.
CREATE TABLE dart_fixtures (
    competition_id INTEGER NOT NULL REFERENCES dart_competitions ON DELETE CASCADE,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    -- The numbers of its entrants, in the order of throwing. In a cup they are NULL, since the
    -- bracket says who meets.
    home INTEGER,
    away INTEGER,
    match_id INTEGER UNIQUE REFERENCES dart_matches ON DELETE SET NULL,
    PRIMARY KEY (competition_id, number)
) STRICT, WITHOUT ROWID;

-- A place that set `meetings` or held a league night gets a league, filled from its open season.
CREATE TEMP TABLE old_leagues AS
SELECT place_id, coalesce(darts_win, 2) AS win, coalesce(darts_draw, 1) AS draw,
    coalesce(darts_meetings, 1) AS meetings,
    coalesce((SELECT max(number) FROM dart_seasons WHERE place_id = used.place_id), 1) AS season,
    (SELECT started_at FROM dart_seasons WHERE place_id = used.place_id ORDER BY number DESC)
        AS since
FROM (
    SELECT place_id FROM place_settings WHERE darts_meetings IS NOT NULL
    UNION SELECT place_id FROM dart_nights WHERE style = 'league'
) AS used LEFT JOIN place_settings USING (place_id);

-- The season's results between two sides of different people, and a league night's matches in play.
CREATE TEMP TABLE old_meetings AS
WITH seated AS (
    SELECT played.place_id, match_id, side, person_id, kind, coalesce(decided_at, 1e999) AS at
    FROM old_leagues JOIN dart_matches AS played USING (place_id)
    JOIN dart_seats ON match_id = played.id JOIN dart_people ON dart_people.id = player_id
    WHERE NOT void AND coalesce(decided_at, started_at) >= coalesce(since, -1e999) AND (
        EXISTS (SELECT 1 FROM dart_sides WHERE match_id = played.id AND result IS NOT NULL)
            AND NOT (walkover AND played.id IN (
                SELECT match_id FROM dart_night_events WHERE match_id IS NOT NULL
            ))
        OR running AND played.id IN (
            SELECT match_id FROM dart_night_events JOIN dart_nights ON dart_nights.id = night_id
            WHERE style = 'league'
        )
    )
), sides AS (
    SELECT DISTINCT match_id, side, json_group_array(person_id) OVER (
        PARTITION BY match_id, side ORDER BY person_id
        ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING
    ) AS people
    FROM seated
), counted AS (
    SELECT place_id, match_id, at, count(*) > 2 AS pairs FROM seated GROUP BY match_id
    HAVING max(side) = 1 AND count(DISTINCT person_id) = count(*) AND NOT max(kind = 'computer')
)
SELECT place_id, pairs, match_id, at, min(people) AS one, max(people) AS other
FROM counted JOIN sides USING (match_id) GROUP BY match_id;

-- Pairs had a table of their own, so they get a league of their own.
INSERT INTO dart_competitions (
    place_id, kind, name, season, automatic, settings, created_at, started_at
)
SELECT place_id, 'league', iif(pairs, 'Pairs league', 'League'), season, 1,
    json_object(
        'win', win, 'draw', draw, 'meetings', meetings, 'pairs', json(iif(pairs, 'true', 'false'))
    ),
    coalesce(since, 0), coalesce(
        since,
        (SELECT min(at) FROM old_meetings WHERE place_id = old_leagues.place_id AND at < 1e999),
        strftime('%s', 'now') + 0
    )
FROM old_leagues JOIN (
    SELECT place_id, 0 AS pairs FROM old_leagues UNION SELECT place_id, pairs FROM old_meetings
) USING (place_id)
ORDER BY place_id, pairs;

-- The 64 sides that played most, numbered from 1 in the order of their first matches.
CREATE TEMP TABLE old_sides AS
SELECT id AS competition_id, place_id, pairs, people,
    row_number() OVER (PARTITION BY id ORDER BY first_at, people) AS number,
    count(*) OVER (PARTITION BY id) AS entrants
FROM (
    SELECT place_id, pairs, people, min(at) AS first_at,
        row_number() OVER (PARTITION BY place_id, pairs ORDER BY count(*) DESC, people) AS busiest
    FROM (
        SELECT place_id, pairs, one AS people, at FROM old_meetings
        UNION ALL SELECT place_id, pairs, other, at FROM old_meetings
    )
    GROUP BY place_id, pairs, people
) JOIN dart_competitions USING (place_id)
WHERE busiest <= 64 AND json_extract(settings, '$.pairs') = pairs;

INSERT INTO dart_entrants (competition_id, number, player_id, status)
SELECT competition_id, number, value,
    iif(removed, 'removed', iif(kind = 'former', 'withdrawn', 'playing'))
FROM old_sides, json_each(people) JOIN dart_players ON dart_players.id = value;

-- The rounds and the first throws are those of core/darts/competitions/round_robin.py.
INSERT INTO dart_fixtures (competition_id, number, round, home, away, match_id)
WITH RECURSIVE times (meeting) AS (
    SELECT 0 UNION ALL SELECT meeting + 1 FROM times WHERE meeting < 19
), in_order AS (
    SELECT *, row_number() OVER (PARTITION BY place_id, one, other ORDER BY at, match_id) - 1 AS nth
    FROM old_meetings
), drawn AS (
    SELECT a.competition_id, a.place_id, meeting, a.number AS i, b.number AS j,
        a.entrants - 1 + a.entrants % 2 AS rounds,
        min(a.people, b.people) AS one, max(a.people, b.people) AS other
    FROM old_sides AS a
    JOIN old_sides AS b ON b.competition_id = a.competition_id AND b.number > a.number
    JOIN old_leagues ON old_leagues.place_id = a.place_id JOIN times ON meeting < meetings
)
SELECT competition_id, row_number() OVER (PARTITION BY competition_id ORDER BY meeting, i, j),
    meeting * rounds + (i + iif(j > rounds, i, j) - 2) % rounds + 1,
    iif((i + j + meeting) % 2, i, j), iif((i + j + meeting) % 2, j, i), match_id
FROM drawn LEFT JOIN in_order ON (in_order.place_id, in_order.one, in_order.other, nth)
    = (drawn.place_id, drawn.one, drawn.other, meeting);

DROP TABLE old_sides;
DROP TABLE old_meetings;
DROP TABLE old_leagues;
