"""`pubnight checkout`: how to finish a score."""

import click

from core.darts.board import RULES, Rule
from core.darts.checkout.advice import answer, best_first
from core.darts.checkout.question import MAX_AVERAGE, MIN_AVERAGE, Question, parse_double
from core.darts.checkout.render import advice_lines
from core.text import plural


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
    type=float,
    help=f"Your three-dart match average, {MIN_AVERAGE} to {MAX_AVERAGE}.",
)
@click.option("--all", "list_all", is_flag=True, help="List every finish, best first.")
def command(
    score: int, darts: int, out: Rule, double: str | None, average: float | None, list_all: bool
) -> None:
    """Show the best way to finish SCORE."""
    favourite = None if double is None else parse_double(double)
    question = Question(score, darts, out, average, favourite)
    click.echo("\n".join(advice_lines(question, answer(question))))
    if list_all and (routes := best_first(question)):
        click.echo(f"\n{plural(len(routes), 'route')}, best first:")
        click.echo("\n".join(map(str, routes)))
