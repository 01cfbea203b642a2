"""A match is its format, its sides and its log. Each change gives a new match."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import Any, Literal

from core.darts.board import Bed
from core.darts.format import Format
from core.darts.games import GAMES
from core.darts.games.rules import Rules
from core.darts.games.x01 import lists_its_darts
from core.darts.match.amendments import Amendment, Basis
from core.darts.match.replay import Entry, GivenScore, Ruling, RulingKind, State
from core.darts.players import Player, Side
from core.darts.results import Result
from core.darts.visits import Visit
from core.errors import InputError
from core.text import quoted

MAX_VISITS = 5000
"""Twice as many as beginners need for the longest format."""
IDLE_SECONDS = 6 * 3600

SideResult = Literal["won", "drawn", "lost"]


@dataclass(frozen=True)
class Match:
    id: int
    format: Format
    sides: tuple[Side, ...]
    starter: int | None = None
    started_at: float = 0.0
    seed: str = ""
    """Seeds the computers' darts, and the numbers that Killer deals."""
    revision: int = 0
    """Rises with each tapped dart, and each change to the log or the result."""
    log: tuple[Entry, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    thrown: tuple[Bed, ...] = ()
    """The darts tapped so far in the visit under way."""
    choices: tuple[Visit, ...] = ()
    """The readings of an unclear visit, while the scorer is asked which it was."""
    given: GivenScore | None = None
    active_at: float = 0.0
    decided_at: float | None = None
    """When it was first decided. Reopening, mending and voiding leave this alone."""
    open_scoring: bool = False
    abandoned: bool = False
    void: bool = False
    disputed: bool = False
    amendments: tuple[Amendment, ...] = ()
    earlier: State | None = field(default=None, compare=False, repr=False)
    """The state after some first part of this log, so that only the rest need be replayed."""

    @classmethod
    def open(
        cls, format_: Format, sides: tuple[Side, ...], *, starter: int | None, now: float, seed: str
    ) -> Match:
        """Return a new match, which has no id until it is stored."""
        game, count = GAMES[format_.game], len(sides)
        if not game.min_sides <= count <= game.max_sides:
            raise InputError(
                f"A match of {format_.game} has {game.min_sides} to {game.max_sides} sides, "
                f"not {count}.",
                "Ann, Bo",
            )
        if format_.best_of and count != 2:
            raise InputError("best_of is for two sides. Use legs, which is first to.", "legs:3")
        match = cls(0, format_, sides, starter, now, seed, active_at=now)
        if match.rules.round_limit and count == 1:
            raise InputError("rounds ends in a bull-off, which takes two sides.", "Ann, bot 45")
        return match

    @cached_property
    def state(self) -> State:
        if self.earlier and self.earlier.has_seen(self.log, self.rulings):
            return self.earlier
        state = self.earlier.copy() if self.earlier else self._first_state()
        state.catch_up(self.log, self.rulings)
        if self.given:
            state.give(self.given)
        return state

    @property
    def rules(self) -> Rules[Any]:
        return self.state.rules

    @property
    def players(self) -> list[Player]:
        return [player for side in self.sides for player in side]

    @property
    def names(self) -> dict[int, str]:
        return {player.id: player.name for player in self.players}

    @property
    def running(self) -> bool:
        return not (self.abandoned or self.void or self.state.over)

    @property
    def results(self) -> list[SideResult | None]:
        """How the match went for each side. Practice has no result, nor has a disputed match."""
        state, sides = self.state, range(len(self.sides))
        if not state.decided or self.disputed or len(sides) == 1 or self.rules.practice:
            return [None for _ in sides]
        if state.drawn:
            return ["drawn" for _ in sides]
        return ["won" if side == state.winner else "lost" for side in sides]

    @property
    def result(self) -> Result | None:
        """The match as a table or a night counts it, or None if they do not."""
        if self.void or not any(self.results):
            return None
        return Result(
            sides=tuple(tuple(player.id for player in side) for side in self.sides),
            legs=tuple(standing.legs_won for standing in self.state.standings),
            winner=self.state.winner,
            decided_at=self.decided_at or self.active_at,
            game=self.format.game,
            match_id=self.id,
        )

    @property
    def walkover(self) -> bool:
        """Whether it was won with no dart thrown and no leg played."""
        return self.score.walkover

    @property
    def score(self) -> GivenScore:
        legs = tuple(standing.legs_won for standing in self.state.standings)
        walkover = self.state.winner is not None and not self.log and not any(legs)
        return self.given or GivenScore(legs, self.state.winner, walkover=walkover)

    @property
    def scorers(self) -> set[int | None]:
        return {each.user_id for each in self.amendments if each.change in ("scored", "finished")}

    @property
    def ruled_by(self) -> Basis | None:
        """Who ruled on the result as it stands. A ruling on the organiser's own is not final."""
        aside = "scored", "rescored", "declined", "counted in", "taken out"
        made = (a for a in reversed(self.amendments) if a.basis != "asked")
        last = next((a for a in made if a.basis == "moderator" or a.change not in aside), None)
        if last and (last.basis == "moderator" or (last.basis, last.side) == ("organiser", None)):
            return last.basis
        return None

    @property
    def offers(self) -> list[Amendment]:
        """The changes that wait for a yes, the newest first.

        In a dispute, the other side begins by standing by the result.
        """
        offers = list(takewhile(lambda each: each.basis == "asked", reversed(self.amendments)))
        if self.disputed and not self.void:
            side = [each.side or 0 for each in self.amendments if each.change == "disputed"][-1]
            offers.append(Amendment("corrected", None, "", None, "asked", 1 - side, self.score))
        return offers

    @property
    def can_undo(self) -> bool:
        done = self.thrown or self.rulings or self.given or self.last_by_a_person() is not None
        return bool(done) and not (self.abandoned or self.void)

    @property
    def takes_a_result(self) -> bool:
        """Whether a score in legs can be entered for it, or corrected."""
        by_score = self.running or self.disputed or (self.given and not self.void)
        return bool(by_score) and self._is_between_two

    @property
    def can_be_disputed(self) -> bool:
        return self.result is not None and self._is_between_two

    @property
    def _is_between_two(self) -> bool:
        people = all(player.kind != "computer" for player in self.players)
        return people and len(self.sides) == 2 and not self.rules.practice

    def is_idle(self, now: float) -> bool:
        return now - max(self.active_at, self.started_at) >= IDLE_SECONDS

    def seats(self, user_id: int) -> bool:
        return any(player.user_id == user_id for player in self.players)

    def thrower_of(self, number: int) -> Player:
        visit = self.state.played[number]
        return self.sides[visit.side][visit.seat]

    def correctable(self) -> list[int]:
        """Return the numbers of the visits that people have thrown, while they can be corrected."""
        if self.given or self.void or self.abandoned or self.offers:
            return []
        return [n for n in range(len(self.log)) if self.thrower_of(n).kind != "computer"]

    def last_by_a_person(self) -> int | None:
        latest_first = reversed(range(len(self.log)))
        return next((n for n in latest_first if self.thrower_of(n).kind != "computer"), None)

    def turn_at(self, number: int | None) -> tuple[Any, int]:
        """Return the position and the side for correcting visit `number`, or for the next visit."""
        if number is not None:
            if number not in self.correctable():
                raise InputError("That visit cannot be corrected now.", "/darts show")
            return self.state.before[number], self.state.played[number].side
        self.require_running()
        if self.state.bull_is_due:
            raise InputError("The rounds are up. Say who won the bull first.", "/darts show")
        return self.state.position, self.state.turn

    def read(self, text: str, number: int | None = None) -> Visit:
        return self.rules.read(*self.turn_at(number), text)

    def continued(self, text: str) -> Visit:
        """Read the next visit, where `text` may be all of it or what followed the tapped darts."""
        visit, tapped = self.read(text), len(self.thrown)
        if not tapped or visit.bust:
            return visit
        if not visit.beds:
            visits = self.rules.continuations(*self.turn_at(None), text, self.thrown)
        else:
            repeats = visit.beds[:tapped] == self.thrown and len(visit.beds) > tapped
            visits = [visit] if repeats or len(visit.beds) == 3 else []
            if not visits or tapped + len(visit.beds) <= 3:
                visits.insert(0, visit.after(self.thrown))
        readings = (reading for each in visits for reading in each.readings or (each,))
        return replace(visits[0], readings=tuple(readings))

    def meanings(self, visit: Visit, number: int | None = None) -> tuple[Visit, ...]:
        """Return each reading of `visit` that counts differently, for the scorer to choose."""
        position, side = self.turn_at(number)
        readings = visit.choices(lambda reading: self.rules.play(position, side, reading))
        return tuple(
            replace(reading, darts=darts or reading.darts, readings=())
            for reading in readings
            for darts in self.rules.darts_to_ask(position, side, reading) or [0]
        )

    def ends_leg(self, visit: Visit) -> bool:
        position, _ = self.rules.play(*self.turn_at(None), visit)
        return self.rules.winner(position) is not None

    def throw(self, beds: tuple[Bed, ...], now: float) -> Match:
        """Set the darts of the visit so far. Older copies of the scoreboard then go out of date."""
        return self._revised(thrown=beds, active_at=now)

    def enter(self, visit: Visit, now: float) -> Match:
        position, side = self.turn_at(None)
        if self.thrown and not visit.beds:
            visit = self.rules.with_tapped(position, side, visit, self.thrown)
        if len(self.log) >= MAX_VISITS:
            raise InputError(f"A match has at most {MAX_VISITS:,} visits.", "/darts end")
        return self._revised(log=(*self.log, Entry(visit, now)), active_at=now)

    def correct(self, number: int, visit: Visit, now: float) -> Match:
        """Put `visit` in the place of an earlier one. Those after it stay, and count afresh."""
        self.turn_at(number)
        later = (self._as_game_shot(each) for each in range(number + 1, len(self.log)))
        log = (*self.log[:number], Entry(visit, self.log[number].at), *later)
        state, refusal = self._first_state(), None
        try:
            state.catch_up(log, self.rulings)
        except InputError as error:
            refusal = error.cause
        if misfit := self._misfit(number, state, refusal):
            name, played = self.thrower_of(misfit[0]).name, self.state.played[misfit[0]]
            leg = f" of leg {played.leg}" if self.state.leg > 1 else ""
            raise InputError(
                f"{name}'s visit in round {played.round}{leg} would no longer fit. {misfit[1]} "
                "Undo back to it instead."
            )
        return self._keeping_darts(self._revised(log=log, earlier=state, active_at=now))

    def undo(self, now: float) -> Match:
        """Take back the last thing that people did, and any computer's answer to it."""
        if self.abandoned:
            raise InputError("That match was abandoned. Start another.", "/darts start")
        if self.void:
            raise InputError("That match is void. Restore it first.", "/darts history")
        if self.given:
            return self._revised(given=None, earlier=None, active_at=now)
        if self.choices:
            return self.with_thrown(self.thrown)
        if self.thrown:
            return self.throw(self.thrown[:-1], now)
        last, rulings = self.last_by_a_person(), self.rulings
        if rulings and (last is None or rulings[-1].after_visits > last):
            last, rulings = rulings[-1].after_visits, rulings[:-1]
        if last is None:
            raise InputError("There is no visit to undo.")
        return self._revised(log=self.log[:last], rulings=rulings, earlier=None, active_at=now)

    def drop(self, side: int, now: float) -> Match:
        self._require_rival(side, "That side cannot drop out.")
        kind: RulingKind = "dropout" if self.state.set_has_begun else "withdrawal"
        return self._keeping_darts(self._ruled(side, kind, now))

    def without(self, player_id: int, now: float) -> Match:
        """Pass a player's turns to their partners for the rest of the match."""
        side = next(n for n, team in enumerate(self.sides) if player_id in (p.id for p in team))
        seat = [player.id for player in self.sides[side]].index(player_id)
        return self._keeping_darts(self._ruled(side, "leaver", now, seat))

    def win_on_the_bull(self, side: int, now: float) -> Match:
        self._require_rival(side, "That side cannot win a bull-off.")
        return self._ruled(side, "bull", now)

    def give(self, score: GivenScore, now: float) -> Match:
        """Decide the match by a score in legs. Any darts that were scored stay in its log."""
        given = self.given if self.state.decided and score == self.score else score
        return self._revised(given=given, earlier=None, active_at=now)

    def abandon(self) -> Match:
        self.require_running()
        return self._revised(abandoned=True)

    def amend(self, amendment: Amendment, now: float) -> Match:
        """Make a change to the result, or note that it was asked for, and add it to the history."""
        changed = self._changed(amendment, now)  # what cannot be done cannot be asked for either
        if amendment.basis == "asked":
            changed = self._revised()
        disputed = amendment.change == "disputed" or (self.disputed and amendment.basis == "asked")
        return replace(changed, disputed=disputed).noting(amendment, now)

    def noting(self, amendment: Amendment, now: float) -> Match:
        amendments = (*self.amendments, amendment._replace(at=now))
        return replace(self, amendments=amendments, earlier=self.state)

    def with_thrown(self, thrown: tuple[Bed, ...], choices: tuple[Visit, ...] = ()) -> Match:
        return replace(self, thrown=thrown, choices=choices, earlier=self.state)

    def as_seated(self) -> Match:
        """Return the match with the ids of its stored log, which a merge does not change."""
        if not any(player.seated_id for player in self.players):
            return self
        sides = (tuple(replace(p, id=p.seated_id or p.id) for p in side) for side in self.sides)
        return replace(self, sides=tuple(sides), earlier=None)

    def require_different_people(self) -> None:
        for player in self.players:
            if player.id and [each.id for each in self.players].count(player.id) > 1:
                raise InputError(
                    f"Two players of that match have since been merged into {quoted(player.name)}, "
                    "who cannot play twice in it. Unlink them first.",
                    "/darts players",
                )

    def require_running(self) -> None:
        if not self.running:
            raise InputError("The match here is over. Start another.", "/darts start")

    def _changed(self, amendment: Amendment, now: float) -> Match:
        if amendment.change != "voided":
            self.require_different_people()
        if amendment.score:
            return self.give(amendment.score, now)
        if amendment.change in ("voided", "restored"):
            if (void := amendment.change == "voided") == self.void:
                raise InputError("That match is void already." if void else "That match counts.")
            return self._revised(void=void)
        if amendment.change != "reopened":
            return self._revised()
        if self.running:
            raise InputError("That match is still being played.", "/darts show")
        if self.abandoned and not self.void:
            return self._revised(abandoned=False, active_at=now)
        return self.undo(now)

    def _first_state(self) -> State:
        rules = GAMES[self.format.game](self.format, len(self.sides), self.seed)
        return State(rules, self.sides)

    def _as_game_shot(self, number: int) -> Entry:
        """Return a visit's entry. One that won by a total goes on to take whatever is left."""
        entry, played = self.log[number], self.state.played[number]
        is_total = played.finish and played.wins_leg and not lists_its_darts(entry.visit)
        return entry._replace(visit=replace(entry.visit, left=0)) if is_total else entry

    def _misfit(self, number: int, state: State, refusal: str | None) -> tuple[int, str] | None:
        """Return the first visit from `number` on that no longer fits in `state`, and why."""
        ruled_since = self.rulings and self.rulings[-1].after_visits > number
        is_latest = number == len(self.log) - 1 and self.running and not ruled_since
        for each in range(number + is_latest, len(state.played)):
            winner = self.rules.winner(state.after[each])
            if state.played[each].side != self.state.played[each].side:
                return each, "It would be another side's turn."
            if winner != self.rules.winner(self.state.after[each]):
                return each, f"It would {'no longer ' if winner is None else ''}end the leg."
        return (len(state.played), refusal) if refusal else None

    def _keeping_darts(self, changed: Match) -> Match:
        """Return `changed` with the darts tapped so far, if their visit is still under way."""
        state = changed.state
        if not changed.running or (state.leg, state.turn) != (self.state.leg, self.state.turn):
            return changed
        so_far = (self.thrown[: darts + 1] for darts in range(len(self.thrown)))
        over = any(changed.rules.ends_visit(state.position, state.turn, beds) for beds in so_far)
        return changed if over else changed.with_thrown(self.thrown)

    def _require_rival(self, side: int, refusal: str) -> None:
        self.require_running()
        if side not in self.state.playing or len(self.state.playing) == 1:
            raise InputError(refusal, "/darts end")

    def _ruled(self, side: int, kind: RulingKind, now: float, seat: int = 0) -> Match:
        ruling = Ruling(side, len(self.log), kind, seat)
        return self._revised(rulings=(*self.rulings, ruling), active_at=now)

    def _revised(self, **changes: Any) -> Match:
        changes = {"earlier": self.state, "thrown": (), "choices": (), **changes}
        revised = replace(self, revision=self.revision + 1, **changes)
        state = revised.state  # replaying raises InputError for a visit that cannot be played
        just_decided = state.decided and self.decided_at is None
        decided_at = revised.active_at if just_decided else self.decided_at
        return replace(revised, earlier=state, decided_at=decided_at)
