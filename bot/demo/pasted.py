"""Reading a command that was pasted as one line. simcord would send it as chat."""

import re
from typing import Any

from discord import AppCommandOptionType, app_commands

from core.errors import InputError
from core.text import quoted

_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}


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
    if option.type is AppCommandOptionType.attachment:
        raise InputError("To attach a file, type / and pick the command.", "/help")
    try:
        return _convert(option, word)
    except (KeyError, ValueError):
        cause = f"{quoted(word)} is not a value for {option.display_name}."
        raise InputError(cause, "/help") from None


def _convert(option: app_commands.Parameter, word: str) -> object:
    if option.choices:
        by_name = {choice.name.lower(): choice.value for choice in option.choices}
        by_value = {str(choice.value).lower(): choice.value for choice in option.choices}
        return (by_name | by_value)[word.lower()]
    match option.type:
        case AppCommandOptionType.boolean:
            return _BOOLEANS[word.lower()]
        case AppCommandOptionType.integer:
            return int(word)
        case AppCommandOptionType.number:
            return float(word.replace(",", "."))
    return word
