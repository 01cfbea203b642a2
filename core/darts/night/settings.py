"""How a night is played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from core.darts.board import Rule
from core.darts.competitions.competition import Competition
from core.darts.competitions.place import chosen, named, place_league
from core.darts.competitions.settings import LENGTH, game_choices, length_choices
from core.darts.format import DEFAULT_GAME, Beds, Format
from core.darts.games import GAMES, format_for
from core.darts.night.fixtures import competition_fixtures
from core.darts.night.groups import SMALLEST_GROUP, groups
from core.darts.night.knockout import knockout
from core.darts.night.meetings import round_robin
from core.darts.night.queues import everyone_plays, winner_stays
from core.darts.night.schedule import Progress, Schedule
from core.errors import InputError

Style = Literal["winner-stays", "knockout", "round-robin", "league", "groups"]
"""What the command calls `format`. In the code, a `Format` belongs to one match.

"league" is also the style of a night that plays a cup.
"""

Pairs = Literal["given", "drawn"]

MAX_BOARDS = 4
MOST_MATCHES = 20
NAMED = "competition:"
"""In the form's list of formats, this stands before the name of a league or a cup."""
GAME_OPTIONS = ("points", "out", "in_", "beds", "rounds", "handicap")

STYLES: dict[Style, tuple[str, Callable[[Progress], Schedule]]] = {
    "winner-stays": ("Winner stays on", winner_stays),
    "knockout": ("Knockout", knockout),
    "round-robin": ("Round robin", round_robin),
    "league": ("League", competition_fixtures),
    "groups": ("Groups, then knockout", groups),
}


@dataclass(frozen=True, slots=True)
class NightSettings:
    style: Style = "winner-stays"
    boards: int = 1
    game: str = DEFAULT_GAME
    points: int | None = None
    legs: int | None = None
    rounds: int | None = None
    handicap: bool = False
    sets: int | None = None
    best_of: int | None = None
    out: Rule | None = None
    in_: Rule | None = None
    beds: Beds | None = None
    pairs: Pairs | None = None
    competition_id: int | None = None
    """Whose fixtures a "league" night plays. It is None until a new league is stored."""
    most_matches: int | None = None
    """For each side, of those fixtures."""
    win: int = 2
    draw: int = 1
    """The place's points at the start, so that changing them later changes no group's order."""

    def amended(self, given: Mapping[str, Any]) -> "NightSettings":
        """Return these settings with the options `given`, less any that those rule out."""
        dropped: list[str] = [*LENGTH] if given.keys() & LENGTH else []
        if (game := given.get("game", self.game)) != self.game:
            dropped += GAME_OPTIONS
        if GAMES[game].for_everyone:
            dropped += ["style", "boards", "best_of"]
        defaults = {option: getattr(NightSettings(), option) for option in dropped}
        settings = replace(self, **defaults | dict(given))
        if settings.style != "league":
            if given.get("most_matches"):
                raise InputError("matches is for a league's or a cup's night.", "format:league")
            settings = replace(settings, competition_id=None, most_matches=None)
        settings._check()
        return settings

    def with_options(
        self, options: Mapping[str, Any], competitions: Sequence[Competition]
    ) -> "NightSettings":
        """Like `amended`, but the options may name a competition, whose own rules then hold."""
        given, competition = dict(options), None
        if (name := given.pop("competition", None)) is not None:
            if competition := chosen(name, competitions):
                given["style"] = "league"
            elif given.get("style", self.style) == "league":
                given["style"] = "round-robin"  # of friendlies
        elif self.competition_id and "style" not in given:
            competition = _carried_over(self.competition_id, competitions)
        settings = self.amended(given)
        if settings.style != "league":
            return settings
        competition = competition or place_league(competitions, pairs=bool(settings.pairs))
        if not competition:
            return replace(settings, competition_id=None)
        competition.require_under_way()
        rules = competition.settings
        own: dict[str, Any] = {"style": "league", "competition_id": competition.id}
        if competition.automatic:
            return settings.amended(
                own | {"pairs": (settings.pairs or "given") if rules.pairs else None}
            )
        if competition.id != self.competition_id:
            # The last night's handicap or length must not carry over into other fixtures.
            settings = NightSettings("league", self.boards).amended(given)
        own |= {"game": DEFAULT_GAME, **rules.match, "pairs": "given" if rules.pairs else None}
        return settings.amended(own)

    @property
    def format(self) -> Format:
        return format_for(**{o: getattr(self, o) for o in ("game", *LENGTH, *GAME_OPTIONS)})

    @property
    def seeded(self) -> bool:
        return self.style in ("knockout", "groups")

    @property
    def fewest_sides(self) -> int:
        return SMALLEST_GROUP if self.style == "groups" else 2

    @property
    def sides_are(self) -> str:
        return "pairs" if self.pairs else "players"

    @property
    def for_everyone(self) -> bool:
        return GAMES[self.game].for_everyone

    @property
    def title(self) -> str:
        return "Everyone plays" if self.for_everyone else STYLES[self.style][0]

    def schedule(self, progress: Progress) -> Schedule:
        if self.for_everyone:
            return everyone_plays(progress, GAMES[self.game].max_sides)
        return STYLES[self.style][1](progress)

    def _check(self) -> None:
        game = self.format.game
        if not 1 <= self.boards <= MAX_BOARDS:
            raise InputError(f"A night has 1 to {MAX_BOARDS} boards.", "boards:2")
        if not 0 <= (self.most_matches or 0) <= MOST_MATCHES:
            cause = f"Each side plays 1 to {MOST_MATCHES} matches, or 0 for no limit."
            raise InputError(cause, "matches:3")
        if self.for_everyone and (self.style, self.boards) != ("winner-stays", 1):
            raise InputError(
                f"At a night, {game} is one game for everyone, so it has no format and one board.",
                f"game:{game}",
            )
        if self.for_everyone and self.best_of:
            raise InputError("best_of is for two sides. Use legs, which is first to.", "legs:3")


