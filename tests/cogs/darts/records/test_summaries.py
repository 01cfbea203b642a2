"""The stored summaries, against plain arithmetic over the stored visits."""

import random
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing, suppress
from importlib.resources import files

import pytest

from bot.db import userdata
from bot.db.database import open_database
from bot.db.schema import migrations, prepare
from cogs.darts.match import store
from cogs.darts.match.feature import FEATURE as MATCHES
from cogs.darts.people import players
from cogs.darts.records.feature import FEATURE as RECORDS
from cogs.darts.store import results, summaries
from core.actor import Actor
from core.darts.board import BEDS, MISS, Bed
from core.darts.competitions import standings
from core.darts.format import Format
from core.darts.match.amendments import Amendment
from core.darts.match.match import Match
from core.darts.people import decisions
from core.darts.players import Player
from core.darts.records import stats
from core.darts.records.periods import Span
from core.darts.visits import Visit
from core.errors import InputError

PLACE, HOUR = 800, 3600
PEOPLE = [Player("guest", name) for name in ("Cy", "Di", "Ed", "Flo", "Gus", "Hal")]
PEOPLE += [Player("member", f"Member{n}", n) for n in (1, 2, 3)]
X01 = [Format(101), Format(61, legs=2), Format(40, in_="double"), Format(301, out="straight")]
FORMATS = [*X01, Format(101, starts=(101, 121)), Format(61, best_of=2), Format(game="cricket")]
DRILLS = {"attempts", "checkouts"}


