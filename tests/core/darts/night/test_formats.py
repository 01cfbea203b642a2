"""Each format, played at random, against checks that know only the matches and who is there."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import chain, combinations, pairwise

import pytest

from core.darts.competitions.fixtures import FixtureMatch
from core.darts.night import groups, knockout
from core.darts.night.commands import Invite
from core.darts.night.fixtures import within_limit
from core.darts.night.schedule import Pairing
from core.darts.players import Player
from core.darts.results import Result
from core.errors import InputError
from tests.support.evening import Evening, filling, league, numbers

SIZES = range(2, 17)
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.soak) for seed in (1, 2, 3))]


def pair(match):
    return tuple(side[0].id for side in match.sides)


def winner(match):
    return None if match.void or match.state.winner is None else pair(match)[match.state.winner]


class Chaos:
    """People come, go, rest and mend results. It keeps its own list of where everyone is."""

    def __init__(self, size, style, seed, **options):
        self.rng = random.Random(f"{size} {style} {seed}")
        self.boards = self.rng.randint(1, 4)
        self.evening = Evening(size, style=style, boards=self.boards, **options)
        self.where = dict.fromkeys(range(1, size + 1), "here")

    def running(self):
        return [match for match in self.evening.matches.values() if match.running]

    def call(self):
        evening = self.evening
        offered = [player for players in evening.offers for player in players]
        assert len(offered) == len(set(offered))
        new = evening.matches[evening.call(self.rng.randrange(len(evening.offers)))]
        others = [match for match in self.running() if match is not new]
        boards = {e.match: e.number for e in evening.night.log if e.kind == "call"}
        assert all(self.where[player] == "here" for player in pair(new))
        assert not any(set(pair(new)) & set(pair(match)) for match in others)
        assert boards[new.id] in set(range(1, self.boards + 1)) - {boards[m.id] for m in others}

    def finish(self):
        match = self.rng.choice(self.running())
        self.evening.win(match.id, self.rng.choice(pair(match)))

    def disturb(self):
        evening, rng = self.evening, self.rng
        over = [m for m in evening.matches.values() if not (m.running or m.abandoned)]
        try:
            match rng.choice(["arrive", "move", "move", "mend", "mend"]):
                case "arrive":
                    evening.do(Invite(newcomer := len(self.where) + 1))
                    self.where[newcomer] = "here"
                case "move":
                    player = rng.choice(list(self.where))
                    presence = rng.choice(["here", "sitting out", "left"])
                    evening.mark(player, presence)
                    if (self.where[player], presence) != ("left", "sitting out"):
                        self.where[player] = presence
                case "mend" if over:
                    old = rng.choice(over)
                    change = "restored" if old.void else rng.choice(["reopened"] * 2 + ["voided"])
                    evening.amend(old.id, change)
        except InputError as refusal:
            expected = ("is room for 0", "no bye left", "no place left", "gone on without")
            if not any(cause in refusal.cause for cause in expected):
                raise

    def step(self):
        """Calls or finishes a match, and says whether there was one."""
        moves = [self.call] * bool(self.evening.offers) + [self.finish] * bool(self.running())
        if moves:
            self.rng.choice(moves)()
        return bool(moves)

    def run(self, steps):
        for _ in range(steps):
            (self.disturb if self.rng.random() < 0.3 else self.step)()

    def play_out(self):
        for player, presence in self.where.items():
            if presence == "sitting out":
                self.evening.mark(player, "here")
                self.where[player] = "here"
        while self.step():
            pass
        assert self.evening.night.schedule.complete

    def results(self):
        """The winner of each pair's first match that stands."""
        matches = reversed(self.evening.matches.values())
        return {frozenset(pair(match)): winner(match) for match in matches if winner(match)}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("size", SIZES)
def test_a_round_robin_gives_every_pair_one_result(size, seed):
    chaos = Chaos(size, "round-robin", seed)
    chaos.run(50)
    chaos.play_out()
    results, won, played = chaos.results(), Counter(), Counter()
    for two in combinations(chaos.where, 2):
        staying = [player for player in two if chaos.where[player] != "left"]
        if frozenset(two) in results or staying:
            [victor] = [results[frozenset(two)]] if frozenset(two) in results else staying
            won[victor] += 1
            played.update(two)
    table = chaos.evening.night.table
    assert {line.side[0]: (line.played, line.won) for line in table} == {
        player: (played[player], won[player]) for player in played
    }
    assert all(won[player] == max(won.values()) for (player,) in chaos.evening.night.winners)


