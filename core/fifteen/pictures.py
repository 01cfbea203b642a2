"""A review's chart, and a game as an animation. Both are drawn to be read on a phone."""

from functools import cache, lru_cache
from itertools import pairwise

from PIL import GifImagePlugin, Image, ImageChops, ImageDraw, ImageFont, ImageOps

from core.fifteen.board import Board
from core.fifteen.review import Review, Slip, is_coachs, review
from core.pictures import FADED, LineChart, png, ticks

MOST_FRAMES = 300
"""A longer game is shown at several moves a frame."""

_BACKGROUND, _TEXT = "#2b2d31", "#f2f3f5"
_TILE, _HOME, _MOVED = "#4e5058", "#248046", "#5865f2"
_LINES = {"not proven": FADED, "slip": "#ff8a4c", "coach": "#7f9cff", "best": "#3dbb72"}

_BOARD, _MARGIN, _CAPTION = 360, 6, 36
_END_OF_GIF = b";"


_recent_review = lru_cache(maxsize=8)(review)
"""Cached, because each page of a review asks for it again."""


def charted(board: Board, moves: str, coached: bool, slip: int | None) -> tuple[Review, bytes]:
    """Review a game, and chart it with a ring on the slip of that rank."""
    coached = coached or all(map(is_coachs, board.walk(moves), moves))
    found = _recent_review(board, moves, coached=coached)
    marked = found.slips[slip] if slip is not None and slip < len(found.slips) else None
    return found, chart(found, marked)


def chart(review: Review, marked: Slip | None = None) -> bytes:
    """Draw a PNG of the fewest moves left after each move, with a ring on the `marked` slip."""
    played, verdicts = max(len(review.moves), 1), review.verdicts
    moves = {move: label for move, label in ticks(0, played).items() if move <= played}
    distances = ticks(0, max(review.distances))
    lines = LineChart("Fewest moves left", {**moves, 0: "Move 0"}, distances, played)
    lines.key({verdict: colour for verdict, colour in _LINES.items() if verdict in verdicts})
    points = list(enumerate(review.distances))
    for ends, verdict in zip(pairwise(points), verdicts, strict=True):
        lines.line(ends, _LINES[verdict])
        lines.dot(ends[1], _LINES[verdict], 3)
    if marked:
        lines.ring(points[marked.number - 1])
    return png(lines.image)


def animation(board: Board, moves: str) -> bytes:
    """Draw a GIF of `moves` being played, which pauses on the start and on the end."""
    positions = board.walk(moves)
    shown = [*range(0, len(moves), len(moves) // MOST_FRAMES + 1), len(moves)]
    # Pillow's `save` would hold every frame at once, which a small host has no room for.
    pieces, _ = GifImagePlugin.getheader(_frame(positions, 0), info={"loop": 0})
    previous = None
    for number in shown:
        frame = _frame(positions, number)
        changed = previous and ImageChops.difference(frame, previous).getbbox()
        box, previous = changed or (0, 0, *frame.size), frame
        milliseconds = {0: 1500, len(moves): 3000}.get(number, 300)
        pieces += GifImagePlugin.getdata(frame.crop(box), box[:2], duration=milliseconds)
    return b"".join([*pieces, _END_OF_GIF])


def _frame(positions: list[Board], number: int) -> Image.Image:
    board = positions[number]
    side, pitch = _BOARD + _MARGIN, _BOARD // board.size
    image = Image.new("RGB", (side, side + _CAPTION), _BACKGROUND)
    moved = positions[number - 1].gap if number and not board.solved else None
    for cell, tile in enumerate(board.tiles):
        if tile:
            colour = _MOVED if cell == moved else _HOME if board.is_in_place(cell) else _TILE
            row, column = divmod(cell, board.size)
            corner = (column * pitch + _MARGIN, row * pitch + _MARGIN)
            image.paste(_tile(tile, colour, pitch - _MARGIN), corner)
    caption = f"Move {number} of {len(positions) - 1}"
    ImageDraw.Draw(image).text((side / 2, side + _CAPTION / 2 - 3), caption, _TEXT, _font(22), "mm")
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def _tile(tile: int, colour: str, side: int) -> Image.Image:
    image = Image.new("RGB", (side, side), _BACKGROUND)
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, side - 1, side - 1), 8, colour)
    draw.text((side / 2, side / 2), str(tile), _TEXT, _font(side // 2), "mm")
    return image


@cache
def _palette() -> Image.Image:
    """Return one palette for all frames, so that each need hold only what has changed."""
    shades = Image.frombytes("L", (1, 16), bytes(range(0, 256, 17)))
    swatches = Image.new("RGB", (4, 16))
    for column, ground in enumerate((_BACKGROUND, _TILE, _HOME, _MOVED)):
        swatches.paste(ImageOps.colorize(shades, ground, _TEXT), (column, 0))
    return swatches.quantize(64)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
