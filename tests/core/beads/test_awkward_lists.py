"""Lists built from known items are read as those items or refused, and never as other counts."""

from random import Random

import pytest

from core.beads import parse
from core.errors import InputError

NAMES = [
    *("red", "blue", "Green", "light blue", "black and white", "red/white", "🔴", "⚪️", "gul"),
    *("wood", "oak", "A", "B", "R", "G", "g", "y", "pearl", "6mm gold", "8 mm jade", "#ff8800"),
    *("tiger's eye", "two tone", "fire opal", "fire polished pink", "tube", "Delica", "spacer"),
    *("big brown", "PURPLE", "perle", "x-ray", "tre", "seed", "crystal AB", "charm"),
]
NAME_FIRST = [
    *("{0} {1}", "{0}: {1}", "{0}={1}", "{0} = {1}", "{0} x {1}", "{0} x{1}", "{0} ({1})"),
    *("{0} - {1}", "{0}-{1}", '"{0}": {1}', "{0}{1}", "{0} {1} pcs", "{0},{1}", "{0}\t{1}"),
    *("{0} -> {1}", "{0}*{1}"),
]
COUNT_FIRST = [
    *("{1} {0}", "{1} × {0}", "{1}x {0}", "{1} {0} beads", "{1} of {0}", "{1}{0}", "{1} stk {0}"),
    *("({1}) {0}", "{1}: {0}", "{1} - {0}"),
]
SEPARATORS = [
    *(", ", ",", "; ", "\n", " ", " + ", "+", " / ", "/", " • ", " | ", " and ", " & ", ". "),
]
WORDS = {1: "one", 3: "three", 4: "Four", 12: "twelve", 21: "twenty-one"}


def written_item(rng, form, name, beads):
    """Return the item in this form, with spaces where two numbers or words would join."""
    if form in ("{0}{1}", "{1}{0}", "{0} x{1}", "{1}x {0}"):
        has_digits = any(c.isdecimal() for c in name)
        return (form.replace("}{", "} {") if has_digits else form).format(name, beads)
    return form.format(name, WORDS.get(beads, beads) if rng.random() < 0.1 else beads)


def generated_lists(number, *, mixed, seed=1):
    rng = Random(seed)
    for _ in range(number):
        names = rng.sample(NAMES, rng.randint(1, 4))
        if len({name.casefold() for name in names}) < len(names):
            continue
        counts = tuple(rng.choice([1, 2, 3, 4, 7, 12, 21, 40, 250]) for _ in names)
        text, has_space = "", False
        for name, beads in zip(names, counts, strict=True):
            if mixed or not text:
                form, separator = rng.choice(NAME_FIRST + COUNT_FIRST), rng.choice(SEPARATORS)
            has_space |= bool(text) and separator == " "
            text += separator * bool(text) + written_item(rng, form, name, beads)
        text = rng.choice(["{}", "{}", "I have {}", "[{}]", "{}."]).format(text)
        # Spaces part only a list that alternates and has no "and". Otherwise the rules read
        # "oak 4 red x3" as one colour with a code, just as they read "Delica 21 red x3".
        if not (has_space and (mixed or "black and white" in names)):
            yield text, counts


@pytest.mark.parametrize(("mixed", "share_read"), [(False, 0.8), (True, 0.7)])
def test_an_awkward_list_is_read_rightly_or_refused(mixed, share_read):
    lists = list(generated_lists(1500, mixed=mixed))
    read = 0
    for text, counts in lists:
        try:
            assert parse(text).counts == counts, text
        except InputError:
            continue
        read += 1
    assert read > share_read * len(lists)
