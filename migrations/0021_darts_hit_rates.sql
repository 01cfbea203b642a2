-- Hit rates at the doubles are now worked out from the visits each time, so the stored sums go.
ALTER TABLE dart_stints DROP COLUMN double_darts;
ALTER TABLE dart_stints DROP COLUMN double_hits;

-- A drill's attempts that have ended, and how many of them ended in a checkout.
ALTER TABLE dart_stints ADD COLUMN attempts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE dart_stints ADD COLUMN checkouts INTEGER NOT NULL DEFAULT 0;

-- In 121, an attempt ends with a checkout, or with every third visit since the last checkout.
WITH visits AS MATERIALIZED (
    SELECT match_id, side, player_id, number, visit.points = remaining AS checkout, total(
        visit.points = remaining
    ) OVER (
        PARTITION BY match_id, side ORDER BY number ROWS UNBOUNDED PRECEDING EXCLUDE CURRENT ROW
    ) AS checkouts_before
    FROM dart_visits AS visit JOIN dart_matches ON id = match_id WHERE game = '121'
), placed AS (
    SELECT *, row_number() OVER (
        PARTITION BY match_id, side, checkouts_before ORDER BY number
    ) AS nth, (
        SELECT max(number) FROM dart_stints
        WHERE match_id = visits.match_id AND number <= visits.number
    ) AS stint
    FROM visits
), counted AS (
    SELECT match_id, stint, player_id, sum(checkout OR nth % 3 = 0) AS attempts,
        sum(checkout) AS checkouts
    FROM placed GROUP BY match_id, stint, player_id
)
UPDATE dart_stints SET attempts = counted.attempts, checkouts = counted.checkouts
FROM counted
WHERE dart_stints.match_id = counted.match_id AND number = stint
    AND dart_stints.player_id = counted.player_id;
