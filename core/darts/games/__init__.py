"""The darts games, by the name that `game` takes."""

from typing import Any

from core.darts.format import Game
from core.darts.games.clock import Clock
from core.darts.games.cricket import Cricket, CutThroat
from core.darts.games.killer import Killer
from core.darts.games.rules import Rules
from core.darts.games.shanghai import Shanghai
from core.darts.games.x01 import X01

GAMES: dict[Game, type[Rules[Any]]] = {
    "x01": X01,
    "cricket": Cricket,
    "cut-throat": CutThroat,
    "killer": Killer,
    "shanghai": Shanghai,
    "clock": Clock,
}
