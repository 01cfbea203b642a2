"""A league table worked out the slow way, which shares no code with the bot's."""

import re

from tests.support.messages import grid_of


def table(scores, win=2, draw=1, leg=0, entrants=()):
    """From (side, side, legs, legs), rows of P, W, D, L, leg difference, points and the side."""
    both_ways = [*scores, *((b, a, y, x) for a, b, x, y in scores)]
    everyone = sorted({*entrants, *(side for side, *_ in both_ways)})
    played = {side: [(b, x, y) for a, b, x, y in both_ways if a == side] for side in everyone}

    def row(side, against):
        legs = [(x, y) for other, x, y in played[side] if other in against]
        margins = [x - y for x, y in legs]
        won, drawn = sum(margin > 0 for margin in margins), margins.count(0)
        lost = len(margins) - won - drawn
        points = win * won + draw * drawn + leg * sum(x for x, _ in legs)
        return len(margins), won, drawn, lost, sum(margins), points, side

    keys = {side: [-row(side, everyone)[5]] for side in everyone}
    for _ in everyone:
        level = {side: [s for s in everyone if keys[s] == keys[side]] for side in everyone}
        for side in everyone:
            keys[side] += [-row(side, level[side])[5], -row(side, everyone)[4]]
    return [row(side, everyone) for side in sorted(everyone, key=keys.get)]


def shown_table(message):
    """A message's table, in rows like those of `table`."""
    unwrapped = re.sub(r"\n +\+ (?=\D)", " + ", grid_of(message.text))  # a long side takes lines
    heading, *rows = (line.split() for line in unwrapped.splitlines())
    found = []
    for row in rows:
        cells = dict(zip(heading, map(int, row[: len(heading)]), strict=True))
        drawn = cells.get("D", 0)  # a long name takes the place of this column, or of the next
        lost = cells.get("L", cells["P"] - cells["W"] - drawn)
        name = " ".join(row[len(heading) :])
        found.append((cells["P"], cells["W"], drawn, lost, cells["+/-"], cells["Pts"], name))
    return found
