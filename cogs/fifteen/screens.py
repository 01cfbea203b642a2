"""How a board, its hints and its solution look."""

from discord import ButtonStyle

from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.screens import Attachment, Button, Screen, in_rows
from cogs.fifteen import actions
from cogs.fifteen.actions import OnBoard
from core.fifteen import commands, render
from core.fifteen.coach import Step, next_tiles
from core.fifteen.game import Game, Names, Plan
from core.fifteen.moves import Letters, as_written, meaning
from core.fifteen.outcomes import Shown, Solved
from core.fifteen.route import Route
from core.fifteen.route_search import goals_met
from core.text import plural

MAX_CREDITS = 30
HOW_TO_PLAY = "Put the tiles in order. Tap one in line with the gap to slide it."

# This pads every label to two digits' width. The joiner keeps Discord from trimming the space.
_PAD = "\N{WORD JOINER}\N{FIGURE SPACE}"
_GAP = "\N{FIGURE DASH}" * 2
_LABELS = [_GAP, *(_PAD * (tile < 10) + str(tile) for tile in range(1, 25))]


def name_of(user_id: int | None, names: Names) -> str:
    return names.get(user_id, "a former player")


def shown_name(user_id: int | None, names: Names) -> str:
    """Return a player's name, escaped for a message's text."""
    return escape(name_of(user_id, names))


def not_ranked(game: Game) -> str | None:
    return small(f"Not ranked: {', '.join(game.marks)}") if game.marks else None


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def credited(game: Game, names: Names) -> str:
    movers = game.credits()
    listed = [f"{shown_name(user, names)} {moves}" for user, moves in movers[:MAX_CREDITS]]
    others = f" and {len(movers) - len(listed)} more" if len(movers) > len(listed) else ""
    return f"Moves by {', '.join(listed)}{others}"


def next_games(game: Game, route_open: bool = False) -> list[Button]:
    """Return the buttons that go on from a solved board. An open route has Shorten for Retry."""
    style = ButtonStyle.secondary if route_open else ButtonStyle.primary
    retry = [] if route_open else [_button("Retry", game, commands.Retry())]
    return [*retry, _challenge(game), Button("New", OnBoard.of(game, commands.New()), style)]


def board(shown: Shown, names: Names) -> Screen:
    game, route, position = shown.game, shown.route, shown.game.board
    text = stack(
        _result(game) if game.finished else _advice(shown),
        _title(game, names),
        code_block(render.grid(position.tiles)),
        f"{plural(_moves(game), 'move')} · {position.in_place}/{len(position.tiles)} in place",
        _next(game),
        _players(game, names),
        _against_route(shown, route) if route else _aim(shown),
        None if route else not_ranked(game),
        _helped_mover(game, names),
        shown.note and small(escape(shown.note)),
        None if game.turns or game.guide else small(HOW_TO_PLAY),
    )
    controls = _after_game(shown) if game.finished else _during_game(shown)
    rows = [*in_rows(_tiles(shown), position.size), controls]
    return Screen(text, rows, private=shown.private, subject=("puzzle", game.id))


def solution(solved: Solved, letters: Letters, names: Names) -> Screen:
    plan, game = solved.plan, solved.game
    text = stack(
        f"### {plural(len(plan.moves), 'move')}, {_proof(plan)}",
        _title(game, names) if game else None,
        code_block(render.grid(plan.board.tiles)),
        f"||{render.letters(as_written(plan.moves, letters))}||",
        f"Tiles: ||{' '.join(map(str, plan.board.tiles_moved(plan.moves)))}||",
        small(meaning(letters)),
    )
    return Screen(text, private=solved.private)


def export(game: Game, names: Names, private: bool) -> Screen:
    page = Attachment("fifteen.html", render.html_page(game.board.tiles).encode())
    text = f"{_title(game, names)}\n`{game.board}`"
    return Screen(text, attachment=page, private=private)


def against_optimum(game: Game) -> str | None:
    if game.optimum is None:
        return None
    return f"{game.over} over the optimum of {game.optimum}" if game.over else "That is optimal!"


def _title(game: Game, names: Names) -> str:
    if game.slot == "shared":
        return "**Shared board** · relay" if game.deal.relay else "**Shared board**"
    if game.deal.day:
        return f"**Daily board** · {game.deal.day}"
    if game.deal.route:
        return "**Your try at the route**"
    if game.deal.contest:
        return "**Challenge board**"
    return f"**{shown_name(game.holder, names)}'s board**"


def _moves(game: Game) -> int:
    """Count a game's moves. Those of a try count from its route's start, as checkpoints do."""
    return game.deal.moves_before + game.move_count


def _next(game: Game) -> str | None:
    """Name the present goal of a shared board or a try."""
    if game.finished or game.guide or not (game.slot == "shared" or game.deal.route):
        return None
    size, rows = game.board.size, goals_met(game.board.tiles)
    if game.deal.route and rows < size - 2:  # tries in the first solve's order mostly repeat it
        return f"Next: {rows * size + 1} to {(rows + 1) * size}, in any order"
    *tiles, last = map(str, next_tiles(game.board))
    return f"Next: {', '.join(tiles)} and {last}" if tiles else f"Next: {last}"


def _advice(shown: Shown) -> str | None:
    match shown.advice:
        case Plan() as plan:
            to_go = plural(len(plan.moves), "move")
            return f"### Slide {plan.next_tile}\n{to_go} to go, {_proof(plan)}"
        case Step() as step:
            goal = f"**Goal {step.number} of {step.of}.** {step.goal}"
            return stack(f"### Slide {step.next_tile}", shown.progress, goal, step.tip)
    return "### Looking…\nIf no tile lights up, press Hint." if shown.game.wants_plan else None


