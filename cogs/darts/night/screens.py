"""The night's card and its summary, what lies behind More, and what a night adds to a match."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui.limits import shorten
from bot.ui.markdown import code_block, escape, small, stack
from bot.ui.screens import (
    MENU_LENGTH,
    Attachment,
    Button,
    Choice,
    Form,
    Menu,
    Row,
    Screen,
    UserPicker,
    in_rows,
)
from cogs.darts.competitions.bracket import bracket_picture
from cogs.darts.competitions.posters import poster_screen
from cogs.darts.match.actions import ShowResult
from cogs.darts.night import actions
from cogs.darts.night.actions import OnNight, Origin
from cogs.darts.people.actions import Players
from core.actor import Actor
from core.darts.competitions.standings import table_text
from core.darts.competitions.table_picture import Poster, by_round_reached
from core.darts.match.match import Match
from core.darts.night import commands, decisions, estimate, groups, render, rights, settings
from core.darts.night.commands import Invite, Look, Mark, NightContext
from core.darts.night.log import Switch
from core.darts.night.night import Night
from core.darts.records.periods import day_of
from core.darts.records.stats import Tally

LABEL_LENGTH = 80
CARD_LINES, CARD_ROUNDS = 5, 3
"""How much of the table and of the bracket leaves the card's buttons in view on a phone."""
SWITCHES = {
    "ping": "Ping me when I'm on",
    "no ping": "Stop pinging me",
    "anyone scores": "Anyone scores",
    "list scores": "Only the list scores",
    "lock": "Lock list",
    "unlock": "Unlock list",
}


def card(context: NightContext, note: str = "") -> Screen:
    night = context.night
    bracket, key = _bracket(night, CARD_ROUNDS)
    table = [] if night.has_final else night.table
    text = stack(
        "### Darts night",
        _plain(note, *_state(context)),
        code_block(table_text(table[:CARD_LINES], night.names)) if table else None,
        key,
        small(escape(render.terms(night))),
    )
    join = ButtonStyle.secondary if night.started else ButtonStyle.primary
    first = [_button("Join", night, commands.Join(), style=join)]
    last = [_button("Refresh", night, Look()), _button("More", night, Look("more"))]
    rows: list[Row]
    if night.started:
        if night.has_final or len(table) > CARD_LINES:
            first.append(_button("Standings", night, Look("standings")))
        else:
            first += _picture_button(night)
        next_steps = _calls(night, "card") + _scoreboards(night) + _pairing_up(night)
        rows = [*in_rows(next_steps, 2), first + last]
    else:
        first.append(_button("Add guests", night, Look("guests form")))
        first.append(_button("Settings", night, Look("settings form")))
        if not render.obstacle(night):
            start = commands.Call(revision=night.revision)
            last.insert(0, _button("Start", night, start, style=ButtonStyle.success))
        rows = [first, *_ways_to_add(context, "card"), _limits(night), last]
    return Screen(text, rows, bracket, subject=("night", night.id))


def more(context: NightContext, actor: Actor, note: str = "") -> Screen:
    """Show one person the rarer controls that they may use."""
    night, runs_it = context.night, rights.runs(context.night, actor)

    def button(label: str, command: commands.Pressed) -> Button:
        return _button(label, night, command, "more")

    def switch(to: Switch) -> Button:
        return button(SWITCHES[to], commands.SetSwitch(to))

    rows: list[Row] = []
    if (own := night.player_of(actor.user_id)) in night.listed:
        if own in night.people_who_are("here"):
            rest = button("I sit out", Mark("sitting out"))
        else:
            rest = button("I'm back", Mark("here"))
        rows.append([switch("no ping" if night.pings(actor.user_id) else "ping")])
        rows.append([rest, button("I'm leaving", Mark("left"))])
    general = [Button("Rename or merge", Players(new_message=True))]
    if runs_it or not night.locked:
        general.insert(0, button("Add guests", Look("guests form")))
        rows += _ways_to_add(context, "more") if night.started else []
    switches = []
    if runs_it or rights.may_score(night, actor.user_id):
        rows += _menus("Change a player", _changes(context))
        switches.append(switch("list scores" if night.anyone_scores else "anyone scores"))
    if runs_it:
        removals = [button(f"Remove {night.names[p]}", Mark("left", p)) for p in night.listed]
        rows += _menus("Remove someone", removals)
        switches.append(switch("unlock" if night.locked else "lock"))
        switches.append(_button("End night", night, commands.End(), "more", ButtonStyle.danger))
    text = stack(
        "### Darts night", _plain(note, *_state(context)), small(escape(render.terms(night)))
    )
    return Screen(text, [*rows, general, switches], private=True)


