"""A bracket on a screen, for a cup and for a night."""

from collections.abc import Mapping

from bot.ui.limits import shorten
from bot.ui.markdown import escape, small
from bot.ui.screens import Attachment
from core.darts.competitions import picture, render
from core.darts.competitions.bracket import Bracket, TieMatch

ALT_TEXT_LENGTH = 1024


def bracket_picture(
    rounds: Bracket[TieMatch], names: Mapping[int, str], *, with_legs: bool
) -> tuple[Attachment | None, str | None]:
    """Return the picture, once it has a name to show, and a key to any numbered names."""
    drawn = sorted({side for ties in rounds for tie in ties for side in tie.sides})
    if not drawn:
        return None, None
    labels, numbers = picture.labels({s: [names[p] for p in s] for s in drawn}, len(rounds))
    png = picture.draw(rounds, labels, with_legs=with_legs)
    ties = (render.versus(tie.sides, names) for tie in rounds[0] if len(tie.sides) == 2)
    alt_text = shorten(f"The bracket. {'; '.join(ties)}", ALT_TEXT_LENGTH)
    key = " · ".join(f"[{n}] {render.versus([side], names)}" for side, n in numbers.items())
    key = shorten(key, render.MOST_LISTED)
    return Attachment("bracket.png", png, alt_text), key and small(escape(key))