def _proof(plan: Plan) -> str:
    return "the fewest possible" if plan.optimal else "not proven shortest"


def _result(game: Game) -> str:
    time = game.seconds and f"Time {render.duration(game.seconds)}"
    figures = " · ".join(figure for figure in (time, against_optimum(game)) if figure)
    return stack(
        f"### 🎉 Solved in {plural(_moves(game), 'move')}", figures, _against_challenge(game)
    )


def _against_challenge(game: Game) -> str | None:
    if game.deal.to_beat is None:
        return None
    margin, target = game.deal.to_beat - game.move_count, f"the challenge's {game.deal.to_beat}"
    if margin > 0:
        return f"You beat {target} by {margin}!"
    return f"That is {-margin} more than {target}." if margin else f"That ties with {target}."


def _aim(shown: Shown) -> str | None:
    game = shown.game
    if game.finished:
        return None
    if shown.closed:
        return "It has closed, so this game will not be ranked."
    if game.deal.to_beat:
        return f"To beat: {plural(game.deal.to_beat, 'move')}"
    return f"Shortest: {game.optimum} moves" if game.optimum and game.deal.day else None


def _against_route(shown: Shown, route: Route) -> str:
    """Say what a try has just reached, or else what it has to beat."""
    game, met = shown.game, goals_met(shown.game.board.tiles)
    if saving := shown.saving:
        onward = "" if game.finished or shown.closed else " Stop here, or go on."
        return f"✂️ **You saved {plural(saving.moves, 'move')}: {saving.checkpoint}.**{onward}"
    if shown.closed or game.helped:
        why = "The route has closed" if shown.closed else "You have had help with this board"
        return f"{why}, so further moves do not count for it."
    if shown.row_done or game.finished:
        return f"That is no shorter than the best: {route.checkpoints[met - 1]}."
    return f"To beat: {route.checkpoints[met]}"


def _players(game: Game, names: Names) -> str | None:
    if not game.movers:
        return "Nobody may move twice running." if game.deal.relay else None
    if not game.finished:
        last = f"Last move: {shown_name(game.movers[-1], names)}"
        return stack(last, "Someone else moves next." if game.deal.relay else None)
    return credited(game, names)


def _helped_mover(game: Game, names: Names) -> str | None:
    if game.helped_from is None or game.finished or game.helped:
        return None
    name = shown_name(game.mover_of_each_move[game.helped_from], names)
    return small(f"For it to count, take back {name}'s helped moves with Manage.")


def _tiles(shown: Shown) -> list[Button]:
    game = shown.game
    lit = shown.advice.next_tile if shown.advice else None
    slot, game_id, revision, finished = game.slot, game.id, game.revision, game.finished
    buttons = []
    for cell, tile in enumerate(game.board.tiles, 1):
        style = ButtonStyle.success if tile == cell else ButtonStyle.secondary
        tap = actions.Tile(slot=slot, game=game_id, revision=revision, tile=tile)
        # Tiles out of line stay enabled: the next tap may come before the board is redrawn.
        disabled = finished or not tile
        buttons.append(
            Button(_LABELS[tile], tap, ButtonStyle.primary if tile == lit else style, disabled)
        )
    return buttons


def _during_game(shown: Shown) -> list[Button]:
    """Return the controls. If their number changed, the tiles would jump under a quick thumb."""
    game, private = shown.game, shown.private
    if game.slot == "own" and not game.revision:
        label = "Public" if private else "Private"
        buttons = [_button(label, game, commands.SetPrivate(not private))]
    else:
        buttons = [Button("Undo", OnBoard.of(game, commands.Undo()), disabled=not game.turns)]
    if shown.closed or not game.deal.contest or game.deal.route:
        buttons.append(_button("Hint", game, commands.Hint()))
        if game.guide:
            label = "Coach off" if game.guide == "coach" else "Hints off"
            buttons.append(_button(label, game, commands.GuideOff()))
        else:
            buttons.append(_button("Teach me", game, commands.Teach()))
    buttons += _again(shown)
    if game.slot == "shared":
        manage = OnBoard.of(game, commands.Manage())
        buttons.append(Button("Manage", manage, disabled=not (game.turns or game.shut_out)))
    return buttons


def _after_game(shown: Shown) -> list[Button]:
    game, contest = shown.game, shown.game.deal.contest
    if game.deal.route:
        return _again(shown)
    is_todays = game.deal.day is not None and not shown.closed
    review = [] if is_todays else [Button("Review", actions.ReviewGame(game=game.id))]
    if contest is None:
        return [*review, *next_games(game)]
    if contest.challenge is None:
        first = Button("Share", actions.Share(game=game.id), ButtonStyle.primary)
    else:
        card = actions.ChallengeCard(challenge=contest.challenge, post=True)
        first = Button("Post standings", card, ButtonStyle.primary)
    return [first, *review, *_again(shown), _challenge(game)]


def _again(shown: Shown) -> list[Button]:
    """Offer New, or Retry in a contest. After a daily has closed, New deals today's."""
    deal = shown.game.deal
    if shown.closed and not deal.day:
        return []
    if deal.route:
        return [Button("Retry", actions.Shorten(route_id=deal.route))]
    label = "Retry" if deal.contest and not shown.closed else "New"
    return [_button(label, shown.game, commands.New())]


def _challenge(game: Game) -> Button:
    return Button("Challenge", actions.SetChallenge(game=game.id))


def _button(label: str, game: Game, command: commands.Command) -> Button:
    return Button(label, OnBoard.of(game, command))
