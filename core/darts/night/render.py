"""A night in plain words."""

from collections.abc import Sequence

from core.darts.games import GAMES
from core.darts.night.night import Night
from core.darts.night.schedule import Fixture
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


def listing(night: Night, players: Sequence[int]) -> str:
    return ", ".join(clip(night.names[player], 20) for player in players)


def versus(night: Night, players: Sequence[int]) -> str:
    if len(players) > 2:
        return f"all {len(players)} players"
    return " v ".join(clip(night.names[player], 14) for player in players)


def billing(night: Night, fixture: Fixture) -> str:
    """Where a match is played, and what it is called, if the night has either."""
    board = f"Board {fixture.board}" if night.settings.boards > 1 else None
    title = night.programme.titles.get(frozenset(fixture.players))
    return " · ".join(filter(None, [board, title]))


def now_playing(night: Night) -> list[str]:
    return [
        f"{billing(night, fixture) or 'Playing'}: {versus(night, fixture.players)}"
        for fixture in night.playing
    ]


def up_next(night: Night) -> list[str]:
    one_board = night.settings.boards == 1
    return [
        f"Next: {versus(night, pairing.players)}"
        if one_board
        else f"Next on board {pairing.board}: {versus(night, pairing.players)}"
        for pairing in night.programme.next
    ]


def after_that(night: Night) -> str | None:
    known = [player for player in night.programme.then if player is not None]
    if not known:
        return None
    if len(known) == 2:
        return f"Then {versus(night, known)}."
    if night.settings.boards > 1 or night.settings.style == "knockout":
        return f"Then {listing(night, known)} plays a winner."
    return f"Then {listing(night, known)} plays the winner."


def hold_up(night: Night) -> str | None:
    """Why nothing can be played, if that is so."""
    if night.playing or night.programme.next:
        return None
    if resting := night.field.who_is("sitting out"):
        return f"Waiting for someone who is sitting out: {listing(night, resting)}."
    return "Waiting for another player."


def queue(night: Night) -> str | None:
    """Of winner stays on, where the order of waiting is the order of play."""
    called = {player for pairing in night.programme.next for player in pairing.players}
    waiting = night.field.available([*night.programme.counted, *night.programme.held])
    waiting = [player for player in waiting if player not in called]
    if night.settings.style != "winner-stays" or not waiting:
        return None
    return f"Queue: {listing(night, waiting)}"


def result(night: Night) -> str:
    match night.winners:
        case []:
            return "The night ended with no winner"
        case [winner]:
            return f"{night.names[winner]} wins the night"
        case winners:
            return f"{listing(night, winners)} share the night"


def highlights(night: Night, tallies: Sequence[Tally]) -> list[str]:
    tallies = [tally for tally in tallies if tally.player_id in night.names]
    lines = []
    if average := max((tally.average or 0 for tally in tallies), default=0):
        best = [tally.player_id for tally in tallies if tally.average == average]
        lines.append(f"Best average: {average:.1f} by {listing(night, best)}")
    if finish := max((tally.highest_finish or 0 for tally in tallies), default=0):
        best = [tally.player_id for tally in tallies if tally.highest_finish == finish]
        lines.append(f"Highest finish: {finish} by {listing(night, best)}")
    if tallies:
        hitters = sorted((t for t in tallies if t.maximums), key=lambda tally: -tally.maximums)
        counts = (f"{listing(night, [t.player_id])} ×{t.maximums}" for t in hitters)
        lines.append(f"180s: {', '.join(counts) or 'none'}")
    return lines


def warning(night: Night, match_id: int) -> str | None:
    """What to confirm before a result is changed, if a later match has begun."""
    fixture = night.fixture(match_id)
    if fixture and (following := night.following(fixture)):
        pairs = ", ".join(versus(night, each.players) for each in following)
        return (
            f"Play has gone on from this result: {pairs}. "
            "If the winner changes, that is set aside and paired afresh. Change the result?"
        )
    if not (later := night.begun_since(match_id)):
        return None
    pair = versus(night, later[-1].players)
    if fixture:
        return f"A later match has begun: {pair}. It will stand. Change this result?"
    return (
        f"A later match has begun: {pair}. If this one counts again, that may be set aside. "
        "Change this result?"
    )
