"""Leagues and cups: their card, their fixtures, and where a match counts."""
