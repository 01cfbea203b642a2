"""Holds requests to Discord's own description of its API, if the reference data is there."""

import json
import os
import re
from functools import cache
from pathlib import Path
from typing import Any

from tests.support.loopback.payloads import Json


def is_available() -> bool:
    return bool(os.environ.get("PUBNIGHT_REFERENCE_DATA"))


def faults(method: str, path: str, body: object) -> list[str]:
    """Return how a request departs from the description. `path` is what follows /api/v10."""
    template = next((name for name, pattern in _paths() if pattern.fullmatch(path)), None)
    operation = _description()["paths"].get(template, {}).get(method.lower())
    if operation is None:
        return [f"{method} {path} is not in Discord's API"]
    if "requestBody" not in operation:
        return [f"{method} {template} takes no body"] if body else []
    validator = _validator(method.lower(), template)
    return [
        f"{method} {template} at {error.instance_path}: {error.message}"
        for error in validator.iter_errors(_with_ids_as_text(body))
    ]


@cache
def _description() -> Json:
    file = Path(os.environ["PUBNIGHT_REFERENCE_DATA"]) / "discord_openapi.json"
    return dict(json.loads(file.read_text("utf-8")))


@cache
def _paths() -> list[tuple[str, re.Pattern[str]]]:
    """The most literal first, so that /users/@me is not taken for /users/{user_id}."""
    names = sorted(_description()["paths"], key=lambda name: name.count("{"))
    return [(name, re.compile(re.sub(r"{\w+}", "[^/]+", name))) for name in names]


@cache
def _validator(method: str, template: str) -> Any:
    import jsonschema_rs  # not at the top, since the image's check runs the server without it

    body = _description()["paths"][template][method]["requestBody"]
    schema = body["content"]["application/json"]["schema"]
    return jsonschema_rs.Draft202012Validator(schema | {"components": _description()["components"]})


def _with_ids_as_text(body: Any) -> Any:
    """discord.py writes these ids as numbers, which Discord takes, though it describes strings."""
    body = json.loads(json.dumps(body))
    if isinstance(body, dict):
        message = body.get("data") or body
        for attachment in message.get("attachments") or ():
            attachment["id"] = str(attachment["id"])
        if users := (message.get("allowed_mentions") or {}).get("users"):
            users[:] = map(str, users)
    return body
