"""Four people mix every feature of the puzzle, in any order, on old messages as well as new ones.

Set PUBNIGHT_RANDOM_STEPS for a long run, and PUBNIGHT_RANDOM_SEED for another one.
"""

import asyncio
import logging
import os
import random
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import astuple
from functools import cache, lru_cache

import pytest
import simcord
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from bot.workers import JOB_SECONDS
from cogs.fifteen.store import games, routes
from core.fifteen import Board, deals, records, render, shuffle, solve
from core.fifteen.board import opposite
from tests.support.messages import buttons_of, text_of, walk
from tests.support.pub import Message, Pub
from tests.support.puzzles import coached
from tests.support.route_players import Oracle, one_row
from tests.support.solving import DAY, lit

STEPS = int(os.environ.get("PUBNIGHT_RANDOM_STEPS", "200"))
STEPS_AN_EVENING = 250
AGREE = "Help me anyway"
HELP = {"Hint", "Teach me", "Show me the solution", AGREE}
FAIR_REFUSALS = ("today's daily", "This is a relay", "undo only your own", "Only those who solved")
"""What the newest board may say even to a moderator."""


@cache
def shortest(board):
    return solve(board).moves


def as_board(start):
    return Board(tuple(map(int, start.split())))


@lru_cache(maxsize=100)
def positions(start, turns):
    return as_board(start).walk(turns.replace(" ", ""))


def is_board(message):
    return " in place" in message.text and "```" in message.text and len(message.buttons) > 9


def enabled(message):
    return [label for label, button in message.buttons.items() if not button.get("disabled")]


class Seen(Message):
    """A message as it was last looked at. Reading a live one costs more than the bot's answer."""

    text = buttons = None

    def __init__(self, handle):
        self.handle = handle
        self.look()

    def look(self):
        components = self.handle.components
        self.text, self.buttons = text_of(components), buttons_of(components)


def small_daily(rng):
    """A 3x3, which is quick to solve, and on which the coach does not take the shortest way."""
    while True:
        board = shuffle(size=3, rng=rng)
        if len(shortest(board)) >= 20 and shortest(board)[:8] != coached(board)[:8]:
            return board


@pytest.fixture
def rng(monkeypatch):
    """The source of every shuffle but the daily's."""
    own = random.Random()

    def shuffled(rng=None, **options):
        return small_daily(rng) if rng else shuffle(rng=own, **options)

    monkeypatch.setattr(deals, "shuffle", shuffled)
    deals.daily_of.cache_clear()
    yield own
    deals.daily_of.cache_clear()


ACTS = []


def step(act):
    ACTS.append(act)
    return act


