"""The messages that /beads sends, and what their buttons ask for."""

from typing import Self

from discord import ButtonStyle

from bot.ui.actions import Action, Natural
from bot.ui.limits import length
from bot.ui.markdown import escape, headlined, small, stack
from bot.ui.screens import Attachment, Button, Form, Screen, TextField
from core.beads import picture, render
from core.beads.alternatives import Alternatives
from core.beads.answer import BeadAnswer
from core.beads.notation import UnclearList
from core.outcomes import Answer, Ask
from core.text import MAX_INPUT, clip, plural

_LONGEST_TEXT = 3500
_SHOWN_ITEMS = 4


class BeadOptions(Action):
    """The options of /beads as they were typed. Every button carries them."""

    window: int
    ring: bool
    counts: str = ""
    request: Natural | None = None
    """The stored request that holds `counts`, if they are too long for an id."""
    length: int | None = None
    seed: Natural | None = None
    """The seed of the arrangement on the screen."""
    size: str | None = None
    reading: Natural | None = None
    """Which reading of an unclear list was chosen."""

    @classmethod
    def like(cls, other: "BeadOptions", **changes: object) -> Self:
        return cls.model_validate(other.model_dump() | changes)


class Another(BeadOptions, route="beads:2:another"):
    """Show a different arrangement."""


class Instead(BeadOptions, route="beads:2:instead"):
    """Answer a question that was offered in place of the one asked."""


class TypedList(BeadOptions, route="beads:2:form"):
    """Answer for the list that was typed into the form."""


class ListAll(BeadOptions, route="beads:2:list"):
    """List every arrangement."""


class FullText(BeadOptions, route="beads:2:text"):
    """Show every digit of the count, and the arrangement as text."""


def form(options: BeadOptions) -> Form:
    """Return a form for the list. Unlike a command's option, it keeps line breaks."""
    size = options.size and options.size[:MAX_INPUT]
    fields = [
        TextField("counts", "One colour to a line", "8mm jade 20\n8mm onyx 20", multiline=True),
        TextField("size", "Length of the piece, if it matters", "18 cm", size, required=False),
    ]
    return Form("Your beads", TypedList.like(options, size=None), fields)


def which_reading(unclear: UnclearList, options: BeadOptions) -> Ask[Action]:
    """Return a question that shows how each reading begins, with a button for each."""
    lines = [unclear.doubt, "Which did you mean?" if unclear.readings[1:] else "Did you mean this?"]
    answers: list[Answer[Action]] = []
    for reading, items in enumerate(unclear.readings):
        shown = [f"{count} of {clip(name, 24)}" for name, count in items[:_SHOWN_ITEMS]]
        rest = f", and {len(items) - len(shown)} more" if items[_SHOWN_ITEMS:] else ""
        lines.append(f"• {', '.join(shown)}{rest}")
        name, count = unclear.samples[reading]
        label = clip(f"{count} of {name}", 34) if unclear.readings[1:] else "Yes, count them"
        answers.append(Answer(label, Instead.like(options, reading=reading)))
    return Ask(stack(*lines), answers, note="An x marks a count, as in “401 black x20”.")


def result(found: BeadAnswer, options: BeadOptions) -> Screen:
    read, lines = render.chat_lines(found)
    summary = stack(*map(escape, read), headlined(lines))
    if found.alternatives:
        offers = _alternative_buttons(found, found.alternatives, options)
        return Screen(summary, [offers, _contest_button(found)])
    beads = None if render.has_long_arrangement(found) else escape(render.arrangement_text(found))
    notes = [render.fairness_note(found)]
    if any(swatch.is_stand_in for swatch in found.question.swatches):
        notes.append("A dashed rim is a stand-in for an unknown colour.")
    return Screen(
        stack(summary, beads, *(small(note) for note in notes if note)),
        [_buttons(found, BeadOptions.like(options, seed=found.seed)), _contest_button(found)],
        Attachment("beads.png", picture.draw(found), picture.alt_text(found)),
    )


def listing(found: BeadAnswer, options: BeadOptions) -> Screen:
    if not found.listing:
        return result(found, options)
    heading = f"All {plural(len(found.listing), render.noun(found.question))}"
    return _long_text([heading, render.listing_text(found)])


def full_text(found: BeadAnswer, options: BeadOptions) -> Screen:
    return _long_text([*render.summary_lines(found), render.arrangement_text(found)])


def _long_text(lines: list[str]) -> Screen:
    """Return a private message with the lines, in a file if they do not fit."""
    if length(text := headlined(lines)) <= _LONGEST_TEXT:
        return Screen(text, private=True)
    file = Attachment("beads.txt", "\n".join(lines).encode("utf-8-sig"))
    return Screen(headlined(lines[:1]), attachment=file, private=True)


def _buttons(found: BeadAnswer, shown: BeadOptions) -> list[Button]:
    buttons = []
    if found.ways != 1:
        buttons.append(Button("Another", Another.like(shown)))
    if len(found.listing) > 1:
        buttons.append(Button(f"List all {len(found.listing)}", ListAll.like(shown)))
    if render.has_long_arrangement(found) or render.has_long_count(found):
        buttons.append(Button("Full text", FullText.like(shown)))
    return buttons


def _alternative_buttons(
    found: BeadAnswer, alternatives: Alternatives, options: BeadOptions
) -> list[Button]:
    offers = {}
    if alternatives.window:
        label = f"Use window {alternatives.window}" if alternatives.window > 1 else "Use no rule"
        offers[label] = Instead.like(options, window=alternatives.window)
    if alternatives.longest:
        label = "Make it {} long" if found.question.length else "Make the longest: {}"
        offers[label.format(alternatives.longest)] = Instead.like(
            options, length=alternatives.longest, size=None
        )
    return [
        Button(label, offer, ButtonStyle.secondary if place else ButtonStyle.primary)
        for place, (label, offer) in enumerate(offers.items())
    ]


def _contest_button(found: BeadAnswer) -> list[Button]:
    if not (counts := found.question.contest_counts):
        return []
    offer = Instead(window=found.question.window, ring=False, counts=" ".join(map(str, counts)))
    return [Button(f"I meant {len(counts)} colours: {offer.counts}", offer)]
