"""An answer as a message."""

from discord import ButtonStyle

from bot.ui.limits import length
from bot.ui.markdown import escape, headlined, small, stack
from bot.ui.screens import Attachment, Button, Screen
from cogs.beads.actions import Another, Asked, FullText, Instead, ListAll
from core.beads import picture, render
from core.beads.advice import Advice
from core.beads.answer import Answer
from core.text import plural

_LONGEST_TEXT = 3500


def result(found: Answer, asked: Asked) -> Screen:
    summary = headlined(render.summary_lines(found, whole=False))
    if found.advice:
        return Screen(summary, [_ways_on(found, found.advice, asked), _other_reading(found)])
    beads = None if render.has_long_arrangement(found) else escape(render.arrangement_text(found))
    note = render.fairness_note(found)
    return Screen(
        stack(summary, beads, note and small(note)),
        [_buttons(found, Asked.like(asked, seed=found.seed)), _other_reading(found)],
        Attachment("beads.png", picture.draw(found), picture.alt_text(found)),
    )


def listing(found: Answer, asked: Asked) -> Screen:
    if not found.listing:
        return result(found, asked)
    heading = f"All {plural(len(found.listing), render.noun(found.question))}"
    return _long_text([heading, render.listing_text(found)])


def full_text(found: Answer, asked: Asked) -> Screen:
    return _long_text([*render.summary_lines(found), render.arrangement_text(found)])


def _long_text(lines: list[str]) -> Screen:
    """For the one who pressed: in the message if it fits, and otherwise in a file."""
    if length(text := headlined(lines)) <= _LONGEST_TEXT:
        return Screen(text, private=True)
    file = Attachment("beads.txt", "\n".join(lines).encode("utf-8-sig"))
    return Screen(headlined(lines[:1]), attachment=file, private=True)


def _buttons(found: Answer, shown: Asked) -> list[Button]:
    buttons = []
    if found.ways != 1:
        buttons.append(Button("Another", Another.like(shown)))
    if len(found.listing) > 1:
        buttons.append(Button(f"List all {len(found.listing)}", ListAll.like(shown)))
    if render.has_long_arrangement(found) or render.has_long_count(found):
        buttons.append(Button("Full text", FullText.like(shown)))
    return buttons


def _ways_on(found: Answer, advice: Advice, asked: Asked) -> list[Button]:
    offers = {}
    if advice.window:
        offers[f"Use window {advice.window}"] = Instead.like(asked, window=advice.window)
    if advice.longest:
        label = "Make it {} long" if found.question.length else "Make the longest: {}"
        offers[label.format(advice.longest)] = Instead.like(asked, length=advice.longest)
    return [
        Button(label, offer, ButtonStyle.secondary if place else ButtonStyle.primary)
        for place, (label, offer) in enumerate(offers.items())
    ]


def _other_reading(found: Answer) -> list[Button]:
    if not (counts := found.question.contest_counts):
        return []
    offer = Instead(window=found.question.window, ring=False, counts=render.spaced(counts))
    return [Button(f"I meant {len(counts)} colours: {offer.counts}", offer)]
