"""Counting the ways to thread beads so that no colour comes back too soon."""

from core.beads.counts import count, estimate
from core.beads.notation import parse

__all__ = ["count", "estimate", "parse"]
