"""A route's card, the choice of where a try begins, and the channel's invitation to join in."""

from discord import ButtonStyle

from bot.client import Interaction, Pubnight
from bot.interactions import context
from bot.ui.markdown import escape, small, stack
from bot.ui.screens import Button, Screen
from cogs.fifteen import actions, screens
from cogs.fifteen.actions import OnBoard
from cogs.fifteen.store import games, routes
from core.fifteen import commands
from core.fifteen.contests import route_slot
from core.fifteen.game import Names
from core.fifteen.route import Route, Saving
from core.text import plural

SOLVE_TOGETHER = Button("Solve together", actions.PlayTogether())


async def news(interaction: Interaction, route_id: int, saving: Saving) -> Screen:
    """Draw a route as it is now, under the news of what the user has just saved."""
    bot, place_id = interaction.client, context.place_id(interaction)
    route = await routes.in_channel(bot.database, context.channel_id(interaction), route_id)
    record = await routes.record(bot.database, place_id, route.game.deal.board.size)
    name, goal = escape(context.actor(interaction).name), saving.checkpoint.name
    ending = ".**" if goal == "solved" else f" on {goal}.** Who will go on from there?"
    saved = f"✂️ **{name} saved {plural(saving.moves, 'move')}{ending}"
    now = card(route, record, route.game.names, route.is_closed(bot.now()))
    # With no subject, news is posted as it is, even if a newer card is on its way.
    return Screen(stack(saved, now.text), now.rows)


def card(route: Route, record: Route | None, names: Names, closed: bool) -> Screen:
    game = route.game
    checkpoints = [
        f"{each}, by {screens.shown_name(each.by, names)}"
        for each in route.checkpoints
        if each.moves
    ]
    closes = f"<t:{int(route.closes_at)}:R>"
    if route.is_shortest:
        state = "🎉 No way is shorter, so the route has closed."
    elif closed:
        state = f"It closed {closes}."
    else:
        state = f"Can you do a row in fewer? It closes {closes}."
    text = stack(
        f"### {_length(route)}",
        f"The shortest is {game.optimum}." if game.optimum and not route.is_shortest else None,
        screens.sentence(" · ".join(checkpoints)),
        screens.credited(route.as_game(), names),
        screens.not_ranked(game) or _record(route, record),
        state,
    )
    first = [Button("Review", actions.ReviewGame(game=game.id))]
    if not closed:
        first = [_shorten(route), *first, Button("Refresh", OnBoard.of(game, commands.Show()))]
    rows = [first, screens.next_games(game, route_open=not closed)]
    return Screen(text, rows, subject=("puzzle", game.id))


async def starts(interaction: Interaction, route_id: int) -> Screen:
    """Offer the checkpoints from which a try can begin, and any try that is under way."""
    bot = interaction.client
    route = await routes.in_channel(bot.database, context.channel_id(interaction), route_id)
    route.require_open(bot.now())
    checkpoints, buttons = route.checkpoints, []
    game = await games.current(bot.database, route_slot(route_id), interaction.user.id)
    if game and game.in_progress:
        buttons.append(Button("Carry on with my try", OnBoard.of(game, commands.Show())))
    for rows in route.starts():
        begin = checkpoints[rows - 1] if rows else None
        goal = next(each for each in checkpoints if each.moves > (begin.moves if begin else 0))
        label = f"{f'After {begin.name}' if begin else 'From the start'}: beat {goal.moves}"
        buttons.append(
            Button(label, actions.BeginTry(route_id=route_id, rows=rows), ButtonStyle.primary)
        )
    text = stack(
        "### Shorten the route",
        screens.sentence(" · ".join(str(each) for each in checkpoints if each.moves)),
        "Choose where to begin, and finish the next row in fewer moves. Try it from right to left.",
        "You may stop there, and someone else can go on.",
        small("Only you see your try, and it can never make the route longer."),
    )
    return Screen(text, [[button] for button in buttons], private=True)


async def invitation(bot: Pubnight, channel_id: int) -> tuple[str, list[Button]]:
    """Say how a channel's shared board and open route stand, with the buttons that open them."""
    game = await games.current(bot.database, "shared", channel_id)
    route = await routes.open_in(bot.database, channel_id, bot.now())
    lines, buttons = [], [SOLVE_TOGETHER]
    if game and not game.finished:
        lines.append(f"The shared board is {plural(game.move_count, 'move')} in.")
    if route:
        shortest = f" The shortest is {route.game.optimum}." if route.game.optimum else ""
        lines.append(f"{_length(route)}.{shortest} Can you shorten it?")
        if game and game.id != route.game.id:
            buttons.append(_shorten(route, ButtonStyle.secondary))
    return stack(*lines), buttons


def _length(route: Route) -> str:
    first = route.game.move_count
    down = f", down from {first:,}" if route.moves < first else ""
    return f"Together: {plural(route.moves, 'move')}{down}"


def _record(route: Route, record: Route | None) -> str | None:
    if record and record.game.id == route.game.id:
        return "🏆 This is the server's record."
    if not route.joint:
        return "A record needs a second person's moves."
    if record and record.game.optimum:
        return f"The server's record is {record.moves - record.game.optimum} over the shortest."
    return f"The server's record is {plural(record.moves, 'move')}." if record else None


def _shorten(route: Route, style: ButtonStyle = ButtonStyle.primary) -> Button:
    return Button("Shorten", actions.Shorten(route_id=route.game.id), style)
