"""Every command and every button, with names that are markdown."""

import pytest

from cogs.darts.match import store
from cogs.darts.records.progress import MakeFavourite
from core.fifteen import Board, deals
from tests.support.loopback import payloads
from tests.support.loopback.server import open_loopback
from tests.support.puzzles import MIXED, ONE_MOVE
from tests.support.quick_pub import QuickPub
from tests.support.tour import ANN, BO, MEMBERS, MOD, Tour, awkward

CY, DI, ED, FLO = map(awkward, ["cyril", "diana", "edmund", "flo"])
MISSPELT = awkward("cyrill")
LEAGUE, LOWER, CUP = map(awkward, ["league", "second", "trophy"])
DAY = 86_400
THREE_DOWN = "1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12"


@pytest.fixture
async def tour(tmp_path, workers, monkeypatch):
    plain = payloads.user
    monkeypatch.setattr(
        payloads, "user", lambda id_: plain(id_) | {"global_name": MEMBERS.get(id_)}
    )
    monkeypatch.setattr(store, "RECENT_MATCHES", 0)  # the tour puts the database back
    dailies = iter([MIXED, ONE_MOVE])  # "rrr" solves the first

    def shuffle(**options):
        return Board.parse(next(dailies) if "rng" in options else THREE_DOWN)

    monkeypatch.setattr(deals, "shuffle", shuffle)
    deals.daily_of.cache_clear()
    async with open_loopback() as loopback:
        pub = QuickPub(loopback, tmp_path / "pubnight.sqlite3", workers, monkeypatch)
        await pub.restart()
        async with pub.resources:
            yield Tour(pub)
    deals.daily_of.cache_clear()


async def matches(tour):
    await tour.type(ANN, "darts start", players=f"<@101>, {CY}", points=101)
    await tour.type(ANN, "darts start", players=f"<@101>, {DI}")
    await tour.type(ANN, "darts score", visit="61")
    await tour.type(ANN, "darts score", visit="T20 5")
    await tour.type(ANN, "darts undo")
    await tour.type(ANN, "darts score", visit="26")
    await tour.type(ANN, "darts show")
    await tour.type(ANN, "darts score", visit="D20")
    for game in "cricket", "killer", "shanghai":
        await tour.type(ANN, "darts start", players=f"<@101>, <@102>, {DI}", game=game)
        await tour.type(ANN, "darts score", visit="20 19 18")
        await tour.press(ANN, await tour.type(ANN, "darts end"), "")
    await tour.type(ANN, "darts result", players="<@101>, <@102>", score="3-1", averages="50, 40")
    await tour.type(MOD, "darts result", players=f"{CY} + {DI}, {ED} + {FLO}", score="w/o")
    await tour.type(ANN, "checkout", score=121)
    await tour.run(ANN, MakeFavourite(double="D20"))


async def records(tour):
    results = f"Home,Away,Score\n{CY},{DI},3-1\n{ED},{FLO},2-2\n"
    await tour.upload(MOD, "darts import", f"{results}{CY},{DI},{ED}\n{MISSPELT},{DI},1-0\n")
    await tour.upload(MOD, "darts import", f"Date,Home,Away,Score\n1/2/2026,{CY},{DI},3-1\n")
    await tour.type(MOD, "darts settings", win=3)
    await tour.type(MOD, "darts profile", average=30.0, guest=CY)
    for command in "stats", "table", "export", "history", "players":
        await tour.type(MOD, f"darts {command}")
        await tour.type(ANN, f"darts {command}")
    guest = await tour.press(MOD, await tour.type(MOD, "darts players"), CY)
    await tour.press(MOD, guest, "Link")
    for rival in DI, ED, FLO, "<@102>", "<@103>":
        await tour.type(ANN, "darts result", players=f"<@101>, {rival}", score="2-0")
    for player in "<@101>", MISSPELT:
        await tour.type(ANN, "darts stats", player=player)


async def nights(tour):
    everyone = f"<@101>, <@102>, {CY}, {DI}, {ED}"
    await tour.type(MOD, "darts night", players=f"{MISSPELT}, {DI}")
    card = await tour.type(MOD, "darts night", players=everyone, pairs=True)
    await tour.press(MOD, await tour.press(MOD, card, "Start"), "Waits")
    await tour.press(MOD, card, "More")
    question = await tour.type(MOD, "darts night", format="knockout")
    await tour.press(MOD, question, "End it")
    card = await tour.type(MOD, "darts night", players=f"{everyone}, {FLO}")
    await tour.press(MOD, card, "Start")
    tour.pub.now += DAY
    await tour.type(MOD, "darts night", players=f"{FLO}, {MEMBERS[104]}")
    await tour.type(MOD, "darts night", players="<@104>")
    card = await tour.type(MOD, "darts night", players=f"{DI}, {ED}", handicap=True)
    await tour.press(MOD, card, "More")
    await tour.press(MOD, card, "Start")
    tour.pub.now += DAY


