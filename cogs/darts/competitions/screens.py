"""A competition's card, what lies behind More, and its forms."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from discord import ButtonStyle

from bot.ui.actions import Action
from bot.ui.limits import shorten
from bot.ui.markdown import code_block, escape, mention, small, stack
from bot.ui.paging import paged
from bot.ui.screens import (
    MENU_LENGTH,
    Button,
    Choice,
    Form,
    Menu,
    Row,
    Screen,
    TextField,
    UserPicker,
)
from cogs.darts.competitions import actions
from cogs.darts.competitions.actions import OnCompetition
from cogs.darts.competitions.bracket import bracket_picture
from cogs.darts.match.actions import ShowResult
from core.actor import Actor
from core.darts.competitions import agenda, commands, next_season, render, settings
from core.darts.competitions.commands import CompetitionContext, Exchange, Look, Manage, Withdraw
from core.darts.competitions.competition import Competition
from core.darts.competitions.standings import side_name, table_text, title_tie_break
from core.text import plural

TABLE_LINES = 16
BRACKET_ROUNDS = 4
"""How many rounds of a bracket can be read on a phone."""


def card(
    context: CompetitionContext, competition: Competition, now: float, note: str = "", page: int = 0
) -> Screen:
    names, button = competition.names | context.roster.labels, partial(_button, competition)
    screen = standings(competition, names, now, page, lambda n: button("", Look("page", n)).action)
    last = [
        button("Refresh", Look(page=page)),
        *picture_button(competition),
        button("More", Look("more")),
    ]
    rows: list[Row] = []
    if competition.closed:
        onward = button("Next season", Manage("next season"), ButtonStyle.primary)
        rows = [[onward], _exchanges(context, competition)]
    elif not competition.started:
        rows = _ways_in(competition, [_join(competition)])
        if len(competition.playing) > 1:
            last.insert(0, button("Start", commands.Start(), ButtonStyle.success))
    elif competition.champions and not competition.unplayed:
        rows = [[button("Close", Manage("close"), ButtonStyle.success)]]
    text, subject = stack(escape(note), screen.text), ("competition", competition.id)
    return replace(screen, text=text, rows=[*screen.rows, *rows, last], subject=subject)


def standings(
    competition: Competition,
    names: Mapping[int, str],
    now: float,
    page_number: int,
    turn_to: Callable[[int], Action],
) -> Screen:
    """Draw the list, the table or the bracket, with the buttons that a player wants under it."""
    lines, rows, picture = [f"### {escape(competition.title)}"], list[Row](), None
    won = competition.closed or competition.kind == "cup"
    if won and (champions := render.champions(competition, names)):
        honours = competition.final.honours if competition.final else ()
        lines += [f"🏆 **{escape(champions)}**", *(escape(each.text(names)) for each in honours)]
    elif competition.closed:
        lines.append("It was closed with no champion.")
    if competition.under_way and competition.unplayed:
        lines.append(_progress(competition, now))
        mine = Button("My matches", actions.Fixtures(competition=competition.id))
        which = actions.WhichResult(competition=competition.id)
        rows.append([mine, Button("Enter a result", which, ButtonStyle.primary)])
    notes: list[str | None] = []
    if not (competition.started and competition.entrants):
        entrants = render.listing(competition.playing, names, 1000)
        count = plural(len(competition.playing), "entrant")
        lines.append(escape(f"{count}: {entrants}") if entrants else "Nobody is in it yet.")
    elif competition.kind == "cup":
        lines.append(escape(render.final(competition.bracket, names) or ""))
        picture, key = bracket_picture(competition.bracket[-BRACKET_ROUNDS:], names, with_legs=True)
        lines.append(key or "")
    else:
        page = paged(competition.table, TABLE_LINES, page_number, turn_to)
        lines.append(code_block(table_text(page.items, names)))
        rows.append(page.buttons)
        shown = [line.side for line in page.items]
        notes.append(None if page.start else title_tie_break(competition.table, names))
        if not competition.closed:
            withdrawn = render.listing((s for s in shown if s not in competition.playing), names)
            notes += [
                render.in_hand(competition, shown, names),
                withdrawn and f"Withdrawn: {withdrawn}",
            ]
        notes.append(page.label if page.buttons else None)
    if disputed := [render.versus(fixture.sides, names) for fixture in competition.disputed]:
        notes.append(f"Disputed, and not counted: {render.joined(disputed, 150)}")
        ids = (fixture.match.id for fixture in competition.disputed if fixture.match)
        options = [Button(a, ShowResult(match=b)) for a, b in zip(disputed, ids, strict=True)]
        rows.append(Menu("Settle a dispute", [] if competition.closed else options[:MENU_LENGTH]))
    notes.append(render.terms(competition))
    return Screen(stack(*lines, *(small(escape(note)) for note in notes if note)), rows, picture)


def picture_button(competition: Competition) -> list[Button]:
    button = Button("Picture", actions.Picture(competition=competition.id))
    return [button] if competition.results else []


def more(context: CompetitionContext, competition: Competition, actor: Actor, page: int) -> Screen:
    """Show one person the rarer controls that they may use."""
    runs_it, names = competition.is_run_by(actor), competition.names | context.roster.labels
    rows: list[Row] = []
    own: list[Button] = []
    button = partial(_button, competition)
    if competition.under_way and competition.unplayed:
        everyone = actions.Fixtures(competition=competition.id, whose="all")
        own.append(Button("All fixtures", everyone))
    if not competition.closed:
        person = context.roster.member(actor.user_id)
        side = competition.side_of(person.id) if person else None
        if side and side in competition.playing:
            own.append(button("I withdraw", Withdraw(competition.sides[side].number)))
        elif not side:
            own.append(_join(competition))
    if runs_it and not competition.closed:
        rows += _ways_in(competition, [])
        leavers = [
            button(shorten(side_name(side, names), 80), Withdraw(entrant.number))
            for side, entrant in competition.sides.items()
            if entrant.status in ("playing", "withdrawn")
        ]
        menu = paged(leavers, MENU_LENGTH, page, lambda n: button("", Look("more", n)).action)
        rows += [Menu("Withdraw someone", menu.items), menu.buttons]
    last = [button("Rename", Look("rename"))] if runs_it else []
    if runs_it and competition.under_way:
        last.append(button("Close", Manage("close")))
    if actor.moderator and competition.closed:
        last.append(button("Reopen", Manage("reopen")))
    if runs_it:
        last.append(button("Delete", Manage("delete"), ButtonStyle.danger))
    who = "The moderators run it."
    if user := competition.organiser:
        known = context.roster.member(user)
        who = f"{escape(known.name) if known else mention(user)} and the moderators run it."
    text = stack(f"### {escape(competition.title)}", who, small(escape(render.terms(competition))))
    return Screen(text, [own, *rows, last], private=True)


def form(competition: Competition, view: str) -> Form:
    if view == "rename":
        named = actions.Submit(competition=competition.id, what="rename")
        return Form("Rename", named, [TextField("text", "New name", default=competition.name)])
    if view == "settings":
        return _settings_form(competition)
    typed = actions.Submit(competition=competition.id, what="names")
    if view == "partner":
        return Form("Join", typed, [TextField("text", "You and your partner", default="me + ")])
    example = "Cy + Di, Ed + Flo" if competition.settings.pairs else "Cy, Di, Ed"
    return Form.of_text("Add guests", "Names, with commas between", example, typed)


def _settings_form(competition: Competition) -> Form:
    rules, league = competition.settings, competition.kind == "league"
    values = asdict(rules.format) if rules.has_length else asdict(rules.format) | {"legs": None}

    def choice(name: str, choices: Mapping[str, Mapping[str, Any]]) -> Choice:
        fitting = (label for label, own in choices.items() if own.items() <= values.items())
        chosen = next(fitting, "As it is")
        return Choice(name.lower(), name, {label: label for label in (*choices, chosen)}, chosen)

    fields: list[Choice | TextField] = [
        choice("Game", settings.game_choices()),
        choice("Length", settings.length_choices(draws=league)),
        TextField("days", "Days for each round; 0 for no limit", default=str(rules.days)),
    ]
    if league:
        points = f"{rules.win}, {rules.draw}, {rules.leg}"
        fields.append(TextField("meetings", "How often all meet", default=str(rules.meetings)))
        fields.append(TextField("points", "Points for a win, a draw and a leg", default=points))
    return Form("Settings", actions.Submit(competition=competition.id, what="settings"), fields)


def _progress(competition: Competition, now: float) -> str:
    """Say which round it is, when that is due, and how much has been played."""
    round_ = agenda.present_round(competition, now)
    due = competition.due_at(round_)
    title = competition.round_title(round_) + (f", due <t:{due:.0f}:d>" if due else "")
    if competition.kind == "cup":
        waiting = (fixture for fixture in competition.unplayed if fixture.round == round_)
        ties = [render.versus(f.sides, competition.names) for f in waiting]
        return f"{title}: {escape(render.joined(ties, 150))}"
    played = f"{len(competition.results):,} of {len(competition.fixtures):,} played"
    return f"{title} · {played}" if due else played


def _ways_in(competition: Competition, first: Sequence[Button]) -> list[Row]:
    pairs = competition.settings.pairs
    picked = actions.Submit(competition=competition.id, what="pair" if pairs else "members")
    picker = UserPicker("Add a pair", picked, 2) if pairs else UserPicker("Add members", picked)
    guests = _button(competition, "Add guests", Look("names"))
    return [[*first, guests, _button(competition, "Settings", Look("settings"))], picker]


def _join(competition: Competition) -> Button:
    if competition.settings.pairs:
        return _button(competition, "Join", Look("partner"), ButtonStyle.primary)
    joins = actions.Submit(competition=competition.id, what="join")
    return Button("Join", joins, ButtonStyle.primary)


def _exchanges(context: CompetitionContext, league: Competition) -> Menu:
    options = [
        _button(league, f"{label} {other.name}", Exchange(other.id, other_is_lower))
        for other in next_season.partners(league, context.listed)
        for label, other_is_lower in (("The bottom go down to", True), ("The top go up to", False))
    ]
    return Menu("Exchange with another league", options[:MENU_LENGTH])


def _button(
    competition: Competition,
    label: str,
    command: commands.Pressed,
    style: ButtonStyle = ButtonStyle.secondary,
) -> Button:
    return Button(label, OnCompetition(competition=competition.id, command=command), style)
