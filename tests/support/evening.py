"""A night played straight through `core`, with a dictionary where the database would be."""

from dataclasses import replace

from core.actor import Actor
from core.darts.match import Amendment
from core.darts.night import decisions
from core.darts.night.commands import Invite, Mark, Start
from core.darts.night.night import Event, Night
from core.darts.night.outcomes import Changed
from core.darts.night.settings import Settings
from core.darts.night.venue import Venue
from core.darts.people.roster import Enrolled, Roster
from core.darts.players import Player

HOST = Actor(1, "Host")


class Evening:
    """Players are numbered from 1, and the lower number has the better average."""

    def __init__(self, size, **options):
        self.now, self.matches = 1000.0, {}
        self.people = [Player("guest", f"P{number}", id=number) for number in range(1, 33)]
        self.roster = Roster([Enrolled(player) for player in self.people])
        settings = Settings().amended(options if "game" in options else {"points": 40, **options})
        self.night = Night(1, settings, HOST.user_id, self.now)
        for player in reversed(range(1, size + 1)):
            self.do(Invite(player))
        self.do(Start())

    def do(self, command, actor=HOST):
        self.now += 1
        running = {id_: match for id_, match in self.matches.items() if match.running}
        averages = {player.id: 100 - player.id for player in self.people}
        venue = Venue(self.night, self.roster, list(averages), running, averages)
        outcome = decisions.decide(venue, command, actor, self.now)
        if isinstance(outcome, Changed):
            self.night = outcome.night
            for _, match in outcome.cut_short:
                self.keep(match)
            if outcome.called:
                pairing, match, _ = outcome.called
                match = replace(match, id=len(self.matches) + 1, earlier=None)
                self.keep(match)
                self.night = self.night.after(Event.calling(pairing, match))
        return outcome

    def keep(self, match):
        self.matches[match.id] = match
        self.night = self.night.seeing(match)

    @property
    def offers(self):
        return [pairing.players for pairing in self.night.programme.next]

    def call(self, number=0):
        """Begin one of the matches on offer, and give its id."""
        assert self.do(decisions.calls(self.night)[number]).called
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
        self.now += 1
        self.keep(self.matches[match_id].amend(Amendment(change, 1, "Host"), self.now))

    def mark(self, player, presence):
        return self.do(Mark(presence, player))
