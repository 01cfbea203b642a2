"""What a server's stored darts should come to, worked out with none of the bot's code."""

import json
import sqlite3
from collections import Counter, defaultdict

STINTS_DIFFER = """
    WITH summed AS (
        SELECT match_id, player_id, sum(visits), sum(darts), sum(points) FROM dart_stints
        GROUP BY 1, 2
    ), logged AS (
        SELECT match_id, player_id, count(*), sum(darts), sum(dart_visits.points)
        FROM dart_visits JOIN dart_matches ON id = match_id WHERE NOT void GROUP BY 1, 2
    )
    SELECT * FROM (SELECT * FROM summed EXCEPT SELECT * FROM logged)
    UNION ALL SELECT * FROM (SELECT * FROM logged EXCEPT SELECT * FROM summed)
"""
LEGS_DIFFER = """
    SELECT match_id FROM dart_sides AS own JOIN dart_matches ON id = match_id
    WHERE NOT given AND rulings = '[]' AND own.legs != (
        SELECT count(*) FROM dart_visits WHERE match_id = id AND side = own.side AND wins_leg
    )
"""


class Model:
    def __init__(self, path):
        self.sql = sqlite3.connect(path)
        self.sql.row_factory = sqlite3.Row
        self.season_of, self.decided_at = {}, {}
        """For each match, as they were when it was first seen to be decided."""

    def rows(self, sql, *values):
        return self.sql.execute(sql, values).fetchall()

    def note_results(self):
        """Call this after every reply, since a result may be reopened at the next press."""
        season = len(self.rows("SELECT * FROM dart_seasons"))
        # A season that is carried on takes in the results of the one after it.
        self.season_of = {match: min(own, season) for match, own in self.season_of.items()}
        for match, decided_at in self.rows(
            "SELECT id, decided_at FROM dart_matches JOIN dart_sides ON match_id = id"
            " WHERE result IS NOT NULL"
        ):
            self.season_of.setdefault(match, season)
            self.decided_at.setdefault(match, decided_at)

    def look(self):
        """Read the database again."""
        self.players = {row["id"]: row for row in self.rows("SELECT * FROM dart_players")}
        self.matches = {row["id"]: row for row in self.rows("SELECT * FROM dart_matches")}
        self.season = len(self.rows("SELECT * FROM dart_seasons"))
        self.sides, self.legs, self.outcomes = (defaultdict(list) for _ in range(3))
        for match, legs, outcome, seated in self.rows(
            "SELECT match_id, legs, result, group_concat(player_id) FROM dart_sides"
            " JOIN dart_seats USING (match_id, side) GROUP BY match_id, side ORDER BY 1, side"
        ):
            self.sides[match].append(tuple(sorted(self.person(int(p)) for p in seated.split(","))))
            self.legs[match].append(legs)
            self.outcomes[match].append(outcome)
        nights = self.rows("SELECT * FROM dart_nights ORDER BY id DESC LIMIT 1")
        self.night = nights[0] if nights else None
        events = self.rows("SELECT * FROM dart_night_events ORDER BY id")
        self.events = [event for event in events if event["night_id"] == self.night["id"]]
        self.night_matches = [event["match_id"] for event in self.events if event["match_id"]]
        self.called = {event["match_id"] for event in events}

    def person(self, player):
        return self.players[player]["merged_into"] or player

    def name(self, side):
        return " + ".join(sorted((self.players[p]["name"] for p in side), key=str.casefold))

    def is_decided(self, match):
        return all(self.outcomes[match]) and not self.matches[match]["void"]

    def plays_itself(self, match):
        people = [person for side in self.sides[match] for person in side]
        return len(people) != len(set(people))

    def absent(self):
        """The names of those who are not here under any id that they have had tonight."""
        latest = {
            event["player_id"]: event["kind"]
            for event in self.events
            if event["kind"] in ("here", "sitting out", "left")
        }
        here = {self.person(player) for player, kind in latest.items() if kind == "here"}
        here = {person for person in here if self.players[person]["kind"] != "former"}
        everyone = {self.name([self.person(player)]) for player in latest}
        return everyone - {self.name([person]) for person in here}

    def has_leavers(self):
        """A side also leaves when a player is deleted, or is merged into another pair."""
        paired = {e["player_id"] for e in self.events if e["kind"] == "side"}
        return (
            any(event["kind"] == "left" for event in self.events)
            or any(player["kind"] == "former" for player in self.players.values())
            or len({*map(self.person, paired)}) < len(paired)
        )

    def counted(self, matches, set_aside):
        return [
            match
            for match in matches
            if self.is_decided(match) and not self.plays_itself(match) and match not in set_aside
        ]

    def beaten_and_still_in(self, set_aside):
        """Sides of a knockout that count two losses. Merged names may each have had one."""
        if self.night["style"] != "knockout" or any(
            p["merged_into"] for p in self.players.values()
        ):
            return []
        losers = Counter(
            side
            for match in self.counted(self.night_matches, set_aside)
            for side, outcome in zip(self.sides[match], self.outcomes[match], strict=True)
            if outcome == "lost"
        )
        return [side for side, losses in losers.items() if losses > 1]

    def season_table(self, set_aside, win, draw):
        """For singles. A night's match that was given up before any dart counts nothing."""
        matches = [
            match
            for match in self.counted(self.matches, set_aside)
            if self.season_of[match] == self.season
            and all(len(side) == 1 for side in self.sides[match])
            and not (match in self.called and self.unplayed(match))
        ]
        rows = self.table(matches, win, draw)
        return [row for row in rows if not self.players[row[-1][0]]["removed"]]

    def unplayed(self, match):
        thrown = self.rows("SELECT 1 FROM dart_visits WHERE match_id = ? LIMIT 1", match)
        return not (thrown or any(self.legs[match]) or self.matches[match]["given"])

    def competitions(self):
        return self.rows("SELECT * FROM dart_competitions")

    def entrants(self, competition):
        """The side of each entrant's number, and each side's status."""
        sides, statuses = {}, {}
        for number, seated, status in self.rows(
            "SELECT number, group_concat(player_id), max(nullif(status, 'playing'))"
            " FROM dart_entrants WHERE competition_id = ? GROUP BY number",
            competition["id"],
        ):
            side = sides[number] = tuple(sorted(self.person(int(p)) for p in seated.split(",")))
            statuses[side] = statuses.get(side, status) if status else "playing"
        return sides, statuses

    def league_table(self, league):
        """From the first results of each two entrants, as many as they are to meet."""
        rules = {"leg": 0} | json.loads(league["settings"])
        (sides, statuses), meetings = self.entrants(league), defaultdict(list)
        for home, away, match in self.rows(
            "SELECT home, away, match_id FROM dart_fixtures JOIN dart_matches ON id = match_id"
            " WHERE competition_id = ? ORDER BY decided_at, round",
            league["id"],
        ):
            two = frozenset([sides[home], sides[away]])
            stands = "struck out" not in map(statuses.get, two) and two == {*self.sides[match]}
            if stands and self.counted([match], ()):
                meetings[two].append(match)
        matches = [match for own in meetings.values() for match in own[: rules["meetings"]]]
        rows = {r[-1]: r for r in self.table(matches, rules["win"], rules["draw"], rules["leg"])}
        shown = (side for side, status in statuses.items() if status in ("playing", "withdrawn"))
        return sorted((rows.get(s, (0, 0, 0, 0, 0, 0, s)) for s in shown), key=lambda row: -row[5])

    def table(self, matches, win, draw, leg=0):
        """Rows of P, W, D, L, leg difference, points and the side, with the most points first."""
        outcomes, margins, legs_won = defaultdict(list), Counter(), Counter()
        for match in matches:
            for side, legs, outcome in zip(
                self.sides[match], self.legs[match], self.outcomes[match], strict=True
            ):
                outcomes[side].append(outcome)
                margins[side] += 2 * legs - sum(self.legs[match])
                legs_won[side] += legs
        rows = []
        for side, own in outcomes.items():
            won, drawn, lost = map(own.count, ("won", "drawn", "lost"))
            points = win * won + draw * drawn + leg * legs_won[side]
            rows.append((len(own), won, drawn, lost, margins[side], points, side))
        return sorted(rows, key=lambda row: -row[5])
