"""A night is its settings and its log. The rest follows from those and its matches' results."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, pairwise
from math import inf
from typing import Any, Literal
from zlib import crc32

from core.darts.competitions.bracket import Bracket, TieMatch
from core.darts.competitions.competition import MAX_ENTRANTS, Competition
from core.darts.competitions.standings import Standing, standings
from core.darts.match.match import IDLE_SECONDS, Match
from core.darts.night import groups, knockout
from core.darts.night.lineup import Lineup
from core.darts.night.log import Event, NightMatch, Switch
from core.darts.night.schedule import (
    CalledMatch,
    LogTime,
    Pairing,
    Progress,
    Schedule,
    are_apart,
)
from core.darts.results import SideIds

WAITING_SECONDS = 7 * 86_400
"""How long a card that nobody presses waits for its start."""


@dataclass(frozen=True, kw_only=True)
class Night(Lineup):
    id: int
    """0 until the night is stored."""
    opener: int | None
    opened_at: float
    next_night: Literal["opened", "started"] | None = None
    """How far a later night in its channel has got."""
    place_id: int = 0

    def calling(self, pairing: Pairing, match: Match) -> Night:
        """Return the night with a stored match on a board."""
        stayed = pairing.staying_on[0] if pairing.staying_on else None
        call = Event("call", match.started_at, stayed, pairing.board, match.id, None, pairing.stage)
        return self.after(call).with_match(match)

    def with_match(self, match: Match, **changes: Any) -> Night:
        changed = NightMatch.of(match)._replace(**changes)
        competition = self.competition and self.competition.with_match(match)
        return replace(self, matches={**self.matches, match.id: changed}, competition=competition)

    @property
    def logged_at(self) -> float:
        return self.log[-1].at if self.log else self.opened_at

    @property
    def locked(self) -> bool:
        return self._is_on("lock", "unlock")

    @property
    def anyone_scores(self) -> bool:
        return self._is_on("anyone scores", "list scores")

    def pings(self, user_id: int) -> bool:
        return self._is_on("ping", "no ping", user_id)

    def to_ping(self, pairing: Pairing) -> list[int]:
        """Return the members in a pairing who chose to be pinged."""
        users = dict.fromkeys(e.user_id for e in self.log if e.kind == "ping" and e.user_id)
        called = set(chain(*pairing.sides))
        return [user for user in users if self.player_of(user) in called and self.pings(user)]

    @property
    def revision(self) -> int:
        """A number that changes with anything on the card that a start depends on."""
        presences = [(player, status.presence) for player, status in self.people.items()]
        given = self.numbers("points"), self.numbers("level"), list(self.entrants)
        return crc32(repr((self.settings, presences, given)).encode())

    def has_ended(self, now: float) -> bool:
        """Return whether it is over for good. One that is merely played out can still be joined."""
        if self.next_night == "started" or any(event.kind == "end" for event in self.log):
            return True
        if (start := self.started_at) is None:
            return bool(self.next_night) or now - self.logged_at >= WAITING_SECONDS
        times = [now, *(event.at for event in self.log if event.at >= start)]
        times += [at for m in self.matches.values() for at in (m.active_at, m.decided_at) if at]
        # Any long break counts, so that finishing a match next day does not bring its night back.
        if any(b - a >= IDLE_SECONDS for a, b in pairwise(sorted(times))):
            return True
        # Until the next night starts, a voided final can still be played again.
        return self.next_night == "opened" and self.schedule.complete

    def is_over(self, now: float) -> bool:
        return self.has_ended(now) or self.schedule.complete

    def allows_draws(self, stage: int) -> bool:
        if self.competition:
            return self.competition.allows_draws
        settings = self.settings
        knocks_out = settings.style == "knockout" or (settings.seeded and stage)
        return not (settings.for_everyone or knocks_out)

    @cached_property
    def entered(self) -> Competition | None:
        """The competition with tonight's newcomers in it, if it takes anyone who plays."""
        league = self.competition
        if not (league and league.automatic and league.under_way):
            return league
        new = [
            tuple(replace(self.players[key], id=key) for key in side)
            for side in self.staying
            if side not in league.sides and (len(side) > 1) == league.settings.pairs
        ]
        room = MAX_ENTRANTS - len(league.entrants)
        return league.enter(new[:room], self.logged_at) if new else league

    @cached_property
    def progress(self) -> Progress:
        drawn = next((event.number for event in self.log if event.kind == "start"), None) or 0
        settings, entrants = self.settings, self.entrants
        seeds = {seed: side for seed, side in self.sides("seed") if side in entrants}
        knockout_calls = (n for n, e in enumerate(self.log, 1) if e.stage == groups.KNOCKOUT_STAGE)
        progress = Progress(
            entrants,
            [called for called in self._called if entrants.keys() >= {*called.sides}],
            settings.boards,
            seeds,
            drawn,
            points=(settings.win, settings.draw),
            competition=self.entered,
            most_matches=settings.most_matches,
            knockout_from=min(knockout_calls, default=inf),
        )
        # Two merged names have two places in the draw. They give up one that no match rests on.
        for seed, side in sorted(seeds.items(), reverse=True):
            if side in (others := {n: s for n, s in progress.seeds.items() if n != seed}).values():
                schedule, fewer = self.settings.schedule, replace(progress, seeds=others)
                progress = progress if schedule(progress).lost_in(schedule(fewer)) else fewer
        return progress

    @cached_property
    def schedule(self) -> Schedule:
        return self.settings.schedule(self.progress) if self.started else Schedule(())

    @cached_property
    def playing(self) -> list[CalledMatch]:
        """The matches on the boards. While an earlier one is mended, its sides are in no other."""
        playing: list[CalledMatch] = []
        for called in sorted(m for m in self.schedule.counted if m.running):
            if not any(called.persons & other.persons for other in playing):
                playing.append(called)
        return sorted(playing, key=lambda called: called.board)

    @property
    def on_hold(self) -> list[CalledMatch]:
        return [m for m in self.schedule.kept if m.running and m not in self.playing]

    @property
    def set_aside(self) -> list[CalledMatch]:
        """The matches that a changed result has left with no place in the night."""
        kept = {called.id for called in self.schedule.kept}
        return [called for called in self.progress.matches if called.id not in kept]

    def called_match(self, match_id: int) -> CalledMatch | None:
        return next((m for m in self.progress.matches if m.id == match_id), None)

    @cached_property
    def table(self) -> Sequence[Standing]:
        # Undoing a merge can leave a match with a pair that the night never had. It still counts.
        others = [m.result for m in self._called if m.result and m not in self.progress.matches]
        leg = self.competition.settings.leg if self.competition else 0
        results = [*self.schedule.results, *others]
        return standings(results, *self.progress.points, self.names, leg=leg)

    @property
    def has_final(self) -> bool:
        """Whether a bracket decides the night, and not its table."""
        return self.competition.kind == "cup" if self.competition else self.settings.seeded

    @property
    def bracket(self) -> Bracket[TieMatch] | None:
        if not (self.started and self.has_final):
            return None
        if self.competition:
            return self.competition.bracket
        after_groups = self.settings.style == "groups"
        draw = groups.knockout_stage(self.progress) if after_groups else self.progress
        return knockout.rounds_of(draw) if draw else None

    @property
    def winners(self) -> Sequence[SideIds]:
        """There are several where none of the table's rules can part them."""
        if self.schedule.winners is not None:
            return self.schedule.winners
        return [line.side for line in self.table if line.rank == 1]

    def _is_on(self, on: Switch, off: Switch, user_id: int | None = None) -> bool:
        turns = [e.kind for e in self.log if e.kind in (on, off) and e.user_id == user_id]
        return turns[-1:] == [on]

    @cached_property
    def _called(self) -> list[CalledMatch]:
        """The matches that are not void or abandoned, with each side as it is now."""
        called = []
        for position, event in enumerate(self.log, 1):
            match = self.matches.get(event.match or 0)
            if event.match and event.number and match and not match.dropped:
                sides = tuple(map(self.side_now, match.sides))
                called.append(
                    CalledMatch(
                        event.match,
                        event.number,
                        sides,
                        result=match.result and match.result._replace(sides=sides),
                        ended=LogTime(match.decided_at or event.at, position),
                        seated=match.seated,
                        stage=event.stage,
                        stayed_on=bool(event.player),
                        running=match.running,
                    )
                )
        return [each for each in called if are_apart(each.sides)]
