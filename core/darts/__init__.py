"""Darts: finishes, advice, and the scoring of matches."""

from core.darts.checkout.advice import advise
from core.darts.checkout.routes import finishes
from core.darts.visits import parse_visit

__all__ = ["advise", "finishes", "parse_visit"]
