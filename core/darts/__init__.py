"""Darts: finishes, advice, and the scoring of matches."""

from core.darts.checkout.advice import advise
from core.darts.checkout.chances import win_chance
from core.darts.checkout.handicaps import fair_starts
from core.darts.checkout.routes import finishes
from core.darts.visits import parse_visit

__all__ = ["advise", "fair_starts", "finishes", "parse_visit", "win_chance"]
