"""What comes of each thing that someone asks of a match: who may, what counts, what is asked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from core import names
from core.actor import Actor
from core.darts import render
from core.darts.board import Bed
from core.darts.match import Amendment, Change, Match
from core.darts.scoring import computers
from core.darts.scoring.levels import Levels
from core.darts.visits import Visit, parse_darts
from core.errors import InputError
from core.text import quoted

View = Literal["board", "more", "visits", "dropouts", "bull", "rules"]


@dataclass(frozen=True, slots=True)
class Score:
    text: str
    number: int | None = None
    """The earlier visit that this corrects."""
    darts: int | None = None
    whole: bool = False
    """It is all of the visit, whatever darts have been tapped."""
    after: tuple[Bed, ...] | None = None
    """The darts that it follows, if not those that the match holds."""


@dataclass(frozen=True, slots=True)
class Throw:
    """The visit's darts so far are `beds`, and then any that were typed."""

    beds: tuple[Bed, ...]
    typed: str | None = None


@dataclass(frozen=True, slots=True)
class AskVisit:
    number: int | None = None


@dataclass(frozen=True, slots=True)
class AskBed:
    beds: tuple[Bed, ...]


@dataclass(frozen=True, slots=True)
class Undo:
    pass


@dataclass(frozen=True, slots=True)
class Drop:
    side: int


@dataclass(frozen=True, slots=True)
class WinBull:
    side: int


@dataclass(frozen=True, slots=True)
class OpenScoring:
    to_all: bool


@dataclass(frozen=True, slots=True)
class Look:
    view: View
    page: int = 0


@dataclass(frozen=True, slots=True)
class Post:
    in_place: bool = False
    """Of the pressed message, and not at the bottom."""


@dataclass(frozen=True, slots=True)
class End:
    sure: bool = False


@dataclass(frozen=True, slots=True)
class Amend:
    change: Change
    sure: bool = False


Play = Score | Throw | AskVisit | AskBed | Undo | Drop | WinBull
Command = Play | OpenScoring | Look | Post | End | Amend


@dataclass(frozen=True, slots=True)
class Request:
    """A command, with the match and the revision that its button showed. Typed, it has neither."""

    command: Command
    match_id: int | None = None
    revision: int | None = None


class Competition(Protocol):
    """What a match may be a part of, such as a night."""

    def may_score(self, user_id: int) -> bool:
        """Return whether someone who is not in the match may score it all the same."""

    def warning(self, match_id: int) -> str | None:
        """Return a sentence on what else would change if this match's result did."""


class Setting(Protocol):
    """What lies around a match."""

    @property
    def levels(self) -> Levels: ...

    def admits(self, user_id: int) -> bool:
        """Whether someone who is not in the match may score it all the same."""

    def warning(self, match_id: int) -> str | None:
        """What else would change with its result."""


@dataclass(frozen=True, slots=True)
class Channel:
    """The matches that a request may mean, oldest first, each with its setting."""

    matches: Sequence[Match]
    settings: Mapping[int, Setting]
    touched: int | None = None
    """The match that the actor last changed here."""


@dataclass(frozen=True, slots=True)
class Choice:
    """Which of these was the visit, or for `by_dart` its darts so far?"""

    visits: tuple[Visit, ...]
    number: int | None = None
    by_dart: bool = False


@dataclass(frozen=True, slots=True)
class Shown:
    """A scoreboard, with what to say above it: `notes`, and then the calls of these visits."""

    match: Match
    notes: tuple[str, ...] = ()
    called: Sequence[int] = ()
    ask: Look | Choice | Score | Undo | None = None
    """A view or a question, in place of the usual buttons. A command is one to confirm."""
    before: Match | None = None
    """The match as it is stored, if it has changed."""
    receipt: str | None = None


@dataclass(frozen=True, slots=True)
class Asked:
    """A form, or "are you sure?", about `command`."""

    match: Match
    command: AskVisit | AskBed | End | Amend
    warning: str | None = None


@dataclass(frozen=True, slots=True)
class WhichMatch:
    matches: Sequence[Match]
    command: Command


Outcome = Shown | Asked | WhichMatch


