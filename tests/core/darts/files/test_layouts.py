"""Known results, saved in random layouts, give their own table or a question, and never another."""

import csv
import random
from collections import Counter
from datetime import date, timedelta
from io import StringIO

import pytest

from core.darts.files.choices import Choices, Question
from core.darts.files.reading import open_sheet, read_results
from tests.support.tables import table

PLAYERS = ["Ann", "Bo", "Cy", "Åse", "Di Lee", "O'Neil", "Rose & Crown"]
SIDES = [
    *(("Player 1", "Player 2"), ("Home", "Away"), ("HomeTeam", "AwayTeam"), ("team_a", "team_b")),
    *(("Player", "Opponent"), ("Winner", "Loser"), ("Heim", "Gast"), ("Red", "Blue")),
]
LEGS = ["{} legs", "{} score", "Score {}", "Tore {}"]
SCORE = ["Score", "Result", "Legs", "Ergebnis", "FT"]
STRAYS = {
    "time": (
        ["Time", "Start", "KO", "Uhr"],
        lambda rng: f"{rng.randint(9, 22)}:{rng.randint(0, 59):02}",
    ),
    "number": (
        [
            "Round",
            "Board",
            "Home points",
            "Away points",
            "H",
            "A",
            "Leg 1",
            "Leg 2",
            "id",
            "1",
            "2",
        ],
        lambda rng: rng.randint(0, 9),
    ),
    "pair": (
        ["Season", "Half time", "HT score", "Odds"],
        lambda rng: f"{rng.randint(0, 5)}-{rng.randint(0, 5)}",
    ),
    "name": (["Referee", "Threw first", "Scorer", "Venue"], lambda rng: rng.choice(PLAYERS)),
}


def random_file(rng):
    """Return the matches, the file, and the headers of its sides and its score."""
    sides = rng.choice(SIDES)
    matches = []
    for _ in range(rng.randint(1, 12)):
        legs = (
            [3, rng.randint(0, 2)]
            if sides[0] == "Winner"
            else [rng.randint(0, 3), rng.randint(1, 3)]
        )
        matches.append((*rng.sample(PLAYERS, 2), *legs))
    columns = {header: [match[n] for match in matches] for n, header in enumerate(sides)}
    if rng.random() < 0.5:
        score, dash = [rng.choice(SCORE)], rng.choice(["-", " - ", ":"])
        columns[score[0]] = [f"{one}{dash}{other}" for *_, one, other in matches]
    else:
        score = list(map(rng.choice(LEGS).format, sides))
        columns |= {header: [match[n] for match in matches] for n, header in enumerate(score, 2)}
    spelling = rng.choice(["%Y-%m-%d", "%d/%m/%Y", "%d %b %Y", "%d %b"])
    days = (date(2026, 1, 19) + timedelta(7 * week) for week in range(len(matches)))
    columns[rng.choice(["Date", "Tag"])] = [f"{day:{spelling}}" for day in days]
    for headers, value in rng.choices(list(STRAYS.values()), k=rng.randint(0, 5)):
        columns[rng.choice(headers)] = [value(rng) for _ in matches]
    order = rng.sample(list(columns), len(columns))
    rows = [list(row) for row in zip(*map(columns.get, order), strict=True)]
    if rng.random() < 0.85:
        rows.insert(0, [rng.choice([str, str.upper])(header) for header in order])
    rows[:0] = rng.choice([[], [], [["Autumn league"], []]])
    text = StringIO()
    csv.writer(text, delimiter=rng.choice(",;\t")).writerows(rows)
    letters = {header: f"${chr(ord('A') + place)}" for place, header in enumerate(order)}
    right = {"sides": [*map(letters.get, sides)], "score": [*map(letters.get, score)]}
    return matches, text.getvalue().encode(), right


def table_of(data, choices):
    results = read_results(open_sheet(data, choices), choices, date(2026, 12, 1)).results
    assert all(r.winner is None or r.legs[r.winner] > r.legs[1 - r.winner] for r in results)
    return table([(*(side[0] for side in result.sides), *result.legs) for result in results])


@pytest.mark.parametrize("files", [600, pytest.param(30_000, marks=pytest.mark.soak)])
def test_a_random_layout_gives_the_known_table_or_a_question(files):
    rng, outcomes = random.Random(1), Counter()
    for _ in range(files):
        matches, data, right = random_file(rng)
        try:
            assert table_of(data, Choices()) == table(matches), data.decode()
            outcomes["read"] += 1
        except Question:
            outcomes["asked"] += 1
        answered = Choices(columns=right, count_once=False, skip_bad_rows=True)
        assert table_of(data, answered) == table(matches), data.decode()
    assert min(outcomes["read"], outcomes["asked"]) > files / 4
