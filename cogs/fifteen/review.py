"""Reviewing a finished or pasted game: the chart, the worst slips, the moves, and the replay."""

import asyncio
from collections import Counter
from dataclasses import replace

from discord import ButtonStyle
from discord.ext import commands

from bot import pending, questions
from bot.client import Interaction
from bot.interactions import context, replies
from bot.interactions.router import handles
from bot.ui.markdown import code_block, small, stack
from bot.ui.screens import Attachment, Button, Screen
from cogs.fifteen import actions
from cogs.fifteen.screens import shown_name
from cogs.fifteen.searches import WORKER
from cogs.fifteen.store import games, marks, players, results, routes
from core.errors import InputError
from core.fifteen import Board, deals, fairness, pictures, render
from core.fifteen.contests import Contest
from core.fifteen.game import Game
from core.fifteen.moves import Letters, as_written, example, meaning, read_moves
from core.fifteen.notation import BOARD_EXAMPLE
from core.fifteen.review import Page, Review
from core.text import MAX_INPUT, plural

MOST_SLIPS = 5
MOST_PLAYERS = 10
REQUEST_KIND = "review"
COACHED = "The coach's method is longer than the shortest way, so its moves, in blue, are no slips."


class ReviewButtons(commands.Cog):
    @handles(actions.ReviewGame)
    async def review(self, interaction: Interaction, press: actions.ReviewGame) -> None:
        await _post(interaction, await _stored(interaction, press.game))

    @handles(actions.ReviewDaily)
    async def review_daily(self, interaction: Interaction, press: actions.ReviewDaily) -> None:
        database, ranking = interaction.client.database, Contest.daily(press.day).ranking
        game_id = await results.best_game(database, interaction.user.id, ranking)
        if game_id is None:
            cause = f"You did not solve the daily of {press.day}. Try today's."
            raise InputError(cause, "/fifteen daily")
        await _post(interaction, await _stored(interaction, game_id))

    @handles(actions.ReviewPage)
    async def turn_page(self, interaction: Interaction, press: actions.ReviewPage) -> None:
        game = await (_pasted if press.pasted else _stored)(interaction, press.game)
        await _show(interaction, game, press)


async def show_last(interaction: Interaction) -> None:
    game_id = await results.last_finished(interaction.client.database, interaction.user.id)
    if game_id is None:
        raise InputError("You have not finished a board yet. Solve one first.", "/fifteen play")
    await _post(interaction, await _stored(interaction, game_id))


async def show_pasted(interaction: Interaction, position: str | None, text: str | None) -> None:
    letters = await players.letters(interaction.client.database, interaction.user.id)
    board, moves = await asyncio.to_thread(_read, position, text, letters)
    request = await pending.keep(interaction, REQUEST_KIND, f"{board}\n{moves}", days=1)
    await _post(interaction, await _pasted(interaction, request))


def _read(position: str | None, text: str | None, letters: Letters) -> tuple[Board, str]:
    if position is None:
        raise InputError("Give the board that those moves start from, too.", BOARD_EXAMPLE)
    board = deals.read_position(position)
    if text is None:
        raise InputError("Give the moves that were played on it, too.", example(board, letters))
    return board, read_moves(text, board, letters)


async def _pasted(interaction: Interaction, request: int) -> Game:
    """Return what was pasted as a game of one turn, with the id of the request that keeps it."""
    position, moves = (await pending.recall(interaction, REQUEST_KIND, request)).body.split("\n")
    deal = deals.Deal(Board.parse(position), loaded=True)
    return Game(request, "pasted", interaction.user.id, deal, turns=(moves,))


async def _stored(interaction: Interaction, game_id: int) -> Game:
    """Return a finished game or, if it has one, its route."""
    database = interaction.client.database
    return await routes.shortened(database, await games.finished(database, game_id))


async def _post(interaction: Interaction, game: Game) -> None:
    """Post a review in private, where it spoils nobody's challenge."""
    replies.expect_private(interaction)
    await _show(interaction, game, _action(game, "summary"), post=True)


async def _show(
    interaction: Interaction, game: Game, asked: actions.ReviewPage, post: bool = False
) -> None:
    """Show a page. If that counts as help in something that the reader has open, ask first."""
    bot, user = interaction.client, interaction.user.id
    fairness.require_not_todays(game.deal, bot.now())
    if asked.page == "slip":
        fairness.require_help_allowed(game, bot.now())
    channel_id, place_id = context.channel_id(interaction), context.place_id(interaction)
    running = await marks.running(bot.database, user, channel_id, place_id, bot.now())
    marked = fairness.marked_by_review(game, asked.page, user, running)
    if marked and not asked.confirmed:
        await questions.ask(interaction, fairness.ask_first(marked, asked.but(confirmed=True)))
        return
    screen = await _page(interaction, game, asked.page, asked.slip)
    await marks.add(bot.database, user, marked)
    await (replies.send if post else replies.update)(interaction, screen)


