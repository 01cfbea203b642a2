"""Three people press whatever they can see, old or new, and often twice."""

import random

import pytest

from tests.support.pub import Message
from tests.support.solving import DAY, finish

COMMANDS = [
    ("new", {"size": 3}),
    ("new", {"size": 3, "together": True}),
    ("new", {"moves": 2, "relay": True}),
    ("new", {"size": 5, "in_place": 22}),
    ("leaderboard", {"kind": "yesterday"}),
    ("leaderboard", {"kind": "together"}),
    *((name, {}) for name in ("daily", "play", "undo", "hint", "solve", "review", "stats")),
]


@pytest.mark.parametrize(
    ("seed", "steps"), [(0, 60), *(pytest.param(n, 250, marks=pytest.mark.soak) for n in (1, 2))]
)
async def test_every_press_is_answered_and_no_result_is_overwritten(pub, seed, steps):
    rng, people = random.Random(seed), [pub.ann, pub.bo, pub.person("*_" + "W" * 28 + "_*")]
    seen: list[tuple[Message, object]] = []
    results = {}
    for _ in range(steps):
        person, luck = rng.choice(people), rng.random()
        visible = [m for m, reader in seen[-12:] if reader is person or not m.private]
        if luck < 0.03:
            pub.now += DAY
            await pub.restart()
            continue
        if luck < 0.05:
            await person.press(await person.type("mydata delete"), "Yes, delete")
            continue
        if luck < 0.35 or not visible:
            name, options = rng.choice(COMMANDS)
            answer = await person.type(f"fifteen {name}", **options)
            if "Undo" in answer.buttons and rng.random() < 0.6:
                answer = await finish(pub, person, answer)
        else:
            answer = message = rng.choice(visible)
            for _ in range(rng.choice([1, 2])):
                live = [label for label, b in message.buttons.items() if not b.get("disabled")]
                if live:
                    answer = await person.press(message, rng.choice(live[-6:]))
        if answer.buttons:
            seen.append((answer, person))
        if "🎉" in answer.text:
            results[answer.id] = answer, answer.text.splitlines()[0]
    assert results
    assert all(message.text.startswith(heading) for message, heading in results.values())
