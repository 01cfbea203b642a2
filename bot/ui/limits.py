"""Measuring text against Discord's limits."""


def length(text: str) -> int:
    """Count UTF-16 units, which is the stricter way: most emoji are two."""
    return len(text.encode("utf-16-le")) // 2


def shorten(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"
