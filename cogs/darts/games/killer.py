"""Killer's numbers and lives, and a button for each dart that would change them."""

from typing import cast

from discord import ButtonStyle

from bot.ui.markdown import small
from bot.ui.screens import in_rows
from cogs.darts.games.screen import HitScreen, Pad, Turn, so_far
from core.darts.games.killer import Killer, Lives
from core.darts.match import render
from core.darts.match.match import Match


class KillerScreen(HitScreen):
    rules = Killer
    typing_example = "D7 D12 miss"

    def heading(self, match: Match) -> str:
        name, side = render.thrower(match), match.state.turn
        if side in so_far(match).killers:
            return f"{name} to throw: a killer"
        return f"{name} to throw: needs {_target(match, side)}"

    def line(self, match: Match, side: int) -> list[str]:
        position: Lives = so_far(match)
        if not (lives := position.lives[side]):
            return ["out"]
        killer = "a killer" if side in position.killers else ""
        return ["1 life" if lives == 1 else f"{lives} lives", f"on {_target(match, side)}", killer]

    def pad(self, turn: Turn) -> Pad:
        match, side = turn.match, turn.match.state.turn
        position: Lives = so_far(match)
        bed_of, own = cast(Killer, match.rules).bed_of, _target(match, side)
        if side not in position.killers:
            become = turn.dart(f"Become a killer · {own}", bed_of(side), ButtonStyle.primary)
            return Pad(None, [[become, self.ending(turn)]])
        names = render.side_names(match, 8)
        hits = [
            turn.dart(f"Hit {names[other]} · {_target(match, other)}", bed_of(other))
            for other in position.alive
            if other != side
        ]
        hits.append(turn.dart(f"Hit self · {own}", bed_of(side)))
        return Pad(
            small("Tap each hit: it takes a life."), [*in_rows(hits, 2), [self.ending(turn)]]
        )

    def effect(self, match: Match, number: int) -> str:
        side, names = match.state.played[number].side, render.side_names(match, 20)
        before, after = match.state.before[number], match.state.after[number]
        events = ["now a killer"] if after.killers != before.killers else []
        for other, (had, has) in enumerate(zip(before.lives, after.lives, strict=True)):
            if has < had and other == side:
                events.append(f"own lives down to {has}" if has else "out by their own dart")
            elif has < had:
                events.append(
                    f"{names[other]} is down to {has}" if has else f"{names[other]} is out"
                )
        return ", ".join(events) or "no hits"


def _target(match: Match, side: int) -> str:
    rules = cast(Killer, match.rules)
    return str(rules.numbers[side] if rules.any_bed else rules.bed_of(side))
