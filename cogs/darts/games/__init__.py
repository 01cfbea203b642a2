"""Each darts game's part of the scoreboard."""

from cogs.darts.games.clock import ClockScreen
from cogs.darts.games.cricket import CricketScreen, CutThroatScreen
from cogs.darts.games.killer import KillerScreen
from cogs.darts.games.shanghai import ShanghaiScreen
from cogs.darts.games.x01 import X01Screen
from cogs.darts.match.game_screen import GameScreen
from core.darts.format import Game

SCREENS: dict[Game, GameScreen] = {
    "x01": X01Screen(),
    "cricket": CricketScreen(),
    "cut-throat": CutThroatScreen(),
    "killer": KillerScreen(),
    "shanghai": ShanghaiScreen(),
    "clock": ClockScreen(),
}
