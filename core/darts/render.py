"""Scoreboards and the caller's words, as plain text."""

from collections.abc import Mapping, Sequence

from core.darts.match import Change, Match
from core.darts.players import Side
from core.text import PHONE_COLUMNS, clip, plural, table, width

AMENDED: Mapping[Change, str] = {
    "reopened": "{} reopened this match.",
    "voided": "{} voided this match.",
    "restored": "{} restored this match.",
}


def side_name(side: Side, columns: int = 40) -> str:
    """Join a side's names in about `columns`, cutting the longest first."""
    for each in range(columns, 1, -1):
        joined = "+".join(clip(player.name, each) for player in side)
        if width(joined) <= columns:
            break
    return joined


def side_names(match: Match, columns: int) -> list[str]:
    """Return each side's name, numbered if there is no room to tell them apart."""
    names = [side_name(side, columns) for side in match.sides]
    if len(set(names)) == len(names):
        return names
    return [f"{n} {side_name(side, max(columns - 2, 2))}" for n, side in enumerate(match.sides, 1)]


def versus(match: Match) -> str:
    return " v ".join(side_names(match, 20))


def _tally_columns(match: Match) -> list[list[str]]:
    """A header and a row for each side: whose turn it is, and any sets and legs."""
    rows = [["", "S", "L"]]
    for side, standing in enumerate(match.state.standings):
        throwing = match.running and side == match.state.turn
        rows.append([">" if throwing else "", str(standing.sets), str(standing.legs)])
    if match.format.sets > 1:
        return rows
    return [[turn, legs] if match.format.legs_to_win > 1 else [turn] for turn, _, legs in rows]


def scoreboard(match: Match, figures: Sequence[Sequence[str]]) -> str:
    """The tally, a game's `figures` (a header, and a row for each side), and the names.

    Names that would be cut past telling apart go on lines of their own.
    """
    rows = [[*tally, *own] for tally, own in zip(_tally_columns(match), figures, strict=True)]
    header, *lines = table([[*row, ""] for row in rows]).splitlines()
    room = max(PHONE_COLUMNS - len(header) - 1, 4)
    names = [side_name(side, room) for side in match.sides]
    cut = (
        len(side) > 1 and name != side_name(side)
        for side, name in zip(match.sides, names, strict=True)
    )
    if len(set(names)) == len(names) and not any(cut):
        return table([[*row, name] for row, name in zip(rows, ["", *names], strict=True)])
    named = zip(side_names(match, PHONE_COLUMNS - 2), lines, strict=True)
    return "\n".join([header, *(f"{line[0]} {name}\n {line[1:]}" for name, line in named)])


def result(match: Match) -> str:
    state = match.state
    if match.void:
        return "Match void"
    if state.drawn:
        return f"Drawn {state.standings[0].legs}-{state.standings[1].legs}"
    if state.winner is None:
        return "Match abandoned"
    if len(match.sides) == 1:
        return "Practice complete"
    return f"🏆 {side_name(match.sides[state.winner])} wins"


def format_line(match: Match) -> str:
    format_, limit = match.format, match.rules.round_limit
    parts = [
        match.rules.title,
        f"best of {plural(format_.best_of, 'leg')}" if format_.best_of else "",
        f"first to {format_.sets} sets" if format_.sets > 1 else "",
        f"first to {format_.legs} legs" if format_.legs > 1 else "",
        *match.rules.terms,
        f"bull after {plural(limit, 'round')}" if limit else "",
        "anyone may score" if match.open_scoring and match.running else "",
    ]
    return " · ".join(filter(None, parts))


def chances(match: Match, by_side: Mapping[int, float]) -> str:
    """Write each side's chance, between 1% and 99% because nothing is certain yet."""
    names = side_names(match, 14 if len(by_side) == 2 else 9)
    shown = {side: min(max(chance, 0.01), 0.99) for side, chance in by_side.items()}
    return " · ".join(f"{names[side]} {chance:.0%}" for side, chance in shown.items())


def counted(match: Match, number: int) -> str:
    return match.rules.worth(match.state.played[number].counted)


def calls_after(match: Match, number: int) -> list[str]:
    """What the caller adds to a visit that ended a leg for another side, or ended a set."""
    state, visit = match.state, match.state.played[number]
    winner = match.rules.winner(state.after[number])
    if winner is None:
        return []
    won = next(leg for leg in state.won_legs if leg.after_visits == number + 1)
    if won.wins_set and match.format.sets > 1:
        return [f"Set to {side_name(match.sides[winner])}."]
    return [] if visit.wins_leg else [f"Leg to {side_name(match.sides[winner])}."]


def leg_calls(before: Match, after: Match) -> list[str]:
    """For a leg that a drop-out decided."""
    won = after.state.won_legs[len(before.state.won_legs) :]
    return set_calls(before, after) or [f"Leg to {side_name(after.sides[w.side])}." for w in won]


def set_calls(before: Match, after: Match) -> list[str]:
    won = after.state.won_legs[len(before.state.won_legs) :] if after.format.sets > 1 else []
    return [f"Set to {side_name(after.sides[leg.side])}." for leg in won if leg.wins_set]


def undone(before: Match, after: Match) -> str:
    if before.choices:
        return "Nothing was counted."
    if before.thrown:
        return f"Took back {before.thrown[-1]}."
    if after.rulings != before.rulings:
        return "Undid the bull-off." if before.rulings[-1].kind == "bull" else "Undid the drop-out."
    number = len(after.log)
    return f"Undid {before.thrower_of(number).name}'s {counted(before, number)}."


def correction(before: Match, after: Match, number: int) -> list[str]:
    """The corrected visit, and each later one that has become a bust or stopped being one."""
    lines = [f"Corrected. {after.thrower_of(number).name}: {counted(after, number)}"]
    for later in range(number + 1, len(before.log)):
        old, new = before.state.played[later], after.state.played[later]
        name, entered = after.thrower_of(later).name, after.log[later].visit
        if new.bust and not old.bust:
            lines.append(
                f"{name}'s {entered} in round {new.round} is now a bust: {new.remaining} was left."
            )
        elif old.bust and not new.bust:
            lines.append(
                f"{name}'s {entered} in round {new.round} now counts: {new.remaining} was left."
            )
    return lines
