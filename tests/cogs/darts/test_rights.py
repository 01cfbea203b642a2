"""Every kind of person tries every action on a result, in each state that it can be in.

The winner beats the loser 2-0, or 1-0 in darts. The namesake has a player's name as a nickname.
"""

import sqlite3
from contextlib import closing
from functools import partial
from itertools import product

import pytest

from tests.support.competitions import close, started
from tests.support.pub import Message
from tests.support.scoreboards import more, void

PEOPLE = ["winner", "loser", "scorer", "starter", "latecomer", "bystander", "namesake"]
PEOPLE += ["organiser", "moderator"]
NOBODY = ""

# By setting: who may enter a result and change it for six hours, and who plays in it as a member.
SETTINGS = {
    "typed friendly": ("winner loser", "winner loser"),
    "scored friendly": ("winner loser scorer", "winner loser"),
    "member and guest": ("winner", "winner"),
    "guests": ("starter", NOBODY),
    "night": ("winner loser scorer starter", "winner loser"),
    "fixture": ("winner loser organiser", "winner loser"),
    "scored fixture": ("winner loser organiser", "winner loser"),
    "fixture at a night": ("winner loser scorer starter organiser", "winner loser"),
}
STATES = ["fresh", "old", "void", "moderator's void", "disputed", "ruled", "requested", "closed"]
STATES += ["organiser's ruling"]
CHANGES = ["Correct", "Void", "Undo", "Restore", "Dispute", "darts undo"]
CHANGES += ["Agree", "Let it stand", "Another score"]


def expected(setting, state, action):
    """Return who gets their way, and who can only ask the other side."""
    entitled, members = (set(names.split()) for names in SETTINGS[setting])
    fixture, scored, moderator = "fixture" in setting, "scored" in setting, {"moderator"}
    referees = moderator | ({"organiser"} if fixture else set())
    on_screen = {
        "void": {"Restore"},
        "moderator's void": {"Restore"},
        "disputed": {"Let it stand", "Another score", "Void", "darts undo"},
    }.get(state, {"Dispute", "darts undo", *(["Undo"] if scored else ["Correct", "Void"])})
    if action == "Agree" and state == "requested":
        return {"winner"} | referees, set()
    if action not in on_screen or (state == "closed" and fixture):
        return set(), set()
    if action == "Dispute":
        return set() if state in ("ruled", "organiser's ruling", "closed") else members, set()
    if state == "organiser's ruling":
        return referees, set()
    if state == "disputed":
        # Whoever raised a dispute agrees by giving way. The result is the other side's wish.
        raiser = {"loser" if "loser" in members else "winner"}
        return (referees | raiser, set()) if action == "Let it stand" else (referees, members)
    if state in ("old", "moderator's void", "ruled", "closed"):
        return moderator, set()
    asking = {"loser"} if fixture else set()
    repeats = state == "requested" and action in (["Undo", "darts undo"] if scored else ["Void"])
    return (entitled | moderator) - asking, set() if repeats else asking


