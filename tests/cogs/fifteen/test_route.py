"""A solved shared board, and the route that anyone can shorten."""

import json
import random

import pytest

from bot.db.database import Conflict
from cogs.fifteen.store import routes
from core.fifteen import Board, route, shuffle
from tests.support.puzzles import coached
from tests.support.route_players import Oracle, one_row, rows_done, wander
from tests.support.solving import DAY, lit, solution

START = shuffle(rng=random.Random(4))
FIRST = coached(START)


def until_row(moves, rows, board=START):
    return moves[: [rows_done(each.tiles) >= rows for each in board.walk(moves)].index(True)]


ROW_1, TWO_ROWS = until_row(FIRST, 1), until_row(FIRST, 2)
BETTER_ROW_1 = min((until_row(one_row(START, random.Random(n)), 1) for n in range(40)), key=len)


@pytest.fixture
async def card(pub, shuffles_to):
    """Ann has done row 1 and Bo the rest, both as the coach would."""
    shuffles_to(str(START))
    await pub.ann.type("fifteen play", together=True)
    await pub.ann.type("fifteen move", moves=ROW_1)
    return await pub.bo.type("fifteen move", moves=FIRST[len(ROW_1) :])


@pytest.fixture
def cy(pub):
    return pub.person("Cy")


async def begin(person, card, start="From the start"):
    choice = await person.press(card, "Shorten")
    return await person.press(choice, next(b for b in choice.buttons if b.startswith(start)))


async def stored(pub):
    [(game_id,)] = pub.query("SELECT max(game_id) FROM puzzle_routes")
    return await routes.by_id(pub.env.bot.database, game_id)


async def test_a_solved_board_becomes_a_card_with_its_checkpoints(pub, card):
    optimum = len(await solution(pub, START))
    assert card.text.splitlines()[:5] == [
        f"### Together: {len(FIRST)} moves",
        f"The shortest is {optimum}.",
        f"Row 1 in {len(ROW_1)}, by Ann · two rows in {len(TWO_ROWS)}, by Bo"
        f" · solved in {len(FIRST)}, by Bo",
        f"Moves by Bo {len(FIRST) - len(ROW_1)}, Ann {len(ROW_1)}",
        "🏆 This is the server's record.",
    ]
    assert list(card.buttons) == ["Shorten", "Review", "Refresh", "Challenge", "New"]
    assert (await pub.ann.type("fifteen play", together=True)).text == card.text


async def test_one_person_betters_a_row_and_another_goes_on_from_there(pub, card, cy):
    board = await begin(cy, card)
    assert (board.private, board.board) == (True, START)
    assert f"Next: 1 to 4, in any order\nTo beat: row 1 in {len(ROW_1)}" in board.text
    for tile in START.tiles_moved(BETTER_ROW_1):
        news = await cy.press(board, tile)
    saved = len(ROW_1) - len(BETTER_ROW_1)
    assert f"You saved {saved} moves: row 1 in {len(BETTER_ROW_1)}" in board.text
    assert news.text.startswith(f"✂️ **Cy saved {saved} moves on row 1.** Who will go on")
    assert not news.private
    assert "<@" not in news.text
    assert f"Together: {len(FIRST)} moves\n" in news.text

    await pub.restart()
    di, checkpoint = pub.person("Di"), START.play(BETTER_ROW_1)
    board = await begin(di, news, "After row 1")
    assert board.board == checkpoint
    assert f"{len(BETTER_ROW_1)} moves ·" in board.text
    rest = await solution(pub, checkpoint)
    news = await di.type("fifteen move", moves=rest)
    total = len(BETTER_ROW_1) + len(rest)
    assert (news.private, news.earlier[0].private) == (False, True)
    assert f"Di saved {len(FIRST) - total} moves." in news.text
    assert f"Together: {total} moves, down from {len(FIRST)}" in news.text
    assert f"Moves by Di {len(rest)}, Cy {len(BETTER_ROW_1) - 1}, Ann 1" in news.text
    assert f"{total} moves, " in (await pub.ann.press(card, "Review")).text
    assert f"Beat the shared board's {total} moves" in (await cy.press(card, "Challenge")).text
    assert "0 boards solved" in (await di.type("fifteen stats")).text


async def test_a_row_that_gains_nothing_is_told_only_to_its_player(pub, card, cy):
    await begin(cy, card)
    board = await cy.type("fifteen move", moves="ud" + ROW_1)
    assert board.private
    assert f"That is no shorter than the best: row 1 in {len(ROW_1)}." in board.text
    await cy.press(board, "Retry")
    assert (await cy.press(board, "Carry on with my try")).board == START.play(ROW_1)


