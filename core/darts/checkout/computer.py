"""Moved: import these from their own modules."""

from core.darts.checkout.costs import best_aim
from core.darts.checkout.skill import throw_at
from core.darts.checkout.strategy import opening_aim

__all__ = ["best_aim", "opening_aim", "throw_at"]
