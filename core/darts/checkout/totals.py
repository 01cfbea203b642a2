"""Moved: import these from their own module."""

from core.darts.checkout.usual import finish_is_plausible, likeliest_totals

__all__ = ["finish_is_plausible", "likeliest_totals"]
