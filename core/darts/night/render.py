"""A night in plain words."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from core.darts.competitions.render import final, joined
from core.darts.competitions.standings import title_tie_break
from core.darts.games import GAMES
from core.darts.match.match import Match
from core.darts.night import estimate
from core.darts.night.night import Night
from core.darts.night.schedule import CalledMatch
from core.darts.records.stats import Tally
from core.darts.results import SideIds
from core.text import clip, plural


def terms(night: Night) -> str:
    settings, format_ = night.settings, night.settings.format
    rules = GAMES[format_.game](format_, 2, seed="")
    parts = [
        night.competition.title if night.competition else settings.title,
        rules.title,
        *(rules.terms if settings.out or settings.in_ or settings.beds else ()),
        *format_.length,
        plural(format_.rounds, "round") if format_.rounds else "",
        f"{settings.boards} boards" if settings.boards > 1 else "",
        f"up to {match_count(settings.most_matches)} each" if settings.most_matches else "",
        f"pairs {settings.pairs}" if settings.pairs else "",
        "handicap" if settings.handicap else "",
        "list locked" if night.locked else "",
        "anyone scores" if night.anyone_scores else "",
    ]
    return " · ".join(filter(None, parts))


def name(night: Night, side: SideIds, columns: int = 20) -> str:
    return " + ".join(clip(night.names[player], columns) for player in side)


def listing(night: Night, sides: Iterable[SideIds]) -> str:
    return joined([name(night, side) for side in sides])


def players(night: Night, people: Iterable[int]) -> str:
    return listing(night, ((player,) for player in people))


def versus(night: Night, sides: Sequence[SideIds]) -> str:
    if len(sides) > 2:
        return f"all {len(sides)} {night.settings.sides_are}"
    return " v ".join(name(night, side, 14 if len(side) == 1 else 8) for side in sides)


def entry_list(night: Night, levels: Mapping[int, float]) -> str | None:
    """Return who is here before the start, each with any own start or handicap level."""
    figures = {p: f"start {start}" for p, start in night.numbers("points").items()}
    if night.settings.handicap:
        figures = {player: f"average {level:g}" for player, level in levels.items()}
    here = night.people_who_are("here")
    sides = night.progress.who_is("here")
    sides += [(player,) for player in here if not any(player in side for side in sides)]
    entries = [
        " + ".join(name(night, (p,)) + (f" ({figures[p]})" if p in figures else "") for p in side)
        for side in sides
    ]
    return f"{plural(len(here), 'player')}: {joined(entries)}" if here else None


def obstacle(night: Night) -> str | None:
    """Return what keeps the night from starting, if anything does."""
    fewest, who = night.settings.fewest_sides, night.settings.sides_are
    if len(night.progress.who_is("here")) + ceil(len(night.spare) / 2) < fewest:
        return f"It takes {fewest} {who} to start. Press Join to play, or add the others."
    return None if estimate.match_count(night) else no_fixtures(night)


def no_fixtures(night: Night) -> str:
    reason = all_played(night) or "The night's league or cup is no longer open."
    return f"{reason} Pick another format under Settings."


def all_played(night: Night) -> str | None:
    """Say that those who came have nothing left to play in the night's competition."""
    if not (night.competition and night.competition.under_way):
        return None
    return f"Those who are here have no fixture left to play in {night.competition.title}."


def match_count(count: int) -> str:
    return "1 match" if count == 1 else f"{count} matches"


def outlook(night: Night, recent: Sequence[Night]) -> str:
    """Return about how long the night will take."""
    own_pace = estimate.minutes_a_leg(night.settings, recent)
    matches, minutes = estimate.match_count(night), estimate.duration(night, own_pace)
    hours, rest = divmod(max(round(minutes / 5), 1) * 5, 60)
    time = " ".join(f"{count} {unit}" for count, unit in ((hours, "h"), (rest, "min")) if count)
    pace = "at your usual pace" if own_pace else "at a guess"
    if night.settings.for_everyone:
        return f"A game takes about {time}, {pace}."
    count = match_count(matches)
    if night.settings.style == "winner-stays":
        return f"Everyone has played after {count}: about {time}, {pace}."
    return f"{count}: about {time}, {pace}."


def absent(night: Night) -> list[str]:
    """Return who is on the list but cannot be called."""
    resting = night.people_who_are("sitting out")
    unpaired = (
        night.unpaired if night.settings.pairs and (night.started or night.has_set_pairs) else []
    )
    groups = {"Sitting out": resting, "No partner": [p for p in unpaired if p not in resting]}
    if competition := night.entered:
        entered = {player for side in competition.playing for player in side}
        to_be_paired = () if night.has_set_pairs or not night.settings.pairs else night.unpaired
        outside = [p for p in night.listed if p not in entered and p not in to_be_paired]
        groups["No partner"] = [p for p in groups["No partner"] if p not in outside]
        groups[f"Not in {competition.title}"] = outside
    return [f"{label}: {players(night, people)}" for label, people in groups.items() if people]


def called_off(night: Night, matches: Iterable[Match]) -> str | None:
    sides = [night.matches[m.id].sides for m in matches if m.abandoned and m.id in night.matches]
    return f"Called off: {', '.join(versus(night, each) for each in sides)}." if sides else None


def board_and_title(night: Night, called: CalledMatch) -> str:
    board = f"Board {called.board}" if night.settings.boards > 1 else None
    return " · ".join(filter(None, [board, night.schedule.titles.get(frozenset(called.sides))]))


