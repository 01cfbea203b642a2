"""Knockout: which ties of the bracket go on the boards."""

from itertools import chain

from core.darts.competitions.bracket import Bracket, Tie, bracket, round_titles
from core.darts.night.schedule import CalledMatch, Pairing, Progress, Schedule
from core.darts.results import SideIds


def knockout(progress: Progress, stage: int = 0) -> Schedule:
    rounds = rounds_of(progress)
    ties = list(chain(*rounds))
    counted = [tie.match for tie in ties if tie.match]
    unplayed = [tie for tie in ties if not tie.through.settled and not tie.match]
    held = [
        called
        for called in progress.matches
        if called not in counted and any(_may_become(tie, called) for tie in unplayed)
    ]
    free, ready = set(progress.available(counted + held)), []
    for tie in unplayed:
        if len(free.intersection(tie.sides)) == 2:
            ready.append(tie)
            free -= {*tie.sides}
    boards, here = progress.free_boards(counted + held), set(progress.who_is("here"))
    waiting = [tie for tie in unplayed if tie not in ready and here.issuperset(tie.sides)]
    later, final = ready[len(boards) :] + waiting, ties[-1].through
    return Schedule(
        counted,
        held,
        [Pairing(tie.sides, board, stage=stage) for tie, board in zip(ready, boards, strict=False)],
        then=tuple(slot.side for slot in later[0].slots) if later else (),
        unplayed=[Pairing(tie.sides, 0, stage=stage) for tie in unplayed if len(tie.sides) == 2],
        walkovers=[
            (winner, leaver)
            for tie in ties
            if not tie.match and (winner := tie.through.side)
            for leaver in tie.sides
            if leaver != winner
        ],
        complete=final.settled,
        winners=[final.side] if final.side else [],
        titles={
            frozenset(tie.sides): title
            for title, round_ in zip(round_titles(len(rounds)), rounds, strict=True)
            for tie in round_
        },
    )


def rounds_of(progress: Progress) -> Bracket[CalledMatch]:
    unplaced = [called for called in progress.matches if called.winner or not called.result]

    def take(_: int, sides: frozenset[SideIds]) -> CalledMatch | None:
        # The first match is taken, so that restoring a voided result sets its replay aside.
        if found := next((called for called in unplaced if sides == {*called.sides}), None):
            unplaced.remove(found)
        return found

    return bracket(progress.seeds, progress.drawn, progress.who_is("left"), take)


def _may_become(tie: Tie[CalledMatch], called: CalledMatch) -> bool:
    open_slots = [{slot.side, *slot.candidates} & {*called.sides} for slot in tie.slots]
    return len(tie.sides) < 2 and all(open_slots)
