"""`pubnight beads`"""

import random
from typing import BinaryIO

import click

from bot.cli.stdin import is_typed, read_stdin
from core.beads import count, picture, render
from core.beads.answer import MAX_LISTED, BeadAnswer, answer
from core.beads.question import read_contest, read_question


# Unknown options are let through so that "-3" is refused as a count, with the reason.
@click.command("beads", context_settings={"ignore_unknown_options": True})
@click.argument("counts", nargs=-1)
@click.option("--window", default=3, show_default=True, help="How many in a row must differ: 1-5.")
@click.option("--ring", is_flag=True, help="Close the string into a bracelet.")
@click.option("--length", type=int, help="Thread only this many of the beads.")
@click.option("--size", help='Or make the piece this long, like "18 cm" or "7 in".')
@click.option("--list", "listed", is_flag=True, help=f"List them all, up to {MAX_LISTED}.")
@click.option("--picture", "png", type=click.File("wb"), help="Draw one into this PNG file.")
def command(
    counts: tuple[str, ...],
    window: int,
    ring: bool,
    length: int | None,
    size: str | None,
    listed: bool,
    png: BinaryIO | None,
) -> None:
    """Count the ways to thread beads.

    COUNTS is like "4 3 2 1" or "red 4, blue 3, green 2", or "-" to read such a list from standard
    input. Without it, standard input is read as in a programming contest: the number of colours,
    and on the next line their counts. The exact number is then printed bare.
    """
    if not counts:
        if listed or png or size:
            raise click.UsageError("--size, --list and --picture need COUNTS.")
        if is_typed():
            click.echo("Type the number of colours, then the counts, then end the input.", err=True)
        click.echo(count(read_contest(read_stdin()), window=window, ring=ring, length=length))
        return
    for word in counts:
        if word.startswith("--"):
            raise click.NoSuchOption(word)
    text = read_stdin() if counts == ("-",) else " ".join(counts)
    question = read_question(text, window=window, ring=ring, length=length, size=size)
    found = answer(question, random.getrandbits(64))
    click.echo("\n".join([*render.summary_lines(found), *_notes(found, listed)]))
    if found.arrangement:
        every = listed and found.listing
        click.echo(f"\n{render.listing_text(found) if every else render.arrangement_text(found)}")
        if png:
            png.write(picture.draw(found))


def _notes(found: BeadAnswer, listed: bool) -> list[str]:
    notes = []
    if found.alternatives and found.alternatives.longest:
        notes.append(f"--length {found.alternatives.longest} is the next shorter one that works.")
    if found.question.contest_counts:
        notes.append("If the first number is how many colours there are, leave it out.")
    if listed and found.arrangement and not found.listing:
        notes.append(f"Only up to {MAX_LISTED} are listed, so here is one.")
    if note := render.fairness_note(found):
        notes.append(note)
    return notes