def decide(channel: Channel, request: Request, actor: Actor, now: float) -> Outcome:
    command, pressed = request.command, request.match_id is not None
    for match in channel.matches:
        if actor.unanswered and actor.unanswered == _receipt(match, command):
            assert isinstance(command, Score | Undo)
            note = "That went through the first time, but my reply was lost."
            last = range(len(match.log))[-1:] if isinstance(command, Score) else ()
            return Shown(match, (note,), last, command, receipt=actor.unanswered)
    meant = channel.matches if pressed else meant_by(channel, command, actor.user_id, now)
    if len(meant) > 1 or (not pressed and _strays(channel, meant[0], command, actor)):
        return WhichMatch(meant, command)
    [match] = meant
    setting = channel.settings[match.id]
    _require_leave(match, setting, command, actor, now)
    if request.revision not in (None, match.revision):
        if isinstance(command, Play):
            # With the last visit, which may be this very one, if its reply was lost.
            note = "The score had moved on, so that did not count."
            return Shown(match, (note,), range(len(match.log))[-1:])
        if isinstance(command, End):
            command = End(sure=False)
    outcome = _apply(match, setting, command, actor, now)
    if isinstance(outcome, Shown):
        counted = (outcome.match.revision, outcome.match.thrown) != (match.revision, match.thrown)
        outcome = replace(
            outcome,
            before=None if outcome.match is match else match,
            receipt=_receipt(match, command) if counted else None,
        )
        if not pressed and sum(each.running for each in channel.matches) > 1:
            outcome = replace(outcome, notes=(render.versus(match), *outcome.notes))
    return outcome


def is_scorer(match: Match, setting: Setting, actor: Actor) -> bool:
    """Whether the match is the actor's to run. One that has no member left is anybody's."""
    members = {match.starter, *(player.user_id for player in match.players)} - {None}
    in_it = actor.user_id in members or not members
    return in_it or actor.moderator or setting.admits(actor.user_id)


def _receipt(match: Match, command: Command) -> str | None:
    if isinstance(command, Score) and command.number is None:
        return f"darts {match.id} {''.join(command.text.casefold().split())}"
    return f"darts {match.id} (undo)" if isinstance(command, Undo) else None


def meant_by(channel: Channel, command: Command, user_id: int, now: float) -> Sequence[Match]:
    """The matches that a typed command may be for."""
    if not channel.matches:
        raise InputError("There is no match in this channel yet.", "/darts start players:Ann, Bo")
    running = [match for match in channel.matches if match.running]
    running = [match for match in running if not match.is_idle(now)] or running
    touched = [match for match in channel.matches if match.id == channel.touched]
    own = [match for match in running if match.seats(user_id)]
    if not running:
        return [match for match in touched if not match.is_idle(now)] or channel.matches[-1:]
    if isinstance(command, Undo) and not own and _has_just_ended(channel):
        return touched
    meant = [match for match in touched if match in (own or running)] or own or running
    if isinstance(command, Undo) and len(meant) == 1 and not meant[0].can_undo:
        # Before a rematch's first dart, Undo means the dart that won the match before.
        players = set(meant[0].names)
        earlier = [m for m in channel.matches if m.can_undo and set(m.names) == players]
        return earlier[-1:] or meant
    return meant


def _has_just_ended(channel: Channel) -> bool:
    """Whether the actor's last match ended while another was already being played."""
    return any(
        ended.id == channel.touched
        and not ended.running
        and other.running
        and (other.started_at, other.id) < (ended.active_at, ended.id)
        for ended in channel.matches
        for other in channel.matches
    )


def _strays(channel: Channel, match: Match, command: Command, actor: Actor) -> bool:
    """Whether a command meant for a match that has ended might land in the one beside it."""
    beside = match.running and not match.seats(actor.user_id)
    return isinstance(command, Score | End) and beside and _has_just_ended(channel)


def _require_leave(
    match: Match, setting: Setting, command: Command, actor: Actor, now: float
) -> None:
    if isinstance(command, Post) or command == Look("rules"):
        return
    if isinstance(command, End) and match.is_idle(now):
        return
    scores = isinstance(command, Play | Look) and not isinstance(command, Drop)
    if not (is_scorer(match, setting, actor) or (scores and match.open_scoring)):
        raise _not_a_scorer(match, actor, scores=scores)
    changes_result = isinstance(command, Amend | Undo) and not match.running
    if changes_result and match.is_idle(now) and not actor.moderator:
        raise InputError(
            "That match ended over six hours ago, so only members who may manage messages can "
            "change it."
        )


def _not_a_scorer(match: Match, actor: Actor, *, scores: bool) -> InputError:
    sentences = [
        "Only this match's players, whoever started it, and members who may manage messages can "
        "do that."
    ]
    if scores and match.running:
        sentences.append("They can let anyone score, under More.")
    for player in match.players:
        if player.kind == "guest" and names.fold(player.name) == names.fold(actor.name):
            sentences.append(f"{quoted(player.name)} is a guest in this match: claim that name.")
            return InputError(" ".join(sentences), "/darts players")
    return InputError(" ".join(sentences))


