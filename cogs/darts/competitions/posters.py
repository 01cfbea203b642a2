"""The message that the button Picture posts, whichever table it was under."""

from bot.ui.limits import shorten
from bot.ui.markdown import escape
from bot.ui.screens import Attachment, Screen
from cogs.darts.competitions.bracket import ALT_TEXT_LENGTH
from core.darts.competitions import table_picture
from core.darts.competitions.standings import side_name
from core.darts.competitions.table_picture import Poster
from core.errors import InputError


def poster_screen(poster: Poster) -> Screen:
    """Draw the picture. Call it in a thread."""
    if not poster.lines:
        raise InputError("That table has no results any more.", "/darts table")
    places = (f"{line.rank}. {side_name(line.side, poster.names)}" for line in poster.lines)
    alt_text = shorten(f"{poster.title}: {', '.join(places)}", ALT_TEXT_LENGTH)
    picture = Attachment("table.png", table_picture.draw(poster), alt_text)
    return Screen(f"### {escape(poster.title)}", attachment=picture)
