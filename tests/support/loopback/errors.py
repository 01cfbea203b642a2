"""Discord's error responses, in the forms that its documentation gives."""

import json
import math
from http import HTTPStatus

from aiohttp import web

MESSAGES = {
    10003: "Unknown Channel",
    10008: "Unknown Message",
    10013: "Unknown User",
    10015: "Unknown Webhook",
    10062: "Unknown interaction",
    30034: "Max number of daily application command creates has been reached (200)",
    40004: "Send messages has been temporarily disabled",
    40005: "Request entity too large",
    40058: "Cannot send a message in a forum channel",
    40060: "Interaction has already been acknowledged.",
    40333: "internal network error",
    50001: "Missing Access",
    50008: "Cannot send messages in a non-text channel",
    50013: "Missing Permissions",
    50027: "Invalid Webhook Token",
    50035: "Invalid Form Body",
    50083: "Thread is archived",
    160005: "Thread is locked",
    200000: "Message was blocked by automatic moderation",
}


def json_response(body: object, status: int = 200, **headers: str) -> web.Response:
    # discord.py wants this exact content type, and takes a 429 without Via for a ban.
    headers |= {"Content-Type": "application/json", "Via": "loopback"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def error(status: int, code: int = 0) -> web.Response:
    if status > 500:  # these come from a proxy, as a page
        return web.Response(text=f"<html>{status}</html>", status=status, content_type="text/html")
    message = MESSAGES[code] if code else f"{status}: {HTTPStatus(status).phrase}"
    body: dict[str, object] = {"code": code, "message": message}
    if code == 50035:
        body["errors"] = {"_errors": [{"code": "BASE_TYPE_INVALID", "message": "Invalid value"}]}
    return json_response(body, status)


def rate_limit(seconds: float, *, is_global: bool, code: int = 0) -> web.Response:
    message = MESSAGES[code] if code else "You are being rate limited."
    body = {"code": code, "message": message, "retry_after": seconds, "global": is_global}
    headers = {"Retry-After": str(math.ceil(seconds))}
    if is_global:
        headers |= {"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"}
    else:
        headers |= {
            "X-RateLimit-Scope": "user",
            "X-RateLimit-Limit": "5",
            "X-RateLimit-Remaining": "0",
            "X-RateLimit-Reset-After": str(seconds),
            "X-RateLimit-Bucket": "bucket",
        }
    return json_response(body, 429, **headers)
