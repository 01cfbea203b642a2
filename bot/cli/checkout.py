"""`pubnight checkout`: how to finish a score."""

from typing import Any

import click

from core.darts.board import RULES
from core.darts.checkout.advice import answer, best_first
from core.darts.checkout.question import Options, Question
from core.darts.checkout.render import advice_lines, win_line
from core.darts.checkout.strategy import Strategies
from core.darts.players import MAX_AVERAGE, MIN_AVERAGE
from core.text import plural


def _average(text: str) -> float:
    """Read a number with a decimal point or a decimal comma."""
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise click.BadParameter(f"{text!r} is not a number. Try 45.5.") from None


@click.command("checkout")
@click.argument("score", type=int)
@click.option("--darts", default=3, show_default=True, help="Darts in hand: 1, 2 or 3.")
@click.option(
    "--out",
    type=click.Choice(RULES, case_sensitive=False),
    default="double",
    show_default=True,
    help="Which beds finish a leg.",
)
@click.option("--double", help="A favourite double: 16, D16, tops or bull.")
@click.option(
    "--average",
    type=_average,
    metavar="NUMBER",
    help=f"Your three-dart match average, {MIN_AVERAGE} to {MAX_AVERAGE}.",
)
@click.option("--opponent", type=int, help="What your opponent has left.")
@click.option(
    "--opponent-average",
    "--opponent_average",
    type=_average,
    metavar="NUMBER",
    help="Their average; the same as yours, if left out.",
)
@click.option("--all", "list_all", is_flag=True, help="List every finish, best first.")
def command(score: int, list_all: bool, **options: Any) -> None:
    """Show the best way to finish SCORE."""
    question = Options(score, **options).question(Question(score))
    strategies = Strategies.solve(question.averages, question.out)
    advice = answer(question, strategies)
    click.echo("\n".join(advice_lines(question, advice) + win_line(advice)))
    if list_all and (routes := best_first(question, strategies)):
        click.echo(f"\n{plural(len(routes), 'route')}, best first:")
        click.echo("\n".join(map(str, routes)))
