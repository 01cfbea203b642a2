"""How advice and the list of routes look."""

from itertools import zip_longest
from math import ceil

from discord import ButtonStyle

from bot.ui.markdown import code_block, escape, headlined, small, stack
from bot.ui.paging import paged
from bot.ui.screens import Attachment, Button, Form, Screen
from cogs.darts.checkout.actions import VisitAction
from cogs.darts.match.actions import Practise
from core.darts.board import written
from core.darts.checkout import picture
from core.darts.checkout.advice import Advice, answer, best_first
from core.darts.checkout.question import Question, read_darts
from core.darts.checkout.render import advice_lines, win_line
from core.darts.checkout.routes import Route
from core.darts.checkout.strategy import Strategies
from core.darts.countdown import Countdown
from core.darts.people.profiles import Profile
from core.darts.visits import Darts
from core.text import plural

ROUTES_PER_PAGE = 12
PRACTISE = Button("Practise 121", Practise(game="121"))


def draw(visit: VisitAction, typed: str, strategies: Strategies) -> Screen:
    """Show the visit after its step. `typed` is the text of the form, if the step is "typed"."""
    start, thrown = visit.question, visit.beds
    if visit.step == "back":
        thrown = thrown[:-1]
    elif visit.step == "typed":
        readings = read_darts(typed, start.countdown(thrown))
        if len(readings) > 1:
            return _which_reading(visit, readings)
        [beds] = readings
        thrown += beds
    countdown = start.countdown(thrown)
    if countdown.stage != "throwing":
        return _end_of_visit(visit.then("aim", thrown), countdown)
    question = start.after(thrown)
    if visit.step == "routes":
        return _all_routes(visit, question.score, best_first(question, strategies))
    return _advice_screen(visit.then("aim", thrown), question, answer(question, strategies))


def bed_form(visit: VisitAction) -> Form:
    hint = "T19 · D16 · 5 · 25 · bull · miss"
    return Form.of_text("Where did it land?", "Bed", hint, visit.then("typed"))


def _advice_screen(visit: VisitAction, question: Question, advice: Advice) -> Screen:
    lines = headlined(advice_lines(question, advice) + win_line(advice))
    text = stack(lines, _thrown(visit), _terms(visit, question))
    if not advice.route:
        return Screen(text, [_back(visit)])
    outcomes = [
        Button(
            str(bed),
            visit.then("aim", (*visit.beds, bed)),
            ButtonStyle.primary if bed == advice.route.beds[0] else ButtonStyle.secondary,
        )
        for bed in advice.outcomes
    ]
    board, views = None, [Button("Board", visit.then("aim", board=True))]
    if visit.board:
        board = Attachment("route.png", picture.draw(advice.route), picture.alt_text(advice.route))
        views = [Button("Hide board", visit.then("aim", board=None))]
    if advice.finish and question.darts > 1:
        views.append(Button("All routes", visit.then("routes")))
    steps = [Button("Other bed", visit.then("ask")), *_back(visit)]
    if visit.beds:
        return Screen(text, [outcomes, steps + views], board)
    rows = [outcomes, steps + views, [PRACTISE]]
    return Screen(stack(text, "**Where did the dart land?**"), rows, board)


def _end_of_visit(visit: VisitAction, countdown: Countdown) -> Screen:
    start, left, bust = visit.question, countdown.left, countdown.stage == "bust"
    if countdown.stage == "finished":
        headline = f"### 🎯 Game shot: {countdown.start}!"
        return Screen(stack(headline, _thrown(visit)), [[PRACTISE, *_back(visit)]])
    if bust and not start.bust_score_is_known:
        text = "You go back to the score that this visit began on. Give it to `/checkout`."
        return Screen(stack("### Bust", _thrown(visit), text), [_back(visit)])
    headline = f"Bust: back to {left}" if bust else f"{left} left"
    # The opponents are left out, as they will have thrown by then.
    question = Question(left, out=start.out, average=start.average, double=start.double)
    onward = VisitAction.start(question, visit.whose, visit.board)
    buttons = [Button("Next visit", onward, ButtonStyle.primary), *_back(visit)]
    return Screen(stack(f"### {headline}", _thrown(visit)), [buttons])


def _all_routes(visit: VisitAction, score: int, routes: tuple[Route, ...]) -> Screen:
    """The first page grows to hold every short finish, in two columns if there are many."""
    lines = [f"{number:>3}. {route}" for number, route in enumerate(routes, 1)]
    first = max(ROUTES_PER_PAGE, 1 + sum(route.is_short for route in routes[1:]))
    starts = range(first, len(lines), ROUTES_PER_PAGE)
    pages = [lines[:first], *(lines[start : start + ROUTES_PER_PAGE] for start in starts)]
    page = paged(pages, 1, visit.page, lambda number: visit.then("routes", page=number))
    [shown] = page.items
    if len(shown) > ROUTES_PER_PAGE:
        half = ceil(len(shown) / 2)
        columns = zip_longest(shown[:half], shown[half:], fillvalue="")
        shown = [f"{left:13}{right}".rstrip() for left, right in columns]
    text = stack(
        f"### {score}: {plural(len(lines), 'route')}",
        code_block("\n".join(shown)) if shown else None,
        small(page.label) if page.buttons else None,
    )
    return Screen(text, [[*page.buttons, Button("Advice", visit.then("aim"))]])


def _which_reading(visit: VisitAction, readings: dict[Darts, Countdown]) -> Screen:
    lines = (_meaning(written(beds), countdown) for beds, countdown in readings.items())
    buttons = [Button(written(beds), visit.then("aim", visit.beds + beds)) for beds in readings]
    back = Button("Back", visit.then("aim"))
    return Screen(stack("### Which was it?", *lines), [buttons[:5], [back]])


def _meaning(darts: str, countdown: Countdown) -> str:
    if countdown.stage == "finished":
        return f"{darts} finishes."
    return f"{darts} busts." if countdown.stage == "bust" else f"{darts} leaves {countdown.left}."


def _back(visit: VisitAction) -> list[Button]:
    return [Button("Back", visit.then("back"))] if visit.beds else []


def _thrown(visit: VisitAction) -> str | None:
    return f"From {visit.score}: {visit.thrown}" if visit.thrown else None


def _terms(visit: VisitAction, question: Question) -> str:
    level = str(Profile(question.average, question.double))
    whose = f"for {escape(visit.whose)}" if visit.whose else ""
    parts = [plural(question.darts, "dart"), f"{question.out} out", whose, level]
    lines = " · ".join(filter(None, parts)), _against(question)
    return stack(*(small(line) for line in lines if line))


def _against(question: Question) -> str:
    match question.opponents:
        case [only] if only.name:
            return f"{escape(only.name)} on {only.score}"
        case [only] if only.average:
            return f"opponent on {only.score}, average {only.average:g}"
        case [only]:
            return f"opponent on {only.score}"
        case [nearest, *_]:
            return f"{len(question.opponents)} opponents, the nearest on {nearest.score}"
    return ""
