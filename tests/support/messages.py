"""Reading a message's components as a player would, and holding them to Discord's limits."""

import re


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        if "component" in component:
            yield component["component"]


def raw_text_of(components):
    return "\n".join(part["content"] for part in walk(components) if "content" in part)


def text_of(components):
    """With each command that can be tapped written as the source writes it, in backticks."""
    return re.sub(r"</([a-z ]+):\d+>", r"`/\1`", raw_text_of(components))


def buttons_of(components):
    """By label, without the padding that evens out the tiles."""
    found = (part for part in walk(components) if part["type"] == 2)
    return {button["label"].strip("\u2060\u2007"): button for button in found}


def grid_of(text):
    return re.search(r"```\n(.*?)\n```", text, re.DOTALL)[1]


def length(text):
    return len(text.encode("utf-16-le")) // 2


def check_limits(components):
    parts = list(walk(components))
    assert len(parts) <= 40
    assert length(raw_text_of(components)) <= 4000
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(ids) == len(set(ids))
    assert all(1 <= length(custom_id) <= 100 for custom_id in ids)
    for part in parts:
        assert length(part.get("label") or "") <= 80
        if part["type"] == 1:
            assert 1 <= len(part["components"]) <= 5
        if part["type"] == 3:
            assert 1 <= len(part["options"]) <= 25
            assert all(length(o[key]) <= 100 for o in part["options"] for key in ("label", "value"))
        for item in part.get("items", ()):
            assert 1 <= length(item["description"]) <= 1024
