"""The messages that /beads sends, and what their buttons ask for."""

from typing import Self

from discord import ButtonStyle

from bot.ui.actions import Action, Natural
from bot.ui.limits import length
from bot.ui.markdown import escape, headlined, small, stack
from bot.ui.screens import Attachment, Button, Screen
from core.beads import picture, render
from core.beads.alternatives import Alternatives
from core.beads.answer import BeadAnswer
from core.text import plural

_LONGEST_TEXT = 3500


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

    @classmethod
    def like(cls, other: "BeadOptions", **changes: object) -> Self:
        return cls.model_validate(other.model_dump() | changes)


class Another(BeadOptions, route="beads:1:another"):
    """Show a different arrangement."""


class Instead(BeadOptions, route="beads:1:instead"):
    """Answer a question that was offered in place of the one asked."""


class ListAll(BeadOptions, route="beads:1:list"):
    """List every arrangement."""


class FullText(BeadOptions, route="beads:1:text"):
    """Show every digit of the count, and the arrangement as text."""


def result(found: BeadAnswer, options: BeadOptions) -> Screen:
    reading = map(escape, render.reading_lines(found.question))
    summary = stack(*reading, headlined(render.answer_lines(found)))
    if found.alternatives:
        return Screen(
            summary,
            [
                _alternative_buttons(found, found.alternatives, options),
                _contest_button(found),
            ],
        )
    beads = None if render.has_long_arrangement(found) else escape(render.arrangement_text(found))
    note = render.fairness_note(found)
    return Screen(
        stack(summary, beads, note and small(note)),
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
