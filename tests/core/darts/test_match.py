import copy
import random
from dataclasses import replace

import pytest
from wcwidth import wcswidth

from cogs.darts.games import SCREENS
from core.darts.board import BEDS, CENTRE, MISS, RULES, parse_bed
from core.darts.checkout.strategy import Strategies
from core.darts.format import Format
from core.darts.match import computers, forecast
from core.darts.match.amendments import Amendment
from core.darts.match.levels import Levels
from core.darts.match.match import MAX_VISITS, Match
from core.darts.match.replay import Entry, Ruling
from core.darts.people.profiles import Profile
from core.darts.players import Player
from core.darts.visits import Visit
from core.errors import InputError


def match_of(*teams, **rules):
    ids = iter(range(1, 99))
    sides = tuple(tuple(Player("guest", name, id=next(ids)) for name in team) for team in teams)
    return Match(1, Format(**rules), sides)


def play(match, *visits, at=0):
    for text in visits:
        match = match.enter(match.read(str(text)), at)
    return match


def with_computers(match):
    levels = Levels.of(match, lambda player: Profile(player.average))
    solved = Strategies.solve(levels.to_solve(match), match.format.out)
    return computers.play(match, replace(levels, strategies=solved), 0)


def left(match):
    return list(match.state.position)


class Chalkboard:
    """A scorer that shares no code with the real one: dart by dart, and undo by snapshots."""

    def __init__(self, teams, points, legs, sets, out, in_):
        self.teams, self.points, self.to_win = teams, points, (legs, sets)
        self.out, self.in_ = out, in_
        self.legs, self.sets = [0] * len(teams), [0] * len(teams)
        self.scored, self.darts, self.visits = ([0] * len(teams) for _ in range(3))
        self.sets_played, self.winner = 0, None
        self.new_leg()

    def new_leg(self):
        self.left, self.opened = [self.points] * len(self.teams), [False] * len(self.teams)
        self.turn = (self.sets_played + sum(self.legs)) % len(self.teams)

    def throw(self, pick):
        """Throws a visit, and returns its darts."""
        side, beds = self.turn, []
        left, opened, bust = self.left[side], self.opened[side], False
        counts = {"double": [2], "master": [2, 3], "straight": [1, 2, 3]}
        while len(beds) < 3 and left and not bust:
            beds.append(bed := pick(left))
            opened = opened or (bed.number > 0 and bed.multiplier in counts[self.in_])
            left -= bed.number * bed.multiplier * opened
            bust = left < 0 or (left == 1 and self.out != "straight")
            bust = bust or (left == 0 and bed.multiplier not in counts[self.out])
        won = left == 0 and not bust
        self.visits[side] += 1
        self.darts[side] += len(beds) if won else 3
        if not bust:
            self.scored[side] += self.left[side] - left
            self.left[side], self.opened[side] = left, opened
        self.turn = (side + 1) % len(self.teams)
        if won:
            self.win_leg(side)
        return tuple(beds)

    def win_leg(self, side):
        self.legs[side] += 1
        if self.legs[side] == self.to_win[0]:
            self.sets[side] += 1
            if self.sets[side] == self.to_win[1]:
                self.winner = side
                return
            self.sets_played, self.legs = self.sets_played + 1, [0] * len(self.teams)
        self.new_leg()


@pytest.mark.parametrize("seed", range(40))
def test_random_matches_with_undo_agree_with_a_chalkboard(seed):
    rng = random.Random(seed)
    teams = [[f"{s}{n}" for n in range(rng.randint(1, 3))] for s in "abcd"[: rng.randint(1, 4)]]
    rules = {"points": rng.choice([4, 41, 101, 170]), "legs": rng.randint(1, 3)}
    rules |= {"sets": rng.randint(1, 2), "out": rng.choice(RULES), "in_": rng.choice(RULES)}
    match, board, snapshots = match_of(*teams, **rules), Chalkboard(teams, **rules), []

    def pick(score):
        exact = [bed for bed in BEDS if bed.value == score]
        return rng.choice(exact if exact and rng.random() < 0.7 else [*BEDS, *[MISS] * 9])

    for _ in range(120):
        if snapshots and (board.winner is not None or rng.random() < 0.2):
            match, board = match.undo(0), snapshots.pop()
        else:
            snapshots.append(copy.deepcopy(board))
            side = board.turn
            visit = Visit.of(board.throw(pick))
            if points := board.scored[side] - snapshots[-1].scored[side]:
                darts = board.darts[side] - snapshots[-1].darts[side]
                visit = rng.choice([visit, Visit(points, darts=darts)])
            match = match.enter(visit, 0)
        state = match.state
        assert state.winner == board.winner
        assert left(match) == board.left
        assert [(line.legs, line.sets) for line in state.standings] == list(
            zip(board.legs, board.sets, strict=True)
        )
        for line, scored, darts in zip(state.standings, board.scored, board.darts, strict=True):
            assert line.average == (3 * scored / darts if darts else None)
        if board.winner is None:
            team = teams[board.turn]
            assert state.thrower.name == team[board.visits[board.turn] % len(team)]


