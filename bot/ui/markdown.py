"""Putting plain text into a Discord message so that it stays plain."""

import re
from collections.abc import Iterable, Mapping

_MARKUP = re.compile(
    r"""[\\*_~|`<\[]          # anywhere: emphasis, spoilers, code, mentions, masked links
    | ^[#>+-]                 # at the start of a line: headings, quotes, lists
    | :(?=//)                 # bare links
    """,
    re.MULTILINE | re.VERBOSE,
)
_COMMAND = re.compile(r"(?<!\\)`/([a-z ]+)`")


def escape(text: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", text)
    escaped = re.sub(r"(?m)^(\d+)([.)] )", r"\1\\\2", escaped)  # numbered lists
    return re.sub(r"@(?=everyone|here)", "@\N{ZERO WIDTH SPACE}", escaped)


def code(text: str) -> str:
    return f"`{_without_backticks(text)}`"


def code_block(text: str) -> str:
    return f"```\n{_without_backticks(text)}\n```"


def _without_backticks(text: str) -> str:
    """Nothing can be escaped inside code, so backticks give way to a look-alike."""
    return text.replace("`", "\N{MODIFIER LETTER GRAVE ACCENT}")


def headlined(lines: Iterable[str]) -> str:
    """Escape plain lines, and make the first a heading."""
    answer, *rest = map(escape, lines)
    return "\n".join([f"### {answer}", *rest])


def small(text: str) -> str:
    return f"-# {text}"


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def link_commands(text: str, command_ids: Mapping[str, int]) -> str:
    """Make each command that is named alone in backticks one that can be tapped."""

    def link(named: re.Match[str]) -> str:
        command_id = command_ids.get(named[1])
        return f"</{named[1]}:{command_id}>" if command_id else named[0]

    return _COMMAND.sub(link, text)


def stack(*lines: str | None) -> str:
    """Join the lines that are not empty."""
    return "\n".join(filter(None, lines))