class Evening(RuleBasedStateMachine):
    def __init__(self, path, workers, tally, salt):
        super().__init__()
        self.tally, self.steps, self.seen, self.results = tally, 0, [], {}
        self.salt = salt
        self.asked = set()
        """Those who have asked for help. Di never does."""
        self.routes = {}
        """For each route's id, an oracle that is told of all moves played without help."""
        self.runner, self.pub = asyncio.Runner(), Pub(path, workers)
        self.runner.run(self.open())
        self.sql = sqlite3.connect(path)
        self.sql.row_factory = sqlite3.Row
        self.snapshots = {}
        self.before = self.snapshot()

    async def open(self):
        pub = self.pub
        env = simcord.Env(await pub.new_bot(), settle_timeout=JOB_SECONDS)
        await env.start()
        pub.open(env)
        self.di, self.moderator = pub.person("Di"), pub.moderator()
        self.people = [pub.ann, pub.bo, self.di, self.moderator]

    def teardown(self):
        self.sql.close()
        with closing(self.runner):
            self.runner.run(self.pub.env.shutdown())
            self.runner.run(self.pub.resources.aclose())

    @rule(act=st.integers(0, 99), luck=st.integers(0, 2**32))
    def somebody_acts(self, act, luck):
        # With a rule for each act, Hypothesis would leave most of them out of each evening. Its
        # first evening has only zeros, which here go through the acts in turn.
        self.rng = random.Random(f"{luck} {self.steps} {self.salt}")
        person = self.rng.choice(self.people)
        self.runner.run(self.checked(ACTS[(act + self.steps) % len(ACTS)], person))

    # What people do

    @step
    async def deal(self, person):
        options = self.rng.choice(
            [
                *[{"size": 3}] * 4,
                {"size": self.rng.choice([4, 5]), "moves": 5},
                {"size": 3, "in_place": 5},
                {"board": str(self.known_position())},
            ]
        )
        where = [{}, {}, {"private": True}, {"private": False}, *[{"together": True}] * 3]
        where = self.rng.choice([*where, {"relay": True}])
        answer = await self.type(person, "fifteen new", **options, **where)
        if "Yes, new game" in answer.buttons and self.rng.random() < 0.6:
            await self.press(person, answer, "Yes, new game")

    @step
    async def move(self, person):
        await self.play(person, await self.show(person), self.rng.choice([1, 3, 8, 20]))

    @step
    async def finish(self, person):
        board = await self.play(person, await self.show(person), None)
        if "Challenge" in board.buttons and self.rng.random() < 0.4:
            await self.press(person, board, "Challenge")

    @step
    async def enter_a_challenge(self, person):
        if card := self.recent(person, lambda message: "Play" in message.buttons):
            entry = await self.press(person, card, "Play")
            await self.play(person, entry, self.rng.choice([2, None, None]))

    @step
    async def shorten(self, person):
        card = self.recent(person, lambda message: "Shorten" in message.buttons)
        if not card:
            await self.type(person, "fifteen new", size=3, together=True)
            await self.play(person, await self.type(person, "fifteen play", together=True), None)
            return
        choice = await self.press(person, card, "Shorten")
        board = (
            await self.press(person, choice, self.rng.choice(enabled(choice)))
            if choice.buttons
            else choice
        )
        if is_board(board) and not board.board.solved:
            position = board.board
            moves = one_row(position, self.rng)[: self.rng.choice([4, None, None])]
            tiles = " ".join(map(str, position.tiles_moved(moves)))
            answer = await self.type(person, "fifteen move", moves=tiles)
            self.tally["savings"] += "saved" in answer.text

    @step
    async def ask_for_help(self, person):
        position = self.known_position()
        command, options = self.rng.choice(
            [
                ("hint", {}),
                ("solve", {}),
                *[("solve", {"board": str(position)})] * 3,
                ("review", {"board": str(position), "moves": coached(position)[:1] or "u"}),
            ]
        )
        if person is not self.di:
            self.asked.add(person.id)
            answer = await self.type(person, f"fifteen {command}", **options)
            if AGREE in answer.buttons and self.rng.random() < 0.5:
                await self.press(person, answer, AGREE)
            self.check_others_unchanged(person)

    @step
    async def look(self, person):
        kinds = ["daily", "yesterday", "week", "shuffles", "together"]
        command, options = self.rng.choice(
            [
                ("fifteen leaderboard", {"kind": self.rng.choice(kinds)}),
                ("fifteen settings", {"letters": self.rng.choice(["gap", "tile"])}),
                *((f"fifteen {name}", {}) for name in ("stats", "export", "review")),
                ("mydata export", {}),
            ]
        )
        await self.type(person, command, **options)
        self.check_others_unchanged(person)

    @step
    async def undo_or_review(self, person):
        result = self.recent(person, lambda message: "Review" in message.buttons)
        if not result or self.rng.random() < 0.6:
            await self.type(person, "fifteen undo")
            return
        page = await self.press(person, result, "Review")
        if labels := self.choices(person, page):
            await self.press(person, page, self.rng.choice(labels))
        self.check_others_unchanged(person)

    @step
    async def press_anything_old_or_new(self, person):
        message = self.recent(person, enabled)
        for _ in range(self.rng.choice([1, 2]) if message else 0):
            if labels := self.choices(person, message):
                await self.press(person, message, self.rng.choice(labels))

    @step
    async def press_the_newest_board(self, person):
        board = await self.show(person)
        if "Shared board" in board.text or "Together: " in board.text:
            person = self.moderator
            board = await self.type(person, "fifteen play", together=True)
        if self.rng.random() < 0.3:
            board = await self.play(person, board, None)
        if not is_board(board):
            return
        label, text, stored = (
            self.rng.choice(self.choices(person, board)),
            board.text,
            self.snapshot(),
        )
        answer = await self.press(person, board, label)
        if answer.id == board.id:
            already_on = label == "Hint" and "Hints off" in board.buttons
            assert board.text != text or self.snapshot() != stored or already_on, label
        elif not any("custom_id" in part for part in walk(answer.handle.components)):
            assert any(refusal in answer.text for refusal in FAIR_REFUSALS), (label, answer)

    @step
    async def manage(self, person):
        board = await self.type(person, "fifteen play", together=True)
        if "Manage" not in enabled(board):
            return
        panel = await self.press(person, board, "Manage")
        has_menu = any(part["type"] == 3 for part in walk(panel.handle.components))
        if has_menu and self.rng.random() < 0.5:
            await self.heard(
                person, person.pick(panel, self.rng.choice(list(panel.options))), panel
            )
        if panel.buttons and self.rng.random() < 0.8:  # the others are pressed later, when stale
            label, game = self.rng.choice(enabled(panel)), self.shared_game()
            answer = await self.press(person, panel, label)
            if "today's daily" in answer.text:
                assert self.shared_game()["turns"] == game["turns"]
            elif "best" in label and as_board(game["start"]).size == 3:
                nearest = min(len(shortest(each)) for each in self.positions(game))
                assert len(shortest(self.positions(self.shared_game())[-1])) == nearest

    @step
    async def let_time_pass(self, person):
        luck = self.rng.random()
        if luck < 0.3:
            await self.delete_data(person)
        elif luck < 0.36:
            self.tally["restarts"] += 1
            await self.pub.restart()
        else:
            self.pub.now += 6 * DAY if luck < 0.4 else DAY if luck < 0.5 else 600
            await self.pub.env.bot.features["fifteen"].upkeep()

    async def delete_data(self, person):
        """The others stay on the latest card, with the same moves and in the same order."""
        name = person.actor.user.name
        card = self.recent(self.di, lambda message: "Repost" in message.buttons)

        async def others():
            posted = await self.press(self.di, card, "Repost")
            assert "Repost" in posted.buttons, posted
            rows = posted.table if "```" in posted.text else []
            return [row[1:] for row in rows if row[-1] not in (name, "player")]

        standings = card and await others()
        question = await self.type(person, "mydata delete")
        for oracle in self.routes.values():
            oracle.forget(person.id)
        await self.press(person, question, "Yes, delete")
        self.check_others_unchanged(person)
        if card and len(standings) > 1:
            assert await others() == standings
        self.tally["deletions"] += 1

    # Their hands and eyes

    async def type(self, person, command, **options):
        return await self.heard(person, person.type(command, **options))

    async def press(self, person, message, label):
        if label in HELP:
            self.asked.add(person.id)
        self.tally[label if len(label) < 15 and not label.isdigit() else "other buttons"] += 1
        return await self.heard(person, person.press(message, label), message)

    async def heard(self, person, act, pressed=None):
        before = self.snapshot()
        handle = (await act).handle
        if pressed:
            pressed.look()
        answer = pressed if pressed and pressed.id == handle.id else Seen(handle)
        self.tally["interactions"] += 1
        self.seen.append((answer, person))
        await self.check_no_secret(answer)
        self.check_shared_board(person, before)
        await self.check_routes(person, before)
        if "🎉 Solved" in answer.text:
            self.results[answer.id] = answer, answer.text.splitlines()[0]
        return answer

    async def show(self, person):
        name, options = self.rng.choice([("play", {}), ("play", {"together": True}), ("daily", {})])
        return await self.type(person, f"fifteen {name}", **options)

    async def play(self, person, board, count):
        """Make `count` moves towards solved, or all of them, after some that lead nowhere."""
        if not is_board(board) or "🎉" in board.text:
            return board
        position = board.board
        # Nobody plays the daily's shortest solution, so no output has an excuse to hold it.
        moves = coached(position)[:count]
        if self.rng.random() < 0.3:
            stray = self.rng.choice([move for move in "udlr" if position.move(move) != position])
            moves = stray if count == 1 else stray + opposite(stray) + moves
        if count == 1 or "relay" in board.text:
            return await self.press(person, board, str(position.tiles_moved(moves)[0]))
        tiles = " ".join(map(str, position.tiles_moved(moves)))
        return await self.type(person, "fifteen move", moves=tiles)

    def recent(self, person, wanted):
        visible = [m for m, reader in self.seen[-40:] if reader is person or not m.private]
        found = [message for message in visible if wanted(message)][-8:]
        return self.rng.choice(found) if found else None

    def choices(self, person, message):
        """The controls, and a few of the tiles."""
        labels = [each for each in enabled(message) if person is not self.di or each not in HELP]
        tiles = [label for label in labels if label.isdigit()]
        return [
            *(label for label in labels if label not in tiles),
            *self.rng.sample(tiles, min(len(tiles), 2)),
        ]

    def known_position(self):
        """Somewhere on a recent game, or near the start of today's daily."""
        recent = list(self.snapshot()["games"].values())[-8:]
        if not recent or self.rng.random() < 0.15:
            return self.daily().play("".join(self.rng.choices("udlr", k=self.rng.randrange(4))))
        positions = self.positions(self.rng.choice(recent))
        return self.rng.choice([positions[0], positions[-1], self.rng.choice(positions)])

    def daily(self):
        return deals.daily(self.pub.now).board

    def positions(self, game):
        return positions(game["start"], game["turns"])

    def shared_game(self):
        sql = "SELECT * FROM puzzle_games WHERE slot = 'shared' ORDER BY id DESC LIMIT 1"
        return self.sql.execute(sql).fetchone()

    def snapshot(self):
        [version] = self.sql.execute("PRAGMA data_version").fetchone()
        if version not in self.snapshots:
            self.snapshots = {version: self.read_tables()}
        return self.snapshots[version]

    def read_tables(self):
        def rows(table):
            return self.sql.execute(f"SELECT * FROM puzzle_{table}").fetchall()

        names = ("results", "movers", "shut_out", "challenges", "routes")
        tables = {name: rows(name) for name in names}
        return {"games": {game["id"]: game for game in rows("games")}, **tables}

    # What must always hold

    async def checked(self, act, person):
        self.steps += 1
        self.tally["steps"] += 1
        self.pub.now += 1
        await act(self, person)
        after = self.snapshot()
        await self.check_results(after)
        self.check_help(after)
        for message, heading in list(self.results.values())[-5:]:
            assert message.text.startswith(heading), "a result was overwritten"
        self.before = after

    async def check_no_secret(self, message):
        """No output holds the solution of today's daily, or helps with its start."""
        text = message.text
        if text.startswith("All that I store"):
            text += (await message.file()).decode()
        start, opening = self.daily(), shortest(self.daily())[:20]
        spellings = [opening, *(render.letters(each)[:-1] for each in (opening, opposite(opening)))]
        assert not any(spelling in text for spelling in spellings), text
        assert message.private or "**Daily board**" not in text

        assert "Tiles: ||" not in text or message.board != start, text
        if is_board(message) and "Challenge board" in text and lit(message):
            assert "It has closed" in text

    async def check_routes(self, person, before):
        """Each route is the shortest way through what was played on it, open and without help."""
        after = self.snapshot()
        was = {route["game_id"]: route for route in before["routes"]}
        for id_ in {route["game_id"] for route in after["routes"]} - was.keys():
            game = await games.by_id(self.pub.env.bot.database, id_)
            assert not game.helped
            assert game.helped_from is None
            board, self.routes[id_] = game.deal.board, Oracle(game.deal.board)
            for moves, mover in zip(game.turns, game.movers, strict=True):
                self.routes[id_].play(board, moves, mover)
                board = board.play(moves)
            self.tally["routes"] += 1
        for id_, game in after["games"].items():
            old, route = before["games"].get(id_), was.get(game["route"])
            if not (old and route and len(game["turns"]) > len(old["turns"])) or game["helped"]:
                continue
            is_shortest = route["moves"] == before["games"][game["route"]]["optimum"]
            if self.pub.now < route["closes_at"] and not is_shortest:
                turn = game["turns"].split()[-1]
                self.routes[game["route"]].play(self.positions(old)[-1], turn, person.id)
        if after is not before:
            for id_ in list(self.routes)[-3:]:
                self.routes[id_].check(await routes.by_id(self.pub.env.bot.database, id_))

    def check_others_unchanged(self, person):
        """What one person asks for or deletes changes nobody else's results or games."""

        def others(stored):
            results = [tuple(r) for r in stored["results"] if r["user_id"] not in (person.id, None)]
            own = [g for g in stored["games"].values() if g["user_id"] not in (person.id, None)]
            return sorted(results, key=str), own

        after = self.snapshot()
        assert others(after) == others(self.before)
        assert len(after["challenges"]) == len(self.before["challenges"])

    def check_help(self, stored):
        for game in stored["games"].values():
            if game["user_id"] and game["helped"]:
                assert game["user_id"] in self.asked, dict(game)
            if game["helped_from"] is not None:
                movers = {
                    row["user_id"] for row in stored["movers"] if row["game_id"] == game["id"]
                }
                assert movers & {None, *self.asked}, dict(game)

    def check_shared_board(self, person, before):
        """Only its starter or a moderator takes away other people's moves, or their ranking."""
        shared = [game for game in before["games"].values() if game["slot"] == "shared"]
        if not shared or shared[-1]["finished_at"] or person is self.moderator:
            return
        old, new = shared[-1], self.shared_game()
        if (old["id"], person.id) in map(tuple, before["shut_out"]):
            assert all(new[column] == old[column] for column in ("id", "turns", "helped", "guide"))
        if person.id == old["starter_user_id"]:
            return
        others = [
            row["turn"]
            for row in before["movers"]
            if row["game_id"] == old["id"] and row["user_id"] != person.id
        ]
        if new["id"] != old["id"]:
            assert not others or self.pub.now - old["moved_at"] >= DAY
        else:
            kept = max(others, default=0)
            assert new["turns"].split()[:kept] == old["turns"].split()[:kept]
            assert new["helped"] == old["helped"]

    async def check_results(self, stored):
        """The stored results are those that the logs give."""
        rows = stored["games"]
        touched = {id_ for id_, game in rows.items() if game != self.before["games"].get(id_)}
        for table in ("results", "movers"):
            touched |= {row["game_id"] for row in {*stored[table]} ^ {*self.before[table]}}
        for game in (await games.by_ids(self.pub.env.bot.database, touched)).values():
            assert game.finished == self.positions(rows[game.id])[-1].solved
            assert len(game.movers) == (len(game.turns) if game.slot == "shared" else 0)
            kept = [row for row in stored["results"] if row["game_id"] == game.id]
            rebuilt = records.results(game) if game.finished else []
            assert Counter((*row[:2], *row[3:]) for row in kept) == Counter(map(astuple, rebuilt))
            self.tally["finished games"] += game.finished


def test_any_order_of_play_keeps_the_rankings_true(tmp_path, workers, caplog, rng):
    tally, first = Counter(), os.environ.get("PUBNIGHT_RANDOM_SEED", "0")
    options = settings(
        max_examples=2,
        stateful_step_count=min(STEPS // 2, STEPS_AN_EVENING),
        phases=[Phase.generate],  # shrinking would play each evening hundreds of times
        suppress_health_check=list(HealthCheck),
    )

    def evening(salt):
        rng.seed(salt)
        tally["evenings"] += 1
        return Evening(tmp_path / f"{tally['evenings']}.sqlite3", workers, tally, salt)

    while tally["steps"] < STEPS:
        salt = f"{first} {tally['steps']}"
        run_state_machine_as_test(seed(salt)(lambda salt=salt: evening(salt)), settings=options)
        assert not [record for record in caplog.records if record.levelno >= logging.ERROR]
        print(dict(tally), flush=True)
