"""A match is its format, its sides and its log. Each change gives a new match."""

from __future__ import annotations

import random
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from core.darts.board import Bed
from core.darts.checkout.computer import throw
from core.darts.checkout.question import Question
from core.darts.lineup import Player, Side
from core.darts.replay import Dropout, Entry, State, replay
from core.darts.rules import Format
from core.darts.visits import Visit, parse_visit
from core.errors import InputError


@dataclass(frozen=True)
class Match:
    id: int
    rules: Format
    sides: tuple[Side, ...]
    starter: int | None = None
    started_at: float = 0.0
    revision: int = 0
    log: tuple[Entry, ...] = ()
    dropouts: tuple[Dropout, ...] = ()
    abandoned: bool = False

    @cached_property
    def state(self) -> State:
        return replay(self.id, self.rules, self.sides, self.log, self.dropouts)

    @cached_property
    def players(self) -> dict[int, Player]:
        return {player.id: player for side in self.sides for player in side}

    @property
    def names(self) -> dict[int, str]:
        return {player.id: player.name for player in self.players.values()}

    @property
    def running(self) -> bool:
        return not (self.abandoned or self.state.over)

    def involves(self, user_id: int) -> bool:
        return user_id == self.starter or any(p.user_id == user_id for p in self.players.values())

    def thrower_of(self, number: int) -> Player:
        return self.players[self.state.thrown[number].player_id]

    def correctable(self) -> list[int]:
        """The numbers of the visits that people have thrown in this leg."""
        leg = self.state.leg
        return [n for n in self._peoples_visits() if self.state.thrown[n].leg == leg]

    def remaining_at(self, number: int | None) -> int:
        """The score before a correctable visit, or before the next one."""
        self.require_running()
        if number is None:
            return self.state.remaining
        if number not in self.correctable():
            raise InputError("Only a visit of this leg can be corrected. Undo goes further back.")
        return self.state.thrown[number].remaining

    def read(self, text: str, number: int | None = None) -> Visit:
        return parse_visit(text, remaining=self.remaining_at(number))

    def darts_to_ask(self, visit: Visit, number: int | None = None) -> list[int]:
        """The answers to "how many darts?", where a finish given as a total allows several."""
        remaining = self.remaining_at(number)
        if visit.total != remaining or visit.beds or visit.darts:
            return []
        self._require_no_later_visit(number)
        possible = self.rules.darts_to_finish(remaining)
        return possible if len(possible) > 1 else []

    def enter(self, visit: Visit, now: float, number: int | None = None) -> Match:
        """Record the next visit, or put `visit` in the place of an earlier one."""
        remaining = self.remaining_at(number)
        wins = self.rules.judge(visit, remaining).points == remaining
        if number is None:
            return self._revised(log=(*self.log, Entry(visit, now))).with_computers(now)
        if wins:
            self._require_no_later_visit(number)
        log = list(self.log)
        log[number] = Entry(visit, log[number].at)
        corrected = self._revised(log=tuple(log))
        try:
            fits = not any(later.wins_leg for later in corrected.state.thrown[number + 1 :])
        except InputError:
            fits = False
        if not fits:
            raise InputError("A later visit would then land on zero. Undo back to it instead.")
        return corrected.with_computers(now)

    def undo(self) -> Match:
        """Take back the last thing that people did, and any computer's answer to it."""
        if self.abandoned:
            raise InputError("That match was abandoned. Start another.", "/darts start")
        last = max(self._peoples_visits(), default=-1)
        if self.dropouts and (dropout := self.dropouts[-1]).after_visits > last:
            return self._revised(log=self.log[: dropout.after_visits], dropouts=self.dropouts[:-1])
        if last < 0:
            raise InputError("There is no visit to undo.")
        return self._revised(log=self.log[:last])

    @property
    def can_undo(self) -> bool:
        return not self.abandoned and bool(self.dropouts or self._peoples_visits())

    def drop(self, side: int, now: float) -> Match:
        self.require_running()
        playing = [number for number, line in enumerate(self.state.standings) if line.playing]
        if side not in playing or len(playing) == 1:
            raise InputError("That side cannot drop out.", "/darts end")
        dropouts = (*self.dropouts, Dropout(side, len(self.log)))
        return self._revised(dropouts=dropouts).with_computers(now)

    def abandon(self) -> Match:
        self.require_running()
        return self._revised(abandoned=True)

    def with_computers(self, now: float) -> Match:
        """The match once every computer whose turn it is has thrown."""
        match = self
        while match.running and match.state.thrower.kind == "computer":
            match = replace(match, log=(*match.log, Entry(match._computer_visit(), now)))
        return match

    def require_running(self) -> None:
        if not self.running:
            raise InputError("The match here is over. Start another.", "/darts start")

    def _computer_visit(self) -> Visit:
        # Seeded by its place in the log, so that Undo is no way to make it throw again.
        rng = random.Random(f"{self.id} {self.started_at} {len(self.log)}")
        rules, start, average = self.rules, self.state.remaining, self.state.thrower.average
        beds: tuple[Bed, ...] = ()
        left = start
        while left and len(beds) < 3:
            question = Question(left, 3 - len(beds), rules.out, average, visit_start=start)
            beds += (throw(question, rng, must_open=rules.opening(left)),)
            outcome = rules.judge(Visit.of(beds), start)
            if outcome.bust:
                break
            left = start - outcome.points
        return Visit.of(beds)

    def _peoples_visits(self) -> list[int]:
        return [n for n in range(len(self.log)) if self.thrower_of(n).kind != "computer"]

    def _require_no_later_visit(self, number: int | None) -> None:
        later_dropout = any(number is not None and d.after_visits > number for d in self.dropouts)
        if number not in (None, len(self.log) - 1) or later_dropout:
            raise InputError("That would win the leg before what followed. Undo back to it.")

    def _revised(self, **changes: Any) -> Match:
        return replace(self, revision=self.revision + 1, **changes)
