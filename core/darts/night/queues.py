"""The formats with no fixed end, in which those who have waited longest play next."""

from core.darts.night.schedule import CalledMatch, Pairing, Progress, Schedule


def winner_stays(progress: Progress) -> Schedule:
    """Send the loser to the back of one queue, which feeds every board."""
    counted, held = _counted_and_held(progress)
    queue, boards = progress.available(counted + held), progress.free_boards(counted + held)
    latest = {side: called for called in counted for side in called.sides}
    last = {called.board: called for called in counted}
    staying = {
        board: won.winner
        for board in boards
        if (won := last.get(board)) and won.winner in queue and latest[won.winner] is won
        if progress.entrants[won.winner].since < won.ended  # a break gives up the board
    }
    queue = [side for side in queue if side not in staying.values()]
    pairings = []
    # Boards with a winner on them are served first, or a short list would leave one idle.
    for board in sorted(boards, key=lambda board: board not in staying):
        if (winner := staying.pop(board, None)) is None:
            sides = queue[:2]
        else:
            fresh = [side for side in queue if side not in last[board].sides]
            sides = [winner, *(fresh or queue or [*staying.values()])[:1]]
        if len(sides) == 2:
            pairings.append(Pairing(tuple(sides), board, winner))
            queue = [side for side in queue if side not in sides]
            staying = {on: side for on, side in staying.items() if side not in sides}
    return Schedule(counted, held, pairings, then=(None, queue[0]) if queue else ())


def everyone_plays(progress: Progress, most: int) -> Schedule:
    """Call one game for all who are here. Of more than `most`, those who played least go in."""
    games = progress.matches
    sides = progress.available(games)
    if len(sides) < 2 or not progress.free_boards(games):
        return Schedule(games)
    sides.sort(key=lambda side: sum(side in game.sides for game in games))
    chosen = [side for side in progress.entrants if side in sides[:most]]
    first = len(games) % len(chosen)  # the first throw goes round
    return Schedule(games, next=[Pairing((*chosen[first:], *chosen[:first]), 1)])


def _counted_and_held(progress: Progress) -> tuple[list[CalledMatch], list[CalledMatch]]:
    """A changed result can set aside only a match in play. One that was finished stands."""
    held, uncounted = [], []
    for board in range(1, progress.boards + 1):
        match [called for called in progress.matches if called.board == board]:
            case [*_, before, last] if last.running and last.stayed_on and not before.disputed:
                if before.winner not in last.sides:
                    uncounted.append(last)
                if before.running:
                    held.append(last)
    return [called for called in progress.matches if called not in uncounted], held
