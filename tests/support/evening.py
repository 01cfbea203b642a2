"""A night played straight through `core`, with a dictionary where the database would be."""

from dataclasses import replace

from core.actor import Actor
from core.darts.competitions.place import automatic_league
from core.darts.competitions.settings import Settings
from core.darts.match.amendments import Amendment
from core.darts.night import decisions, render
from core.darts.night.commands import Call, Invite, Mark, NightContext
from core.darts.night.log import Event
from core.darts.night.night import Night
from core.darts.night.settings import NightSettings
from core.darts.people.roster import Roster, RosterEntry
from core.darts.players import Player
from core.outcomes import Ask

HOST = Actor(1, "Host")


def numbers(sides):
    """The first player of each side."""
    return tuple(side and side[0] for side in sides)


def league(**settings):
    """The place's league, which takes anyone who plays."""
    return replace(automatic_league([], Settings(**settings), 1, 0), id=1)


def filling(competition, match_ids):
    """Give fixtures, by their numbers, these matches."""
    rows = [r._replace(match_id=match_ids.get(r.number, r.match_id)) for r in competition.rows]
    return replace(competition, rows=rows)


class Evening:
    """Players are numbered from 1, and the lower number has the better average."""

    def __init__(self, size, season=(), competition=None, **options):
        self.now, self.matches = 1000.0, {}
        self.people = [Player("guest", f"P{number}", id=number) for number in range(1, 65)]
        self.roster = Roster([RosterEntry(player) for player in self.people])
        settings = NightSettings().amended(
            options if "game" in options else {"points": 40, **options}
        )
        self.night = Night(id=1, settings=settings, opener=HOST.user_id, opened_at=self.now)
        self.season = season
        if settings.style == "league":
            competition = competition or league(pairs=bool(settings.pairs))
            settings = replace(settings, competition_id=competition.id)
            self.night = replace(self.night, settings=settings, competition=competition)
        everyone = [Event("here", 0, player.id) for player in self.people]
        self.last_time = replace(self.night, id=0, log=tuple(everyone), players=self.roster.people)
        for player in reversed(range(1, size + 1)):
            self.do(Invite(player))
        self.night = self.decide(Call()).night  # started, but with the boards still free

    def decide(self, command):
        """A question gets its first answer."""
        self.now += 1
        running = {id_: match for id_, match in self.matches.items() if match.running}
        averages = {player.id: 100 - player.id for player in self.people}
        context = NightContext(
            self.night, self.roster, [self.last_time], running, averages, season=self.season
        )
        outcome = decisions.decide(context, command, HOST, self.now)
        return self.decide(outcome.answers[0].command) if isinstance(outcome, Ask) else outcome

    def do(self, command):
        outcome = self.decide(command)
        self.night = outcome.night
        for match in outcome.cut_short:
            self.keep(match)
        for pairing, match, _ in outcome.called:
            match = replace(match, id=len(self.matches) + 1, earlier=None)
            if entered := self.night.entered:
                filled = filling(entered, {pairing.stage: match.id})
                self.night = replace(self.night, competition=filled)
            self.night = self.night.calling(pairing, match)
            self.keep(match)
        return outcome

    def keep(self, match):
        self.matches[match.id] = match
        self.night = self.night.with_match(match)

    @property
    def offers(self):
        return [numbers(pairing.sides) for pairing in self.night.schedule.next]

    def call(self, number=0):
        """Begin one of the matches on offer, and give its id."""
        assert self.do(decisions.call_for(self.night, self.night.schedule.next[number])).called
        return len(self.matches)

    def win(self, match_id, player):
        match = self.matches[match_id]
        while match.running:
            self.now += 1
            visit = "D20" if match.state.thrower.id == player else "0"
            match = match.enter(match.read(visit), self.now)
        self.keep(match)

    def play(self, winner=min):
        """The next match, from its call to its result. Gives its players."""
        players = self.offers[0]
        self.win(self.call(), winner(players))
        return players

    def amend(self, match_id, change):
        """Gives the warning that came first, if there was one."""
        self.now += 1
        before = self.matches[match_id]
        after = before.amend(Amendment(change, 1, "Host"), self.now)
        warning = render.warning(self.night, before, after)
        self.keep(after)
        return warning

    def mark(self, player, presence):
        return self.do(Mark(presence, player))
