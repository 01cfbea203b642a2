"""How many matches a night will have, and how long they will take."""

from collections.abc import Collection, Sequence
from math import ceil, comb
from statistics import median

from core.darts.competitions.bracket import Bracket, TieMatch
from core.darts.night import groups
from core.darts.night.night import Night
from core.darts.night.settings import NightSettings
from core.darts.results import SideIds

USUAL_MINUTES = 10
"""A guess at a pub leg of 501 or of another game, which serves until a place has its own pace."""
ENOUGH_MATCHES = 3


def match_count(night: Night) -> int:
    """In a format with no fixed end, this is enough for everyone to play once."""
    entrants = max(night.size, 2)
    match night.settings.style:
        case _ if night.settings.for_everyone:
            return 1
        case "league" if night.competition and night.competition.kind == "cup":
            return _ties_among(night.staying, night.competition.bracket)
        case "league" if not (night.settings.pairs and night.spare[1:]):
            return len(night.settings.schedule(night.progress).unplayed)
        case "league" | "round-robin":
            return min(comb(entrants, 2), entrants * (night.settings.most_matches or entrants) // 2)
        case "groups":
            count = groups.group_count(entrants)
            return sum(comb((entrants + n) // count, 2) for n in range(count)) + 2 * count - 1
    return entrants - 1


def duration(night: Night, pace: float | None) -> float:
    """Return the night's minutes, at `pace` minutes a leg or else at a guess."""
    settings, format_ = night.settings, night.settings.format
    entrants = max(night.size, 2)
    if settings.style == "knockout":
        sizes = (min(2**n, entrants - 2**n) for n in range((entrants - 1).bit_length()))
        rounds = sum(ceil(size / settings.boards) for size in sizes)
    else:
        rounds = ceil(match_count(night) / min(settings.boards, entrants // 2))
    # First to n takes from n to 2n - 1 legs, so about halfway between.
    legs = (1.5 * format_.legs_to_win - 0.5) * (1.5 * format_.sets - 0.5)
    usual = USUAL_MINUTES * (format_.points + 200) / 701  # the finish takes as long from any start
    return rounds * legs * (pace or usual)


def minutes_a_leg(settings: NightSettings, recent: Sequence[Night]) -> float | None:
    """Return the median from call to result, over recent nights of the same game."""
    minutes = [
        (match.result.decided_at - event.at) / 60 / sum(match.result.legs)
        for night in recent
        if (night.settings.game, night.settings.format.points)
        == (settings.game, settings.format.points)
        for event in night.log
        if (match := night.matches.get(event.match or 0)) and match.result
        if any(match.result.legs) and match.result.decided_at > event.at
    ]
    return median(minutes) if len(minutes) >= ENOUGH_MATCHES else None


def _ties_among(sides: Collection[SideIds], rounds: Bracket[TieMatch]) -> int:
    """Count the ties of a cup that these sides can play without anyone else."""
    playable, decided_tonight = 0, [False] * 2 * len(rounds[0])
    for ties in rounds:
        slots = (slot for tie in ties for slot in tie.slots)
        filled = [
            slot.side in sides or won for slot, won in zip(slots, decided_tonight, strict=True)
        ]
        decided_tonight = [
            a and b and not (tie.match or tie.through.settled)
            for tie, a, b in zip(ties, filled[::2], filled[1::2], strict=True)
        ]
        playable += sum(decided_tonight)
    return playable
