"""Four members and some guests mix every feature of darts, in any order, on old messages too.

Set PUBNIGHT_RANDOM_STEPS for a long run, and PUBNIGHT_RANDOM_SEED for another one.
"""

import asyncio
import json
import logging
import os
import random
import re
from collections import Counter
from contextlib import AsyncExitStack, closing
from dataclasses import replace
from itertools import count

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from cogs.darts.store import nights
from tests.support.darts_model import LEGS_DIFFER, STINTS_DIFFER, Model
from tests.support.loopback.payloads import Sender
from tests.support.loopback.server import open_loopback
from tests.support.quick_pub import QuickPub
from tests.support.tables import shown_table

STEPS = int(os.environ.get("PUBNIGHT_RANDOM_STEPS", "150"))
STEPS_AN_EVENING = min(STEPS // 2, 150)
MODERATOR = Sender(1, moderator=True)
MEMBERS = [MODERATOR, Sender(2), Sender(3), Sender(4)]
GUESTS = ["Cy", "Dilys", "Edgar", "Flo", "Gustav", "Hal", "Ivor", "Kit"]
FORMATS = ["winner-stays", "knockout", "knockout", "round-robin", "league", "groups"]
COMPETITIONS = {"Premier": "league", "Second": "league", "Shield": "cup"}
SUCCESS = 3
ACTS = []


def act(weight):
    def register(function):
        ACTS.extend([function] * weight)
        return function

    return register


def starting(message, prefix):
    return [label for label in message.controls if label.startswith(prefix)]


def is_question(message):
    return any(b["custom_id"].startswith("question:") for b in message.buttons.values())


def is_summary(card):
    return "opens a new one" in card.text


def names_after(card, label):
    """The names on the card's lines that start with a label."""
    lines = re.findall(rf"(?m)^(?:{label})(.*)", re.sub(r"```.*```", "", card.text, flags=re.S))
    remarks = r" plays \w+ winner|\.$| \((?!guest)[a-z].*?\)"
    cleaned = (re.sub(remarks, "", line) for line in lines)
    return [name.strip() for line in cleaned for name in re.split(r", | v | \+ ", line)]


class Evening(RuleBasedStateMachine):
    def __init__(self, path, workers, monkeypatch, tally, salt):
        super().__init__()
        self.tally, self.steps, self.salt = tally, 0, salt
        self.seen, self.card, self.points = [], None, (2, 1)
        self.checked, self.final_tables = None, {}
        self.new_names = (f"{a}{b}" for a in ("Zo", "Ya", "Xe", "Wu") for b in count(10))
        self.runner, self.resources = asyncio.Runner(), AsyncExitStack()
        loopback = self.runner.run(self.resources.enter_async_context(open_loopback()))
        self.pub = QuickPub(loopback, path, workers, monkeypatch)
        self.runner.run(self.pub.restart())
        self.model = Model(path)
        self.model.look()

    def teardown(self):
        with closing(self.runner), closing(self.model.sql):
            self.runner.run(self.pub.resources.aclose())
            self.runner.run(self.resources.aclose())

    @rule(luck=st.integers(0, 2**32))
    def somebody_acts(self, luck):
        # With a rule for each act, Hypothesis would leave most acts out of each evening.
        self.steps += 1
        self.rng = random.Random(f"{luck} {self.steps} {self.salt}")
        chosen = self.rng.choice(ACTS) if self.card else Evening.open_a_night
        if self.steps in (2, 3):
            chosen = Evening.make_a_competition
        self.tally[chosen.__name__] += 1
        self.pub.log.append(f"--- {chosen.__name__}")
        self.run(chosen(self, self.rng.choice([MODERATOR, *MEMBERS])))

    @invariant()
    def everything_tells_one_story(self):
        # Nothing can be told differently unless the data, the process or the hour has changed.
        [(version,)] = self.model.rows("PRAGMA data_version")
        if self.card and self.checked != (version, self.pub.bot, self.pub.now // 3600):
            self.checked = version, self.pub.bot, self.pub.now // 3600
            self.run(self.check())

    def run(self, coroutine):
        try:
            self.runner.run(coroutine)
        except Exception as error:
            error.add_note("\n".join(self.pub.log))
            raise

    # What people do

    @act(2)
    async def open_a_night(self, person):
        if self.card and not is_summary(self.card):
            if self.rng.random() < 0.5:
                return
            await self.finish_the_night(MODERATOR)
        options = {"format": self.rng.choice(FORMATS), "boards": self.rng.choice([1, 2])}
        options |= self.rng.choice([{"legs": 1}] * 4 + [{"legs": 2}, {"best_of": 2}])
        options |= self.rng.choice([{}] * 7 + [{"pairs": "drawn"}])
        players = ", ".join(self.rng.sample(GUESTS, self.rng.randint(3, 5)))
        if self.rng.random() < 0.1:
            players = "{} + {}, {} + {}, {} + {}".format(*self.rng.sample(GUESTS, 6))
        if (names := self.under_way()) and self.rng.random() < 0.5:
            options = {"competition": self.rng.choice(names), "boards": options["boards"]}
            options |= {"matches": self.rng.choice([0, 2])}
        answer = await self.type(person, "darts night", players=players, points=40, **options)
        if "Refresh" in (answer := await self.answer(person, answer)).buttons:
            self.card = answer

    @act(4)
    async def join(self, person):
        if "Join" in self.card.buttons:
            await self.answer(person, await self.press(person, self.card, "Join"))

    @act(12)
    async def call_a_match(self, person):
        if labels := starting(self.card, "Next: ") + starting(self.card, "Start"):
            await self.answer(person, await self.press(person, self.card, self.rng.choice(labels)))

    @act(16)
    async def score(self, person):
        if labels := starting(self.card, "Score "):
            board = await self.press(person, self.card, self.rng.choice(labels))
            if "Enter the result" in board.buttons and self.rng.random() < 0.15:
                await self.answer(person, await self.press(person, board, "Enter the result"))
                return
            for label in self.rng.choice([["D20"], ["No score", "D20"], ["No score"]]):
                if label in board.buttons:
                    board = await self.press(person, board, label)

    @act(6)
    async def change_the_list(self, person):
        """Sit out, come back, leave, remove somebody, add guests or regulars, and so on."""
        if "More" in self.card.buttons:
            more = await self.press(person, self.card, "More")
            labels = [label for label in more.controls if label != "End night"]
            await self.answer(person, await self.press(person, more, self.rng.choice(labels)))

    @act(5)
    async def amend_a_match(self, person):
        """Reopen, void or restore one, or open its scoreboard to undo or correct."""
        history = await self.type(person, "darts history")
        if history.options:
            match = await self.press(person, history, self.rng.choice(list(history.options)))
            label = self.rng.choice([c for c in match.controls if c not in ("Back", "CSV")])
            await self.wander(person, await self.press(person, match, label), self.rng.randrange(3))

    @act(3)
    async def mend_a_score_but_not_its_winner(self, _):
        for label in starting(self.card, "Score "):
            await self.play_out(await self.press(MODERATOR, self.card, label))
        model, before = self.model, await self.refresh()
        model.look()
        scored = [
            match
            for match in model.night_matches
            if model.is_decided(match)
            and (model.matches[match]["given"], model.matches[match]["rulings"]) == (0, "[]")
        ]
        if not scored or any(model.matches[match]["running"] for match in model.night_matches):
            return
        chosen, legs = self.rng.choice(scored), dict(model.legs)
        history = await self.type(MODERATOR, "darts history")
        for label in starting(history, f"#{chosen} "):
            match = await self.press(MODERATOR, history, label)
            board = await self.answer(MODERATOR, await self.press(MODERATOR, match, "Reopen"), True)
            if "D20" in board.buttons:
                await self.press(MODERATOR, board, "D20")
                model.look()
                assert model.legs == legs
                after = await self.refresh()
                bests = re.compile("(Best average|Highest finish).*")  # these follow the darts
                assert bests.sub("", after.text) == bests.sub("", before.text)
                self.tally["mended scores"] += 1

    @act(4)
    async def change_a_player(self, person):
        """Rename, merge, link, unlink, claim or remove one."""
        players = await self.type(person, "darts players")
        if not players.options:
            return
        player = await self.press(person, players, self.rng.choice(list(players.options)))
        labels = [label for label in player.controls if label not in ("Back", "Remove")]
        labels = [*labels, *labels, *labels, *starting(player, "Remove")]
        if labels:
            answer = await self.press(person, player, self.rng.choice(labels))
            if "really?" in answer.text or "Which member" in answer.text:
                answer = await self.press(person, answer, self.rng.choice(list(answer.options)))
            if "Yes, link" in answer.buttons:
                person, answer = MODERATOR, await self.press(MODERATOR, answer, "Yes, link")
            await self.answer(person, answer)

    @act(4)
    async def chalk_a_result(self, person):
        players, score = ", ".join(self.rng.sample(GUESTS, 2)), self.a_score()
        if (offered := starting(self.card, "Next: ")) and self.rng.random() < 0.7:
            players = self.rng.choice(offered).removeprefix("Next: ")
        asked = await self.type(person, "darts result", players=players, score=score)
        await self.answer(person, asked)

    @act(3)
    async def make_a_competition(self, person):
        """Or bring its card back, with more entrants."""
        name, kind = self.rng.choice([*COMPETITIONS.items()])
        players = ", ".join([*self.rng.sample(GUESTS, self.rng.randint(2, 5)), "me"])
        options = {"name": name, "players": players, "points": 40}
        if kind == "league":
            options |= {"meetings": self.rng.choice([1, 2]), "leg": self.rng.choice([0, 1])}
        card = await self.answer(person, await self.type(person, f"darts {kind}", **options))
        if "Start" in card.buttons:
            await self.answer(MODERATOR, await self.press(MODERATOR, card, "Start"), True)

    @act(4)
    async def run_a_competition(self, person):
        """Join, withdraw, close, reopen, exchange, rename or delete, or look at fixtures."""
        if found := self.model.competitions():
            chosen = self.rng.choice(found)
            card = await self.type(person, f"darts {chosen['kind']}", name=chosen["name"])
            if "More" in card.buttons and self.rng.random() < 0.6:
                card = await self.press(person, card, "More")
            await self.wander(person, card, self.rng.randint(1, 3))

    @act(7)
    async def play_a_fixture(self, person):
        if not self.under_way():
            return
        name = self.rng.choice(self.under_way())
        listed = await self.type(MODERATOR, "darts fixtures", competition=name)
        if fixtures := re.findall(r"(?m)^\*\*(.* v .*)\*\*$", listed.text):
            options = {"players": self.rng.choice(fixtures), "competition": name}
            elsewhere = replace(self.rng.choice([person, MODERATOR]), channel_id=701)
            if self.rng.random() < 0.8:
                reply = await self.type(elsewhere, "darts result", score=self.a_score(), **options)
                await self.answer(elsewhere, reply)
            else:
                board = await self.answer(
                    elsewhere, await self.type(elsewhere, "darts start", **options)
                )
                if "D20" in board.buttons:
                    await self.press(elsewhere, board, "D20")

    @act(3)
    async def dispute_a_result(self, person):
        """One member reports beating another, who objects. Anyone may then try to settle it."""
        other = self.rng.choice([member for member in MEMBERS if member != person])
        # Members can be named once they have played.
        await self.answer(
            other, await self.type(other, "darts result", players="me, Cy", score="0-1")
        )
        options = {"players": f"me, user{other.user_id}", "score": "1-0"}
        result = await self.answer(person, await self.type(person, "darts result", **options), True)
        if "Dispute" in result.buttons:
            disputed = await self.answer(other, await self.press(other, result, "Dispute"), True)
            await self.wander(
                self.rng.choice([person, other, MODERATOR]), disputed, self.rng.randrange(3)
            )

    @act(2)
    async def type_a_command(self, person):
        if self.rng.random() < 0.3:
            answer = await self.type(person, "darts undo")
        else:
            visit = self.rng.choice(["D20", "0", "20"])
            answer = await self.type(person, "darts score", visit=visit)
        await self.answer(person, answer)

    @act(6)
    async def press_something_old(self, person):
        copy = self.rng.choice([c for c in self.seen[-60:] if c.controls] or [self.card])
        await self.wander(person, copy, 2)

    @act(3)
    async def press_the_newest_card(self, _):
        """Every button does something, bar Refresh, and Join for one who has joined."""
        if labels := [c for c in self.card.controls if c not in ("Refresh", "Join")]:
            stored = self.stored()
            answer = await self.press(MODERATOR, self.card, self.rng.choice(labels))
            is_new = answer.id != self.card.id and (answer.controls or "###" in answer.text)
            assert answer.is_form or is_new or self.stored() != stored
            await self.answer(MODERATOR, answer)

    @act(2)
    async def something_rare(self, person):
        luck = self.rng.random()
        if luck < 0.25:
            await self.press(person, await self.type(person, "mydata delete"), "Yes, delete")
        elif luck < 0.5:
            table = await self.type(MODERATOR, "darts table")
            for label in [c for c in table.controls if "new season" in c or "Close the" in c]:
                await self.answer(MODERATOR, await self.press(MODERATOR, table, label), True)
        elif luck < 0.65:
            self.points = self.rng.choice([(2, 1), (3, 1), (1, 0)])
            win, draw = self.points
            await self.type(MODERATOR, "darts settings", win=win, draw=draw, meetings=win)
        elif luck < 0.8:
            self.pub.now += 7 * 3600
        else:
            await self.pub.restart()

    @act(1)
    async def finish_the_night(self, _):
        """A night with a last match gets to it. Any other can be ended."""
        for _ in range(200):
            card = await self.refresh()
            if is_summary(card):
                self.tally["nights finished"] += 1
                return
            endless = self.model.night["style"] == "winner-stays"
            if labels := starting(card, "Score "):
                await self.play_out(await self.press(MODERATOR, card, labels[0]))
            elif (labels := starting(card, "Next: ")) and not endless:
                await self.answer(MODERATOR, await self.press(MODERATOR, card, labels[0]), True)
            else:
                more = await self.press(MODERATOR, card, "More")
                back = [c for c in more.controls if c.endswith(" is back")]
                started = any(event["kind"] == "start" for event in self.model.events)
                assert back or endless or not started, "nothing can be played"
                label = back[0] if back else "End night"
                await self.answer(MODERATOR, await self.press(MODERATOR, more, label), True)
            self.model.look()
        raise AssertionError("The night does not end.")

    # Their hands and eyes

    async def type(self, person, command, **options):
        return self.saw(await self.pub.type(person, command, **options))

    async def press(self, person, message, label):
        return self.saw(await self.pub.press(person, message, label))

    def saw(self, answer):
        self.tally["interactions"] += 1
        self.model.note_results()
        self.seen += [] if answer.is_form else [answer]
        return answer

    def under_way(self):
        found = self.model.competitions()
        return [each["name"] for each in found if each["started_at"] and not each["closed_at"]]

    async def refresh(self):
        self.card = await self.press(MODERATOR, self.card, "Refresh")
        return self.card

    async def answer(self, person, message, always_yes=False):
        """Fill in any form and answer any questions. Gives what follows them."""
        for _ in range(8):
            if message.is_form:
                message = self.saw(await self.pub.fill(person, message, *self.values_for(message)))
            elif is_question(message):
                first = always_yes or self.rng.random() < 0.7
                label = message.controls[0] if first else self.rng.choice(message.controls)
                message = await self.press(person, message, label)
        return message

    async def wander(self, person, message, presses):
        message = await self.answer(person, message)
        for _ in range(presses):
            unseen = ("Yes, delete", "Statistics", "CSV", "Rematch", "Picture")
            if labels := [label for label in message.controls if label not in unseen]:
                pressed = await self.press(person, message, self.rng.choice(labels))
                message = await self.answer(person, pressed)

    async def play_out(self, board):
        for _ in range(12):
            if "More" not in board.buttons and "Back" not in board.buttons:
                return
            green = [k for k, button in board.buttons.items() if button["style"] == SUCCESS]
            if green or "Which was it?" in board.text:
                board = await self.press(MODERATOR, board, [*green, *board.buttons][0])
            else:
                form = await self.press(MODERATOR, board, "Enter score")
                board = self.saw(await self.pub.fill(MODERATOR, form, "game shot"))
            board = await self.answer(MODERATOR, board, True)

    def values_for(self, form):
        fields = [part["component"] for part in form.parts if "component" in part]
        route = form.payload["custom_id"]
        if "settings" in route:  # of which the game and its length stay
            return [
                self.rng.choice(field["options"])["value"]
                if field["custom_id"] in ("format", "boards")
                else field.get("value")
                or next(o["value"] for o in field["options"] if o["default"])
                for field in fields
            ]
        if fields[-1]["custom_id"] == "walkover":
            return [self.a_score(), *[""] * len(fields[1:])]
        if "guests" in route:
            return [self.rng.choice([*GUESTS, "@user2", "user3"])]
        if "name" in route:
            return [next(self.new_names)]
        return [self.rng.choice(["0", "D20", "20"])]

    def a_score(self):
        return self.rng.choice(["1-0", "0-1", "2-0", "1-2", "1-1"])

    def stored(self):
        return list(self.model.sql.iterdump())

    # What must always hold

    async def check(self):
        model = self.model
        model.look()
        set_aside = {match for match, row in model.matches.items() if row["set_aside"]}
        newest = (c for c in reversed(self.seen) if "Refresh" in c.buttons and not c.private)
        own = f"night:1:look:{model.night['id']}:"
        self.card = next(c for c in newest if own in c.buttons["Refresh"]["custom_id"])
        self.check_card(await self.refresh(), set_aside)
        await self.check_season(set_aside)
        await self.check_competitions()
        assert not model.beaten_and_still_in(set_aside)
        night = await nights.by_id(
            self.pub.bot.database, model.night["channel_id"], model.night["id"]
        )
        if night.settings.style != "winner-stays":
            replayed = {each.id for each in (*night.set_aside, *night.schedule.held)}
            assert set_aside & {*model.night_matches} == replayed
        assert not model.rows(STINTS_DIFFER)
        assert not model.rows(LEGS_DIFFER)
        for match, row in model.matches.items():
            assert not (row["running"] and model.plays_itself(match))
            assert model.decided_at.get(match, row["decided_at"]) == row["decided_at"]
        self.tally["with matches set aside"] += bool(set_aside)
        self.tally["with disputes"] += any(row["disputed"] for row in model.matches.values())

    def check_card(self, card, set_aside):
        model = self.model
        playing = names_after(card, r"(?!Next|Then|Queue|On hold|Called)[^:\n]*: (?=.* v )")
        called = names_after(card, r"Next[^:\n]*: ")
        waiting = names_after(card, "Queue: ")
        listed = names_after(card, r"\d+ players?: ") + names_after(card, "Sitting out: ")
        for names in (playing + called + waiting, listed):
            named = [name for name in names if name != "Anonymo…"]  # any deleted player in a pair
            assert len(named) == len(set(named)), card
        assert not model.absent() & {*called, *waiting, *names_after(card, "Then ")}, card
        if "```" not in card.text:
            return
        counted = model.counted(model.night_matches, set_aside)
        own = [c for c in model.competitions() if c["id"] == model.night["competition_id"]]
        leg = json.loads(own[0]["settings"]).get("leg", 0) if own else 0
        expected = model.table(counted, model.night["win"], model.night["draw"], leg)
        if model.has_leavers():
            # The night gives a walkover, of no legs, for each match that a leaver still owed.
            legs = Counter(row[4] for row in shown_table(card) if row[4])
            assert legs <= Counter(row[4] for row in expected), card
        else:
            self.check_table(card, expected, whole=is_summary(card))

    async def check_season(self, set_aside):
        shown = await self.pub.type(MODERATOR, "darts table", period="season")
        expected = self.model.season_table(set_aside, *self.points)
        if expected:
            self.check_table(shown, expected, whole=len(expected) <= 10)
        else:
            assert "```" not in shown.text or " + " in shown.text

    async def check_competitions(self):
        for each in self.model.competitions():
            title = each["name"] + f", season {each['season']}" * (each["season"] > 1)
            others = [c for c in self.model.competitions() if c["name"] == each["name"]]
            if not each["started_at"] or (each["season"] == 1 and others[1:]):
                continue  # an earlier season 1 has no name of its own
            shown = await self.pub.type(MODERATOR, "darts table", competition=title)
            if "```" not in shown.text:
                assert (
                    each["kind"] == "cup" or each["closed_at"] or not self.model.league_table(each)
                )
            elif each["closed_at"]:
                figures = [row[:-1] for row in shown_table(shown)]
                assert (
                    self.final_tables.setdefault((each["id"], each["closed_at"]), figures)
                    == figures
                )
                self.tally["closed tables compared"] += 1
            else:
                expected = self.model.league_table(each)
                self.check_table(shown, expected, whole=len(expected) <= 16)
                self.tally["league tables compared"] += 1

    def check_table(self, message, expected, whole):
        shown = shown_table(message)
        named = [(*row[:-1], self.model.name(row[-1])) for row in expected]
        assert [row[5] for row in shown] == [row[5] for row in named][: len(shown)], named
        assert len(shown) == len(named) or not whole, named
        for *figures, name in shown:
            start = re.sub(r" ?(…$|\(.*)", "", name)
            assert any([*row[:-1]] == figures and row[-1].startswith(start) for row in named), named
        self.tally["tables compared"] += 1


def test_any_order_of_play_tells_one_true_story(tmp_path, workers, monkeypatch, caplog):
    tally, first = Counter(), os.environ.get("PUBNIGHT_RANDOM_SEED", "0")
    paths = (tmp_path / f"{first}-{number}.sqlite3" for number in count())
    options = settings(
        max_examples=2,
        stateful_step_count=STEPS_AN_EVENING,
        phases=[Phase.generate],  # a failure comes with a log of all that was said
        suppress_health_check=list(HealthCheck),
    )
    for number in count():
        salt = f"{first} {number}"  # the same again when Hypothesis replays a failure
        evening = seed(salt)(
            lambda salt=salt: Evening(next(paths), workers, monkeypatch, tally, salt)
        )
        run_state_machine_as_test(evening, settings=options)
        if (steps := sum(tally[each.__name__] for each in set(ACTS))) >= STEPS:
            break
    print(f"{steps:,} steps: {dict(tally)}")
    assert tally["league tables compared"]
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]
