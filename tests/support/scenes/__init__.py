"""What the manual's pictures show. Each module lists its `SCENES`.

A scene is `async def name(pub)`. It plays in a channel of its own, and the last message there is
saved as `docs/images/name.png`, with hyphens for underscores.
"""

PREVIEW_NOW = 1_767_225_600.0
"""The preview's own clock, from which it counts "in a day" and "10 minutes ago"."""
