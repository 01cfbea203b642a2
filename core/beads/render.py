"""Writes an answer as plain text, in lines narrow enough for a phone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil, floor, gcd, inf

from core.beads.alternatives import Alternatives
from core.beads.answer import BeadAnswer
from core.beads.arrangements import Arrangement
from core.beads.colours import in_english
from core.beads.counts import Estimate
from core.beads.palette import BASIC_EMOJI, Swatch
from core.beads.question import BeadQuestion
from core.beads.rules import places_filled, places_needed
from core.beads.sizes import PieceSize
from core.text import plural, width

_ROW = 10
_LINE_COLUMNS = 34
_HEADLINE_DIGITS = 18
_SHOWN_DIGITS = 45
_SHOWN_ROWS = 4  # more would push the picture off a phone's screen
_SHOWN_CHARACTERS = 600


def chat_lines(answer: BeadAnswer) -> tuple[list[str], list[str]]:
    """Return what was read, and the answer with its headline first. A long count is cut short."""
    read, size = _reading_lines(answer.question), _size_lines(answer.question.size)
    lines = [*_count_lines(answer, whole=False), *_explanation(answer)]
    # Whoever gives a size wants its number of beads, even if none can be threaded by the rule.
    return (read + size, lines) if answer.ways else (read, size + lines)


def summary_lines(answer: BeadAnswer) -> list[str]:
    """Return the whole count, then what was read, and then the explanation."""
    read = _reading_lines(answer.question) + _size_lines(answer.question.size)
    return [*_count_lines(answer, whole=True), *read, *_explanation(answer)]


def _reading_lines(question: BeadQuestion) -> list[str]:
    """Return the beads as they were read, so that a misreading is seen."""
    colours = plural(len(question.counts), "colour")
    if question.unlimited:
        return [f"{question.length:,} long, from {colours},", "with as many of each as needed."]
    box = f"{plural(sum(question.counts), 'bead')} in {colours}:"
    heading = f"{question.length:,} long, from {box}" if question.length else box
    return [heading, *_listed(question, question.counts)]


def _explanation(answer: BeadAnswer) -> list[str]:
    """Return the rule that was counted by, or why the count is 0."""
    question, beads = answer.question, answer.arrangement or ()
    if answer.alternatives:
        return [_reason(question), *_changes(question, answer.alternatives)]
    rule = f"Any {question.window} in a row differ."
    lines = [rule if question.window > 1 else "Any order will do."]
    if question.ring:
        lines.append("Turned or flipped is the same ring.")
    if question.beads < sum(question.counts):
        used = [beads.count(colour) for colour in range(len(question.counts))]
        lines += ["This one uses:" if question.stock == question.counts else "Each uses:"]
        lines += _listed(question, used)
    if question.size:
        millimetres = sum(question.size.widths[colour] for colour in beads)
        lines.append(f"It is {millimetres / 10:.1f} cm, or {millimetres / 25.4:.1f} in.")
        if question.size.is_off:
            lines.append(f"None is nearer, since the {question.window} colours must repeat whole.")
    return lines


def _size_lines(size: PieceSize | None) -> list[str]:
    if not size:
        return []
    least, most = (f"{round(bound(size.widths), 1):g}" for bound in (min, max))
    assumed = f"Assumed: {least} mm each" if least == most else f"Assumed: {least} to {most} mm"
    if size.unsized:
        assumed += f", the average for {plural(size.unsized, 'colour')} with no size"
    piece = size.text.partition(" of ")[0]
    return [f"{piece} takes {plural(size.beads, 'bead')}.", f"{assumed}, and no clasp or knots."]


def fairness_note(answer: BeadAnswer) -> str | None:
    """Return a warning if some arrangements were less likely to be picked."""
    if not answer.is_uniform:
        return "Picked at random, but not evenly."
    if not answer.question.ring or answer.listing or not answer.arrangement:
        return None
    # A ring can repeat itself only with a common factor, and mirror itself only up to window 2.
    if gcd(*Counter(answer.arrangement).values()) > 1 or answer.question.window <= 2:
        return "Symmetric rings are picked less often."
    return None


def arrangement_text(answer: BeadAnswer) -> str:
    """Return the arrangement in rows of ten, or "" if there is none."""
    if answer.arrangement is None:
        return ""
    beads, swatches = answer.arrangement, answer.question.swatches
    rows = [(start + 1, beads[start : start + _ROW]) for start in range(0, len(beads), _ROW)]
    lines = _numbered(rows, swatches) if len(rows) > 1 else [_threaded(beads, swatches)]
    return "\n".join([*lines, *_key(swatches)])


def listing_text(answer: BeadAnswer) -> str:
    """Return every arrangement, each on a numbered line."""
    swatches = answer.question.swatches
    rows = list(enumerate(answer.listing, 1))
    return "\n".join([*_numbered(rows, swatches), *_key(swatches)])


def has_long_arrangement(answer: BeadAnswer) -> bool:
    too_many = len(answer.arrangement or ()) > _ROW * _SHOWN_ROWS
    return too_many or len(arrangement_text(answer)) > _SHOWN_CHARACTERS


def has_long_count(answer: BeadAnswer) -> bool:
    return isinstance(answer.ways, int) and answer.ways >= 10**_SHOWN_DIGITS


def noun(question: BeadQuestion) -> str:
    return "ring" if question.ring else "string"


def _count_lines(answer: BeadAnswer, whole: bool) -> list[str]:
    ways, things = answer.ways, f"{noun(answer.question)}s"
    if isinstance(ways, Estimate):
        return _estimate_lines(ways, things)
    digits = str(ways)
    if len(digits) <= _HEADLINE_DIGITS:
        return [plural(ways, noun(answer.question))]
    headline = f"{digits[0]}.{digits[1:3]}… × 10^{len(digits) - 1} {things}"
    if whole or not has_long_count(answer):
        return [headline, f"Exactly {ways:,}"]
    return [headline, f"Exact, in {len(digits):,} digits."]


def _estimate_lines(estimate: Estimate, things: str) -> list[str]:
    if estimate.error == inf:
        return [
            f"Roughly 10^{round(estimate.log10)} {things}",
            "Only the order of magnitude: the sample was too poor for a margin.",
        ]
    exponent = floor(estimate.log10)
    exact = 10 ** (estimate.log10 - exponent)
    decimals = 2 if estimate.error < 0.05 else 1
    shown = round(exact, decimals)
    percent = ceil(100 * (estimate.error + abs(shown / exact - 1)))  # rounding is an error too
    if shown == 10:
        shown, exponent = 1, exponent + 1
    return [
        f"About {shown:.{decimals}f} × 10^{exponent} {things}",
        f"An estimate: within {percent}%, 95% sure.",
    ]


def _reason(question: BeadQuestion) -> str:
    counts, window, ring = question.counts, question.window, question.ring
    if question.beads > sum(counts):
        return "That is longer than all the beads together."
    if len(counts) < window <= question.beads:
        needs = f"a {noun(question)} needs {window} colours or more"
        return f"For any {window} in a row to differ, {needs}."
    if question.length:
        filled = places_filled(counts, window, ring, question.length)
        return (
            f"With any {window} in a row different, they can fill only {filled:,} "
            f"of the {question.length:,} places."
        )
    most = max(counts)
    tied = counts.count(most)
    name = question.swatches[counts.index(most)].name
    crowd = f"{tied} colours of {most}" if tied > 1 and not ring else f"{most} {name}"
    return (
        f"For any {window} in a row to differ, a {noun(question)} with {crowd} "
        f"needs {places_needed(counts, window, ring):,} beads in all."
    )


def _changes(question: BeadQuestion, alternatives: Alternatives) -> list[str]:
    lines = []
    if window := alternatives.window:
        narrower = f"Window {window} works: only {window} in a row need to differ."
        lines.append(narrower if window > 1 else "Window 1 works: it is no rule at all.")
    if question.unlimited:
        return lines
    if alternatives.fewer:
        spare = [had - kept for had, kept in zip(question.counts, alternatives.fewer, strict=True)]
        lines += [f"{sum(spare):,} fewer would do. Leave out:", *_listed(question, spare)]
    if alternatives.more:
        added = [now - had for now, had in zip(alternatives.more, question.counts, strict=False)]
        more = sum(alternatives.more) - sum(question.counts)
        lines += [f"{more:,} more would do. Add:", *_listed(question, added)]
        if len(new := alternatives.more[len(added) :]) > 1:
            lines.append(f"{len(new)} new colours: {' + '.join(map(str, new))} beads")
        elif new:
            lines.append(f"{new[0]} of a new colour")
    return lines


def _listed(question: BeadQuestion, counts: Sequence[int]) -> list[str]:
    colours = zip(question.swatches, counts, strict=True)
    return _wrapped(f"{swatch.name} {beads}" for swatch, beads in colours if beads)


def _numbered(rows: list[tuple[int, Arrangement]], swatches: list[Swatch]) -> list[str]:
    # Zeros, not spaces, keep the rows in line in a proportional font.
    digits = len(str(rows[-1][0]))
    return [f"{number:0{digits}} {_threaded(beads, swatches)}" for number, beads in rows]


def _threaded(beads: Arrangement, swatches: list[Swatch]) -> str:
    gap = " " if any(swatch.symbol == swatch.mark for swatch in swatches) else ""
    return gap.join(swatches[colour].symbol for colour in beads)


def _key(swatches: list[Swatch]) -> list[str]:
    """Explain the symbols that are not obvious from the name."""
    return _wrapped(
        f"{swatch.symbol} = {swatch.name}"
        for swatch in swatches
        if swatch.symbol not in (swatch.name, BASIC_EMOJI.get(in_english(swatch.name)))
    )


def _wrapped(items: Iterable[str]) -> list[str]:
    """Join the items with commas into lines, breaking only between items."""
    lines: list[str] = []
    for item in items:
        if lines and width(f"{lines[-1]}, {item}") <= _LINE_COLUMNS:
            lines[-1] += f", {item}"
        else:
            lines.append(item)
    return lines
