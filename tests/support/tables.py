"""A league table worked out the slow way, which shares no code with the bot's."""


def table(scores, win=2, draw=1):
    """From (side, side, legs, legs), rows of P, W, D, L, leg difference, points and the side."""
    both_ways = [*scores, *((b, a, y, x) for a, b, x, y in scores)]
    everyone = sorted({side for side, *_ in both_ways})

    def row(side, against):
        margins = [x - y for a, b, x, y in both_ways if a == side and b in against]
        won, drawn = sum(margin > 0 for margin in margins), margins.count(0)
        lost = len(margins) - won - drawn
        return len(margins), won, drawn, lost, sum(margins), win * won + draw * drawn, side

    keys = {side: [-row(side, everyone)[5]] for side in everyone}
    for _ in everyone:
        level = {side: [s for s in everyone if keys[s] == keys[side]] for side in everyone}
        for side in everyone:
            keys[side] += [-row(side, level[side])[5], -row(side, everyone)[4]]
    return [row(side, everyone) for side in sorted(everyone, key=keys.get)]
