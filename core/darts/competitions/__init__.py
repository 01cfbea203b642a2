"""Leagues and cups: entrants, fixtures, standings, and who may change a result."""
