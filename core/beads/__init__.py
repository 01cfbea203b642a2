"""Counting the ways to thread beads so that no colour comes back too soon."""

from core.beads.counting import count
from core.beads.notation import parse

__all__ = ["count", "parse"]