async def test_it_closes_early_on_a_shortest_route(pub, card, cy):
    late = await begin(pub.ann, card)
    await begin(cy, card)
    news = await cy.type("fifteen move", moves=await solution(pub, START))
    assert "No way is shorter" in news.text
    assert "Shorten" not in news.buttons
    assert "has closed" in (await pub.bo.press(card, "Shorten")).text
    assert "has closed" in (await pub.ann.press(late, START.tiles[-2])).text
    assert "0 moves" in (await pub.bo.type("fifteen play", together=True)).text


async def test_it_closes_after_a_week(pub, card, cy):
    pub.now += 7 * DAY - 1
    choice = await pub.bo.press(card, "Shorten")
    await begin(cy, card)
    pub.now += 1
    assert "do not count" in (await cy.type("fifteen move", moves=BETTER_ROW_1)).text
    assert "has closed" in (await pub.bo.press(choice, next(iter(choice.buttons)))).text
    await cy.press(card, "Refresh")
    assert f"Row 1 in {len(ROW_1)}," in card.text
    assert list(card.buttons) == ["Review", "Retry", "Challenge", "New"]


async def test_late_moves_stay_uncounted_if_the_clock_steps_back(pub, card, cy):
    await begin(cy, card)
    pub.now += 7 * DAY
    await cy.type("fifteen move", moves=BETTER_ROW_1[:-1])
    pub.now -= 1
    assert "no shorter" in (await cy.type("fifteen move", moves=BETTER_ROW_1[-1])).text


@pytest.mark.parametrize("way", ["Hint", "Teach me", "solve", "pasted", "Worst slip", "loaded"])
async def test_help_asks_first_and_then_no_try_of_that_person_counts(pub, card, cy, way):
    board = await begin(cy, card)
    if way == "solve":
        question = await cy.type("fifteen solve")
    elif way == "pasted":
        question = await cy.type("fifteen solve", board=str(START.play("ul")))
    elif way == "Worst slip":  # the coach's moves are no slips, so it needs another route
        await begin(pub.ann, card, "After two rows")
        await pub.ann.type("fifteen move", moves=await solution(pub, START.play(TWO_ROWS)))
        question = await cy.press(await cy.press(card, "Review"), way)
    elif way == "loaded":
        question = await cy.press(await cy.type("fifteen new", board=str(START)), "Hint")
    else:
        question = await cy.press(board, way)
    assert "will not count" in question.text
    await cy.press(question, "Help me anyway")
    board = await begin(cy, card)
    assert not lit(board)
    assert "You have had help" in (await cy.type("fifteen move", moves=BETTER_ROW_1)).text
    await begin(pub.bo, card)
    assert "Bo saved" in (await pub.bo.type("fifteen move", moves=BETTER_ROW_1)).text


async def test_seeing_the_routes_own_moves_is_no_help(pub, card, cy):
    assert "**Start**" in (await cy.press(await cy.press(card, "Review"), "Moves")).text
    await begin(cy, card)
    assert "Cy saved" in (await cy.type("fifteen move", moves=BETTER_ROW_1)).text


async def test_a_board_that_was_solved_with_help_has_no_route(pub, shuffles_to):
    shuffles_to(str(START))
    board = await pub.ann.type("fifteen play", together=True)
    question = await pub.ann.press(board, "Teach me")
    assert "no route" in question.text
    assert "helped" not in (await pub.bo.type("fifteen play", together=True)).text
    await pub.ann.press(question, "Help me anyway")
    done = await pub.bo.type("fifteen move", moves=FIRST)
    assert f"Solved in {len(FIRST)} moves" in done.text
    assert "Shorten" not in done.buttons


async def test_one_person_cannot_close_a_route_by_filling_it(pub, card, cy, monkeypatch):
    monkeypatch.setattr(route, "MAX_POSITIONS", 400)
    monkeypatch.setattr(route, "MAX_MOVES_EACH", 100)
    rng = random.Random(1)
    for _ in range(12):
        await begin(cy, card)
        answer = await cy.type("fifteen move", moves=wander(START, 60, rng))
    assert "One person can add 100 moves" in answer.text
    await begin(pub.ann, card)
    assert "Ann saved" in (await pub.ann.type("fifteen move", moves=BETTER_ROW_1)).text


async def test_a_turn_that_could_not_be_saved_does_not_count_later(pub, card, cy, monkeypatch):
    async def fail(*_):
        raise Conflict

    await begin(cy, card)
    await cy.type("fifteen move", moves=BETTER_ROW_1[0])
    with monkeypatch.context() as patch:
        patch.setattr(routes, "save", fail)
        assert "did not count" in (await cy.type("fifteen move", moves=BETTER_ROW_1[1:])).text
    await begin(pub.bo, card)
    assert (await pub.bo.type("fifteen move", moves="ud")).private
    assert "Bo saved" in (await pub.bo.type("fifteen move", moves=BETTER_ROW_1)).text


