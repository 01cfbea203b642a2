"""Messages and forms as plain data, and their translation into discord.py's components."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, Self

import discord
from discord import ButtonStyle, ui

from bot.ui.actions import Action
from core.text import MAX_INPUT

MENU_LENGTH = 25
"""The most options that Discord allows in a menu."""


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

    def __len__(self) -> int:
        """A screen leaves out an empty menu, as it does an empty row. Discord refuses both."""
        return len(self.options)


@dataclass(frozen=True, slots=True)
class UserPicker:
    """Discord's own list of members. The action's handler reads `context.picked_members`."""

    placeholder: str
    action: Action
    most: int = MENU_LENGTH


Row = Sequence[Button] | Menu | UserPicker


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
    """The game that this shows. If replies about one game cross, the newest screen is left."""
    ping: Sequence[int] = ()
    """The users to notify, whom the text must mention. An edit notifies nobody."""

    def as_post(self) -> dict[str, Any]:
        """Return the arguments that post this as a new message."""
        users = [discord.Object(user_id) for user_id in self.ping]
        mentions = discord.AllowedMentions(users=users or False)
        both = {"files": self.files(), "allowed_mentions": mentions}
        if not users:
            return both | {"view": self.view()}
        # A phone's notification shows a message's content, which one with a layout cannot have.
        view = ui.View(timeout=None)
        for number, row in enumerate(filter(None, self.rows)):
            for item in _controls(row, number):
                item.row = number
                view.add_item(item)
        view.stop()
        return both | {"content": self.text, "view": view}

    def as_edit(self) -> dict[str, Any]:
        """Return the arguments that draw this over a message, even one that had content."""
        return {"content": None, "view": self.view(), "attachments": self.files()}

    def view(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.TextDisplay(self.text))
        if self.attachment:
            view.add_item(_attachment_item(self.attachment))
        for number, row in enumerate(filter(None, self.rows)):
            view.add_item(ui.ActionRow(*_controls(row, number)))
        view.stop()  # a stopped view is only a layout, and is not kept in memory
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
    then: Sequence[Screen] = ()
    """More messages to post below it."""


@dataclass(frozen=True, slots=True)
class TextField:
    name: str
    label: str
    placeholder: str = ""
    default: str | None = None
    required: bool = True
    multiline: bool = False

    def component(self) -> ui.Item[ui.Modal]:
        return ui.TextInput(
            custom_id=self.name,
            style=discord.TextStyle.paragraph if self.multiline else discord.TextStyle.short,
            placeholder=self.placeholder or None,
            default=self.default,
            required=self.required,
            max_length=MAX_INPUT,
        )


@dataclass(frozen=True, slots=True)
class Choice:
    """A drop-down list in a form."""

    name: str
    label: str
    options: Mapping[str, str]
    """The label of each value."""
    default: str | None = None
    required: bool = True
    most: int = 1
    """How many may be picked. Their values are joined by plus signs, in the default too."""

    def component(self) -> ui.Item[ui.Modal]:
        picked = (self.default or "").split("+") if self.most > 1 else [self.default]
        options = [
            discord.SelectOption(label=label, value=value, default=value in picked)
            for value, label in self.options.items()
        ]
        return ui.Select(
            custom_id=self.name,
            options=options,
            required=self.required,
            min_values=int(self.required),
            max_values=min(self.most, len(options)),
        )


@dataclass(frozen=True, slots=True)
class Form:
    """A form of up to five fields. Its action's handler reads them with `form_values`."""

    title: str
    action: Action
    fields: Sequence[TextField | Choice]

    @classmethod
    def of_text(cls, title: str, label: str, placeholder: str, action: Action) -> Self:
        """Make a form with one field, which the handler reads with `typed_text`."""
        return cls(title, action, [TextField("text", label, placeholder)])

    def modal(self) -> ui.Modal:
        modal = ui.Modal(title=self.title, custom_id=self.action.id)
        for field in self.fields:
            modal.add_item(ui.Label(text=field.label, component=field.component()))
        modal.stop()
        return modal


def form_values(interaction: discord.Interaction) -> dict[str, str]:
    """Return what was typed or chosen in a submitted form, by field name."""
    data: dict[str, Any] = dict(interaction.data or {})
    fields = (label["component"] for label in data.get("components", ()) if "component" in label)
    return {
        field["custom_id"]: field.get("value") or "+".join(field.get("values", ()))
        for field in fields
    }


def typed_text(interaction: discord.Interaction) -> str:
    return form_values(interaction).get("text", "")


def in_rows(buttons: Sequence[Button], length: int) -> list[Row]:
    return [buttons[start : start + length] for start in range(0, len(buttons), length)]


def _attachment_item(attachment: Attachment) -> ui.Item[ui.LayoutView]:
    url = f"attachment://{attachment.name}"
    if attachment.alt_text is None:
        return ui.File(url)
    return ui.MediaGallery(discord.MediaGalleryItem(url, description=attachment.alt_text))


def _controls(row: Row, number: int) -> list[ui.Item[Any]]:
    if isinstance(row, Menu):
        options = [discord.SelectOption(label=o.label, value=o.action.id) for o in row.options]
        return [ui.Select(custom_id=f"menu:{number}", placeholder=row.placeholder, options=options)]
    if isinstance(row, UserPicker):
        return [
            ui.UserSelect(custom_id=row.action.id, placeholder=row.placeholder, max_values=row.most)
        ]
    return [
        ui.Button(label=b.label, custom_id=b.action.id, style=b.style, disabled=b.disabled)
        for b in row
    ]
