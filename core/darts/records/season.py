"""A period's tables for singles and for pairs, and a season's champions and honours."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from core.darts.competitions.honours import Honour, listed
from core.darts.competitions.standings import Standing, side_name, standings
from core.darts.people.profiles import ENOUGH_VISITS
from core.darts.people.roster import Roster
from core.darts.records import stats
from core.darts.records.periods import LeagueRules
from core.darts.reported import Summary
from core.darts.results import Result, SideIds
from core.text import clip, plural


class Tables(NamedTuple):
    """A period's tables. A closed season keeps them, whatever later happens to its players."""

    singles: Sequence[Standing]
    pairs: Sequence[Standing]
    honours: Sequence[Honour] = ()
    """Only those of a closed season."""

    @classmethod
    def of(cls, scores: Counter[Result], roster: Roster, rules: LeagueRules) -> "Tables":
        singles, pairs = Counter[Result](), Counter[Result]()
        for result, times in scores.items():
            if in_tables(result, roster):
                (pairs if has_partners(result) else singles)[result] = times

        def shown(side: SideIds) -> bool:
            return any(map(roster.person, side))

        def ranked(results: Counter[Result]) -> list[Standing]:
            return standings(results, rules.win, rules.draw, roster.labels, shown=shown)

        return cls(ranked(singles), ranked(pairs))

    def names(self, roster: Roster) -> dict[int, str]:
        """Return today's names. A guest whose import was taken back has none."""
        people = (person for line in (*self.singles, *self.pairs) for person in line.side)
        return {person: roster.labels.get(person, "Removed") for person in people}

    def champions(self, names: Mapping[int, str]) -> list[str]:
        """Name the top of each table, in plain text."""
        titles = []
        for title, lines in (("Champion", self.singles), ("Pairs champions", self.pairs)):
            if top := [clip(side_name(line.side, names), 40) for line in lines if line.rank == 1]:
                titles.append(f"{title}{', shared' if top[1:] else ''}: {listed(top)}")
        return titles


def has_partners(result: Result) -> bool:
    return max(map(len, result.sides)) > 1


def in_tables(result: Result, roster: Roster) -> bool:
    """Return whether a result counts in a table, which one against the computer does not."""
    return all(map(roster.computer_ids.isdisjoint, result.sides))


def honours(
    x01_totals: Iterable[stats.Totals], roster: Roster, reported: Mapping[int, Summary]
) -> list[Honour]:
    """Return those that anyone holds. Reported figures have honours apart from scored darts."""
    totals = [each for each in x01_totals if each.player_id not in roster.computer_ids]
    tallies = stats.tallies(totals, wins={})
    # One lucky leg must not outdo a season's play, and only legs from one start can be compared.
    regulars = [tally for tally in tallies if tally.visits >= ENOUGH_VISITS] or tallies
    start = next(iter(stats.commonest_variants(totals)), 0)
    enough = max((own.legs for own in reported.values()), default=0) / 2
    averages = {person: own.average for person, own in reported.items() if own.legs >= enough}

    found = []
    for title, best, figures, written in (
        ("Best average", max, {t.player_id: t.average for t in regulars}, "{:.1f}".format),
        ("Most 180s", max, {t.player_id: t.maximums for t in tallies}, str),
        ("Highest finish", max, {t.player_id: t.highest_finish for t in tallies}, str),
        (
            f"Shortest leg of {start}",
            min,
            {t.player_id: t.best_legs.get(start) for t in tallies},
            lambda darts: plural(darts, "dart"),
        ),
        ("Best reported average", max, averages, "{:.1f}".format),
        ("Most reported 180s", max, {p: own.maximums for p, own in reported.items()}, str),
        ("Highest reported finish", max, {p: own.finish for p, own in reported.items()}, str),
    ):
        if figure := best(filter(None, figures.values()), default=None):
            holders = [person for person, own in figures.items() if own == figure]
            found.append(Honour(title, holders, written(figure)))
    return found