def standings(night: Night) -> Screen:
    """Show the whole table and bracket, of which the card has room for only a part."""
    tables = {} if night.has_final else {"": night.table}
    if night.settings.style == "groups":
        tables = {**groups.tables(night.progress)}
    blocks = (stack(name, code_block(table_text(t, night.names))) for name, t in tables.items())
    bracket, key = _bracket(night)
    text = stack("### Standings", *blocks, key)
    return Screen(text, [_picture_button(night)], bracket, private=True)


def picture(night: Night, tallies: Sequence[Tally] | None) -> Screen:
    """Draw the table to print. A night that is over has `tallies`, and so its honours."""
    honours = []
    if tallies is not None:
        honours = [render.result(night), render.how_decided(night) or ""]
        honours += render.highlights(night, tallies)
    lines = by_round_reached(night.table, night.bracket or ())
    day, results = day_of(night.started_at or night.opened_at), night.schedule.results
    return poster_screen(Poster("Darts night", day, lines, night.names, results, honours))


def summary(night: Night, tallies: Sequence[Tally], now: float) -> Screen:
    bracket, key = _bracket(night)
    all_played = night.schedule.complete and not (night.settings.most_matches or night.has_final)
    text = stack(
        f"### {escape(render.result(night))}",
        _plain(render.how_decided(night), render.all_played(night) if all_played else None),
        _plain(*render.highlights(night, tallies)),
        code_block(table_text(night.table[:32], night.names)) if night.table else None,
        key,
        small(escape(render.terms(night))),
        small("`/darts night` opens a new one."),
    )
    buttons = [
        *([] if night.has_ended(now) else _pairing_up(night)),
        *_picture_button(night),
        _button("Refresh", night, Look()),
    ]
    return Screen(text, [buttons], bracket, subject=("night", night.id))


def footer(night: Night, match: Match, now: float) -> tuple[str, Sequence[Button]]:
    """Return what the night adds to a scoreboard, and for a result the buttons that lead on."""
    called, over, aside = night.called_match(match.id), night.is_over(now), None
    if called in night.set_aside:
        aside = "An earlier result has changed, so this no longer counts tonight."
        aside += " If it is played out, it stands." * (night.settings.style == "winner-stays")
    elif called in (*night.on_hold, *night.schedule.held):
        aside = "On hold while an earlier result is mended."
    elif match.abandoned:
        aside = "Called off."
    if called and called.running:
        parts = [render.board_and_title(night, called), None if over else render.after_that(night)]
        line = aside or " · ".join(filter(None, parts))
        return line and small(escape(line)), ()
    if over:
        summary = _button("Night's summary", night, Look(), "result", ButtonStyle.primary)
        return stack(aside, f"**{escape(render.result(night))}.**"), [summary]
    playing = [] if night.schedule.next else render.now_playing(night)
    text = _plain(aside, *playing, *render.up_next(night), render.after_that(night))
    return text, [*_calls(night, "result"), _button("Night's card", night, Look(), "result")]


def moved_on(night: Night, note: str) -> Screen:
    """Answer a press on a result that has been overtaken."""
    text = _plain(note, *render.now_playing(night), *render.up_next(night))
    return Screen(text, in_rows(_calls(night, "question") + _scoreboards(night), 2), private=True)


def guests_form(night: Night, origin: Origin) -> Form:
    typed = actions.TypedGuests(night=night.id, origin=origin)
    example = "Cy + Di, Ed + Flo" if night.settings.pairs == "given" else "Cy, Di, Ed"
    return Form.of_text("Add guests", "Names, with commas between", example, typed)


def settings_form(context: NightContext) -> Form:
    night, fields = context.night, []
    own = [each for each in context.competitions if each.under_way and not each.automatic]
    for name, choices in settings.form_choices().items():
        labels = {label: label for label in choices}
        chosen = settings.chosen_in(night.settings, choices) or "As it is"
        if name == "Format":
            labels |= {
                settings.NAMED + c.name: c.title for c in own[: MENU_LENGTH - len(labels) - 1]
            }
            if night.competition and not night.competition.automatic:
                chosen = settings.NAMED + night.competition.name
        labels.setdefault(chosen, chosen.removeprefix(settings.NAMED))
        fields.append(Choice(name.lower(), name, labels, chosen))
    return Form("Tonight's settings", actions.ChosenSettings(night=night.id), fields)


