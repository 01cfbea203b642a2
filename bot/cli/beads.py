"""`pubnight beads`"""

import random

import click

from bot.cli.stdin import is_typed, read_stdin
from core.beads import count
from core.beads.answer import answer
from core.beads.contest import read_contest
from core.beads.question import ask
from core.beads.render import arrangement_text, summary_lines


# Unknown options are let through so that "-3" is refused as a count, with the reason.
@click.command("beads", context_settings={"ignore_unknown_options": True})
@click.argument("counts", nargs=-1)
@click.option("--window", default=3, show_default=True, help="How many in a row must differ: 2-5.")
@click.option("--ring", is_flag=True, help="Close the string into a bracelet.")
def command(counts: tuple[str, ...], window: int, ring: bool) -> None:
    """Count the ways to thread beads.

    COUNTS is like "4 3 2 1" or "red 4, blue 3, green 2". Without it, the contest format is read
    from standard input, and the bare number is printed.
    """
    if not counts:
        if is_typed():
            click.echo("Type the number of colours, then the counts, then end the input.", err=True)
        click.echo(count(read_contest(read_stdin()), window=window, ring=ring))
        return
    for word in counts:
        if word.startswith("--"):
            raise click.NoSuchOption(word)
    result = answer(ask(" ".join(counts), window=window, ring=ring), random.getrandbits(64))
    click.echo("\n".join(summary_lines(result)))
    if result.arrangement:
        click.echo(f"\n{arrangement_text(result)}")
