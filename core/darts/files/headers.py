"""What the words of a header suggest that its column holds. Cells play no part in this."""

import re
from collections.abc import Mapping
from functools import lru_cache

Headers = Mapping[int, str]
"""The `key` of each header, by its column's place."""

_SIDE_WORD = re.compile(r"players?|team|side|pair|names?|^p(?=\d)")
# What is left of a header without its other words is its mark, which says which side it is for.
_MARKS = {
    **dict.fromkeys(("a", "one", "home", "h", "for", "your", "my", "white"), 0),
    **dict.fromkeys(("b", "two", "away", "visitor", "visiting", "against"), 1),
    **dict.fromkeys(("opponent", "opponents", "youropponent", "opp", "their", "black"), 1),
    **{str(side + 1): side for side in range(8)},
}
_WINNER_MARKS = {
    **dict.fromkeys(("winner", "winners", "winning", "w"), 0),
    **dict.fromkeys(("loser", "losers", "losing", "l"), 1),
}
_LEGS, _SCORE, _SETS = "legs(won)?", "(final)?scores?|goals|frames|games(won)?", "sets(won)?"
OUTCOME = "(match|home)?(result|outcome)|ftr"
"""Heads a column that may name the winner in words, among whatever else it holds."""
TIMESTAMP = "timestamp|zeitstempel|tijdstempel|horodateur|marcatemporal"
"""Heads the first column of a form's answers."""
# Each of these roles takes the first of its patterns that a header matches.
_OF_THE_MATCH = {
    "winner": ["(match)?winner(name)?|wonby|whowon", OUTCOME],
    "date": [
        "dateplayed|played(date|on|at)",
        "dat[eo]|datum",
        "date.+|.*(?<!up)date",
        f"played|{TIMESTAMP}",
    ],
    "game": ["game(type)?"],
    "walkover": ["walkover|wo"],
    "draw": ["(is)?(drawn?|tied?)"],
}
FIGURES = {
    "averages": "(3dart)?(average|avg|ave)|3da",
    "180s": "180s?",
    "finishes": "(high(est)?|best)(finish|checkout|out)|finish",
}


@lru_cache(maxsize=1024)
def key(text: str) -> str:
    """Return the letters and figures of a header or a word, in lower case."""
    return re.sub(r"[\W_]", "", text.casefold())


def mark(header: str) -> str:
    """Return what tells a side's header from the other's: "home" for `Home team`."""
    return _SIDE_WORD.sub("", key(header))


def is_plain_side(header: str) -> bool:
    """Return whether a header names a side without saying which, as `Player` does."""
    return bool(key(header)) and not mark(header)


def is_known_side(header: str) -> bool:
    return is_plain_side(header) or mark(header) in _MARKS | _WINNER_MARKS


def is_second_sides(header: str) -> bool:
    """Return whether a column tells the result as side 2 saw it, as `Away result` does."""
    return _MARKS.get(mark(re.sub("result|outcome", "", key(header)))) == 1


def suggest_sides(headers: Headers) -> list[int]:
    """Return the place of each side's column, or nothing if the headers do not say."""
    plain = [place for place, header in headers.items() if is_plain_side(header)]
    # Alone, a mark such as "H", "1" or "For" heads legs, and not names.
    named = [n for n, header in headers.items() if not re.fullmatch(".|for|against", header)]
    for marks in _MARKS, _WINNER_MARKS:
        by_side = {marks.get(mark(headers[n]), -1): n for n in reversed(named)}
        if plain and marks is _MARKS and (0 in by_side) != (1 in by_side):  # "Player, Opponent"
            by_side[1 if 0 in by_side else 0] = plain[0]
        if found := _in_order(by_side):
            return found
    alike = [place for place in plain if headers[place] == headers[plain[0]]]
    return alike if len(alike) == 2 else []


def suggest_roles(free: Headers, sides: Headers) -> dict[str, list[int]]:
    """Return each other role's columns: one for the match, one for each side, or none."""
    legs, score, sets = (_one_or_each(free, words, sides) for words in (_LEGS, _SCORE, _SETS))
    for_against = _for_each_side(free, "^(?=for$|against$)", sides)
    best = legs or score or for_against or sets or _one_or_each(free, "result", sides)
    # Given both legs and a score, either may decide the match.
    roles = {"score": [] if legs and score else best, "sets": sets}
    rest = {place: header for place, header in free.items() if place not in best}
    for role, patterns in _OF_THE_MATCH.items():
        roles[role] = [n for words in patterns for n in rest if re.fullmatch(words, rest[n])][:1]
    if winner := [place for place in sides if _WINNER_MARKS.get(mark(sides[place])) == 0]:
        roles["winner"] = winner[:1]
    else:  # only Winner and Loser cannot show a draw by themselves
        roles["draw"] = []
    return roles | {role: _for_each_side(free, words, sides) for role, words in FIGURES.items()}


def _one_or_each(free: Headers, words: str, sides: Headers) -> list[int]:
    """Return a column for each side, or else the only one that has just these words."""
    found = [place for place in free if re.fullmatch(f"(match)?({words})", free[place])]
    return _for_each_side(free, words, sides) or (found if len(found) == 1 else [])


def _for_each_side(free: Headers, words: str, sides: Headers) -> list[int]:
    """Return the columns whose headers have the words and a side's mark, in the sides' order."""
    own_marks = [mark(header) for header in sides.values()]
    marks = _WINNER_MARKS if own_marks and own_marks[0] in _WINNER_MARKS else _MARKS | {"lost": 1}
    marks = marks | {own: side for side, own in enumerate(own_marks) if own}
    rest = {n: mark(re.sub(words, "", free[n])) for n in free if re.search(words, free[n])}
    marked = [place for place in rest if rest[place] in marks]
    plain = [place for place in rest if place not in marked and rest[place] in ("", "1", "2")]
    by_side = {marks[rest[place]]: place for place in marked}
    if len(by_side) < len(marked):  # two columns for one side
        return []
    if len(marked) == len(plain) == 1:  # "Score, Opponent score"
        by_side[1 if 0 in by_side else 0] = plain[0]
    if not marked and len(plain) == len(sides) == 2:  # these stand as the sides do
        return sorted(plain, reverse=list(sides) != sorted(sides))
    return _in_order(by_side)


def _in_order(by_side: Mapping[int, int]) -> list[int]:
    found: list[int] = []
    while len(found) in by_side:
        found.append(by_side[len(found)])
    return found if len(found) > 1 else []