def now_playing(night: Night, running: Mapping[int, Match] | None = None) -> list[str]:
    """Return a line for each match in play. Given the `running` matches, it has their starts."""
    labelled = [(board_and_title(night, m) or "Playing", m) for m in night.playing]
    lines = []
    for label, called in labelled + [("On hold", called) for called in night.on_hold]:
        starts = running[called.id].format.starts if running else ()
        uneven = f" (from {' and '.join(map(str, starts))})" if len({*starts}) > 1 else ""
        lines.append(f"{label}: {versus(night, called.sides)}{uneven}")
    return lines


def up_next(night: Night) -> list[str]:
    """Return who is on next, or why nothing can be played."""
    if not (night.playing or night.schedule.next):
        if disputed := next((m for m in night.schedule.counted if m.disputed), None):
            return [f"Waiting for the dispute over {versus(night, disputed.sides)} to be settled."]
        resting = listing(night, night.progress.who_is("sitting out"))
        reason = f"someone who is sitting out: {resting}" if resting else "another player"
        return [f"Waiting for {reason}."]
    label = "Next" if night.settings.boards == 1 else "Next on board {}"
    return [f"{label.format(p.board)}: {versus(night, p.sides)}" for p in night.schedule.next]


def after_that(night: Night) -> str | None:
    if not (known := [side for side in night.schedule.then if side]):
        return None
    if len(known) == 2:
        return f"Then {versus(night, known)}."
    only = night.settings.boards == 1 and night.settings.style == "winner-stays"
    return f"Then {listing(night, known)} plays {'the' if only else 'a'} winner."


def queue(night: Night) -> str | None:
    """Return who waits in winner stays on, where the order of waiting is the order of play."""
    called = {side for pairing in night.schedule.next for side in pairing.sides}
    waiting = [side for side in night.progress.available(night.schedule.kept) if side not in called]
    if night.settings.style != "winner-stays" or not waiting:
        return None
    return f"Queue: {listing(night, waiting)}"


def result(night: Night) -> str:
    match night.winners:
        case [] if night.playing and night.schedule.winners is not None:
            return f"Still to finish: {versus(night, night.playing[-1].sides)}"
        case [] if not night.started:
            return "The night ended before it began"
        case [] if night.competition and night.has_final and night.table:
            return f"Tonight's ties of {night.competition.title} are played"
        case []:
            return "The night ended with no winner"
        case [winner] if all(night.players[player].kind == "former" for player in winner):
            return "A former player wins the night"
        case [winner] if night.competition and night.has_final:
            verb = "wins" if len(winner) == 1 else "win"
            return f"{name(night, winner, 32)} {verb} {night.competition.title}"
        case [winner]:
            return f"{name(night, winner, 32)} {'wins' if len(winner) == 1 else 'win'} the night"
        case winners:
            return f"{listing(night, winners)} share the night"


def how_decided(night: Night) -> str | None:
    """Return the final's result, or the tie-break that decides the table."""
    if not night.has_final:
        return title_tie_break(night.table, night.names)
    return final(night.bracket, night.names) if night.winners and night.bracket else None


def highlights(night: Night, tallies: Sequence[Tally]) -> list[str]:
    lines = []
    if average := max((tally.average or 0 for tally in tallies), default=0):
        best = [(tally.player_id,) for tally in tallies if tally.average == average]
        rules = GAMES[night.settings.game]
        measure = "average" if rules.scoring_figures else rules.measure.name.lower()
        lines.append(f"Best {measure}: {rules.measure.written(average)} by {listing(night, best)}")
    if finish := max((tally.highest_finish or 0 for tally in tallies), default=0):
        best = [(tally.player_id,) for tally in tallies if tally.highest_finish == finish]
        lines.append(f"Highest finish: {finish} by {listing(night, best)}")
    if hitters := sorted((t for t in tallies if t.maximums), key=lambda tally: -tally.maximums):
        counts = (f"{name(night, (t.player_id,))} ×{t.maximums}" for t in hitters)
        lines.append(f"180s: {joined(list(counts))}")
    return lines


def leaving(night: Night, player: int, *, begun: bool) -> str:
    follows = "They lose it" if begun else "It is called off, and the season counts nothing"
    return f"{night.names[player]} is in a match. {follows}. Go on?"


def warning(night: Night, before: Match, after: Match) -> str | None:
    """Return what to confirm before a result is changed, if a later match has begun."""

    def named(matches: Iterable[CalledMatch]) -> str:
        return ", ".join(versus(night, called.sides) for called in matches)

    def lost_in(other: Night) -> list[CalledMatch]:
        return [m for m in night.schedule.lost_in(other.schedule) if m.id != before.id]

    lead = "Play has gone on from this result" if before.result else "A later match has begun"
    changed = night.with_match(after)
    if lost := lost_in(changed):
        return f"{lead}: {named(lost)}. That will be set aside. Change the result?"
    if after.void and (held := [m for m in changed.schedule.held if m in night.schedule.counted]):
        follows = "That counts in no table until this is restored, or played again at this night"
        return f"{lead}: {named(held)}. {follows}. Change the result?"
    if after.running and (result := before.result):
        upset = result._replace(legs=result.legs[::-1], winner=int(not result.winner))
        if lost := lost_in(night.with_match(before, result=upset)):
            follows = "If the winner changes, that is set aside and paired afresh"
            return f"{lead}: {named(lost)}. {follows}. Change the result?"
    board = next(event.number for event in night.log if event.match == before.id)
    later = [
        called
        for called in night.schedule.kept
        if called.id > before.id
        and (called.board == board or {*called.sides} & {*night.matches[before.id].sides})
    ]
    if not later:
        return None
    return f"A later match has begun: {named([max(later)])}. It will stand. Change this result?"
