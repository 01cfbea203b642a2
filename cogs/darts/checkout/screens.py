"""How advice and the list of routes look."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui.markdown import code_block, escape, headlined, small, stack
from bot.ui.paging import paged
from bot.ui.screens import Attachment, Button, Screen
from cogs.darts.checkout.actions import Advise, AskBed, Back, InVisit, Picture, Routes
from core.darts.checkout.advice import Advice
from core.darts.checkout.question import Question
from core.darts.checkout.render import advice_lines
from core.darts.checkout.routes import Route
from core.darts.records.profiles import Profile
from core.darts.throwing import Progress
from core.text import plural

ROUTES_PER_PAGE = 12


def advice_screen(
    visit: InVisit, question: Question, advice: Advice, picture: Attachment | None = None
) -> Screen:
    text = stack(headlined(advice_lines(question, advice)), _thrown(visit), _terms(visit, question))
    aim = advice.route and advice.route.beds[0]
    outcomes = [
        Button(
            str(bed),
            Advise.of(visit, (*visit.beds, bed)),
            ButtonStyle.primary if bed == aim else ButtonStyle.secondary,
        )
        for bed in advice.outcomes
    ]
    steps = [Button("Other bed", AskBed.of(visit))] if outcomes else []
    views = []
    if advice.route:
        hide = Button("Hide board", Advise.of(visit))
        views.append(hide if picture else Button("Board", Picture.of(visit)))
    if advice.finish:
        views.append(Button("All routes", Routes.of(visit)))
    return Screen(text, [outcomes, [*steps, *_back(visit), *views]], picture)


def ended_screen(visit: InVisit, progress: Progress) -> Screen:
    if progress.stage == "finished":
        return Screen(stack(f"### 🎯 Game shot: {visit.score}!", _thrown(visit)), [_back(visit)])
    score = progress.next.score
    headline = f"Bust: back to {score}" if progress.stage == "bust" else f"{score} left"
    onward = Button("Next visit", Advise.start(progress.next, visit.whose), ButtonStyle.primary)
    return Screen(stack(f"### {headline}", _thrown(visit)), [[onward, *_back(visit)]])


def routes_screen(visit: Routes, question: Question, routes: Sequence[Route]) -> Screen:
    page = paged(routes, ROUTES_PER_PAGE, visit.page, lambda page: Routes.of(visit, page=page))
    lines = (f"{number:>3}. {route}" for number, route in enumerate(page.items, page.start + 1))
    text = stack(
        f"### {question.score}: {plural(len(routes), 'route')}",
        code_block("\n".join(lines)) if routes else None,
        small(f"Best first · {page.label}"),
        _terms(visit, question),
    )
    return Screen(text, [[*page.buttons, Button("Advice", Advise.of(visit))]])


def _back(visit: InVisit) -> list[Button]:
    return [Button("Back", Back.of(visit))] if visit.beds else []


def _thrown(visit: InVisit) -> str | None:
    return f"From {visit.score}: {visit.thrown}" if visit.thrown else None


def _terms(visit: InVisit, question: Question) -> str:
    level = str(Profile(question.average, question.double))
    whose = f"for {escape(visit.whose)}" if visit.whose else ""
    parts = [plural(question.darts, "dart"), f"{question.out} out", whose, level]
    return small(" · ".join(filter(None, parts)))