def rows(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        connection.row_factory = sqlite3.Row
        return [dict(row) for row in connection.execute(sql)]


def a_visit(rng, match):
    """Darts that often finish, and sometimes only their total."""
    beds, left = (), match.state.score
    while not beds or not match.rules.ends_visit(match.state.position, match.state.turn, beds):
        double = [Bed(left // 2, 2)] * 40 if left in (*range(2, 41, 2), 50) else []
        beds += (rng.choice([*BEDS, MISS, *[Bed(20, 3)] * (left > 99) * 60, *double]),)
        left -= beds[-1].value
    visit = Visit.of(beds)
    return Visit(visit.total) if rng.random() < 0.3 else visit


def a_change(rng, match, now):
    roll = rng.random()
    if roll < 0.07:
        return match.undo(now)
    if roll < 0.12 and match.running and match.correctable():
        return match.correct(rng.choice(match.correctable()), Visit(rng.choice((0, 9, 26))), now)
    if roll < 0.15:
        return match.amend(Amendment("restored" if match.void else "voided", None, "Mod"), now)
    if roll < 0.16:
        return match.drop(rng.randrange(len(match.sides)), now)
    if roll < 0.17:
        return match.win_on_the_bull(0, now)
    match.require_running()
    return match.enter(a_visit(rng, match), now)


async def play(database, rng, now, format_, change=a_change, changes=25):
    pairs = format_.starts or format_.best_of
    count, size = 2 if pairs else rng.choice((1, 2, 2, 3)), rng.choice((1, 1, 1, 2))
    chosen = iter(rng.sample(PEOPLE, count * size))
    sides = tuple(tuple(next(chosen) for _ in range(size)) for _ in range(count))
    match = Match.open(format_, sides, starter=None, now=now, seed="")
    match = await store.create(database, match, place_id=PLACE, channel_id=1)
    for _ in range(changes):
        now += rng.choice([20] * 40 + [5 * HOUR, 7 * HOUR])
        with suppress(InputError):
            after = change(rng, match, now)
            await store.save(database, match, after)
            match = after
    return now


class Oracle:
    def __init__(self, path, since):
        stored = rows(path, "SELECT * FROM dart_players WHERE NOT removed")
        self.person = {p["id"]: p["merged_into"] or p["id"] for p in stored}
        everyone = rows(path, "SELECT * FROM dart_players")
        self.anyone = {p["id"]: p["merged_into"] or p["id"] for p in everyone}
        self.matches = {m["id"]: m for m in rows(path, "SELECT * FROM dart_matches WHERE NOT void")}
        visits = [
            v for v in rows(path, "SELECT * FROM dart_visits") if v["match_id"] in self.matches
        ]
        self.times = [v["at"] for v in visits]
        self.times += [m["decided_at"] for m in self.matches.values() if m["decided_at"]]
        self.visits = [v for v in visits if v["at"] >= since and v["player_id"] in self.person]
        self.seats = defaultdict(list)
        for seat in rows(path, "SELECT * FROM dart_seats JOIN dart_sides USING (match_id, side)"):
            match = self.matches.get(seat["match_id"])
            if match and seat["result"] and match["decided_at"] >= since:
                self.seats[seat["match_id"]].append(seat)

    def tonight(self, now):
        for at in sorted(self.times, reverse=True):
            if now - at >= 6 * HOUR:
                break
            now = at
        return now

    def figures(self, game):
        found = defaultdict(Counter)
        for visit in self.visits:
            match = self.matches[visit["match_id"]]
            if match["game"] != game:
                continue
            own, points = found[self.person[visit["player_id"]]], visit["points"]
            own.update(visits=1, darts=visit["darts"], points=points)
            if game != "x01":
                continue
            own.update(tons=100 <= points < 140, forties=140 <= points < 180, top=points == 180)
            if visit["round"] <= 3:
                own.update(nine_darts=visit["darts"], nine_points=points)
            if points == visit["remaining"]:
                own["finish"] = max(own["finish"], points)
                if not match["handicapped"]:
                    darts = 3 * visit["round"] - 3 + visit["darts"]
                    own[match["points"]] = min(own[match["points"]] or darts, darts)
        return {
            person: stats.Tally(
                player_id=person,
                wins=0,
                visits=own["visits"],
                average=3 * own["points"] / own["darts"],
                first_nine=3 * own["nine_points"] / own["nine_darts"]
                if own["nine_darts"]
                else None,
                best_legs={start: darts for start, darts in own.items() if isinstance(start, int)},
                highest_finish=own["finish"] or None,
                tons=own["tons"],
                ton_forties=own["forties"],
                maximums=own["top"],
                attempts=0,
                checkouts=0,
            )
            for person, own in found.items()
        }

    def lines(self):
        """For each person: won, drawn, lost and leg difference."""
        found = defaultdict(Counter)
        for seats in self.seats.values():
            people = [self.anyone[seat["player_id"]] for seat in seats]
            for person, seat in zip(people, seats, strict=True):
                if len(set(people)) == len(people):
                    best = max(other["legs"] for other in seats if other["side"] != seat["side"])
                    found[person].update({seat["result"]: 1, "legs": seat["legs"] - best})
        return found


async def check(path, database, now):
    roster = await players.roster(database, PLACE)
    tonight = await results.tonight(database, PLACE, now)
    assert tonight.start == Oracle(path, 0).tonight(now)
    for span in (Span("all"), tonight):
        oracle = Oracle(path, span.start)
        figures = await summaries.by_game(database, roster, roster.person_ids, span)
        for game in ("x01", "cricket"):
            tallies = stats.tallies(figures.get(game, ()), {})
            assert {tally.player_id: tally for tally in tallies} == oracle.figures(game)
        lines = defaultdict(Counter)
        for line in standings.standings(await results.scores(database, PLACE, roster, span)):
            for person in line.side:
                lines[person].update(
                    won=line.won, drawn=line.drawn, lost=line.lost, legs=line.leg_difference
                )
        assert lines == oracle.lines()
        for person in filter(None, map(roster.person, lines)):
            card = await results.scores(database, PLACE, roster, span, roster.player_ids(person))
            own = lines[person.id]
            assert standings.records(card)[person.id] == (own["won"], own["drawn"], own["lost"])


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.soak) for n in range(2, 10))]
)
async def test_summaries_follow_the_log_through_every_kind_of_change(tmp_path, seed):
    rng, path, now = random.Random(seed), tmp_path / "db", 1e9
    async with open_database(path) as database:
        for _ in range(16):
            now = await play(database, rng, now, rng.choice(FORMATS))
            await check(path, database, now)
        done = Counter()
        everyone = list((await players.roster(database, PLACE)).people)
        pairs = [(one, other) for one in everyone for other in everyone]
        commands = [decisions.Merge(*pair, sure=True) for pair in rng.sample(pairs, len(pairs))]
        commands += [
            *map(decisions.Unlink, everyone[:4]),
            *(decisions.Remove(n, sure=True) for n in everyone[:2]),
        ]
        for command in commands:
            people = await players.people_for_change(database, PLACE, command.player_id, 2 * now)
            with suppress(InputError):
                change = decisions.decide(people, command, Actor(9, "Mod", moderator=True))
                await players.apply(database, PLACE, change, now=0)
                done[type(command)] += 1
                await check(path, database, now)
        assert {decisions.Merge, decisions.Remove} <= set(done)
        for user in (1, 2):
            await userdata.forget(database, [MATCHES, RECORDS], user, now=0)
            await check(path, database, now)


