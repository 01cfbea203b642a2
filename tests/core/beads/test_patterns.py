"""Lists in the styles of notes, shop orders, patterns' legends and spreadsheets."""

import json
from pathlib import Path

import pytest

from core.beads import parse
from core.beads.notation import UnclearList
from core.errors import InputError

_, *LINES = Path(__file__).with_name("lists.tsv").read_text("utf-8").splitlines()
LISTS = [line.split("\t") for line in LINES]


def lists(outcome):
    return [
        (json.loads(text), tuple(map(int, counts.split())))
        for kind, counts, text in LISTS
        if kind == outcome
    ]


@pytest.mark.parametrize(("text", "counts"), lists("read"))
def test_a_clear_list_is_read_as_it_was_meant(text, counts):
    assert parse(text).counts == counts


@pytest.mark.parametrize(("text", "counts"), lists("asked"))
def test_an_unclear_list_offers_what_was_meant(text, counts):
    with pytest.raises(UnclearList) as caught:
        parse(text)
    readings = range(len(caught.value.readings))
    assert counts in [parse(text, reading=reading).counts for reading in readings]


@pytest.mark.parametrize("text", [text for text, _ in lists("unread")])
def test_a_list_beyond_the_rules_gives_no_count(text):
    with pytest.raises(InputError):
        parse(text)