def _carried_over(competition_id: int, competitions: Sequence[Competition]) -> Competition | None:
    """Return a competition or its next season, or None for the place's league of the day."""
    if not (last := next((each for each in competitions if each.id == competition_id), None)):
        raise InputError("The night's league or cup has been deleted.", "format:round-robin")
    return None if last.automatic else named(last.name, competitions)


def form_choices() -> dict[str, dict[str, dict[str, Any]]]:
    """Return the fields of the settings form. Each choice has a label, and options that it sets."""
    sides = {"Singles": None, "Pairs, drawn": "drawn", "Pairs, given": "given"}
    return {
        "Format": {title: {"style": style} for style, (title, _) in STYLES.items()},
        "Game": game_choices(),
        "Length": length_choices(),
        "Boards": {str(boards): {"boards": boards} for boards in range(1, MAX_BOARDS + 1)},
        "Sides": {
            label + " (handicap)" * handicap: {"pairs": pairs, "handicap": handicap}
            for handicap in (False, True)
            for label, pairs in sides.items()
        },
    }


def chosen_in(settings: NightSettings, choices: Mapping[str, Mapping[str, Any]]) -> str | None:
    """Return the label of the choice that `settings` has, if the form offers it."""
    values = asdict(settings) | asdict(settings.format)
    return next((label for label, own in choices.items() if own.items() <= values.items()), None)


def options_from(form: Mapping[str, str]) -> dict[str, Any]:
    """Read a submitted form. It cannot hide the fields that a game has no use for, so skip them."""
    options: dict[str, Any] = {}
    for field, choices in form_choices().items():
        options |= choices.get(form.get(field.lower(), ""), {})
    if (format_ := form.get("format", "")).startswith(NAMED):
        options["competition"] = format_.removeprefix(NAMED)
    elif GAMES[options.get("game", DEFAULT_GAME)].for_everyone:
        options |= {"style": "winner-stays", "boards": 1}
    return options