async def test_the_migration_sums_old_matches_as_playing_them_does(tmp_path):
    rng, path, old, now = random.Random(0), tmp_path / "db", tmp_path / "old", 1e9

    def throw(rng, match, now):
        return match.enter(a_visit(rng, match), now) if match.running else match.undo(now)

    async with open_database(path) as database:
        for format_ in X01 * 5:
            now = await play(database, rng, now, format_, throw)
        await play(database, rng, now, Format(), lambda _, m, at: m.enter(Visit(1), at), 230)
    prepare(old, migrations()[:3])
    with closing(sqlite3.connect(old)) as connection, connection:
        connection.execute("ATTACH ? AS new", [str(path)])
        for name in ("dart_players", "dart_matches", "dart_seats", "dart_visits"):
            columns = (row[1] for row in connection.execute(f"PRAGMA main.table_info({name})"))
            listed = ", ".join(column for column in columns if column != "dropouts")
            connection.execute(f"INSERT INTO {name} ({listed}) SELECT {listed} FROM new.{name}")
    prepare(old)
    stints = rows(path, "SELECT * FROM dart_stints")
    assert rows(old, "SELECT * FROM dart_stints") == stints
    assert all(any(stint[column] for stint in stints) for column in stints[0].keys() - DRILLS)


async def test_the_migration_counts_old_drills_as_playing_them_does(tmp_path):
    rng, path, now = random.Random(0), tmp_path / "db", 1e9

    def throw(rng, match, now):
        match.require_running()
        return match.enter(Visit(match.state.score if rng.random() < 0.2 else 20), now)

    async with open_database(path) as database:
        for _ in range(8):
            now = await play(database, rng, now, Format(game="121"), throw, 60)
    stints = rows(path, "SELECT * FROM dart_stints")
    assert 0 < sum(s["checkouts"] for s in stints) < sum(s["attempts"] for s in stints)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(
            "ALTER TABLE dart_stints RENAME attempts TO double_darts;"
            "ALTER TABLE dart_stints RENAME checkouts TO double_hits;"
            + next(files("migrations").glob("*_darts_hit_rates.sql")).read_text()
        )
    assert rows(path, "SELECT * FROM dart_stints") == stints


async def one_player(database, format_, *timed):
    match = Match.open(format_, ((PEOPLE[0],),), starter=None, now=0, seed="")
    before = match = await store.create(database, match, place_id=PLACE, channel_id=1)
    for text, at in timed:
        match = match.enter(match.read(text), at)
    await store.save(database, before, match)
    return await players.roster(database, PLACE)


async def test_tonight_runs_from_the_last_six_hour_break(tmp_path):
    async with open_database(tmp_path / "db") as database:
        visits = ((str(hour), hour * HOUR) for hour in (0, 6, 11, 16))
        roster = await one_player(database, Format(), *visits)
        tonight = await results.tonight(database, PLACE, 21 * HOUR)
        [figures] = (await summaries.by_game(database, roster, [1], tonight))["x01"]
        assert (figures.visits, figures.points) == (3, 6 + 11 + 16)
        tonight = await results.tonight(database, PLACE, 22 * HOUR)
        assert not await summaries.by_game(database, roster, [1], tonight)


async def test_a_trend_has_a_point_for_each_leg(tmp_path):
    async with open_database(tmp_path / "db") as database:
        visits = ("D20", 1), ("0", 2), ("D20", 3)
        roster = await one_player(database, Format(points=40, legs=3), *visits)
        trends = await summaries.trends(database, roster, [1], "x01", Span("all"))
    assert trends == summaries.Trends([[(0, 120), (1, 30)]], 1, 3)
