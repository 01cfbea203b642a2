"""Messages and forms as plain data, and their translation into discord.py's components."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.ui.actions import Action
from core.text import MAX_INPUT


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    action: Action
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    """Up to 25 buttons, folded into a drop-down list."""

    placeholder: str
    options: Sequence[Button]


Row = Sequence[Button] | Menu


@dataclass(frozen=True, slots=True)
class Attachment:
    """A file to download or, with alt text, a picture to show."""

    name: str
    data: bytes
    alt_text: str | None = None


@dataclass(frozen=True, slots=True)
class Screen:
    """One message: markdown, perhaps an attachment, and rows of controls."""

    text: str
    rows: Sequence[Row] = ()
    attachment: Attachment | None = None
    private: bool = False
    subject: Hashable = None
    """The game that this is a picture of. Where replies cross, its newest picture is shown."""

    def view(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.TextDisplay(self.text))
        if self.attachment:
            view.add_item(_attachment_item(self.attachment))
        for number, row in enumerate(filter(None, self.rows)):
            view.add_item(_action_row(row, number))
        view.stop()  # layout only: a stopped view is not kept in memory
        return view

    def files(self) -> list[discord.File]:
        if not (file := self.attachment):
            return []
        return [discord.File(BytesIO(file.data), file.name, description=file.alt_text)]


@dataclass(frozen=True, slots=True)
class Reply:
    """An answer with a new message, and perhaps a new look for the message that was pressed."""

    post: Screen
    redraw: Screen | None = None


@dataclass(frozen=True, slots=True)
class Form:
    """A form with one field. Its action's handler reads the field with `typed_text`."""

    title: str
    label: str
    placeholder: str
    action: Action

    @classmethod
    def of_text(cls, title: str, label: str, placeholder: str, action: Action) -> "Form":
        return cls(title, label, placeholder, action)

    def modal(self) -> ui.Modal:
        modal = ui.Modal(title=self.title, custom_id=self.action.id)
        field: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id="text", placeholder=self.placeholder, max_length=MAX_INPUT
        )
        modal.add_item(ui.Label(text=self.label, component=field))
        modal.stop()
        return modal


def typed_text(interaction: discord.Interaction) -> str:
    data: dict[str, Any] = dict(interaction.data or {})
    fields = (label.get("component", {}) for label in data.get("components", ()))
    return "".join(field.get("value", "") for field in fields)


def in_rows(buttons: Sequence[Button], length: int) -> list[Row]:
    return [buttons[start : start + length] for start in range(0, len(buttons), length)]


def _attachment_item(attachment: Attachment) -> ui.Item[ui.LayoutView]:
    url = f"attachment://{attachment.name}"
    if attachment.alt_text is None:
        return ui.File(url)
    return ui.MediaGallery(discord.MediaGalleryItem(url, description=attachment.alt_text))


def _action_row(row: Row, number: int) -> ui.ActionRow[ui.LayoutView]:
    if isinstance(row, Menu):
        options = [discord.SelectOption(label=o.label, value=o.action.id) for o in row.options]
        return ui.ActionRow(
            ui.Select(custom_id=f"menu:{number}", placeholder=row.placeholder, options=options)
        )
    return ui.ActionRow(
        *(
            ui.Button(label=b.label, custom_id=b.action.id, style=b.style, disabled=b.disabled)
            for b in row
        )
    )
