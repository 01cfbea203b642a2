"""The form for a result, what a result shows of its history, and the notice to the other side."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.ui.actions import Action
from bot.ui.limits import shorten
from bot.ui.markdown import escape, mention, small
from bot.ui.screens import Button, Choice, Form, Screen, TextField, form_values
from cogs.darts.games.actions import button
from cogs.darts.match.actions import OnMatch
from core.darts import reported
from core.darts.competitions import counting
from core.darts.format import DEFAULT_GAME, Format
from core.darts.match import render
from core.darts.match.amendments import Amendment, described
from core.darts.match.commands import (
    Agree,
    Amend,
    AskResult,
    CountIn,
    Decline,
    Dispute,
    ListVisits,
    Undo,
)
from core.darts.match.decisions import Shown
from core.darts.match.match import Match
from core.darts.match.replay import GivenScore
from core.darts.match.rights import Rights
from core.darts.occasion import Occasion
from core.errors import InputError
from core.text import plural

LABEL_LENGTH = 45
MOST_OFFERS = 4
FIGURES = {"average": "Averages", "maximums": "180s", "finish": "Highest finishes"}


def form(
    sides: Sequence[str], action: Action, format_: Format, given: GivenScore | None = None
) -> Form:
    """Make the form for a result between two sides. Its handler reads it with `typed_score`."""
    legs = "-".join(map(str, given.legs)) if given and any(given.legs) else None
    label = shorten(f"Legs: {' - '.join(sides)}", LABEL_LENGTH)
    fields: list[TextField | Choice] = [TextField("text", label, "3-1", legs, required=False)]
    if format_.game == DEFAULT_GAME:
        typed = reported.written(given.figures if given else ())
        for (kind, label), text in zip(FIGURES.items(), typed, strict=True):
            example = reported.EXAMPLES[kind]
            fields.append(TextField(kind, label, example, text or None, required=False))
    winners = {str(side): f"{name} wins by walkover" for side, name in enumerate(sides)}
    walkover = Choice("walkover", "Or, if it was not played", winners, required=False)
    return Form("Enter the result", action, [*fields, walkover])


def typed_score(interaction: discord.Interaction) -> GivenScore:
    values = form_values(interaction)
    legs, walkover = values.get("text", "").strip(), values.get("walkover")
    if bool(legs) == bool(walkover):
        raise InputError("Give either the legs that each side won, or a walkover.", "3-1")
    figures = reported.read_both(*(values.get(kind, "") for kind in FIGURES))
    if walkover:
        return GivenScore((0, 0), int(walkover == "1"), figures, walkover=True)
    return GivenScore.read(legs, figures)


def enter_button(match: Match, label: str = "Enter the result") -> Button:
    return Button(label, OnMatch(match=match.id, command=AskResult()))


def where_it_counts(match: Match, occasion: Occasion) -> tuple[str | None, list[Button]]:
    """Return a line of markdown, and for a result the offers to count it otherwise."""
    own = occasion.competition and occasion.competition.with_match(match)
    if own and (fixture := own.fixture_of(match.id)):
        where = escape(f"{own.title}, {own.round_title(fixture.round).lower()}")
        if not match.result:
            return small(where), []
        back = OnMatch(match=match.id, command=CountIn(counting.NOWHERE))
        settled = own.closed or occasion.night
        return f"Counts in {where}.", [] if settled else [Button("Make it a friendly", back)]
    if not (match.result and (own or occasion.under_way)):
        return None, []
    if occasion.night:  # which would have called the fixture, if it were playing for one
        return "A friendly.", []
    return "A friendly.", [
        Button(shorten(f"Count in {c.title}", 80), OnMatch(match=match.id, command=CountIn(c.id)))
        for c in counting.could_count(match, occasion.under_way, occasion.now)[:MOST_OFFERS]
    ]


def figures(match: Match) -> list[str]:
    typed = reported.written(match.score.figures if match.result else ())
    lines = [f"{name}: {text}" for name, text in zip(FIGURES.values(), typed, strict=True) if text]
    return [f"Reported for {escape(render.versus(match))}", *lines] if lines else []


def history(amendments: Sequence[Amendment], sides: Sequence[str], most: int) -> list[str]:
    """Return a line of markdown for each of a result's latest changes, or else for its entry."""
    lines = [
        small(escape(text) + (f" · <t:{int(at)}:R>" if at else ""))
        for text, at in described(amendments, sides)
    ]
    earlier = [small(plural(len(lines) - most, "earlier change"))] if len(lines) > most else []
    return earlier + lines[-most:]


def waiting_for(match: Match, rights: Rights) -> str | None:
    """Say what a dispute, or a change that was asked for, waits for."""
    if not match.offers:
        return None
    offer, sides = match.offers[0], render.side_names(match, 20)
    asked = f"{offer.name} asks to {offer.wish(sides)}. " if offer.at else ""
    referee, other = "the organiser" if rights.fixture else "a moderator", 1 - (offer.side or 0)
    if match.disputed:
        return escape(f"{asked}It is out of the table until both sides agree, or {referee} rules.")
    who = sides[other] if rights.members(match)[other] else referee
    return escape(f"{asked}It stands until {who} agrees.")


def answers(match: Match) -> list[Button]:
    """Return the buttons that settle what `waiting_for` describes."""
    if not match.offers:
        return []
    yes = "Agree" if match.offers[0].at else "Let it stand"
    no = enter_button(match, "Another score") if match.disputed else button("No", match, Decline())
    return [button(yes, match, Agree(), ButtonStyle.success), no]


def dispute_button(match: Match, rights: Rights) -> list[Button]:
    return [button("Dispute", match, Dispute())] if rights.allows_dispute(match) else []


def mending(match: Match, rights: Rights) -> list[Button]:
    def amend(label: str, command: Amend) -> Button:
        return Button(label, OnMatch(match=match.id, command=command))

    if rights.closed and rights.fixture:
        return []
    if match.void:
        return [amend("Restore", Amend("restored"))]
    void = amend("Void", Amend("voided"))
    if match.disputed:
        return [void]
    # Those who scored the darts themselves need no reminder that they can dispute them.
    wanted = match.given or any(own - match.scorers for own in rights.members(match))
    dispute = dispute_button(match, rights) if wanted else []
    if match.given:
        return [*dispute, *([enter_button(match, "Correct")] if match.takes_a_result else []), void]
    correct = [button("Correct", match, ListVisits())] if match.correctable() else []
    return [*dispute, *correct, button("Undo", match, Undo())] if match.can_undo else dispute


def notice_of(shown: Shown, rights: Rights) -> Screen | None:
    """Return the message that pings those who must hear of a change to a result, if any must."""
    if not (shown.notice and shown.notice.users):
        return None
    match, (news, users) = shown.match, shown.notice
    # A new dispute's first answer is for whoever raised it.
    just_disputed = match.disputed and match.amendments[-1].change == "disputed"
    buttons = answers(match)[just_disputed:] or dispute_button(match, rights)
    return Screen(f"{escape(news)}. {' '.join(map(mention, users))}", [buttons], ping=users)
