"""The darts games, by the name that `game` takes."""

from typing import Any

from core.darts.format import Game
from core.darts.games.rules import Rules
from core.darts.games.x01 import X01

GAMES: dict[Game, type[Rules[Any]]] = {"x01": X01}