class Club:
    def __init__(self, pub, setting):
        self.pub, self.setting = pub, setting
        guests = {"member and guest": ["Cy"], "guests": ["Di", "Cy"]}.get(setting, [])
        names = {"namesake": "Cy" if guests else "Loser"}
        self.people = {kind: pub.person(names.get(kind, kind.title())) for kind in PEOPLE[:-1]}
        self.people["moderator"] = pub.moderator()
        vars(self).update(self.people)
        self.players = ", ".join(
            [*[self.winner.mention, self.loser.mention][: 2 - len(guests)], *guests]
        )
        self.where = {"competition": "League"} if "fixture" in setting else {}
        self.typist = self.starter if setting == "guests" else self.winner

    async def open(self):
        """Put the match on a scoreboard."""
        if self.where:
            await started(self.organiser, "League", self.players, points=40)
        if "night" not in self.setting:
            opener = self.organiser if self.where else self.starter
            options = self.where or {"points": 40}
            return await opener.type("darts start", players=self.players, **options)
        options = self.where or {"points": 40}
        card = await self.starter.type("darts night", players=self.players, **options)
        board = await self.starter.press(card, "Start")
        await self.scorer.press(card, "Join")
        self.card = card
        return board

    async def play(self):
        board = await self.open()
        self.pub.now += 60
        if "scored" in self.setting:
            board = await more(self.winner, board, "Anyone scores")
            if "Winner to throw" not in board.text:
                await self.scorer.type("darts score", visit="0")
            await self.scorer.type("darts score", visit="D20")
        else:
            await self.typist.type("darts result", players=self.players, score="2-0", **self.where)
        self.pub.now += 60
        if "night" in self.setting:
            await self.latecomer.press(self.card, "Join")

    async def reach(self, state):
        result, raiser = (
            await self.result(),
            self.loser if "loser" in SETTINGS[self.setting][1] else self.winner,
        )
        if state == "old":
            self.pub.now += 6 * 3600
        elif "void" in state:
            await void(self.typist if state == "void" else self.moderator, await self.in_history())
        elif state in ("disputed", "ruled", "organiser's ruling"):
            await self.attempt(raiser, "Dispute", result)
            if referee := {"ruled": self.moderator, "organiser's ruling": self.organiser}.get(
                state
            ):
                await self.attempt(referee, "Let it stand", await self.result())
        elif state == "requested":
            await self.attempt(self.loser, "Undo" if "scored" in self.setting else "Void", result)
        elif state == "closed" and self.where:
            await close(self.organiser, "League")
        elif state == "closed":
            table = await self.moderator.type("darts table")
            question = await self.moderator.pick(table, "Start a new season")
            await self.moderator.press(question, "Yes, start")

    async def in_history(self):
        history = await self.bystander.type("darts history")
        return await self.bystander.pick(history, list(history.options)[-1])

    async def result(self):
        return await self.bystander.press(await self.in_history(), "Scoreboard")

    async def settle(self, person, reply):
        """Fill in a form, and say yes to each question."""
        if not isinstance(reply, Message):
            reply = await person.fill(reply, "2-1")
        while yes := [
            label for label in reply.buttons if label.startswith("Yes") and reply.private
        ]:
            reply = await person.press(reply, yes[0])
        return reply

    async def attempt(self, person, action, screen):
        if action == "darts result":
            reply = await person.type(action, players=self.players, score="2-0", **self.where)
        elif action.startswith("darts"):
            reply = await person.type(action)
        elif action in screen.buttons:
            reply = await person.press(screen, action)
        else:
            return
        await self.settle(person, reply)

    def facts(self):
        match = "SELECT id, void, running, disputed, winner, sum(dart_sides.legs) FROM dart_matches"
        stored = self.pub.query(f"{match} JOIN dart_sides ON match_id = id GROUP BY id")
        return stored, self.pub.query("SELECT * FROM dart_amendments")

    async def outcomes(self, action, draw):
        """Let each person try in turn, from the same state. Return who did it, and who asked."""
        did, asked, (stored, history), screen = set(), set(), self.facts(), await draw()
        with closing(sqlite3.connect(self.pub.path)) as live, closing(sqlite3.connect("")) as copy:
            live.backup(copy)
            for kind, person in self.people.items():
                await self.attempt(person, action, screen)
                if (after := self.facts()) != (stored, history):
                    (asked if after[0] == stored else did).add(kind)
                    copy.backup(live)
                    screen = await draw()
        return did, asked


def situations():
    """Each state that each setting can reach. The short run has all of a fixture's."""
    for setting, state in product(SETTINGS, STATES):
        if state in ("requested", "organiser's ruling") and "fixture" not in setting:
            continue
        if state in ("disputed", "ruled") and not SETTINGS[setting][1]:
            continue
        short = setting == "fixture" or state == "fresh"
        short |= setting == "typed friendly" and state in ("disputed", "closed")
        yield pytest.param(setting, state, marks=() if short else pytest.mark.soak)


@pytest.mark.parametrize(("setting", "state"), list(situations()))
async def test_who_may_change_a_result(pub, setting, state):
    club = Club(pub, setting)
    await club.play()
    await club.reach(state)
    found = {action: await club.outcomes(action, club.result) for action in CHANGES}
    assert found == {action: expected(setting, state, action) for action in CHANGES}


@pytest.mark.parametrize("setting", [name for name in SETTINGS if "scored" not in name])
async def test_who_may_enter_the_result_of_an_open_match(pub, setting):
    club = Club(pub, setting)
    await club.open()
    entitled = {*SETTINGS[setting][0].split(), "moderator"}

    async def board():
        return await club.bystander.type("darts show")

    assert await club.outcomes("darts result", board) == (entitled, set())
    for kind, person in club.people.items():
        private = await person.press(await board(), "More")
        form = "Enter the result" in private.buttons and await person.press(
            private, "Enter the result"
        )
        assert bool(form and not isinstance(form, Message)) == (kind in entitled), kind


@pytest.mark.parametrize("setting", ["typed friendly", "member and guest", "guests", "fixture"])
async def test_who_may_type_a_result_that_had_no_scoreboard(pub, setting):
    club = Club(pub, setting)
    if club.where:
        await started(club.organiser, "League", club.players)
    await club.moderator.type("darts profile", average=40.0, guest="Cy")
    # Whoever types a result between guests has started that match.
    entitled = PEOPLE if setting == "guests" else [*SETTINGS[setting][0].split(), "moderator"]
    table = partial(club.bystander.type, "darts table")
    assert await club.outcomes("darts result", table) == (set(entitled), set())
