"""One game after another for everyone present, as Killer is played."""

from dataclasses import dataclass

from core.darts.night.schedule import Field, Pairing, Programme


@dataclass(frozen=True)
class AllIn:
    most: int
    """How many the game takes. Of more, those who have played least go in."""

    def programme(self, field: Field) -> Programme:
        players = field.available(field.fixtures)
        if len(players) < 2 or not field.free_boards(field.fixtures):
            return Programme(field.fixtures)
        players.sort(key=lambda player: sum(player in game.players for game in field.fixtures))
        chosen = [player for player in field.entrants if player in players[: self.most]]
        first = len(field.fixtures) % len(chosen)  # the first throw goes round
        return Programme(field.fixtures, next=[Pairing((*chosen[first:], *chosen[:first]), 1)])
