"""What a match is a part of: a night, a fixture, both or neither."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from core.actor import Actor
from core.darts.competitions import counting
from core.darts.competitions.competition import Competition
from core.darts.format import Format
from core.darts.match.amendments import Amendment
from core.darts.match.match import Match
from core.darts.match.rights import Rights
from core.darts.night import render
from core.darts.night.night import Night
from core.darts.night.rights import rights_at
from core.errors import InputError


@dataclass(frozen=True)
class Occasion:
    match: Match
    """As it was before the command that is being decided."""
    now: float
    night: Night | None
    """The one that called it."""
    competition: Competition | None
    """The one that gave it a fixture."""
    closed_season: int | None
    under_way: Sequence[Competition] = ()

    @property
    def arranged(self) -> bool:
        return bool(self.night or self.competition)

    @property
    def allows_draws(self) -> bool:
        if night := self.night:
            return night.allows_draws(next(e.stage for e in night.log if e.match == self.match.id))
        return not self.competition or self.competition.allows_draws

    @cached_property
    def rights(self) -> Rights:
        rights = rights_at(self.night, self.match, self.now) if self.night else Rights()
        if own := self.competition:
            closed = own.title if own.closed else None
            return replace(rights, fixture=True, organiser=own.organiser, closed=closed)
        closed = f"Season {self.closed_season}" if self.closed_season else None
        return replace(rights, closed=closed)

    def warning(self, after: Match) -> str | None:
        if self.competition and (in_cup := counting.warning(self.competition, after)):
            return in_cup
        return render.warning(self.night, self.match, after) if self.night else None

    def require_countable(self, competition_id: int, actor: Actor) -> tuple[str, Format]:
        if self.competition and self.competition.fixture_of(self.match.id):
            raise InputError(f"That match counts in {self.competition.title} already.")
        chosen = next((each for each in self.under_way if each.id == competition_id), None)
        if not chosen:
            raise InputError("That league or cup is no longer under way.")
        counting.require_place_for(self.match, chosen, self.now)
        counting.require_entering(chosen, self.match, actor, self.now)
        if not chosen.is_run_by(actor) or self.match.ruled_by == "moderator":
            self.rights.require("change", self.match, actor, self.now)
        return chosen.title, chosen.settings.format

    def require_uncountable(self, by: Amendment) -> str:
        own = self.competition
        if self.night or not (own and self.match.result and own.fixture_of(self.match.id)):
            raise InputError("That match has no result in a league or a cup to take out now.")
        if by.basis == "asked":
            raise InputError("Ask its winner or the organiser to make your defeat a friendly.")
        return own.title
