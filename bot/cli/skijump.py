"""`pubnight skijump`"""

import click

from core.skijump import score, score_lines


# Unknown options are let through so that "-3" is refused as a distance, with the reason.
@click.command("skijump", context_settings={"ignore_unknown_options": True})
@click.argument("distance")
@click.argument("k_point")
@click.option("--meter-value", help="Points a metre. K 20 to 134 and from K 180 have a default.")
@click.option("--judges", help='Five style marks, like "17 17.5 17.5 18 19".')
@click.option("--wind", help="Wind points as printed, like +13.2.")
@click.option("--gate", help="Gate points as printed, like -3.6.")
def command(
    distance: str,
    k_point: str,
    meter_value: str | None,
    judges: str | None,
    wind: str | None,
    gate: str | None,
) -> None:
    """Score a ski jump.

    DISTANCE and K_POINT are in metres.
    """
    click.echo("\n".join(score_lines(score(distance, k_point, meter_value, judges, wind, gate))))
