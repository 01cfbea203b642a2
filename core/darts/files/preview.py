"""What is shown of a file before it is imported."""

from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from core import names
from core.actor import Actor
from core.darts.files.choices import Choices, Question
from core.darts.files.columns import Layout
from core.darts.files.earlier import written
from core.darts.files.imports import ImportContext, Plan, plan
from core.darts.files.reading import open_sheet, read_results
from core.darts.people.roster import Roster
from core.darts.records.dates import latest_day
from core.darts.records.periods import day_of
from core.text import clip, plural

NAMES_SHOWN = 12
NAMES_COMPARED = 200
RESULTS_SHOWN = 3


class Preview(NamedTuple):
    text: str
    answers: Mapping[str, Choices]
    columns_note: str = ""
    layout: Layout | None = None
    """None if there are no columns to choose."""
    plan: Plan | None = None
    """None until every question is answered."""


def preview(
    state: ImportContext, data: bytes, choices: Choices, actor: Actor, now: float
) -> Preview:
    """Return what a file would add, or the question that must be answered first."""
    columns_note, layout = "", None
    try:
        sheet = open_sheet(data, choices, state.remembered)
        columns_note, layout = " ".join(sheet.describe()), None if sheet.is_grid else sheet.layout
        known = set(map(names.fold, state.roster.guests))
        file = read_results(sheet, choices, latest_day(now), known)
        planned = plan(state, file, choices, actor, now)
    except Question as question:
        return Preview(question.cause, question.answers, columns_note.strip(), layout)
    earlier = [each.row.row for each in planned.new if each.result.decided_at < state.season_start]
    file.note("In a closed season, which counts them only if you reopen it", earlier)
    file.note("No date, so today", [each.row.row for each in planned.new if not each.row.played])
    lines = [
        f"Import {plural(len(planned.new), 'result')}?",
        *_sample(planned),
        *_new_names(planned, state.roster),
        *file.notes,
    ]
    return Preview("\n".join(lines), file.other_readings, columns_note, layout, planned)


def _sample(planned: Plan) -> list[str]:
    results = [each.result for each in planned.new]
    called = {number: player.name for number, player in planned.players.items()}
    lines = [
        f"{day_of(r.decided_at):%d %b %Y}: {written(r, called)}" for r in results[:RESULTS_SHOWN]
    ]
    if more := len(results[RESULTS_SHOWN:]):
        last = day_of(max(result.decided_at for result in results))
        lines.append(f"and {more:,} more, up to {last:%d %b %Y}")
    return lines


def _new_names(planned: Plan, roster: Roster) -> list[str]:
    """List the new guests, and first those who may be someone else under another name."""
    ids = dict.fromkeys(person for each in planned.new for person in chain(*each.result.sides))
    new = [planned.players[n].name for n in ids if n < 0 and not planned.players[n].user_id]
    known = {names.fold(player.name): player.name for player in roster.members_and_guests}
    doubtful = {}
    for name in new[:NAMES_COMPARED]:
        folded = names.fold(name)
        if name in planned.known_names:
            doubtful[name] = f"{name} (renamed or removed since an earlier import)"
        elif like := next((known[n] for n in known if names.resembles(folded, n)), None):
            doubtful[name] = f"{name} (like {like})"
        known[folded] = name
    listed = [*doubtful.values(), *(name for name in new if name not in doubtful)]
    more = " and more" if len(new) > NAMES_SHOWN else ""
    lines = [f"{plural(len(new), 'new name')}: {clip(', '.join(listed[:NAMES_SHOWN]), 240)}{more}."]
    if doubtful:
        lines.append("If two names are one person, merge them in /darts players.")
    return lines if new else []