def test_a_bust_returns_to_the_start_of_its_own_visit():
    assert left(play(match_of("A", points=60), 20, "T20")) == [40]


def test_the_throw_rotates_by_leg_whoever_wins():
    match = play(match_of("A", "B", points=40, legs=3), 0, "D20")
    assert match.state.thrower.name == "B"
    assert play(match, "D20").state.thrower.name == "A"
    assert play(match, 0, "D20").state.thrower.name == "A"


@pytest.mark.parametrize(
    ("points", "choices"), [(141, []), (99, []), (100, [2, 3]), (40, [1, 2, 3])]
)
def test_darts_are_asked_for_only_when_several_answers_are_possible(points, choices):
    match = match_of("A", points=points)
    assert [visit.darts for visit in match.meanings(Visit(points))] == (choices or [None])
    assert match.meanings(Visit(points - 2)) == (Visit(points - 2),)


def test_a_correction_keeps_the_later_visits_and_judges_them_afresh():
    match = play(match_of("A", "B", points=101), 20, 5, 60, 5)
    assert left(match.correct(0, Visit(26), 0)) == [15, 91]
    busts_later = match.correct(0, Visit(45), 0)
    assert left(busts_later) == [56, 91]
    assert left(busts_later.correct(0, Visit(20), 0)) == left(match)


def test_a_correction_of_three_on_four_is_a_bust():
    match = play(match_of("A", "B", points=4), 2, 0).correct(0, Visit(3), 0)
    assert left(match) == [4, 4]
    assert match.state.played[0].bust


@pytest.mark.parametrize("total", [41, 101])
def test_a_correction_cannot_end_the_leg_behind_later_visits(total):
    match = play(match_of("A", "B", points=101), 20, 5, 60, 5)
    with pytest.raises(InputError, match="Undo back"):
        match.correct(0, Visit(total), 0)


def test_a_visit_of_an_earlier_leg_is_corrected_if_that_leg_still_ends_as_it_did():
    match = play(match_of("A", "B", points=60, legs=2), 20, 5, "D20", 7)
    corrected = match.correct(1, Visit(26), 0)
    assert [visit.points for visit in corrected.state.played] == [20, 26, 40, 7]
    assert (left(corrected), corrected.state.won_legs) == (left(match), match.state.won_legs)
    for number in (0, 2):
        with pytest.raises(InputError, match=r"round 2 of leg 1 .* no longer end the leg"):
            match.correct(number, Visit(5), 0)


def test_the_rest_play_on_after_a_drop_out_and_the_last_side_wins():
    match = play(match_of("A", "B", "C", points=40, legs=3), 2).drop(1, 0)
    assert match.state.thrower.name == "C"
    match = play(match, "D20")
    assert match.state.thrower.name == "C"
    assert play(match, "D20").state.thrower.name == "A"
    assert match.drop(0, 0).state.winner == 2
    assert match.undo(0).undo(0).state.thrower.name == "B"


def test_undo_takes_back_the_computers_answer_but_cannot_reroll_it():
    sides = ((Player("guest", "A", id=1),), (Player("computer", "Bot", average=55, id=2),))
    match = with_computers(play(Match(1, Format(), sides), 60))
    assert len(match.log) == 2
    assert match.undo(0).log == ()
    assert with_computers(play(match.undo(0), 60, at=9)).log[1].visit == match.log[1].visit


@pytest.mark.soak
@pytest.mark.parametrize("average", [55, 90])
def test_a_computer_plays_whole_legs_at_its_average(average):
    sides = ((Player("computer", "Bot", average=average, id=1),), (Player("guest", "A", id=2),))
    visits = []
    for seed in range(300):
        match = with_computers(Match(1, Format(), sides, seed=str(seed)))
        while match.running:
            match = with_computers(match.enter(Visit(0), 0))
        visits += match.state.standings[0].visits
    points, darts = sum(visit.points for visit in visits), sum(visit.darts for visit in visits)
    assert 3 * points / darts == pytest.approx(average, rel=0.03)


