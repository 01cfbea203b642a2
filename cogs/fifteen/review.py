"""A review's pages: the chart, the worst slips, the moves as text, and the replay."""

from collections import Counter
from dataclasses import replace

from discord import ButtonStyle
from discord.ext import commands

from bot.client import Interaction
from bot.interactions import replies
from bot.interactions.router import handles
from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.screens import Attachment, Button, Screen
from cogs.fifteen import actions, playthroughs
from cogs.fifteen.actions import Page
from cogs.fifteen.playthroughs import Playthrough
from cogs.fifteen.searches import WORKER
from core.fifteen import pictures, render
from core.fifteen.moves import as_written, meaning
from core.fifteen.review import Review
from core.text import MAX_INPUT, plural

MOST_SLIPS = 5
MOST_PLAYERS = 10


class ReviewButtons(commands.Cog):
    @handles(actions.Review)
    async def review(self, interaction: Interaction, press: actions.Review) -> None:
        replies.expect_private(interaction)
        await show(interaction, await playthroughs.stored(interaction, press.game))

    @handles(actions.ReviewDaily)
    async def review_daily(self, interaction: Interaction, press: actions.ReviewDaily) -> None:
        replies.expect_private(interaction)
        await show(interaction, await playthroughs.of_daily(interaction, press.day))

    @handles(actions.ReviewPage)
    async def turn_page(self, interaction: Interaction, press: actions.ReviewPage) -> None:
        find = playthroughs.recalled if press.pasted else playthroughs.stored
        played = await find(interaction, press.playthrough)
        await replies.update(interaction, await _page(interaction, played, press.page, press.slip))


async def show(interaction: Interaction, played: Playthrough) -> None:
    """Post a review in private, where it spoils nobody's challenge."""
    await replies.send(interaction, await _page(interaction, played, "summary"))


async def _page(interaction: Interaction, played: Playthrough, page: Page, slip: int = 0) -> Screen:
    bot, user, start = interaction.client, interaction.user.id, played.board
    if played.borrowed and page in ("moves", "replay"):
        await playthroughs.reveal(bot, start, start, played.moves)
    if page == "moves":
        return _moves(played)
    if page == "replay":
        gif = await bot.workers.run(WORKER, user, pictures.animation, start, played.moves)
        return _replay(played, gif)
    ringed = slip if page == "slip" else None
    review, png = await bot.workers.run(WORKER, user, pictures.charted, start, played.moves, ringed)
    chart = Attachment("review.png", png, "A chart of the fewest moves left after each move")
    if page == "slip" and slip < len(review.slips):
        await playthroughs.reveal(bot, start, review.slips[slip].mended, "")
        return _slip(played, review, slip, chart)
    return _summary(played, review, chart)


def _summary(played: Playthrough, review: Review, chart: Attachment) -> Screen:
    text = stack(
        f"### {_verdict(review)}",
        _distances(review),
        *_players(played, review),
        _doubt(review),
        small("The line climbs where a move led away from solved.") if review.lost else None,
    )
    worst = [_button("Worst slip", played, "slip", primary=True)] if review.slips else []
    return Screen(text, [[*worst, *_other_pages(played, "summary")]], chart, private=True)


def _verdict(review: Review) -> str:
    moves = plural(len(review.moves), "move")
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


def _players(played: Playthrough, review: Review) -> list[str]:
    verdicts = list(zip(played.movers, review.best, strict=False))  # only a shared game has movers
    judged = Counter(mover for mover, best in verdicts if best is not None)
    good = Counter(mover for mover, best in verdicts if best)
    lines = [
        f"{escape(mover.name)}: {good[mover]} of {plural(moves, 'move')} best"
        for mover, moves in judged.most_common(MOST_PLAYERS)
    ]
    others = len(judged) - len(lines)
    return [*lines, f"And {others} more."] if others else lines


def _doubt(review: Review) -> str | None:
    unjudged = plural(review.best.count(None), "move")
    return None if review.exact else f"Not proven, and so not judged: {unjudged}, in grey."


def _slip(played: Playthrough, review: Review, rank: int, chart: Attachment) -> Screen:
    slip, shown = review.slips[rank], min(len(review.slips), MOST_SLIPS)
    mover = escape(played.movers[slip.number - 1].name) if played.movers else None
    text = stack(
        f"### Move {slip.number}: slide {slip.better}, not {slip.played}",
        code_block(render.grid(slip.board.tiles)),
        f"This cost {slip.cost} moves."
        if slip.cost == 2
        else f"This began {slip.cost // 2} wrong moves in a row, which cost {slip.cost}.",
        f"Played by {mover}." if mover else None,
        small(f"Slip {rank + 1} of the worst {shown}.") if shown > 1 else None,
    )
    # Next slip keeps its place, so that a thumb can stay on it.
    onward = _button("Next slip", played, "slip", rank + 1, primary=True)
    back = [_button("Back", played, "slip", rank - 1)] if rank else []
    row = [
        replace(onward, disabled=rank + 1 >= shown),
        *back,
        _button("Summary", played, "summary"),
    ]
    return Screen(text, [row], chart, private=True)


def _moves(played: Playthrough) -> Screen:
    letters = render.letters(as_written(played.moves, played.letters))
    fits = len(letters) <= MAX_INPUT
    text = stack(
        f"**Start**\n`{played.board}`",
        f"**{plural(len(played.moves), 'move')}**",
        f"`{letters}`" if fits else None,
        small(meaning(played.letters)),
    )
    file = None if fits else Attachment("moves.txt", f"{letters}\n".encode())
    return Screen(text, [_other_pages(played, "moves")], file, private=True)


def _replay(played: Playthrough, gif: bytes) -> Screen:
    picture = Attachment("replay.gif", gif, "The game, played move by move")
    text = f"### Replay of {plural(len(played.moves), 'move')}"
    return Screen(text, [_other_pages(played, "replay")], picture, private=True)


def _other_pages(played: Playthrough, page: Page) -> list[Button]:
    pages: dict[Page, str] = {"summary": "Summary", "moves": "Moves", "replay": "Replay"}
    return [_button(label, played, other) for other, label in pages.items() if other != page]


def _button(
    label: str, played: Playthrough, page: Page, slip: int = 0, primary: bool = False
) -> Button:
    action = actions.ReviewPage(pasted=played.pasted, playthrough=played.id, page=page, slip=slip)
    return Button(label, action, ButtonStyle.primary if primary else ButtonStyle.secondary)
