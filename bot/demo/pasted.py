"""Reading a command that was pasted as one line. simcord would send it as chat."""

import re
from collections.abc import Callable
from typing import Any

from discord import AppCommandOptionType, app_commands

from core.errors import InputError
from core.text import quoted

_TYPES: dict[AppCommandOptionType, Callable[[str], object]] = {
    AppCommandOptionType.string: str,
    AppCommandOptionType.integer: int,
    AppCommandOptionType.number: float,
    AppCommandOptionType.boolean: lambda word: bool(("false", "true").index(word.lower())),
}


def read_command(tree: app_commands.CommandTree[Any], line: str) -> tuple[str, dict[str, object]]:
    """Return the name and options of a line like `/darts start players:Ann, Bo legs:2`."""
    line = " ".join(line.strip("` \n").split())
    for command in tree.walk_commands():
        name = f"/{command.qualified_name}"
        if isinstance(command, app_commands.Command) and f"{line} ".startswith(f"{name} "):
            return command.qualified_name, _options(command, line[len(name) :])
    raise InputError(f"{quoted(line)} is not a command. Type / to see them all.", "/help")


def _options(command: app_commands.Command[Any, ..., Any], text: str) -> dict[str, object]:
    known = {option.display_name: option for option in command.parameters}
    unnamed, *pairs = re.split(rf" ({'|'.join(known)}):", text) if known else [text]
    given = dict(zip(pairs[::2], pairs[1::2], strict=True))
    missing = [name for name, option in known.items() if option.required and name not in given]
    if unnamed.strip():
        if not missing:
            raise InputError(f"{quoted(unnamed)} is not an option of that command.", "/help")
        given[missing.pop(0)] = unnamed  # as Discord fills in the first needed option
    if missing:
        raise InputError(f"That command needs {' and '.join(missing)}.", "/help")
    return {name: _value(known[name], word.strip()) for name, word in given.items()}


def _value(option: app_commands.Parameter, word: str) -> object:
    refusal = InputError(f"{quoted(word)} is not a value for {option.display_name}.", "/help")
    try:
        value = _TYPES[option.type](word)
    except ValueError:
        raise refusal from None
    if option.choices and value not in [choice.value for choice in option.choices]:
        raise refusal
    return value
