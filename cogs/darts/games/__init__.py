"""Each darts game's part of the scoreboard."""

from cogs.darts.games.x01 import X01Screen
from cogs.darts.match.game_screen import GameScreen
from core.darts.format import Game

SCREENS: dict[Game, GameScreen] = {"x01": X01Screen()}
