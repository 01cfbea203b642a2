"""The night's card, its summary, and the questions that it asks."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui.confirmation import confirmation
from bot.ui.limits import shorten
from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.screens import Attachment, Button, Form, Menu, Row, Screen, in_rows
from cogs.darts.night import actions
from cogs.darts.night.actions import Origin
from cogs.darts.people.level_question import level_question
from core.darts.match import Match
from core.darts.night import decisions, knockout, picture, render
from core.darts.night.commands import Call, Start
from core.darts.night.night import Night
from core.darts.night.schedule import Presence
from core.darts.players import Player
from core.darts.records.render import league_table
from core.darts.records.stats import Tally
from core.text import clip, plural

LABEL_LENGTH = 80
ALT_TEXT_LENGTH = 1024
MOST_REGULARS = 24
"""With the option for all of them, that fills a menu."""


def card(night: Night, regulars: Sequence[Player], note: str = "", *, more: bool = False) -> Screen:
    resting = render.listing(night, night.field.who_is("sitting out"))
    if night.started:
        state = [*render.now_playing(night), *render.up_next(night), render.hold_up(night)]
        state.append(render.queue(night) or render.after_that(night))
    else:
        here = night.field.who_is("here")
        state = [f"{plural(len(here), 'player')}: {render.listing(night, here)}"] if here else []
    bracket, key = _bracket(night)
    text = stack(
        "### Darts night",
        *(line and escape(line) for line in (note, *state, resting and f"Sitting out: {resting}")),
        None if night.started else "Press Join to play, and Start when all are in.",
        None if bracket else _table(night),
        key,
        small(render.terms(night)),
    )
    rows = _more(night, regulars) if more else _controls(night, regulars)
    return Screen(text, rows, bracket, subject=("night", night.id))


def summary(night: Night, tallies: Sequence[Tally]) -> Screen:
    bracket, key = _bracket(night)
    text = stack(
        f"### {escape(render.result(night))}",
        *map(escape, render.highlights(night, tallies)),
        _table(night),
        key,
        small(render.terms(night)),
        small("`/darts night` opens a new one."),
    )
    refresh = Button("Refresh", actions.Look(night=night.id))
    return Screen(text, [[refresh]], bracket, subject=("night", night.id))


def footer(night: Night, match: Match) -> tuple[str, Sequence[Button]]:
    """What the night adds to a scoreboard, and on a result the buttons that lead on."""
    fixture, card = night.fixture(match.id), actions.Look(night=night.id, origin="result")
    over = night.is_over(match.active_at)
    set_aside = fixture and fixture not in [*night.programme.counted, *night.programme.held]
    aside = (
        "An earlier result has changed, so this no longer counts tonight." if set_aside else None
    )
    if fixture and fixture.running:
        parts = [render.billing(night, fixture), None if over else render.after_that(night)]
        line = aside or " · ".join(filter(None, parts))
        return line and small(escape(line)), ()
    if over:
        summary = Button("Night's summary", card, ButtonStyle.primary)
        return f"**{escape(render.result(night))}.**", [summary]
    lines = [*render.up_next(night), render.after_that(night), render.hold_up(night)]
    if not night.programme.next:
        lines = [*render.now_playing(night), *lines]
    text = stack(*(line and escape(line) for line in (aside, *lines)))
    return text, [*_calls(night, "result"), Button("Night's card", card)]


def moved_on(night: Night, note: str) -> Screen:
    """For a press on a result that has been overtaken."""
    text = stack(*map(escape, [note, *render.now_playing(night), *render.up_next(night)]))
    onward = [*_calls(night, "question"), *_scoreboards(night)]
    return Screen(text, in_rows(onward, 2), private=True)


def guests_form(night: Night) -> Form:
    typed = actions.TypedGuests(night=night.id)
    return Form.of_text("Add guests", "Names, with commas between", "Cy, Di, Ed", typed)


def about_names(question: str, labels: Sequence[str], request: int) -> Screen:
    answers = [
        Button(label, actions.Answer(request=request, option=option), ButtonStyle.primary)
        for option, label in enumerate(labels)
    ]
    return Screen(escape(question), in_rows(answers, 2), private=True)


def is_that_you(night: Night, guest: int) -> Screen:
    yes, no = (actions.Join(night=night.id, origin="question", as_guest=it) for it in (True, False))
    return Screen(
        f"A guest called {escape(night.names[guest])} is on the list already. Is that you?",
        [[Button("That's me", yes, ButtonStyle.primary), Button("Someone else", no)]],
        private=True,
    )


def what_level(night: Night, player: int, waiting: Start | Call) -> Screen:
    on = {"night": night.id, "origin": "question", "player": player}
    return level_question(night.names[player], lambda n: actions.Rate.of(waiting, **on, average=n))


def sure_to_end(night: Night) -> Screen:
    question = stack(
        "End the night, and post its summary?",
        "A match that is under way can still be finished." if night.playing else None,
    )
    end = actions.End(night=night.id, origin="question")
    return confirmation(question, "Yes, end it", end, "Keep playing")


def _controls(night: Night, regulars: Sequence[Player]) -> list[Row]:
    join, guests = _join(night), _add_guests(night)
    others = [_look(night, "Refresh", "card"), _look(night, "More", "more")]
    if night.started:
        onward = [*_calls(night, "card"), *_scoreboards(night)]
        return [*in_rows(onward, 2), [join, *others]]
    start = Button("Start", actions.Play(night=night.id), ButtonStyle.success)
    return [[join, guests], _last_time(night, regulars), [start, *others]]


def _more(night: Night, regulars: Sequence[Player]) -> list[Row]:
    def mark(label: str, presence: Presence, player: int | None = None) -> Button:
        return Button(label, actions.Mark(night=night.id, presence=presence, player=player))

    names = {player: clip(night.names[player], 40) for player in night.listed}
    rests = [
        mark(f"{name} sits out", "sitting out", player)
        if night.entrants[player].presence == "here"
        else mark(f"{name} is back", "here", player)
        for player, name in names.items()
    ]
    removals = [mark(f"Remove {name}", "left", player) for player, name in names.items()]
    lock = actions.Lock(night=night.id, locked=not night.locked)
    return [
        [
            _look(night, "Back", "card"),
            _add_guests(night),
            _look(night, "Repost", "repost"),
        ],
        [mark("I sit out", "sitting out"), mark("I'm leaving", "left")],
        _last_time(night, regulars),
        _menu("Sit someone out, or back in", rests),
        _menu("Remove someone", removals),
        [
            Button("Unlock list" if night.locked else "Lock list", lock),
            Button("End night", actions.End(night=night.id), ButtonStyle.danger),
        ],
    ]


def _last_time(night: Night, regulars: Sequence[Player]) -> Row:
    invitations = [
        Button(player.name, actions.Invite(night=night.id, player=player.id))
        for player in regulars[:MOST_REGULARS]
    ]
    if len(regulars) > 1:
        invitations.insert(0, Button(f"All {len(regulars)}", actions.Invite(night=night.id)))
    return _menu("Add from last time", invitations)


def _menu(placeholder: str, options: Sequence[Button]) -> Row:
    return Menu(placeholder, options) if options else ()


def _join(night: Night) -> Button:
    style = ButtonStyle.secondary if night.started else ButtonStyle.primary
    return Button("Join", actions.Join(night=night.id), style)


def _add_guests(night: Night) -> Button:
    return Button("Add guests", actions.AskGuests(night=night.id))


def _look(night: Night, label: str, view: actions.View) -> Button:
    return Button(label, actions.Look(night=night.id, view=view))


def _calls(night: Night, origin: Origin) -> list[Button]:
    return [
        Button(
            shorten(f"Next: {render.versus(night, pairing.players)}", LABEL_LENGTH),
            actions.Play.of(call, night=night.id, origin=origin),
            ButtonStyle.success,
        )
        for pairing, call in zip(night.programme.next, decisions.calls(night), strict=True)
    ]


def _scoreboards(night: Night) -> list[Button]:
    return [
        Button(
            shorten(f"Score {render.versus(night, fixture.players)}", LABEL_LENGTH),
            actions.Watch(match=fixture.match),
            ButtonStyle.primary,
        )
        for fixture in night.playing
    ]


def _table(night: Night) -> str | None:
    return code_block(league_table(night.table, night.names)) if night.table else None


def _bracket(night: Night) -> tuple[Attachment | None, str | None]:
    """The picture, and a key to any names that it cannot spell."""
    if not (night.started and night.settings.style == "knockout"):
        return None, None
    names = {player: night.names[player] for player in night.entrants}
    rounds, labels = knockout.bracket(night.field), picture.labels(names)
    ties = (tie.players for tie in rounds[0] if len(tie.players) == 2)
    first_round = "; ".join(render.versus(night, players) for players in ties)
    png = picture.draw(rounds, labels, with_legs=night.settings.format.legs > 1)
    key = " · ".join(
        f"{label.split()[0]} {clip(names[player], 20)}"
        for player, label in labels.items()
        if label.startswith("#")
    )
    alt_text = shorten(f"The bracket. First round: {first_round}.", ALT_TEXT_LENGTH)
    return Attachment("bracket.png", png, alt_text), key and small(escape(key))
