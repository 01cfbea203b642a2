"""Messages and forms as plain data, and their translation into discord.py's components."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord
from discord import ButtonStyle, ComponentType, ui

from bot.interactions.actions import Action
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

    def view(self) -> ui.LayoutView:
        view = _Layout(self.rows)
        view.add_item(ui.TextDisplay(self.text))
        if self.attachment:
            view.add_item(_attachment_item(self.attachment))
        view.stop()  # layout only: a stopped view is not kept in memory
        return view

    def files(self) -> list[discord.File]:
        if not (file := self.attachment):
            return []
        return [discord.File(BytesIO(file.data), file.name, description=file.alt_text)]


@dataclass(frozen=True, slots=True)
class Form:
    """A form with one field. Its action's handler reads the field with `typed_text`."""

    title: str
    label: str
    placeholder: str
    action: Action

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


class _Layout(ui.LayoutView):
    """Writes its rows as JSON. Making a `ui.Button` for each tile is a sixth of a press's cost."""

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self.rows = rows

    def to_components(self) -> list[dict[str, Any]]:
        rows = (
            {"type": ComponentType.action_row.value, "components": _controls(row, number)}
            for number, row in enumerate(filter(None, self.rows))
        )
        return [*super().to_components(), *rows]  # type: ignore[no-untyped-call]


def _controls(row: Row, number: int) -> list[Mapping[str, object]]:
    if isinstance(row, Menu):
        options = [discord.SelectOption(label=o.label, value=o.action.id) for o in row.options]
        menu: ui.Select[ui.LayoutView] = ui.Select(
            custom_id=f"menu:{number}", placeholder=row.placeholder, options=options
        )
        return [menu.to_component_dict()]
    return [
        {
            "type": ComponentType.button.value,
            "label": button.label,
            "custom_id": button.action.id,
            "style": button.style.value,
            "disabled": button.disabled,
        }
        for button in row
    ]
