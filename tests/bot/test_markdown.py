import pytest
from markdown_it import MarkdownIt

from bot.ui.markdown import code_block, escape, link_commands

AWKWARD = [
    "**x**",
    "_a_ ~~b~~",
    "```",
    "`a`",
    "# big",
    "> q",
    "- a",
    "1. a",
    "12) a",
    "[a](b)",
    "\\*",
]


@pytest.mark.parametrize("text", AWKWARD)
def test_escaped_text_renders_as_itself(text):
    paragraph, inline, _ = MarkdownIt().enable("strikethrough").parse(escape(text))
    assert paragraph.type == "paragraph_open"
    assert [(token.type, token.content) for token in inline.children] == [("text", text)]


def test_discords_own_markup_is_disarmed():
    assert escape("<@1> ||a|| http://a.b @here") == "\\<@1> \\|\\|a\\|\\| http\\://a.b @\u200bhere"


def test_nothing_closes_a_code_block_early():
    assert code_block("a\n```\n````").count("`") == 6


def test_only_a_command_that_the_bot_names_alone_can_be_tapped():
    ids = {"darts start": 7, "help": 8}
    text = f"`/help`, `/darts start players:Ann`, `/darts`, {escape('`/help`')}"
    assert link_commands(text, ids) == text.replace("`/help`", "</help:8>", 1)
