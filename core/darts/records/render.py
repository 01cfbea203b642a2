"""Tables and statistics as plain text."""

from collections.abc import Mapping, Sequence

from core.darts.competitions.standings import Record
from core.darts.games import GAMES
from core.darts.match.match import Match
from core.darts.records import stats
from core.darts.records.doubles import HitRate
from core.darts.records.stats import Tally
from core.darts.reported import Summary
from core.text import plural, table


def head_to_head(rivals: Sequence[tuple[int, Record]], names: Mapping[int, str]) -> str:
    rows = [[*map(str, record), names[rival]] for rival, record in rivals]
    return table([["W", "D", "L", "Against"], *rows])


def match_figures(match: Match) -> str | None:
    tallies = stats.match_tallies(match)
    return tally_tables(match.format.game, tallies, match.names) if tallies else None


def tally_tables(game: str, tallies: Sequence[Tally], names: Mapping[int, str]) -> str:
    measure = GAMES[game].measure
    first = {measure.heading: [measure.written(tally.average) for tally in tallies]}
    if GAMES[game].practice:
        first = {"Finished": [f"{tally.checkouts}/{tally.attempts}" for tally in tallies]}
        first["Best"] = [_best(tally.highest_finish) for tally in tallies]
    elif any(tally.wins or not tally.visits for tally in tallies):
        first = {"Won": [str(tally.wins) for tally in tallies], **first}
    tables = [first]
    if not any(tally.visits for tally in tallies):
        first.pop(measure.heading, None)
    elif GAMES[game].scoring_figures:
        first["First9"] = [measure.written(tally.first_nine) for tally in tallies]
        tables.append(
            {
                "Leg": [_best(tally.best_leg) for tally in tallies],
                "Out": [_best(tally.highest_finish) for tally in tallies],
                "100+": [str(tally.tons) for tally in tallies],
                "140+": [str(tally.ton_forties) for tally in tallies],
                "180": [str(tally.maximums) for tally in tallies],
            }
        )
    for variant, (heading, _) in GAMES[game].best_leg_labels.items():
        if any(variant in tally.best_legs for tally in tallies):
            first[heading] = [_best(tally.best_legs.get(variant)) for tally in tallies]
    who = [names[tally.player_id] for tally in tallies]
    return "\n\n".join(
        table([[*columns, ""], *zip(*columns.values(), who, strict=True)]) for columns in tables
    )


def tally_card(game: str, tally: Tally) -> str:
    measure = GAMES[game].measure
    average, wins = measure.written(tally.average), (str(tally.wins), "Wins")
    if not tally.visits:
        return table([wins])
    if GAMES[game].scoring_figures:
        start = next(iter(tally.best_legs), None)
        rows = [
            (average, "Average"),
            (measure.written(tally.first_nine), "First nine"),
            wins,
            (_best(tally.best_leg), f"Best leg, darts ({start})" if start else "Best leg"),
            (_best(tally.highest_finish), "Highest finish"),
            (str(tally.tons), "100+"),
            (str(tally.ton_forties), "140+"),
            (str(tally.maximums), "180"),
        ]
    else:
        labels = GAMES[game].best_leg_labels
        rows = [(average, measure.name), *([] if GAMES[game].practice else [wins])]
        if tally.attempts:
            rows.insert(
                0, (str(tally.checkouts), f"Checkouts in {plural(tally.attempts, 'attempt')}")
            )
        rows += [(str(darts), labels[n][1]) for n, darts in sorted(tally.best_legs.items())]
        rows += [(str(tally.highest_finish), "Highest finish")] if tally.highest_finish else []
    return table([*rows, (str(tally.visits), "Visits")])


def reported_card(own: Summary) -> str:
    rows = [
        (own.average and f"{own.average:.1f}", "Average"),
        (own.finish, "Highest finish"),
        (own.maximums, "180s"),
    ]
    return table([(str(figure), name) for figure, name in rows if figure is not None])


def hit_rate(rate: HitRate) -> str | None:
    hits, darts = rate
    if not darts:
        return None
    return f"Checkout {hits / darts:.0%}: {hits:,} of {plural(darts, 'dart')} at a double"


def record(line: Record) -> str:
    return f"Played {line.played}: won {line.won}, drawn {line.drawn}, lost {line.lost}"


def _best(figure: int | None) -> str:
    return str(figure or "-")
