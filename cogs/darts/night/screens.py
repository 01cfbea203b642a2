"""The night's card and its summary, and what the night adds to a scoreboard."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui.limits import shorten
from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.screens import MENU_LENGTH, Attachment, Button, Form, Menu, Row, Screen, in_rows
from cogs.darts.night.actions import OnNight, Origin, TypedGuests, Watch
from core.darts.match import Match
from core.darts.night import commands, decisions, knockout, picture, render
from core.darts.night.commands import Call, Invite, Look, Mark, NightContext
from core.darts.night.night import Night
from core.darts.records.standings import table_text
from core.darts.records.stats import Tally
from core.text import clip, plural

LABEL_LENGTH = 80
ALT_TEXT_LENGTH = 1024


def card(context: NightContext, note: str = "", *, more: bool = False) -> Screen:
    night = context.night
    resting = render.listing(night, night.progress.who_is("sitting out"))
    if night.started:
        waiting = render.queue(night) or render.after_that(night)
        state = [*render.now_playing(night), *render.up_next(night), waiting]
    else:
        here = night.progress.who_is("here")
        state = [f"{plural(len(here), 'player')}: {render.listing(night, here)}"] if here else []
    bracket, key = _bracket(night)
    text = stack(
        "### Darts night",
        _plain(note, *state, resting and f"Sitting out: {resting}"),
        None if night.started else "Press Join to play, and Start when all are in.",
        None if bracket else _table(night),
        key,
        small(render.terms(night)),
    )
    rows = _more(context) if more else _controls(context)
    return Screen(text, rows, bracket, subject=("night", night.id))


def summary(night: Night, tallies: Sequence[Tally]) -> Screen:
    bracket, key = _bracket(night)
    text = stack(
        f"### {escape(render.result(night))}",
        _plain(*render.highlights(night, tallies)),
        _table(night),
        key,
        small(render.terms(night)),
        small("`/darts night` opens a new one."),
    )
    return Screen(text, [[_button("Refresh", night, Look())]], bracket, subject=("night", night.id))


def footer(night: Night, match: Match) -> tuple[str, Sequence[Button]]:
    """Return what the night adds to a scoreboard, and for a result the buttons that lead on."""
    fixture, over, aside = night.fixture(match.id), night.is_over(match.active_at), None
    if fixture in night.set_aside:
        aside = "An earlier result has changed, so this no longer counts tonight."
    elif fixture in night.on_hold:
        aside = "On hold while an earlier result is mended."
    if fixture and fixture.running:
        parts = [render.board_and_title(night, fixture), None if over else render.after_that(night)]
        line = aside or " · ".join(filter(None, parts))
        return line and small(escape(line)), ()
    if over:
        summary = _button("Night's summary", night, Look(), "result", ButtonStyle.primary)
        return f"**{escape(render.result(night))}.**", [summary]
    playing = [] if night.schedule.next else render.now_playing(night)
    text = _plain(aside, *playing, *render.up_next(night), render.after_that(night))
    return text, [*_calls(night, "result"), _button("Night's card", night, Look(), "result")]


def moved_on(night: Night, note: str) -> Screen:
    """Answer a press on a result that has been overtaken."""
    text = _plain(note, *render.now_playing(night), *render.up_next(night))
    return Screen(text, in_rows(_calls(night, "question") + _scoreboards(night), 2), private=True)


def guests_form(night: Night) -> Form:
    typed = TypedGuests(night=night.id)
    return Form.of_text("Add guests", "Names, with commas between", "Cy, Di, Ed", typed)


def _controls(context: NightContext) -> list[Row]:
    night = context.night
    others = [_button("Refresh", night, Look()), _button("More", night, Look("more"))]
    if night.started:
        onward = _calls(night, "card") + _scoreboards(night)
        return [*in_rows(onward, 2), [_button("Join", night, commands.Join()), *others]]
    join = _button("Join", night, commands.Join(), style=ButtonStyle.primary)
    start = _button("Start", night, Call(), style=ButtonStyle.success)
    guests = _button("Add guests", night, commands.AskGuests())
    return [[join, guests], _regulars(context), [start, *others]]


def _more(context: NightContext) -> list[Row]:
    night = context.night
    names = {player: clip(night.names[player], 40) for player in night.listed}
    rests = [
        _button(f"{name} sits out", night, Mark("sitting out", player))
        if night.people[player].presence == "here"
        else _button(f"{name} is back", night, Mark("here", player))
        for player, name in names.items()
    ]
    removals = [_button(f"Remove {name}", night, Mark("left", p)) for p, name in names.items()]
    lock = commands.Lock(not night.locked)
    return [
        [
            _button("Back", night, Look()),
            _button("Add guests", night, commands.AskGuests()),
            _button("Repost", night, Look("repost")),
        ],
        [
            _button("I sit out", night, Mark("sitting out")),
            _button("I'm leaving", night, Mark("left")),
        ],
        _regulars(context),
        _menu("Sit someone out, or back in", rests),
        _menu("Remove someone", removals),
        [
            _button("Lock list" if lock.locked else "Unlock list", night, lock),
            _button("End night", night, commands.End(), style=ButtonStyle.danger),
        ],
    ]


def _regulars(context: NightContext) -> Row:
    night, regulars = context.night, context.regulars
    options = [_button(f"All {len(regulars)}", night, Invite())] if len(regulars) > 1 else []
    options += [_button(player.name, night, Invite(player.id)) for player in regulars]
    return _menu("Add from last time", options[:MENU_LENGTH])


def _menu(placeholder: str, options: Sequence[Button]) -> Row:
    return Menu(placeholder, options) if options else ()


def _button(
    label: str,
    night: Night,
    command: commands.Pressed,
    origin: Origin = "card",
    style: ButtonStyle = ButtonStyle.secondary,
) -> Button:
    action = OnNight(night=night.id, origin=origin, command=command)
    return Button(shorten(label, LABEL_LENGTH), action, style)


def _calls(night: Night, origin: Origin) -> list[Button]:
    labels = {
        decisions.call_for(night, p): render.versus(night, p.sides) for p in night.schedule.next
    }
    green = ButtonStyle.success
    return [_button(f"Next: {label}", night, call, origin, green) for call, label in labels.items()]


def _scoreboards(night: Night) -> list[Button]:
    labels = {f.match: f"Score {render.versus(night, f.sides)}" for f in night.playing}
    return [
        Button(shorten(label, LABEL_LENGTH), Watch(match=match), ButtonStyle.primary)
        for match, label in labels.items()
    ]


def _plain(*lines: str | None) -> str:
    return escape(stack(*lines))


def _table(night: Night) -> str | None:
    return code_block(table_text(night.table, night.names)) if night.table else None


def _bracket(night: Night) -> tuple[Attachment | None, str | None]:
    """Return the picture, and a key to any names that it cannot spell."""
    if not (night.started and night.settings.style == "knockout"):
        return None, None
    names = {side: render.name(night, side, 32) for side in night.entrants}
    rounds, labels = knockout.bracket(night.progress), picture.labels(names)
    ties = (render.versus(night, tie.sides) for tie in rounds[0] if len(tie.sides) == 2)
    png = picture.draw(rounds, labels, with_legs=night.settings.format.legs > 1)
    numbered = (side for side, label in labels.items() if label.startswith("#"))
    key = " · ".join(f"{labels[side].split()[0]} {render.name(night, side)}" for side in numbered)
    alt_text = shorten(f"The bracket. First round: {'; '.join(ties)}.", ALT_TEXT_LENGTH)
    return Attachment("bracket.png", png, alt_text), key and small(escape(key))
