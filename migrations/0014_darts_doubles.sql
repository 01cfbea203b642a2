-- A visit given as a total now counts at the doubles, once its player has recorded darts on a
-- finish in that leg. This adds such visits to the stored summaries, as `stats.py` counts them.
WITH visits AS MATERIALIZED (
    SELECT visit.match_id, visit.player_id, visit.number, visit.beds, remaining, darts, bust,
        visit.points, wins_leg, remaining <= 40 AND remaining % 2 = 0 AS on_a_double, (
            SELECT max(number) FROM dart_stints
            WHERE match_id = visit.match_id AND number <= visit.number
        ) AS stint
    FROM dart_visits AS visit
    JOIN dart_matches ON id = visit.match_id JOIN dart_sides USING (match_id, side)
    WHERE game = 'x01' AND out_rule = 'double' AND NOT scoring
        AND (in_rule = 'straight' OR remaining != start)
), marked AS (
    SELECT *, max(beds != '') OVER (
        PARTITION BY match_id, stint, player_id ORDER BY number
    ) AS recorded
    FROM visits
), added AS (
    SELECT match_id, stint, player_id, sum(wins_leg) AS hits, sum(
        CASE
            WHEN on_a_double AND (wins_leg OR (points = 0 AND NOT bust)) THEN darts
            ELSE on_a_double OR wins_leg OR (remaining = 50 AND points = 0 AND NOT bust)
        END
    ) AS darts
    FROM marked WHERE recorded AND beds = '' GROUP BY match_id, stint, player_id
)
UPDATE dart_stints
SET double_darts = double_darts + added.darts, double_hits = double_hits + added.hits
FROM added
WHERE dart_stints.match_id = added.match_id AND number = stint
    AND dart_stints.player_id = added.player_id;
