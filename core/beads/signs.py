"""Refuses a sign that gives a count two readings, as in -3, 3-5 or 1,200."""

import re
from itertools import pairwise

from core.beads.rules import EXAMPLE
from core.beads.tokens import TIMES, Kind, Token, written
from core.errors import InputError
from core.text import quoted


def refuse_doubtful_signs(tokens: list[Token], *, named: bool) -> None:
    if found := re.search(r"(?i)(?:\bx|[×*])(-\d+)", written(tokens)):
        raise InputError(f"{quoted(found[1])} could have a minus sign or a dash.", EXAMPLE)
    if found := re.search(r"(?:^|[\s,;|:=+/(\[{-])(-\d+)", written(tokens)):
        raise InputError(f"{quoted(found[1])} is negative, and a count cannot be.", EXAMPLE)
    places = [at for at, token in enumerate(tokens) if token.value is not None]
    gaps = [tokens[left : right + 1] for left, right in pairwise(places)]
    signs = [written(gap)[len(gap[0].text) : -len(gap[-1].text)].lower() for gap in gaps]
    for gap, sign in zip(gaps, signs, strict=True):
        # Among names, a sign with a space or a code beside it only parts two items or columns.
        is_tight = sign in ("-", "/", ",") and gap[0].kind is not Kind.CODE
        if (is_tight or not named) and (fault := _fault(sign, gap[-1].text, signs, named)):
            raise InputError(f"{quoted(written(gap))} {fault}", EXAMPLE)


def _fault(spaced_sign: str, right: str, all_signs: list[str], named: bool) -> str | None:
    sign, signs = spaced_sign.strip(" "), {other.strip(" ") for other in all_signs}
    is_list = len(all_signs) > 1 and signs == {sign}  # 4-3-2 is no range, and 4/3/2 no fraction
    if sign in TIMES:
        return "could be read either way round. Give each colour's count."
    if sign == "-" and not is_list:
        return "could be a range or a list. Put spaces or commas between counts."
    if sign == "/" and not (is_list or spaced_sign.endswith(" ")):
        return "is not a whole number."
    if sign in (":", "=") and signs != {":"}:
        return "could be two counts, or a name and its count. Write all the counts alike."
    is_odd_comma = spaced_sign == "," and (named or ", " in all_signs)
    is_padded = spaced_sign in (",", " ") and right[0] == "0"
    if re.fullmatch(r"\d{3}", right) and (is_odd_comma or is_padded):
        return "could be one count or two. Write thousands in plain digits."
    if spaced_sign == "," and "" in signs and not is_odd_comma:
        return "could be a fraction or two counts. Put either spaces or commas between all counts."
    return None
