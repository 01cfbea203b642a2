"""Lists whose makers, codes and names are made up at random, so that no list of makers helps."""

from random import Random
from string import ascii_uppercase

import pytest

from core.beads import parse
from core.beads.notation import UnclearList

MARKED = ["{name} x{n}", "{name} x {n}", "{name} {n} pcs", "{n} pcs {name}", "{n}x {name}"]
MARKED += ["{name} qty {n}", "{name}: {n}", "{n} of {name}"]
FREE = [
    "{name} {n}",
    "{n} {name}",
    "{name} ({n})",
    "{name} - {n}",
    "{name}\t{n}",
    "about {n} {name}",
]
SEPARATORS = [", ", "; ", "\n", " • ", " + "]


def word(rng):
    return "".join(rng.choice("bdfgkmvz") + rng.choice("aeiou") for _ in range(4))


def colour(rng):
    return rng.choice([word(rng), f"{word(rng)} {rng.choice(['red', 'blue', 'gold', 'black'])}"])


def number(rng):
    return rng.randrange(1, 10 ** rng.randint(1, 4))


def joined_code(rng):
    letters = "".join(rng.choices(ascii_uppercase.replace("X", ""), k=rng.randint(1, 3)))
    form = rng.choice(["{0}-{1}", "{0}{1}", "{0}{1:04}", "#{1}", "{0}-{2}-{1}", "{2}mm", "{2}/0"])
    return f"{form.format(letters, number(rng), rng.randint(2, 15))} {colour(rng)}"


def code_after_maker(rng):
    return f"{word(rng).title()} {number(rng)} {colour(rng)}"


def bare_code(rng):
    return rng.choice(["{0} {1}", "{1} {0}"]).format(number(rng), colour(rng))


def lists(names, forms, separators):
    rng = Random(1)
    for _ in range(300):
        counts = tuple(rng.choice([1, 4, 10, 21, 150]) for _ in range(rng.randint(2, 5)))
        form = rng.choice(forms)
        items = [form.format(name=rng.choice(names)(rng), n=n) for n in counts]
        # A first line of unknown words and a number could be a title, so it would be asked about.
        items[0] = form.format(name="teal", n=counts[0]) if "\n" in separators else items[0]
        yield rng.choice(separators).join(items), counts


@pytest.mark.parametrize(
    ("names", "forms", "separators"),
    [
        ([colour, joined_code, code_after_maker], MARKED + FREE, SEPARATORS),
        ([colour, bare_code], ["{name} x{n}", "{name} {n} pcs", "{n}x {name}"], SEPARATORS),
        ([colour, joined_code], ["{name} x{n}", "{name}: {n}", "{n}x {name}"], [" ", " and "]),
    ],
    ids=["free counts", "bare codes", "no commas"],
)
def test_a_list_that_keeps_the_rules_is_read_with_no_question(names, forms, separators):
    for text, counts in lists(names, forms, separators):
        assert parse(text).counts == counts, text


@pytest.mark.parametrize("name", [code_after_maker, joined_code, colour])
def test_a_list_without_its_line_breaks_is_read_or_offers_what_was_meant(name):
    for text, counts in lists([name], FREE, [" "]):
        try:
            found = [parse(text)]
        except UnclearList as unclear:
            found = [parse(text, reading=n) for n in range(len(unclear.readings))]
        assert counts in [beads.counts for beads in found], text