def test_a_line_of_the_scoreboard_stays_short_whatever_the_names():
    names = ["Ann", "Zoe\u0308 " * 9, "👨‍👩‍👧🎯🎯", "李小龍" * 6, "محمد"]
    match = play(match_of(*([name] for name in names)), 180, 5, "bust")
    lines = [line.partition(": ") for line in SCREENS["x01"].standings(match).splitlines()]
    assert [figures[2:5] for _, _, figures in lines] == ["321", "496", "501", "501", "501"]
    assert all(wcswidth(name) <= 24 for name, _, _ in lines)
    assert lines[-1][0] == "\u2068محمد\u2069"


def test_an_abandoned_match_takes_nothing_more():
    match = replace(play(match_of("A"), 60), abandoned=True)
    for change in (lambda: match.undo(0), match.abandon, lambda: match.enter(Visit(1), 0)):
        with pytest.raises(InputError, match="Start another"):
            change()


def test_the_professionals_legs_replay_to_their_winners(reference):
    legs = reference("darts_pro_legs.tsv")
    assert len(legs) == 3573
    for leg in legs:
        visits = leg["visits"].split("/")
        match = play(match_of("A", "B"), *visits)
        assert match.state.winner == (len(visits) - 1) % 2


def test_a_side_that_leaves_before_the_first_dart_opens_no_set():
    match = match_of("C", "D", "E", points=40, sets=3).drop(0, 0)
    assert match.state.thrower.name == "D"
    assert play(match, "D20").state.thrower.name == "E"


def test_a_drop_out_stored_by_the_first_release_replays_as_it_was_played():
    stored = replace(match_of("C", "D", "E", points=40, sets=3), rulings=(Ruling(0, 0),))
    assert play(stored, "D20").state.thrower.name == "D"


def test_a_correction_says_which_later_visit_it_changes_and_why():
    match = play(match_of("A", "B", points=101), 20, 5, 60, 5)
    assert SCREENS["x01"].changes(match, match.correct(0, Visit(45), 0), 0) == [
        "A's visit in round 2 has changed: now bust; before, 60."
    ]
    match = play(match_of("A", "B", in_="double"), 40, 0, 180)
    with pytest.raises(InputError, match=r"A's visit in round 2 .* 180 with double in"):
        match.correct(0, Visit(0), 0)


def test_teams_with_like_names_can_be_told_apart():
    match = match_of(["Michael", "Sarah"], ["Michelle", "Sam"], sets=2)
    lines = SCREENS["x01"].standings(match).splitlines()
    assert [line.partition(":")[0] for line in lines] == ["Michael+Sarah", "Michelle+Sam"]


def test_a_match_has_a_limit_of_visits():
    nearly = replace(match_of("A"), log=(Entry(Visit(0), 0),) * (MAX_VISITS - 1))
    with pytest.raises(InputError, match="at most 5,000 visits"):
        play(nearly, 0, 0)
    assert len(play(nearly, 0).undo(0).log) == MAX_VISITS - 1


def test_a_void_match_takes_nothing_until_it_is_restored():
    void = play(match_of("A", "B", points=40), "D20").amend(Amendment("voided", 1, "A"), 0)
    with pytest.raises(InputError, match="Restore it first"):
        void.amend(Amendment("reopened", 1, "A"), 0)
    assert void.amend(Amendment("restored", 1, "A"), 0).results == ["won", "lost"]


def test_an_abandoned_match_reopens_where_it_was_left():
    abandoned = play(match_of("A", "B"), 60).abandon()
    assert left(play(abandoned.amend(Amendment("reopened", 1, "A"), 0), 45)) == [441, 456]


@pytest.mark.parametrize(("rounds", "goes_for_it"), [(None, False), (9, False), (1, True)])
def test_a_computer_goes_for_the_bull_when_its_rounds_are_up(rounds, goes_for_it):
    sides = ((Player("computer", "Bot", average=45, id=1),), (Player("guest", "A", id=2),))
    match = Match(1, Format(starts=(110, 501), rounds=rounds), sides)
    levels = Levels.of(match, lambda _: Profile(45))
    levels = replace(levels, strategies=Strategies.solve(levels.to_solve(match), "double"))
    aim = forecast.aim(match, levels, (parse_bed("T20"), MISS))
    assert (aim in CENTRE) == goes_for_it
