"""A club's year, played through real commands, against a model that reads no stored data.

Twenty-four members play two seasons in two divisions, with a cup and friendlies beside them.
"""

import random
import re
from collections import Counter
from itertools import combinations

import pytest

from tests.support import tables
from tests.support.nights import amend_player, choose, offers, thrower
from tests.support.tables import shown_table

NAMES = ["Abe", "Bea", "Cal", "Dot", "Eve", "Fay", "Gil", "Hugh", "Ida", "Joe", "Kim", "Lars"]
NAMES += ["Meg", "Nils", "Otto", "Pia", "Quin", "Ros", "Sam", "Tove", "Uma", "Vic", "Wen", "Yul"]
DIVISIONS = {"Premier": {"win": 3, "draw": 1}, "Second": {"win": 2, "draw": 1, "leg": 1}}
BEST_OF_FOUR = [(3, 0), (3, 1), (2, 2), (1, 3), (0, 3)]
WEEKS, DAY = 26, 86_400


class League:
    """Everyone meets everyone once."""

    def __init__(self, name, entrants):
        self.name, self.playing, self.withdrawn, self.scores = name, list(entrants), [], []

    def unplayed(self, among=NAMES):
        met = {frozenset(score[:2]) for score in self.scores}
        here = [name for name in self.playing if name in among]
        return [two for two in combinations(here, 2) if frozenset(two) not in met]

    def is_open(self, a, b):
        return bool(self.unplayed([a, b]))

    def withdraw(self, name, results_stand):
        self.playing.remove(name)
        if results_stand:
            self.withdrawn.append(name)
        else:
            self.scores = [score for score in self.scores if name not in score]

    def table(self):
        entrants = self.playing + self.withdrawn
        return tables.table(self.scores, entrants=entrants, **DIVISIONS[self.name])


