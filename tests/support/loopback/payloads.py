"""Discord's JSON, with the fields that discord.py reads."""

from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]

APPLICATION_ID = 900
GUILD_ID = 800
MANAGE_MESSAGES = 1 << 13
ATTACHMENT = 11
VIEW_AND_SEND = 1 << 10 | 1 << 11
_TIME = "2026-01-01T00:00:00+00:00"
_OPTION_TYPES = {str: 3, int: 4, bool: 5, float: 10}


@dataclass(frozen=True)
class Sender:
    """A user in a channel. Without a server, the channel is a group DM."""

    user_id: int
    channel_id: int = 700
    guild_id: int | None = GUILD_ID
    user_install: bool = False
    moderator: bool = False


def user(user_id: int) -> Json:
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def application() -> Json:
    blanks = {"description": "", "icon": None, "verify_key": "", "flags": 0}
    access = {"bot_public": True, "bot_require_code_grant": False, "owner": user(1)}
    return {"id": str(APPLICATION_ID), "name": "Pubnight", **blanks, **access}


def guild(guild_id: int) -> Json:
    return {"id": str(guild_id), "name": "The Pub", "member_count": 1, "unavailable": False}


def message(message_id: int, channel_id: int, body: Json) -> Json:
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(APPLICATION_ID),
        "type": 20,
        "timestamp": _TIME,
        "edited_timestamp": None,
        "content": body.get("content") or "",
        "flags": body.get("flags", 0),
        "components": body.get("components", []),
        **{key: [] for key in ("attachments", "embeds", "mentions", "mention_roles")},
        **dict.fromkeys(("pinned", "tts", "mention_everyone"), False),
    }


def origin(interaction: Json, sender: Sender) -> Json:
    """What a message says of the interaction that it answers."""
    kept = {key: interaction[key] for key in ("id", "type", "authorizing_integration_owners")}
    return kept | {"user": user(sender.user_id)}


def registered(commands: list[Json]) -> list[Json]:
    owner = {"application_id": str(APPLICATION_ID)}
    return [command | owner | {"id": str(id_)} for id_, command in enumerate(commands, 5000)]


def command(name: str, options: Json) -> Json:
    root, *subcommands = name.split()
    given = [{"name": k, "type": _OPTION_TYPES[type(v)], "value": v} for k, v in options.items()]
    for subcommand in subcommands:
        given = [{"name": subcommand, "type": 1, "options": given}]
    return {"id": "1", "type": 1, "name": root, "options": given}


def command_with_file(name: str, file: Json) -> Json:
    data = option = command(name, {"file": file["id"]})
    while "options" in option:
        [option] = option["options"]
    option["type"] = ATTACHMENT
    return data | {"resolved": {"attachments": {file["id"]: file}}}


def interaction(interaction_id: int, kind: int, sender: Sender, data: Json) -> Json:
    payload: Json = {
        "id": str(interaction_id),
        "token": str(interaction_id),
        "application_id": str(APPLICATION_ID),
        "type": kind,
        "version": 1,
        "data": data,
        "attachment_size_limit": 10 * 2**20,
        "authorizing_integration_owners": (
            {"1": str(sender.user_id)} if sender.user_install else {"0": str(sender.guild_id)}
        ),
    }
    channel = {"id": str(sender.channel_id), "name": "pub", "position": 0}
    if sender.guild_id is None:
        group = channel | {"type": 3, "owner_id": "1", "icon": None}
        return payload | {"context": 2, "channel": group, "user": user(sender.user_id)}
    permissions = str(MANAGE_MESSAGES * sender.moderator)
    member = {"user": user(sender.user_id), "roles": [], "flags": 0, "permissions": permissions}
    return payload | {
        "context": 0,
        "app_permissions": str(VIEW_AND_SEND),
        "guild_id": str(sender.guild_id),
        "channel": channel | {"type": 0},
        "member": member | {"joined_at": _TIME},
    }