async def test_a_players_moves_are_exported_and_outlive_their_data(pub, card, cy):
    await begin(cy, card)
    await cy.type("fifteen move", moves=BETTER_ROW_1)
    data = json.loads(await (await cy.type("mydata export")).file())
    assert [turn["moves"] for turn in data["puzzle_route_turns"]] == [BETTER_ROW_1]
    await cy.press(await cy.type("mydata delete"), "Yes, delete")
    await begin(pub.bo, card)
    await pub.bo.type("fifteen move", moves="ud")
    assert str(cy.id) not in "".join(pub.dump())
    await begin(cy, card)
    await cy.press(card, "Refresh")
    assert f"Row 1 in {len(BETTER_ROW_1)}, by a former player" in card.text


async def test_the_record_needs_two_people_and_is_counted_over_the_optimum(pub, shuffles_to):
    async def solve(position, *turns):
        shuffles_to(position)
        await pub.ann.type("fifteen new", together=True)
        for person, moves in turns:
            await person.type("fifteen play", together=True)
            card = await person.type("fifteen move", moves=moves)
        return card

    far, near = "8 6 7/2 5 4/3 0 1", "4 1 5/8 3 2/6 7 0"
    best, long = await solution(pub, Board.parse(far)), coached(Board.parse(near))
    alone = await solve(far, (pub.ann, best))
    assert "A record needs a second person" in alone.text
    easier = await solve(near, (pub.ann, long[:5]), (pub.bo, long[5:]))
    assert "This is the server's record" in easier.text
    harder = await solve(far, (pub.ann, best[:5]), (pub.bo, best[5:]))
    assert "This is the server's record" in harder.text
    assert len(long) < len(best)
    assert "record is 0 over the shortest" in (await pub.bo.press(easier, "Refresh")).text
    ranking = await pub.bo.type("fifteen leaderboard", kind="together")
    assert ranking.table == [["3x3", "31", "+0", "Bo,", "Ann"]]
    assert "before routes" not in ranking.text
    assert list(ranking.buttons) == ["Solve together", "Shorten"]
    assert (
        "record"
        not in (await pub.elsewhere(pub.bo).type("fifteen leaderboard", kind="together")).text
    )


@pytest.mark.parametrize("seed", [1, 2, pytest.param(3, marks=pytest.mark.soak)])
async def test_tries_that_cross_loop_are_undone_helped_or_deleted_agree_with_the_oracle(pub, seed):
    rng = random.Random(seed)
    start = shuffle(size=3, rng=rng)
    first, oracle = "uldr" * 2 + coached(start.play("uldr" * 2)), Oracle(start)
    await pub.ann.type("fifteen new", board=str(start), together=True)
    card = await pub.ann.type("fifteen move", moves=first)
    oracle.play(start, first, pub.ann.id)
    people, helped, boards = [pub.person(f"P{n}") for n in range(4)], set(), {}
    for _ in range(400 if seed == 3 else 60):
        person, luck = rng.choice(people), rng.random()
        board = boards.pop(person, None)
        if board is None or board.solved or luck < 0.15:
            choice = await person.press(card, "Shorten")
            if "has closed" in choice.text:
                break
            starts = [label for label in choice.buttons if "beat" in label]
            boards[person] = (await person.press(choice, rng.choice(starts))).board
        elif luck < 0.19:
            question = await person.type("fifteen solve")
            assert ("Help me anyway" in question.buttons) == (person not in helped)
            await person.press(question, "Help me anyway") if question.buttons else None
            helped.add(person)
            boards[person] = board
        elif luck < 0.25:
            await person.press(await person.type("mydata delete"), "Yes, delete")
            helped.discard(person)
            oracle.forget(person.id)
        elif luck < 0.28:
            await pub.restart()
        elif luck < 0.4:
            undone = await person.type("fifteen undo")
            boards[person] = undone.board if "```" in undone.text else board
        else:
            stray = rng.choice([move for move in "udlr" if board.move(move) != board])
            moves = stray + one_row(board.play(stray), rng)[: rng.choice([0, 4, None, None])]
            before = oracle.fewest()
            answer = await person.type("fifteen move", moves=moves)
            if person not in helped:
                oracle.play(board, moves, person.id)
            assert answer.private == (oracle.fewest() == before)
            boards[person] = board.play(moves)
        oracle.check(await stored(pub))
    assert (await stored(pub)).moves < len(first)
