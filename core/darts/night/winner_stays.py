"""Winner stays on: the loser goes to the back of one queue, which feeds every board."""

from collections.abc import Sequence

from core.darts.night.schedule import Field, Fixture, Pairing, Programme


class WinnerStays:
    def programme(self, field: Field) -> Programme:
        counted, held = _sorted_out(field)
        live = [*counted, *held]
        queue = field.available(live)
        latest = {player: fixture for fixture in counted for player in fixture.players}
        last = {fixture.board: fixture for fixture in counted}
        boards = field.free_boards(live)
        holders = {
            board: won.winner
            for board in boards
            if (won := last.get(board)) and won.winner in queue and latest[won.winner] is won
            if field.entrants[won.winner].since < won.touched  # a break gives up the board
        }
        queue = [player for player in queue if player not in holders.values()]
        pairings = []
        # Boards with a winner on them are served first, or a small field would leave one idle.
        for board in sorted(boards, key=lambda board: board not in holders):
            if (holder := holders.pop(board, None)) is None:
                players = queue[:2]
            else:
                fresh = [player for player in queue if player not in last[board].players]
                players = [holder, *(fresh or queue or [*holders.values()])[:1]]
            if len(players) == 2:
                pairings.append(Pairing(tuple(players), board, holder))
                queue = [player for player in queue if player not in players]
                holders = {on: player for on, player in holders.items() if player not in players}
        return Programme(counted, held, pairings, then=(None, queue[0]) if queue else ())


def _sorted_out(field: Field) -> tuple[Sequence[Fixture], Sequence[Fixture]]:
    """The counted and the held. Only a match still being played gives way to a changed result:
    those that were played to the end happened, whoever should have been on."""
    held, aside = [], []
    for board in range(1, field.boards + 1):
        match [fixture for fixture in field.fixtures if fixture.board == board]:
            case [*_, before, last] if last.running and last.holder is not None:
                if before.winner not in last.players:
                    aside.append(last)
                if before.running:
                    held.append(last)
    return [fixture for fixture in field.fixtures if fixture not in aside], held
