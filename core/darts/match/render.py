"""Names, results and the caller's words, as plain text."""

import unicodedata
from collections.abc import Mapping, Sequence

from core.darts.match.amendments import score_line
from core.darts.match.match import Match
from core.darts.match.replay import WonLeg
from core.darts.players import Side
from core.text import clip, plural, width


def isolated(name: str) -> str:
    """Keep a right-to-left name from reordering the names and numbers around it."""
    if any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name


def thrower(match: Match, number: int | None = None) -> str:
    """Name whoever threw a visit, or for None whoever is to throw."""
    return isolated((match.state.thrower if number is None else match.thrower_of(number)).name)


def side_name(side: Side, columns: int = 40) -> str:
    """Join a side's names in about `columns`, cutting the longest first."""
    for each in range(columns, 1, -1):
        joined = "+".join(isolated(clip(player.name, each)) for player in side)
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
    names = side_names(match, 20)
    return " v ".join(names) if len(names) > 1 else f"{names[0]}'s {match.rules.title}"


def by_side(match: Match, figures: Sequence[object]) -> str:
    """Write a figure for each side: "Cy 40, Di 20"."""
    named = zip(side_names(match, 14), figures, strict=True)
    return ", ".join(f"{name} {figure}" for name, figure in named)


def result(match: Match) -> list[str]:
    """Return the headline of a match that is over, and the score if the headline has no room."""
    state, in_sets = match.state, match.format.sets > 1 and not match.given
    if match.void:
        return ["Match void"]
    if not state.decided:
        return ["Match abandoned"]
    if match.disputed:
        return [f"Disputed: {score_line(match.score, side_names(match, 20))}"]
    if len(match.sides) == 1:
        return ["Practice complete"]
    won = [standing.sets if in_sets else standing.legs for standing in state.standings]
    headline = "Drawn"
    if state.winner is not None:
        winners = match.sides[state.winner]
        headline = f"🏆 {side_name(winners)} {'wins' if len(winners) == 1 else 'win'}"
    if match.given and not any(won):
        return [f"{headline} by walkover" if match.walkover else headline]
    if len(won) > 2 or (len(state.playing) == 1 and not match.given) or match.walkover:
        score = f"{'Sets' if in_sets else 'Legs'}: {by_side(match, won)}."
        return [headline, score] if sum(won) > 1 else [headline]
    first = state.winner or 0
    return [f"{headline} {won[first]}-{won[1 - first]}{' in sets' if in_sets else ''}"]


def format_line(match: Match) -> str:
    format_, limit = match.format, match.rules.round_limit
    if match.given:
        how = "partly scored" if match.log else "entered without darts"
        return f"{versus(match)} · {match.rules.name} · {how}"
    parts = [
        match.rules.title,
        *format_.length,
        *match.rules.terms,
        f"bull after {plural(limit, 'round')}" if limit else "",
        "anyone may score" if match.open_scoring and match.running else "",
    ]
    return " · ".join(filter(None, parts))


def round_line(match: Match) -> str | None:
    limit, state = match.rules.round_limit, match.state
    if not limit or state.bull_is_due:
        return None
    return f"Round {state.standings[state.turn].rounds + 1} of {limit}"


def chances(match: Match, of_side: Mapping[int, float]) -> str:
    """Write each side's chance, between 1% and 99% because nothing is certain yet."""
    names = side_names(match, 14 if len(of_side) == 2 else 9)
    shown = {side: min(max(chance, 0.01), 0.99) for side, chance in of_side.items()}
    return " · ".join(f"{names[side]} {chance:.0%}" for side, chance in shown.items())


def counted(match: Match, number: int) -> str:
    visit = match.state.played[number]
    return "bust" if visit.bust else match.rules.worth(visit.points)


def when(match: Match, number: int) -> str:
    """Say when a visit was thrown: "round 2", or in an earlier leg "leg 1, round 2"."""
    visit = match.state.played[number]
    leg = "" if visit.leg == match.state.leg else f"leg {visit.leg}, "
    return f"{leg}round {visit.round}"


def leg_won_by(match: Match, number: int) -> str | None:
    """Announce the leg or the set that a visit ended, if it did."""
    if match.rules.winner(match.state.after[number]) is None:
        return None
    return announce(match, next(w for w in match.state.won_legs if w.after_visits == number + 1))


def announce(match: Match, leg: WonLeg) -> str:
    won = "Set" if leg.wins_set and match.format.sets > 1 else "Leg"
    return f"{won} to {side_name(match.sides[leg.side])}."


def undone(before: Match, after: Match) -> str:
    if before.given:
        return "Took back the result."
    if before.choices:
        return "Nothing was counted."
    if before.thrown:
        return f"Took back {before.thrown[-1]}."
    if after.rulings != before.rulings:
        return "Undid the bull-off." if before.rulings[-1].kind == "bull" else "Undid the drop-out."
    number = len(after.log)
    return f"Undid {thrower(before, number)}'s {counted(before, number)}."