async def _page(interaction: Interaction, game: Game, page: Page, slip: int) -> Screen:
    bot, user, start = interaction.client, interaction.user.id, game.deal.board
    if page == "moves":
        return _moves(game, await players.letters(bot.database, user))
    if page == "replay":
        gif = await bot.workers.run(WORKER, user, pictures.animation, start, game.moves)
        return _replay(game, gif)
    ringed = slip if page == "slip" else None
    review, png = await bot.workers.run(
        WORKER, user, pictures.charted, start, game.moves, game.coached, ringed
    )
    chart = Attachment("review.png", png, "A chart of the fewest moves left after each move")
    if page == "slip" and slip < len(review.slips):
        return _slip(game, review, slip, chart)
    return _summary(game, review, chart, slips=not game.deal.is_entry(bot.now()))


def _summary(game: Game, review: Review, chart: Attachment, slips: bool) -> Screen:
    text = stack(
        f"### {_verdict(review)}",
        _distances(review),
        COACHED if review.excused else None,
        *_players(game, review),
        _doubt(review),
        small("The line climbs where a move led away from solved.") if review.slips else None,
    )
    worst = [_button("Worst slip", game, "slip", primary=True)] if slips and review.slips else []
    return Screen(text, [[*worst, *_other_pages(game, "summary")]], chart, private=True)


def _verdict(review: Review) -> str:
    moves = plural(len(review.moves), "move")
    if review.excused:
        return f"{moves}, {plural(len(review.slips), 'slip') if review.slips else 'and no slip'}"
    if review.exact:
        return f"{moves}, {review.lost} lost" if review.lost else f"{moves}, and none lost"
    if review.distances[-1] and not review.proven[-1]:
        return f"{moves}, about {review.lost} lost"
    return f"{moves}, at least {review.lost} lost" if review.lost else f"{moves}, no slip found"


def _distances(review: Review) -> str:
    start, end = (plural(review.distances[index], "move") for index in (0, -1))
    return stack(
        f"The shortest solution takes {start}."
        if review.proven[0]
        else f"The shortest solution found takes {start}.",
        f"The board is not solved yet, with {end} to go." if review.distances[-1] else None,
    )


def _players(game: Game, review: Review) -> list[str]:
    verdicts = list(zip(game.mover_of_each_move, review.verdicts, strict=False))  # only if shared
    judged = Counter(mover for mover, verdict in verdicts if verdict != "not proven")
    good = Counter(mover for mover, verdict in verdicts if verdict in ("best", "coach"))
    lines = [
        f"{shown_name(mover, game.names)}: {good[mover]} of {plural(moves, 'move')} best"
        for mover, moves in judged.most_common(MOST_PLAYERS)
    ]
    others = len(judged) - len(lines)
    return [*lines, f"And {others} more."] if others else lines


def _doubt(review: Review) -> str | None:
    grey = review.verdicts.count("not proven")
    return f"Not proven, and so not judged: {plural(grey, 'move')}, in grey." if grey else None


def _slip(game: Game, review: Review, rank: int, chart: Attachment) -> Screen:
    slip, shown = review.slips[rank], min(len(review.slips), MOST_SLIPS)
    movers = game.mover_of_each_move
    text = stack(
        f"### Move {slip.number}: slide {slip.better}, not {slip.played}",
        code_block(render.grid(slip.board.tiles)),
        f"This cost {slip.cost} moves."
        if slip.cost == 2
        else f"This began {slip.cost // 2} wrong moves in a row, which cost {slip.cost}.",
        f"Played by {shown_name(movers[slip.number - 1], game.names)}." if movers else None,
        small(f"Slip {rank + 1} of the worst {shown}.") if shown > 1 else None,
    )
    # Next slip keeps its place, so that a thumb can stay on it.
    onward = _button("Next slip", game, "slip", rank + 1, primary=True)
    back = [_button("Back", game, "slip", rank - 1)] if rank else []
    row = [
        replace(onward, disabled=rank + 1 >= shown),
        *back,
        _button("Summary", game, "summary"),
    ]
    return Screen(text, [row], chart, private=True)


def _moves(game: Game, letters: Letters) -> Screen:
    written = render.letters(as_written(game.moves, letters))
    fits = len(written) <= MAX_INPUT
    text = stack(
        f"**Start**\n`{game.deal.board}`",
        f"**{plural(len(game.moves), 'move')}**",
        f"`{written}`" if fits else None,
        small(meaning(letters)),
    )
    file = None if fits else Attachment("moves.txt", f"{written}\n".encode())
    return Screen(text, [_other_pages(game, "moves")], file, private=True)


def _replay(game: Game, gif: bytes) -> Screen:
    picture = Attachment("replay.gif", gif, "The game, played move by move")
    text = f"### Replay of {plural(len(game.moves), 'move')}"
    return Screen(text, [_other_pages(game, "replay")], picture, private=True)


def _other_pages(game: Game, page: Page) -> list[Button]:
    pages: dict[Page, str] = {"summary": "Summary", "moves": "Moves", "replay": "Replay"}
    return [_button(label, game, other) for other, label in pages.items() if other != page]


def _button(label: str, game: Game, page: Page, slip: int = 0, primary: bool = False) -> Button:
    style = ButtonStyle.primary if primary else ButtonStyle.secondary
    return Button(label, _action(game, page, slip), style)


def _action(game: Game, page: Page, slip: int = 0) -> actions.ReviewPage:
    return actions.ReviewPage(pasted=game.slot == "pasted", game=game.id, page=page, slip=slip)