class Cup:
    """Each seed meets the one that adds up with it to one more than the size of the round."""

    name = "Shield"

    def __init__(self, entrants):
        self.holders = {(32, seed): name for seed, name in enumerate(entrants, 1)}
        for seed in range(1, 32 - len(entrants) + 1):  # the byes
            self.holders[16, seed] = self.holders.pop((32, seed))

    def unplayed(self, among=NAMES):
        ties = (
            (name, self.holders.get((size, size + 1 - seed)))
            for (size, seed), name in self.holders.items()
            if seed <= size // 2
        )
        return [two for two in ties if {*two} <= {*among}]

    def is_open(self, a, b):
        return bool(self.unplayed([a, b]))

    def beat(self, winner, loser):
        (size, one), (_, other) = [k for k, name in self.holders.items() if name in (winner, loser)]
        del self.holders[size, one], self.holders[size, other]
        self.holders[size // 2, min(one, other)] = winner


class Club:
    def __init__(self, pub, seed):
        self.pub, self.rng, self.tally = pub, random.Random(seed), Counter()
        self.members = {name: pub.person(name) for name in NAMES}
        self.organiser, self.moderator = pub.person("Zoe"), pub.moderator()
        self.leagues, self.cup, self.all_matches = [], None, []

    def mentions(self, names):
        return ", ".join(self.members[name].mention for name in names)

    def open_to(self, a, b):
        return [each for each in (*self.leagues, self.cup) if each and each.is_open(a, b)]

    def record(self, competition, a, b, legs):
        self.all_matches.append((a, b, *legs))
        if isinstance(competition, League):
            competition.scores.append((a, b, *legs))
        elif competition:
            competition.beat(*((a, b) if legs[0] > legs[1] else (b, a)))

    def a_score(self, competition):
        choices = [legs for legs in BEST_OF_FOUR if competition is not self.cup or legs != (2, 2)]
        return self.rng.choice(choices)

    async def card(self, competition):
        kind = "league" if isinstance(competition, League) else "cup"
        return await self.organiser.type(f"darts {kind}", name=competition.name)

    # The ways to play a match

    async def from_the_card(self, competition, a, b, legs):
        player = self.members[a]
        which = await player.press(await self.card(competition), "Enter a result")
        return await player.fill(await player.press(which, f"v {b}"), "{}-{}".format(*legs))

    async def typed_with_its_name(self, competition, a, b, legs):
        name = competition.name.upper() if competition else "friendly"
        return await self.type_result(a, b, legs, competition=name)

    async def typed_and_asked(self, competition, a, b, legs):
        reply = await self.type_result(a, b, legs)
        if not (choices := self.open_to(a, b)):
            return reply
        offered = {label.partition(",")[0]: label for label in reply.buttons}
        assert offered.keys() == {*(each.name for each in choices), "A friendly", "Cancel"}
        return await self.members[a].press(
            reply, offered[competition.name if competition else "A friendly"]
        )

    async def scored_with_its_name(self, competition, a, b, legs):
        player, name = self.members[a], competition.name if competition else "friendly"
        length = {} if competition else {"points": 40, "best_of": 4}
        board = await player.type(
            "darts start", players=self.mentions([a, b]), competition=name, **length
        )
        return await self.throw(player, board, a, b, legs)

    async def scored_and_then_counted(self, competition, a, b, legs):
        player, length = self.members[a], {"legs": 3} if competition is self.cup else {"best_of": 4}
        board = await player.type("darts start", players=self.mentions([a, b]), points=40, **length)
        result = await self.throw(player, board, a, b, legs)
        if competition:
            await player.press(result, next(k for k in result.buttons if competition.name in k))
        return result

    async def type_result(self, a, b, legs, **options):
        players, score = self.mentions([a, b]), "{}-{}".format(*legs)
        return await self.members[a].type("darts result", players=players, score=score, **options)

    async def throw(self, scorer, board, a, b, legs):
        """Play legs of 40, the loser's first."""
        for name, won in sorted(zip((a, b), legs, strict=True), key=lambda each: each[1]):
            for _ in range(won):
                if thrower(board) != name:
                    await scorer.press(board, "No score")
                await scorer.press(board, "D20")
        return board

    # What happens in a week

    async def play(self, competition, two):
        a, b = self.rng.sample(two, 2)
        typed = [self.typed_with_its_name, self.typed_and_asked] + [self.from_the_card] * bool(
            competition
        )
        way = self.rng.choice(typed * 4 + [self.scored_with_its_name, self.scored_and_then_counted])
        self.tally[way.__name__] += 1
        self.pub.now += DAY + 1 if any({a, b} == {*s[:2]} for s in self.all_matches[-30:]) else 600
        result = await way(competition, a, b, legs := self.a_score(competition))
        assert (f"Counts in {competition.name}" if competition else "A friendly") in result.text
        if "Void" in result.buttons and self.rng.random() < 0.1:
            self.tally["voided"] += 1
            await self.moderator.press(await self.moderator.press(result, "Void"), "Yes, void")
        else:
            self.record(competition, a, b, legs)

    async def night(self, competition, most):
        host, came = self.organiser, self.rng.sample(NAMES, 16)
        if not competition.unplayed(came):
            return
        self.pub.now += DAY + 1
        options = {"competition": competition.name, "matches": most}
        card = await host.type("darts night", players=self.mentions(came), **options)
        board, played = await host.press(card, "Start"), Counter()
        while board:
            a, b = re.search(r": (\w+) v (\w+)", (await host.press(card, "Refresh")).text).groups()
            assert {a, b} <= {*came}
            assert competition.is_open(a, b)
            legs = self.a_score(competition)
            if self.rng.random() < 0.2:
                result = await self.throw(host, board, a, b, legs)
            else:
                result = await self.type_result(a, b, legs)
            assert f"Counts in {competition.name}" in result.text
            self.record(competition, a, b, legs)
            played.update([a, b])
            board = offers(result) and await host.press(result, offers(result)[0])
        assert max(played.values()) <= most
        assert not competition.unplayed([name for name in came if played[name] < most])
        self.tally["nights"] += 1
        self.pub.now += DAY  # or the night would go on with a tie that opens later that evening

    async def week(self, number):
        for competition in filter(None, [*self.leagues, self.cup]):
            if number % 8 == 3:
                await self.night(competition, 2)
            for _ in range(20 if number == WEEKS else self.rng.randint(0, 3)):
                if unplayed := competition.unplayed():
                    await self.play(competition, self.rng.choice(unplayed))
        await self.play(None, self.rng.sample(self.rng.choice(self.leagues).playing, 2))
        if number % 6 == 0:
            await self.pub.restart()

    async def withdraw(self, league, results_stand):
        name = self.rng.choice(sorted({name for score in league.scores for name in score[:2]}))
        question = await choose(self.organiser, await self.card(league), name)
        await self.organiser.press(
            question, "Results stand" if results_stand else "Strike them out"
        )
        league.withdraw(name, results_stand)

    # What must hold

    async def check(self):
        reader = self.organiser
        for league in self.leagues:
            assert (
                shown_table(await reader.type("darts table", competition=league.name))
                == league.table()
            )
        name = self.rng.choice(self.rng.choice(self.leagues).playing)
        listed = await self.members[name].type("darts fixtures")
        left = sum(len(self.open_to(name, other)) for other in NAMES if other != name)
        assert f"{name} · {left} left to play" in listed.text

    async def check_all_matches(self):
        page = await self.organiser.type("darts table", competition="friendly")
        rows = shown_table(page)
        rows += shown_table(await self.organiser.press(page, "Next"))
        assert rows == tables.table(self.all_matches)

    async def close(self, competition):
        question = await choose(self.organiser, await self.card(competition), "Close")
        assert ("Unplayed" in question.text) == bool(competition.unplayed())
        return await self.organiser.press(question, "Yes, close")


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in (1, 2, 3))])
async def test_two_divisions_and_a_cup_have_the_models_tables_all_year(pub, seed):
    club = Club(pub, seed)
    organiser, (*founders, latecomer) = club.organiser, NAMES
    club.leagues = premier, second = (
        League("Premier", founders[:12]),
        League("Second", founders[12:]),
    )
    for league in club.leagues:
        options = {"name": league.name, "days": 14, "points": 40, "best_of": 4}
        card = await organiser.type("darts league", **options, **DIVISIONS[league.name])
        for name in league.playing:
            await club.members[name].press(card, "Join")
        await organiser.press(card, "Start")

    for week in range(1, WEEKS + 1):
        began = pub.now
        if week == 4:
            await organiser.type("darts league", name="Second", players=club.mentions([latecomer]))
            second.playing.append(latecomer)
        if week == 6:
            card = await organiser.type(
                "darts cup", name="Shield", players=club.mentions(NAMES), points=40, legs=3
            )
            await organiser.press(await organiser.press(card, "Start"), "As listed")
            club.cup = Cup(NAMES)
        if week == 12:
            await club.withdraw(premier, results_stand=True)
        if week == 15:
            await club.withdraw(second, results_stand=False)
        await club.week(week)
        await club.check()
        pub.now = max(pub.now, began + 7 * DAY)

    assert f"Champion: {club.cup.holders[1, 1]}" in (await club.close(club.cup)).text
    finals = [await club.close(league) for league in club.leagues]
    for final, league in zip(finals, club.leagues, strict=True):
        assert f"Champion: {league.table()[0][-1]}" in final.text
    await club.check_all_matches()

    upper, lower = (
        [row[-1] for row in each.table() if row[-1] in each.playing] for each in club.leagues
    )
    await organiser.press(await organiser.pick(finals[0], "The bottom go down to Second"), 2)
    club.leagues = (
        League("Premier", upper[:-2] + lower[:2]),
        League("Second", upper[-2:] + lower[2:]),
    )
    club.cup = None
    for league in club.leagues:
        await organiser.press(await club.card(league), "Start")
    for week in range(1, WEEKS + 1):
        began = pub.now
        await club.week(week)
        await club.check()
        pub.now = max(pub.now, began + 7 * DAY)
    await club.check_all_matches()

    await club.moderator.press(
        await amend_player(club.moderator, upper[0], "Remove"), "Yes, remove"
    )
    for final, league in zip(finals, (premier, second), strict=True):
        expected = [(*row[:-1], row[-1].replace(upper[0], "Removed")) for row in league.table()]
        assert shown_table(await organiser.press(final, "Refresh")) == expected
    assert len(club.tally) == 7, club.tally  # every way to play a match, voids and nights