@pytest.mark.parametrize("size", SIZES)
def test_nobody_plays_twice_running_where_that_can_be_avoided(size):
    evening = Evening(size, style="round-robin")
    order = [evening.play() for _ in range(size * (size - 1) // 2)]
    assert evening.night.schedule.complete
    # Of three, every two matches share a player. Of four, only three pairs of matches do not.
    assert sum(bool(set(a) & set(b)) for a, b in pairwise(order)) == {3: 2, 4: 2}.get(size, 0)
    firsts = Counter(first for first, _ in order)
    assert all(abs(2 * firsts[player] - (size - 1)) <= 1 for player in range(1, size + 1))


def test_a_latecomer_to_a_round_robin_rests_whenever_others_can_play():
    evening = Evening(6, style="round-robin")
    order = [evening.play() for _ in range(8)]
    evening.do(Invite(7))
    while evening.offers:
        order.append(evening.play())
    assert len({frozenset(players) for players in order}) == len(order) == 21
    for number in range(8, 21):
        rested = [players for players in order[number:] if not {*players} & {*order[number - 1]}]
        assert not rested or order[number] in rested


def champion(seeds, rounds, chaos, seed=1, round_=0):
    """Who comes through to be `seed`'s place among the last 2 ** round_."""
    if round_ == rounds:
        return seeds.get(seed)
    places = (seed, 2 ** (round_ + 1) + 1 - seed)
    two = {champion(seeds, rounds, chaos, place, round_ + 1) for place in places} - {None}
    if len(two) < 2:
        return next(iter(two), None)
    if frozenset(two) in (results := chaos.results()):
        return results[frozenset(two)]
    staying = [player for player in two if chaos.where[player] != "left"]
    assert len(staying) < 2
    return next(iter(staying), None)


@pytest.mark.parametrize("seed", [*range(4, 10), *SEEDS])
@pytest.mark.parametrize("size", SIZES)
def test_a_knockout_is_won_by_whoever_the_results_bring_through(size, seed):
    chaos = Chaos(size, "knockout", seed)
    chaos.run(3 * size)
    chaos.play_out()
    night = chaos.evening.night
    seeds = {seed: player for player, seed in night.numbers("seed").items()}
    assert set(seeds.values()) == set(chaos.where)
    assert night.winners == [(p,) for p in [champion(seeds, (size - 1).bit_length(), chaos)] if p]
    assert all(line.lost <= 1 for line in night.table)


@pytest.mark.parametrize("size", SIZES)
def test_the_top_seeds_have_the_byes_and_meet_last(size):
    evening = Evening(size, style="knockout")
    first_round = knockout.rounds_of(evening.night.progress)[0]
    spare = 2 ** (size - 1).bit_length() - size
    assert sorted(t.sides[0][0] for t in first_round if len(t.sides) == 1) == [*range(1, spare + 1)]
    order = [evening.play() for _ in range(size - 1)]
    assert order[-1] == (1, 2)
    assert size < 4 or {*map(frozenset, order[-3:-1])} == {frozenset({1, 4}), frozenset({2, 3})}
    assert evening.night.winners == [(1,)]


def test_a_latecomer_takes_the_lowest_seeds_unplayed_bye():
    evening = Evening(6, style="knockout")
    evening.do(Invite(7))
    assert [evening.play() for _ in range(3)] == [(4, 5), (2, 7), (3, 6)]
    assert evening.play() == (1, 4)
    with pytest.raises(InputError, match="no bye left for P8"):
        evening.do(Invite(8))


def test_a_leaver_may_come_back_until_the_knockout_has_gone_on():
    evening = Evening(4, style="knockout")
    evening.mark(4, "left")
    evening.mark(4, "here")
    assert evening.offers == [(1, 4)]
    evening.mark(4, "left")
    evening.play()
    evening.call()
    with pytest.raises(InputError, match="gone on without P4"):
        evening.mark(4, "here")


@pytest.mark.parametrize(("victor", "final_stands"), [(1, True), (4, False)])
def test_a_final_waits_on_a_reopened_semi_final(victor, final_stands):
    evening = Evening(4, style="knockout", boards=2)
    evening.play()
    evening.play()
    final = evening.call()
    assert "gone on from this result: P1 v P2" in evening.amend(1, "reopened")
    assert not evening.offers
    evening.win(1, victor)
    assert evening.offers == ([] if final_stands else [(4, 2)])
    if not final_stands:
        evening.call()
    assert evening.matches[final].running == final_stands


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("size", SIZES)
def test_winner_stays_on_follows_a_plain_queue(size, seed):
    rng, evening = random.Random(f"{size} {seed}"), Evening(size)
    line, away, newcomer = [*range(size, 0, -1)], [], size + 1  # the first two are on
    last = None
    for _ in range(30):
        if rng.random() < 0.2 and len(line) + len(away) < 16:
            evening.do(Invite(newcomer))
            line.append(newcomer)
            newcomer += 1
        if rng.random() < 0.3 and len(line) > 2:
            away.append(line.pop(rng.randrange(len(line))))
            last = last if last and away[-1] != last[0] else None
            evening.mark(away[-1], rng.choice(["left", "sitting out"]))
        if rng.random() < 0.2 and away:
            line.append(away.pop(0))
            evening.mark(line[-1], "here")
        if tuple(line[:2]) == last and line[2:]:  # no return match while someone else waits
            line[1:3] = line[2], line[1]
        assert evening.offers == [tuple(line[:2])]
        assert numbers(evening.night.schedule.then) == ((None, line[2]) if line[2:] else ())
        victor, loser = rng.sample(line[:2], 2)
        match = evening.call()
        if rng.random() < 0.3:  # entered wrongly, and seen only once the next match is on
            evening.win(match, loser)
            mistaken = evening.call() if line[2:] else None
            evening.amend(match, "reopened")
            evening.win(match, victor)
            assert [each.id for each in evening.night.set_aside] == [mistaken] * bool(mistaken)
        else:
            evening.win(match, victor)
        line, last = [victor, *line[2:], loser], (victor, loser)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("size", SIZES)
def test_winner_stays_on_keeps_every_board_busy_and_nobody_on_two(size, seed):
    chaos = Chaos(size, "winner-stays", seed)
    for _ in range(8):
        chaos.run(8)
        while chaos.evening.offers:
            chaos.call()
        night = chaos.evening.night
        on_boards = [side for called in night.playing for side in called.sides]
        assert len(on_boards) == len(set(on_boards))
        playing = night.playing + night.on_hold
        busy = {player for called in playing for (player,) in called.sides}
        idle = [p for p, presence in chaos.where.items() if presence == "here" and p not in busy]
        assert len(idle) < 2 or len({called.board for called in playing}) == chaos.boards


def test_a_winner_who_takes_a_break_gives_up_the_board():
    evening = Evening(4)
    evening.play(max)
    evening.mark(4, "sitting out")
    evening.mark(4, "here")
    assert evening.offers == [(2, 1)]


def test_a_board_keeps_its_offer_when_another_comes_free():
    evening = Evening(7, boards=2)
    first, second = evening.call(), evening.call()
    evening.win(second, 5)
    assert evening.offers == [(5, 3)]
    evening.win(first, 7)
    assert evening.offers == [(5, 3), (7, 2)]


def test_killer_takes_twelve_and_those_left_out_play_next():
    evening = Evening(14, game="killer")
    [first] = evening.offers
    match = evening.call()
    assert (len(first), evening.offers) == (12, [])
    game = evening.matches[match]
    evening.keep(game.enter(game.read("miss"), evening.now))
    for player in first[1:]:
        evening.mark(player, "left")
        evening.mark(player, "here")
    assert winner(evening.matches[match]) == first[0]
    assert set(evening.offers[0]) > set(range(1, 15)) - set(first)


@pytest.mark.parametrize("size", [3, 5, 6, 11, 13, 21, 32])
def test_groups_are_balanced_and_their_best_two_meet_again_only_in_the_final(size):
    rng, evening = random.Random(size), Evening(size, style="groups")
    dealt = [set(numbers(sides)) for sides in groups.members(evening.night.progress).values()]
    sizes = sorted(map(len, dealt))
    assert 3 <= sizes[0] <= sizes[-1] <= min(5, sizes[0] + 1)
    assert sorted(map(min, dealt)) == [*range(1, len(dealt) + 1)]
    meetings = {frozenset(two) for group in dealt for two in combinations(group, 2)}
    assert {frozenset(evening.play()) for _ in meetings} == meetings
    finals = [set(evening.play(rng.choice)) for _ in range(2 * len(dealt) - 1)]
    assert evening.night.schedule.complete
    assert set().union(*finals) == {player for group in dealt for player in sorted(group)[:2]}
    first_round = [slot for tie in evening.night.bracket[0] for slot in tie.slots]
    top = {slot.side[0] for slot in first_round[: len(first_round) // 2] if slot.side}
    assert all(len(group & top) == 1 for group in dealt)


def test_groups_are_seeded_by_the_seasons_table():
    season = [Result(((6,), (1,)), (1, 0), 0), Result(((5,), (1,)), (2, 0), 0)]
    evening = Evening(6, season, style="groups")
    assert numbers(evening.night.progress.seeds.values()) == (5, 6, 1, 2, 3, 4)


@pytest.mark.parametrize("seed", [4, *SEEDS])
@pytest.mark.parametrize("size", [3, 4, 7, 11, 12])
def test_groups_can_always_be_finished(size, seed):
    chaos = Chaos(size, "groups", seed)
    chaos.run(8 * size)
    chaos.play_out()
    night = chaos.evening.night
    met = Counter((frozenset(f.sides), f.stage) for f in night.schedule.counted)
    assert set(met.values()) <= {1}
    assert len(night.winners) == 1 or "left" in chaos.where.values()


@pytest.mark.parametrize("seed", [4, *SEEDS])
@pytest.mark.parametrize("size", [2, 3, 5, 8])
def test_a_league_night_plays_exactly_what_is_owed_among_those_who_stay(size, seed):
    rng = random.Random(f"{size} {seed}")
    earlier = {two: rng.randrange(3) * (two != (1, 2)) for two in combinations(range(1, 25), 2)}
    club = league(meetings=2).enter([(Player("guest", f"P{n}", id=n),) for n in range(1, 25)], 0)
    played = [f for (a, b), n in earlier.items() for f in club.open_fixtures([(a,), (b,)])[:n]]
    ids = {fixture.number: 1000 + fixture.number for fixture in played}
    matches = {
        ids[f.number]: FixtureMatch(ids[f.number], f.sides, Result(f.sides, (1, 0), 0))
        for f in played
    }
    chaos = Chaos(size, "league", seed, competition=replace(filling(club, ids), matches=matches))
    chaos.run(40)
    chaos.play_out()
    night, schedule = chaos.evening.night, chaos.evening.night.schedule
    # A match that is restored after its replay is a friendly.
    filling_one = (each for each in schedule.counted if night.competition.fixture_of(each.id))
    tonight = Counter(tuple(sorted(numbers(each.sides))) for each in filling_one)
    for two in combinations(sorted(chaos.where), 2):
        stayed = "left" not in (chaos.where[player] for player in two)
        assert earlier[two] + tonight[two] == 2 if stayed else earlier[two] + tonight[two] <= 2
    assert not schedule.walkovers


def most_that_fit(pairs, room):
    """Tries every choice."""
    if not pairs:
        return 0
    (a, b), *rest = pairs
    without = most_that_fit(rest, room)
    if not (room[a] and room[b]):
        return without
    return max(without, 1 + most_that_fit(rest, room | {a: room[a] - 1, b: room[b] - 1}))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_limit_leaves_nobody_short_whom_another_choice_would_serve(seed):
    rng = random.Random(seed)
    for _ in range(500):
        limits = {(n,): rng.randint(1, 3) for n in range(rng.randint(3, 10))}
        pairs = rng.choices([*combinations(limits, 2)], k=rng.randint(2, 13))
        chosen = within_limit([Pairing(two, 0, stage=n) for n, two in enumerate(pairs)], limits)
        assert Counter(chain(*(each.sides for each in chosen))) <= Counter(limits)
        assert len(chosen) == most_that_fit(pairs, limits)


@pytest.mark.parametrize("most", [1, 2, 3, 4])
@pytest.mark.parametrize("size", [5, 6, 7, 8, 11])
def test_all_who_came_of_a_larger_league_play_the_limit_but_for_an_odd_one(size, most):
    club = league().enter([(Player("guest", f"P{n}", id=n),) for n in range(1, 15)], 0)
    evening, played = Evening(size, competition=club, style="league", most_matches=most), Counter()
    while evening.offers:
        played.update(evening.play())
    assert (max(played.values()), played.total()) == (most, size * most // 2 * 2)


@pytest.mark.parametrize("style", ["winner-stays", "knockout", "round-robin", "league", "groups"])
@pytest.mark.parametrize("size", [6, 9, 12])
def test_pairs_never_call_someone_who_is_absent_or_on_another_board(style, size):
    rng, evening = (
        random.Random(f"{style} {size}"),
        Evening(size, style=style, pairs="drawn", boards=2),
    )
    waiting = evening.night.unpaired  # a league's odd one out
    assert sorted(chain(*evening.night.entrants, waiting)) == [*range(1, size + 1)]
    assert len(waiting) == (size % 2 if style == "league" else 0)
    where = dict.fromkeys(range(1, size + 1), "here")
    for _ in range(30):
        running = [match for match in evening.matches.values() if match.running]
        if rng.random() < 0.25:
            player, presence = rng.choice(list(where)), rng.choice(["here", "here", "left"])
            with suppress(InputError):
                evening.mark(player, presence)
                where[player] = presence
        elif evening.offers:
            called = evening.matches[evening.call()].names
            assert all(where[player] == "here" for player in called)
            others = [match for match in running if evening.matches[match.id].running]
            assert not any(called.keys() & match.names for match in others)
        elif running:
            evening.win(running[0].id, running[0].sides[0][0].id)
