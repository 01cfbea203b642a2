"""The Cricket grid, and a button for each bed that counts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from discord import ButtonStyle

from bot.ui.markdown import code_block, small
from bot.ui.screens import Button
from cogs.darts.games.screen import HitScreen, Pad, Turn, so_far
from core.darts.board import BULL, OUTER_BULL, Bed
from core.darts.games.cricket import CLOSED, NUMBERS, Cricket, CutThroat, Grid
from core.darts.match import render
from core.darts.match.match import Match
from core.text import PHONE_COLUMNS, width

MARKS = ("·", "/", "X", "(X)")
SIDES_ACROSS = 4
_LABEL_COLUMNS = 4
_WIDEST = 11

# Singles, doubles and trebles of 20 to 16 stand in columns, and never move.
_BEDS = (
    *([Bed(number, multiplier) for number in NUMBERS[:5]] for multiplier in (1, 2, 3)),
    [Bed(15, 1), Bed(15, 2), Bed(15, 3), OUTER_BULL, BULL],
)


class CricketScreen(HitScreen):
    rules = Cricket
    typing_example = "T20 19 miss"

    def heading(self, match: Match) -> str:
        rules, grid, side = cast(Cricket, match.rules), so_far(match), match.state.turn
        lead = min((rules.lead(grid, side, other) for other in grid.opponents(side)), default=0)
        gap = f": {abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else ""
        return f"{render.thrower(match)} to throw{gap}"

    def line(self, match: Match, side: int) -> list[str]:
        return [str(so_far(match).points[side])]

    def effect(self, match: Match, number: int) -> str:
        points = sum(match.state.after[number].points) - sum(match.state.before[number].points)
        marks = super().effect(match, number)
        return f"{marks}, {points} points" if points else marks

    def final_score(self, match: Match, position: Grid) -> str:
        return f"Points: {render.by_side(match, position.points)}." if len(match.sides) > 1 else ""

    def standings(self, match: Match) -> str:
        """Put numbers down and sides across, in two grids if one would be too wide."""
        count = len(match.sides)
        across = count if count <= SIDES_ACROSS else (count + 1) // 2
        columns = min((PHONE_COLUMNS - _LABEL_COLUMNS) // across, _WIDEST)
        names, key = _headings(match, columns - 1)
        rows = self._rows(match, names)
        grids = [
            "\n".join(_line(label, cells[first : first + across], columns) for label, cells in rows)
            for first in range(0, count, across)
        ]
        return code_block("\n\n".join([*grids, key] if key else grids))

    def pad(self, turn: Turn) -> Pad:
        grid, side = so_far(turn.match), turn.match.state.turn

        def button(bed: Bed) -> Button:
            closed = grid.marks_on(side, bed.number) == CLOSED
            dead = closed and not grid.open_to(side, bed.number)
            style = ButtonStyle.primary if closed and not dead else ButtonStyle.secondary
            label = "Bull" if bed == BULL else str(bed)
            return replace(turn.dart(label, bed, style), disabled=dead)

        rows = [[button(bed) for bed in row] for row in _BEDS]
        can_score = any(each.style is ButtonStyle.primary for row in rows for each in row)
        hint = "Tap each hit. The blue ones score." if can_score else "Tap each hit."
        return Pad(small(hint), [*rows, [self.ending(turn)]])

    def _rows(self, match: Match, names: Sequence[str]) -> list[tuple[str, list[str]]]:
        grid: Grid = so_far(match)
        standings, turn = match.state.standings, match.state.turn
        rows = [("", [f">{name}" if side == turn else name for side, name in enumerate(names)])]
        for place, number in enumerate(NUMBERS):
            label = "Bull" if number == BULL.number else str(number)
            rows.append((label, [MARKS[marks[place]] for marks in grid.marks]))
        points = [
            self.line(match, s)[0] if own.playing else "out" for s, own in enumerate(standings)
        ]
        rows.append(("Pts", points))
        if match.format.sets > 1:
            rows.append(("Sets", [str(line.sets) for line in standings]))
        if match.format.legs_to_win > 1:
            rows.append(("Legs", [str(line.legs) for line in standings]))
        return rows


class CutThroatScreen(CricketScreen):
    rules = CutThroat


def _headings(match: Match, columns: int) -> tuple[list[str], str | None]:
    """Return the sides' names or, if they would be cut alike, numbers and their key."""
    names = [render.side_name(side, columns) for side in match.sides]
    if len(set(names)) == len(names) and all(
        len(side) == 1 or name == render.side_name(side)
        for side, name in zip(match.sides, names, strict=True)
    ):
        return names, None
    numbers = [str(number) for number in range(1, len(names) + 1)]
    whole = (render.side_name(side, PHONE_COLUMNS - 2) for side in match.sides)
    return numbers, "\n".join(f"{n} {name}" for n, name in zip(numbers, whole, strict=True))


def _line(label: str, cells: Sequence[str], columns: int) -> str:
    # `center` counts characters, and a name's may be wider or narrower than a column.
    centred = (cell.center(columns + len(cell) - width(cell)) for cell in cells)
    return (label.rjust(_LABEL_COLUMNS) + "".join(centred)).rstrip()