def _state(context: NightContext) -> list[str | None]:
    night = context.night
    if night.started:
        playing = render.now_playing(night, context.running)
        waiting = render.queue(night) or render.after_that(night)
        return [*playing, *render.up_next(night), waiting, *render.absent(night)]
    outlook = render.obstacle(night) or render.outlook(night, context.recent)
    return [render.entry_list(night, context.levels), *render.absent(night), outlook]


def _ways_to_add(context: NightContext, origin: Origin) -> list[Row]:
    night, regulars = context.night, context.regulars
    options = [_button(context.roster.label(p), night, Invite(p.id), origin) for p in regulars]
    if len(regulars) > 1:
        options.insert(0, _button(f"All {len(regulars)}", night, Invite(), origin))
    picker = UserPicker("Add members", actions.PickedMembers(night=night.id, origin=origin))
    entrants = night.competition and not night.competition.automatic
    return [
        picker,
        *_menus("Add entrants" if entrants else "Add from last time", options[:MENU_LENGTH]),
    ]


def _limits(night: Night) -> Menu:
    """Offer to shorten a league night in which someone could play more than twice."""
    league = night.competition and not night.has_final
    limited = bool(night.settings.most_matches)
    if not (league and (limited or estimate.match_count(night) > night.size)):
        return Menu("", [])
    labels = {n: f"Up to {render.match_count(n)} each" for n in range(1, 7)} | {0: "No limit"}
    options = [_button(label, night, commands.LimitMatches(n)) for n, label in labels.items()]
    return Menu("Limit the matches", options)


def _pairing_up(night: Night) -> list[Button]:
    """Offer to pair the first two who have no partner."""
    if not (night.started and night.settings.pairs and (two := night.spare[:2])[1:]):
        return []
    label = f"Pair {render.name(night, tuple(two), 14)}"
    return [_button(label, night, commands.MakeSide(two[0], two[1]), style=ButtonStyle.success)]


def _changes(context: NightContext) -> list[Button]:
    night, changes = context.night, dict[str, commands.Pressed]()
    unpaired = night.unpaired if night.started and not night.competition else []
    for player in unpaired:
        changes[f"{night.names[player]} plays alone"] = commands.MakeSide(player)
    for player in night.listed:
        if night.people[player].presence == "here":
            changes[f"{night.names[player]} sits out"] = Mark("sitting out", player)
        else:
            changes[f"{night.names[player]} is back"] = Mark("here", player)
    for player in night.listed if night.settings.handicap else ():
        if player not in context.averages:
            changes[f"Set {night.names[player]}'s level"] = commands.SetLevel(player)
    return [_button(label, night, command, "more") for label, command in changes.items()]


def _menus(placeholder: str, options: Sequence[Button]) -> list[Row]:
    """Return as many menus as the options need, up to the four that a message has room for."""
    starts = range(0, min(len(options), 4 * MENU_LENGTH), MENU_LENGTH)
    return [
        Menu(placeholder + ", continued" * bool(n), options[n : n + MENU_LENGTH]) for n in starts
    ]


def _button(
    label: str,
    night: Night,
    command: commands.Pressed,
    origin: Origin = "card",
    style: ButtonStyle = ButtonStyle.secondary,
) -> Button:
    action = OnNight(night=night.id, origin=origin, command=command)
    return Button(shorten(label, LABEL_LENGTH), action, style)


def _calls(night: Night, origin: Origin) -> list[Button]:
    buttons = []
    for pairing in night.schedule.next:
        call = decisions.call_for(night, pairing)
        if origin == "card" and night.settings.for_everyone:  # it names nobody
            call = commands.Call(call.board, revision=night.revision)
        label = f"Next: {render.versus(night, pairing.sides)}"
        buttons.append(_button(label, night, call, origin, ButtonStyle.success))
    return buttons


def _picture_button(night: Night) -> list[Button]:
    return [_button("Picture", night, Look("picture"))] if night.table else []


def _scoreboards(night: Night) -> list[Button]:
    labels = {f.id: f"Score {render.versus(night, f.sides)}" for f in night.playing}
    return [
        Button(shorten(label, LABEL_LENGTH), ShowResult(match=match), ButtonStyle.primary)
        for match, label in labels.items()
    ]


def _plain(*lines: str | None) -> str:
    return escape(stack(*lines))


def _bracket(night: Night, most_rounds: int | None = None) -> tuple[Attachment | None, str | None]:
    """Return the picture of the last rounds or of all, and a key to any numbered names."""
    if not (rounds := night.bracket):
        return None, None
    rounds = rounds[-most_rounds:] if most_rounds else rounds
    return bracket_picture(rounds, night.names, with_legs=night.settings.format.legs_to_win > 1)
