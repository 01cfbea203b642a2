"""A club of twelve plays a ten-week league, of which the first month is in a spreadsheet."""

import random
from collections import Counter
from itertools import combinations

import pytest

from tests.cogs.darts.records.test_season import close_season, enter, table
from tests.cogs.darts.test_files import bring_in
from tests.support import tables
from tests.support.nights import end, offers, open_night, win

CLUB = ["Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Lou", "Max", "Ned", "Pam"]
"""The last of them joins in the seventh week."""
PLAYING = """
    SELECT name FROM dart_matches JOIN dart_seats ON match_id = dart_matches.id
    JOIN dart_players ON dart_players.id = player_id WHERE running ORDER BY side
"""


@pytest.mark.parametrize("meetings", [1, pytest.param(2, marks=pytest.mark.soak)])
async def test_every_pair_meets_as_often_as_set_and_the_table_is_right(pub, meetings):
    mod, rng = pub.moderator(), random.Random(meetings)
    await mod.type("darts settings", win=3, draw=1, meetings=meetings)
    first_month = rng.sample(list(combinations(CLUB[:-1], 2)), 24)
    scores = [(*pair, *rng.choice([(3, 1), (2, 2), (0, 4)])) for pair in first_month]
    days = ["17/12/2026", "24/12/2026", "31/12/2026", "07/01/2027"] * 6
    rows = (f"{day},{a},{b},{x}-{y}\n" for day, (a, b, x, y) in zip(days, scores, strict=True))
    await bring_in(mod, "Date,Home,Away,Score\n" + "".join(rows))

    for week in range(5, 11):
        present = CLUB if week == 10 else rng.sample(CLUB if week > 6 else CLUB[:-1], 9)
        card = await open_night(mod, players=", ".join(present), format="league")
        board, played = await mod.press(card, "Start"), 0
        while pair := [name for (name,) in pub.query(PLAYING)]:
            assert set(pair) <= set(present)
            rng.shuffle(pair)
            chalked, played = rng.random() < 0.3, played + 1
            result = await (
                enter(mod, ", ".join(pair), "1-0") if chalked else win(mod, board, pair[0])
            )
            scores.append((*pair, 1, 0))
            if offers(result) and (played < 5 * meetings or week == 10):
                board = await mod.press(result, offers(result)[0])
        if week < 10:
            await end(mod, card)
            # A rearranged match, played at home in the week.
            met = Counter(frozenset(score[:2]) for score in scores)
            pair = rng.choice(
                [two for two in combinations(present, 2) if met[frozenset(two)] < meetings]
            )
            pub.now += 3 * 86_400
            await mod.press(await enter(mod, ", ".join(pair), "2-3"), "League")
            scores.append((*pair, 2, 3))
            pub.now += 4 * 86_400

    met = Counter(frozenset(score[:2]) for score in scores)
    assert met == dict.fromkeys(map(frozenset, combinations(CLUB, 2)), meetings)
    shown = [(*map(int, line.split()[:-1]), line.split()[-1]) for line in await table(pub)]
    assert shown == tables.table(scores, win=3)
    away = pub.elsewhere(pub.ann, moderator=True)
    await away.type("darts settings", win=3)
    await bring_in(away, await (await mod.type("darts export")).file())
    assert (await away.type("darts table")).table == (await mod.type("darts table")).table
    assert f"Champion: {shown[0][-1]}" in (await close_season(mod)).text