def _apply(match: Match, setting: Setting, command: Command, actor: Actor, now: float) -> Outcome:
    match command:
        case Score():
            return _score(match, setting, command, now)
        case Throw():
            return _throw(match, setting, command, now)
        case AskVisit() | AskBed():
            match.turn_at(command.number if isinstance(command, AskVisit) else None)
            return Asked(match, command)
        case Undo() if match.running or not match.can_undo:
            undone = match.undo(now)
            return Shown(undone, (render.undone(match, undone),))
        case Undo():
            return _amend(match, setting, Amend("reopened"), actor, now)
        case Amend():
            return _amend(match, setting, command, actor, now)
        case Drop(side):
            after = match.drop(side, now)
            note = f"{render.side_name(match.sides[side])} dropped out."
            return _played_on(match, after, setting, now, note, *render.leg_calls(match, after))
        case WinBull(side):
            after = match.win_on_the_bull(side, now)
            note = f"{render.side_name(match.sides[side])} won the leg on the bull."
            return _played_on(match, after, setting, now, note, *render.set_calls(match, after))
        case OpenScoring(to_all):
            note = "Anyone may score now." if to_all else "Only the players may score now."
            return Shown(replace(match, open_scoring=to_all, earlier=match.state), (note,))
        case Look("board"):
            return Shown(match.with_thrown(match.thrown) if match.choices else match)
        case Look():
            return Shown(match, ask=command)
        case Post():
            return Shown(match)
        case End(sure):
            match.require_running()
            return Shown(match.abandon()) if sure else Asked(match, command)


def _score(match: Match, setting: Setting, score: Score, now: float) -> Shown:
    if score.after is not None:
        match = match.with_thrown(score.after)
    if score.whole or score.number is not None:
        visit = match.read(score.text, score.number)
    else:
        visit = match.continued(score.text)
    if score.darts:
        visit = replace(visit, darts=score.darts, readings=())
    meanings = match.meanings(visit, score.number)
    if score.number is not None:
        return _correct(match, setting, score.number, meanings, now)
    answers = any(each in match.choices or match.ends_leg(each) for each in meanings)
    if match.choices and not answers:
        return Shown(match, ("That did not count. Answer this first.",))
    if len(meanings) > 1:
        return Shown(match.with_thrown(match.thrown, meanings))
    return _played_on(match, match.enter(meanings[0], now), setting, now)


def _throw(match: Match, setting: Setting, throw: Throw, now: float) -> Shown:
    position, side = match.turn_at(None)
    beds = throw.beds
    if throw.typed is not None:
        typed = parse_darts(throw.typed).after(beds)
        readings = typed.choices(lambda visit: match.rules.play(position, side, visit))
        if len(readings) > 1:
            return Shown(match, ask=Choice(readings, by_dart=True))
        beds = readings[0].beds
    if len(beds) > 3:
        raise InputError("That is more darts than the visit has.", "T20")
    if not beds or not match.rules.ends_visit(position, side, beds):
        return Shown(match.with_thrown(beds))
    meanings = match.meanings(Visit.of(beds))
    if len(meanings) > 1:
        return Shown(match.with_thrown(throw.beds if throw.typed else beds[:-1], meanings))
    return _played_on(match, match.enter(meanings[0], now), setting, now)


def _correct(
    match: Match, setting: Setting, number: int, meanings: tuple[Visit, ...], now: float
) -> Shown:
    after = match.correct(number, meanings[0], now)
    if len(meanings) > 1:
        return Shown(match, ask=Choice(meanings, number))
    return _played_on(match, after, setting, now, *render.correction(match, after, number))


def _amend(match: Match, setting: Setting, amend: Amend, actor: Actor, now: float) -> Outcome:
    after = match.amend(Amendment(amend.change, actor.user_id, names.tidy(actor.name)), now)
    if not amend.sure and not match.running and (warning := setting.warning(match.id)):
        return Asked(match, amend, warning)
    if amend.change == "reopened" and not match.abandoned:
        return Shown(after, (render.undone(match, after),))
    return Shown(after, (render.AMENDED[amend.change].format(names.tidy(actor.name)),))


def _played_on(before: Match, after: Match, setting: Setting, now: float, *notes: str) -> Shown:
    after = computers.play(after, setting.levels, now)
    return Shown(after, notes, range(len(before.log), len(after.log)))
