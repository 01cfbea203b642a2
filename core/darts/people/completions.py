"""What to offer while a name is being typed."""

import re
from collections.abc import Iterable
from itertools import islice

from core import names
from core.actor import Actor
from core.darts.people.roster import Roster, is_typable, member
from core.darts.players import Player

MOST = 25
LONGEST = 100

Completion = tuple[str, str]
"""What is shown, and what is sent."""

_BETWEEN_NAMES = re.compile(r"(?:[,;+&/]|\s(?:vs?\.?|and)\s)\s*", re.IGNORECASE)


def of_player(typed: str, roster: Roster) -> list[Completion]:
    on_record = (player for player in roster.people.values() if player.kind != "former")
    return [
        (roster.label(player), f"<@{player.user_id}>" if player.user_id else player.name)
        for player in _matching(typed, on_record)[:MOST]
    ]


def of_lineup(typed: str, roster: Roster, actor: Actor) -> list[Completion]:
    """The line so far, with its last name completed in each way.

    The line as typed comes first, since Enter takes the first offer.
    """
    if len(typed) > LONGEST:
        return []
    *earlier, last = _BETWEEN_NAMES.split(typed)
    head, listed = typed[: len(typed) - len(last)], set(map(names.fold, earlier))
    everyone = [*([] if roster.member(actor.user_id) else [member(actor)]), *roster.present]
    gap = " " if head.endswith(",") else ""
    offers = {typed.strip(): typed.strip()} if last.strip() else {}
    unlisted = (p for p in _matching(last, everyone) if names.fold(p.name) not in listed)
    for player in islice(unlisted, MOST):
        written = player.name if is_typable(player.name) else f"<@{player.user_id}>"
        if player.user_id or written == player.name:
            offers.setdefault(f"{head}{gap}{player.name}", f"{head}{gap}{written}")
    return [offer for offer in offers.items() if max(map(_length, offer)) <= LONGEST][:MOST]


def _matching(typed: str, players: Iterable[Player]) -> list[Player]:
    """Those whose names hold the text, and first those that begin with it."""
    wanted = names.fold(typed[:LONGEST])
    folded = ((names.fold(player.name), player) for player in players)
    found = [(name, player) for name, player in folded if wanted in name]
    found.sort(key=lambda pair: (not pair[0].startswith(wanted), pair[0]))
    return [player for _, player in found]


def _length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