async def competitions(tour):
    await tour.type(MOD, "darts cup", name=CUP, players=f"<@101>, {CY}, {DI}")
    for name, players in (LEAGUE, f"<@101>, <@102>, {CY}"), (LOWER, f"{DI}, {ED}"):
        card = await tour.type(MOD, "darts league", name=name, players=players)
        await tour.press(MOD, card, "Start")
    await tour.type(MOD, "darts league", name=LEAGUE, win=3)
    await tour.type(MOD, "darts league", name=awkward("third"), players=MISSPELT)
    entrants = f"<@101>, {CY}, {DI}, {ED}, {FLO}"
    card = await tour.type(MOD, "darts league", name=awkward("big"), players=entrants)
    await tour.press(MOD, card, "Start")
    await tour.type(MOD, "darts night", competition=awkward("big"), players=entrants)
    tour.pub.now += DAY
    await tour.type(ANN, "darts fixtures")
    await tour.type(ANN, "darts result", players="<@101>, <@102>", score="3-1")
    for players, name in (f"{DI}, {ED}", LOWER), (f"<@101>, {CY}", LEAGUE):
        await tour.type(MOD, "darts result", players=players, score="3-1", competition=name)
    result = await tour.type(
        ANN, "darts result", players="<@101>, <@102>", score="3-1", competition=LEAGUE
    )
    offer = await tour.press(BO, await tour.press(BO, result, "Void"), "")
    await tour.press(BO, await tour.press(ANN, offer, "No"), "Dispute")
    await tour.type(ANN, "darts table")
    for name in LOWER, LEAGUE:
        card = await tour.type(MOD, "darts league", name=name)
        question = await tour.press(MOD, await tour.press(MOD, card, "More"), "Close")
        await tour.press(MOD, question, "Yes")
        await tour.type(MOD, "darts league", name=name)


async def puzzles(tour):
    await tour.type(MOD, "fifteen announce")
    await tour.type(ANN, "fifteen settings")
    await tour.type(ANN, "fifteen play")
    await tour.type(ANN, "fifteen move", moves="lr")
    for command, options in ("fifteen move", {"moves": "l"}), ("fifteen undo", {}):
        await tour.lose(ANN, command, **options)
        await tour.type(ANN, command, **options)
    for command in "export", "hint", "solve":
        await tour.type(ANN, f"fifteen {command}")
    for together, partner in (False, ANN), (True, BO):
        await tour.type(ANN, "fifteen new", together=together)
        await tour.type(ANN, "fifteen move", moves="d lr")
        await tour.type(partner, "fifteen play", together=together)
        solved = await tour.type(partner, "fifteen move", moves="d ldru ldru ldr")
        await tour.type(ANN, "fifteen review")
    await tour.press(ANN, await tour.press(ANN, solved, "Shorten"), "")
    await tour.type(ANN, "fifteen move", moves="d")
    await tour.press(ANN, solved, "Shorten")
    await tour.type(ANN, "fifteen daily")
    await tour.press(ANN, await tour.type(ANN, "fifteen new", board=ONE_MOVE), "Teach")
    await tour.type(ANN, "fifteen hint")
    await tour.type(ANN, "fifteen solve", board=ONE_MOVE)
    await tour.type(ANN, "fifteen review", board=ONE_MOVE, moves="lrd")
    for person in ANN, BO:
        await tour.type(person, "fifteen daily")
        await tour.type(person, "fifteen move", moves="rrr")
    tour.pub.now += DAY
    await tour.pub.bot.features["daily post"].upkeep()
    for post in tour.loopback.posts:
        tour.check(post, "the daily post")
    await tour.type(ANN, "fifteen leaderboard", kind="yesterday")
    for command in "leaderboard", "stats", "daily":
        await tour.type(ANN, f"fifteen {command}")


async def the_rest(tour):
    await tour.type(ANN, "beads")
    await tour.type(ANN, "beads", counts=f"{CY} 3, {DI} 3, {ED} 2")
    await tour.type(ANN, "beads", counts=f"{CY} 300, {DI} 300, {ED} 200", window=2)
    await tour.type(ANN, "beads", counts="3 1 1 1")
    await tour.type(ANN, "skijump", distance="140", k_point="124")
    for command in "help", "mydata export", "mydata delete":
        await tour.type(ANN, command)


async def test_no_screen_shows_a_name_as_markdown(tour):
    for part in matches, records, nights, competitions, puzzles, the_rest:
        await part(tour)
    assert tour.faults == {}
    assert tour.unvisited == [], "Add a step to the script that leads to these"


async def test_the_tour_finds_a_name_that_a_screen_forgot_to_escape(tour, monkeypatch):
    monkeypatch.setattr("bot.questions.escape", str)
    await tour.type(ANN, "darts result", players=f"<@101>, {CY}", score="3-1")
    assert any(CY in line for line in tour.faults)


async def test_every_other_test_would_find_one_too(pub, unescaped_names, monkeypatch):
    await pub.ann.type("darts start", players="Cy, Di")
    assert unescaped_names == []
    monkeypatch.setattr("bot.questions.escape", str)
    await pub.ann.type("darts start", players="Ed, Flo")
    assert unescaped_names.pop() == "Cy v Di is under way."
