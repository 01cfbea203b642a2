import pytest


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"counts": "4 3 2 1"}, "### 10 strings"),
        ({"counts": "8 8 8 8 8"}, "229,119,103,997,291,520"),
        ({"counts": "4 3 2 1", "window": 2, "ring": True}, "### 42 rings"),
        ({"counts": "3 3 2 2", "ring": True}, "### 8 rings"),
        ({"counts": "4 4 3 2 1"}, "contest format: 10"),
        ({"counts": "8 1 1"}, "6 fewer"),
        ({"counts": "12 " * 6}, "Exactly"),
    ],
)
async def test_counts(pub, options, expected):
    reply = await pub.ann.type("beads", **options)
    assert expected in reply.text
    assert not reply.private


@pytest.mark.parametrize("counts", ["5 5 5 5 5", ", ".join(f"{c * 20} 4" for c in "abcde")])
async def test_another_draws_again_weeks_later(pub, counts):
    reply = await pub.ann.type("beads", counts=counts)
    before = reply.text
    pub.now += 40 * 86_400
    await pub.restart()
    await pub.bo.press(reply, "Another")
    assert reply.text != before
    assert reply.text.splitlines()[0] == before.splitlines()[0]


async def test_a_stored_question_has_a_lifetime(pub):
    reply = await pub.ann.type("beads", counts=", ".join(f"{c * 20} 4" for c in "abcde"))
    pub.now += 91 * 86_400
    assert "out of date" in (await pub.ann.press(reply, "Another")).text
    await pub.restart()
    assert pub.query("SELECT * FROM requests") == []


async def test_the_biggest_box_is_attached_and_fits(pub):
    names = (f"{'*_' * 11}{a}{b}" for a in "abcde" for b in "abcdef")
    reply = await pub.ann.type("beads", counts=", ".join(f"{name} 33" for name in names))
    assert "out of reach" in reply.text
    assert len((await reply.file()).decode("utf-8-sig").splitlines()) >= 99


async def test_names_stay_text(pub):
    reply = await pub.ann.type("beads", counts="@everyone 2, **x 2, ``` 2, =1+1 2")
    assert "@\u200beveryone 2, " + r"\*\*x 2, \`\`\` 2" in reply.text
    assert "=1+1 2" in reply.text


@pytest.mark.parametrize("counts", ["4 -3", "2.5 3", "2000", "9" * 6000])
async def test_bad_input_is_private_with_an_example(pub, counts):
    reply = await pub.ann.type("beads", counts=counts)
    assert reply.private
    assert "Example: `" in reply.text
