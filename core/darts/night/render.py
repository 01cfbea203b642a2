"""A night in plain words."""

from collections.abc import Iterable, Sequence

from core.darts.games import GAMES
from core.darts.match import Match
from core.darts.night.night import Night
from core.darts.night.schedule import Entrant, Fixture
from core.darts.records.stats import Tally
from core.text import clip, plural


def terms(night: Night) -> str:
    settings, format_ = night.settings, night.settings.format
    parts = [
        settings.title,
        GAMES[format_.game](format_, 2, seed="").title,
        f"first to {format_.legs} legs" if format_.legs > 1 else "",
        plural(format_.rounds, "round") if format_.rounds else "",
        f"{settings.boards} boards" if settings.boards > 1 else "",
        "handicap" if settings.handicap else "",
        "list locked" if night.locked else "",
    ]
    return " · ".join(filter(None, parts))


def name(night: Night, side: Entrant, columns: int = 20) -> str:
    return " + ".join(clip(night.names[player], columns) for player in side)


def listing(night: Night, sides: Iterable[Entrant]) -> str:
    return ", ".join(name(night, side) for side in sides)


def versus(night: Night, sides: Sequence[Entrant]) -> str:
    if len(sides) > 2:
        return f"all {len(sides)} players"
    return " v ".join(name(night, side, 14) for side in sides)


def board_and_title(night: Night, fixture: Fixture) -> str:
    board = f"Board {fixture.board}" if night.settings.boards > 1 else None
    return " · ".join(filter(None, [board, night.schedule.titles.get(frozenset(fixture.sides))]))


def now_playing(night: Night) -> list[str]:
    labelled = [(board_and_title(night, f) or "Playing", f) for f in night.playing]
    labelled += [("On hold", fixture) for fixture in night.on_hold]
    return [f"{label}: {versus(night, fixture.sides)}" for label, fixture in labelled]


def up_next(night: Night) -> list[str]:
    """Return who is on next, or why nothing can be played."""
    if not (night.playing or night.schedule.next):
        resting = listing(night, night.progress.who_is("sitting out"))
        reason = f"someone who is sitting out: {resting}" if resting else "another player"
        return [f"Waiting for {reason}."]
    label = "Next" if night.settings.boards == 1 else "Next on board {}"
    return [f"{label.format(p.board)}: {versus(night, p.sides)}" for p in night.schedule.next]


def after_that(night: Night) -> str | None:
    if not (known := [side for side in night.schedule.then if side]):
        return None
    if len(known) == 2:
        return f"Then {versus(night, known)}."
    only = night.settings.boards == 1 and night.settings.style == "winner-stays"
    return f"Then {listing(night, known)} plays {'the' if only else 'a'} winner."


def queue(night: Night) -> str | None:
    """Return who waits in winner stays on, where the order of waiting is the order of play."""
    called = {side for pairing in night.schedule.next for side in pairing.sides}
    waiting = [side for side in night.progress.available(night.schedule.kept) if side not in called]
    if night.settings.style != "winner-stays" or not waiting:
        return None
    return f"Queue: {listing(night, waiting)}"


def result(night: Night) -> str:
    match night.winners:
        case [] if night.playing and night.schedule.winners is not None:
            return f"Still to finish: {versus(night, night.playing[-1].sides)}"
        case []:
            return "The night ended with no winner"
        case [winner]:
            return f"{name(night, winner, 32)} wins the night"
        case winners:
            return f"{listing(night, winners)} share the night"


def highlights(night: Night, tallies: Sequence[Tally]) -> list[str]:
    lines = []
    if average := max((tally.average or 0 for tally in tallies), default=0):
        best = [(tally.player_id,) for tally in tallies if tally.average == average]
        lines.append(f"Best average: {average:.1f} by {listing(night, best)}")
    if finish := max((tally.highest_finish or 0 for tally in tallies), default=0):
        best = [(tally.player_id,) for tally in tallies if tally.highest_finish == finish]
        lines.append(f"Highest finish: {finish} by {listing(night, best)}")
    if hitters := sorted((t for t in tallies if t.maximums), key=lambda tally: -tally.maximums):
        counts = (f"{name(night, (t.player_id,))} ×{t.maximums}" for t in hitters)
        lines.append(f"180s: {', '.join(counts)}")
    return lines


def leaving(night: Night, player: int, *, begun: bool) -> str:
    follows = "They lose it" if begun else "It is called off, and the season counts nothing"
    return f"{night.names[player]} is in a match. {follows}. Leave all the same?"


def warning(night: Night, before: Match, after: Match) -> str | None:
    """Return what to confirm before a result is changed, if a later match has begun."""

    def named(fixtures: Iterable[Fixture]) -> str:
        return ", ".join(versus(night, fixture.sides) for fixture in fixtures)

    def lost_in(other: Night) -> list[Fixture]:
        return [f for f in night.schedule.lost_in(other.schedule) if f.match != before.id]

    lead = "Play has gone on from this result" if before.result else "A later match has begun"
    if lost := lost_in(night.with_match(after)):
        return f"{lead}: {named(lost)}. That will be set aside. Change the result?"
    if after.running and (result := before.result):
        upset = result._replace(legs=result.legs[::-1], winner=int(not result.winner))
        if lost := lost_in(night.with_match(before, result=upset)):
            follows = "If the winner changes, that is set aside and paired afresh"
            return f"{lead}: {named(lost)}. {follows}. Change the result?"
    board = next(event.number for event in night.log if event.match == before.id)
    later = [
        fixture
        for fixture in night.schedule.kept
        if fixture.match > before.id
        and (fixture.board == board or {*fixture.sides} & {*night.matches[before.id].sides})
    ]
    if not later:
        return None
    return f"A later match has begun: {named([max(later)])}. It will stand. Change this result?"
