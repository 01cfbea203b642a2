"""The scoreboard of the 121 drill: the target, the darts in hand, and advice on every dart."""

from bot.ui.actions import Action
from bot.ui.markdown import stack
from bot.ui.screens import Button
from bot.ui.topics import Topic
from cogs.darts.games.screen import GameScreen, Pad, Turn
from cogs.darts.games.x01 import X01Screen, finishing_pad
from core.darts.countdown import DARTS_PER_VISIT
from core.darts.games.drill121 import VISITS_PER_ATTEMPT, Drill121, Progress
from core.darts.match import render
from core.darts.match.levels import Levels
from core.darts.match.match import Match
from core.text import plural


class MyDoubles(Action, route="darts:1:doubles"):
    """Show whoever presses their own hit rate at each double."""


class Drill121Screen(GameScreen):
    rules = Drill121
    typing_label = X01Screen.typing_label
    typing_example = X01Screen.typing_example
    topic = Topic(
        "Practise finishing",
        "`/darts start players:me game:121` gives you nine darts to check out 121.\n"
        "Finish it, and the target rises by one. Fail, and it falls by one.\n"
        "Tap each bed as it lands for advice on the next dart, or press **Enter score**.\n"
        "After ten attempts it shows your highest finish beside your best.\n"
        "-# `rounds:5` makes it five attempts. The drill stays out of the table and your average.",
        ["darts start"],
        order=13,
    )

    def heading(self, match: Match) -> str:
        return X01Screen().heading(match)

    def line(self, match: Match, side: int) -> list[str]:
        own: Progress = match.state.position[side]
        going = f"{plural(own.attempts_left, 'attempt')} left" if own.attempts_left else "done"
        return [going, f"highest {own.highest}" if own.finished else ""]

    def pad(self, turn: Turn) -> Pad:
        own: Progress = turn.match.state.position[turn.match.state.turn]
        darts = DARTS_PER_VISIT * (VISITS_PER_ATTEMPT - own.visits) - len(turn.thrown)
        advice, rows = finishing_pad(turn)
        return Pad(stack(advice, f"Target {own.target}: {plural(darts, 'dart')} left"), rows)

    def call(self, match: Match, number: int) -> str:
        state, call = match.state, super().call(match, number)
        visit = state.played[number]
        before, after = state.before[number][visit.side], state.after[number][visit.side]
        if after.visits:
            return call
        onward = f" The target is now {after.target}." if after.attempts_left else ""
        if visit.finish:
            return f"🎯 {render.thrower(match, number)} finished {before.target}.{onward}"
        return f"{call}. No finish on {before.target}.{onward}"

    def result(self, match: Match, levels: Levels) -> list[str]:
        if match.void or not match.log:
            return super().result(match, levels)
        position, names = match.state.position, render.side_names(match, 20)
        highest = max(own.highest for own in position)
        leaders = " and ".join(names[s] for s, own in enumerate(position) if own.highest == highest)
        lines = [f"{leaders} finished {highest}" if highest else "No finish this time"]
        for side, own, name in zip(match.sides, position, names, strict=True):
            best = max(levels.best_finishes.get(player.id, 0) for player in side)
            parts = [plural(len(own.finished), "checkout")]
            parts += [f"highest {own.highest}"] if own.finished else []
            if own.highest > best:
                parts.append(f"a new best (was {best})" if best else "a first best")
            elif best:
                parts.append(f"best so far {best}")
            lines.append(f"{name}: {' · '.join(parts)}")
        return lines

    def result_buttons(self, match: Match) -> list[Button]:
        has_a_member = any(player.user_id for player in match.players)
        return [Button("My doubles", MyDoubles())] if has_a_member and match.log else []
