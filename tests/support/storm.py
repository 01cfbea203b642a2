"""Players who retry as people do, against the real process, while Discord and the host fail."""

import asyncio
import random
import re
from collections import Counter, deque
from contextlib import suppress
from dataclasses import replace
from itertools import count

from core.fifteen import shuffle
from tests.support.loopback import payloads
from tests.support.loopback.payloads import Sender
from tests.support.loopback.process import connected
from tests.support.loopback.server import COMMAND, POST, PRESS, THINK, Fault
from tests.support.messages import buttons_of
from tests.support.sql import query
from tests.support.wire import say, text

PATIENCE = 3.5
"""Discord says "did not respond" after three seconds, and then people try again."""
TURNS = 15
TYPING_SECONDS = 0.5
FAULT_SHARE = 0.4
PATIENCE_WHILE_THINKING = 10


class Storm:
    def __init__(self, loopback, database, seed):
        self.loopback, self.database, self.rng = loopback, database, random.Random(seed)
        self.faults, self.retries, self.turns = Counter(), 0, 0
        self.deferred_and_late = self.posted_twice = 0
        self.honest_queried = Counter()
        """First tries that were queried, by whether the bot could know that the last reply came."""
        self.raging, self.log, self.kills = False, "", 0
        self._sent, self._late = deque(maxlen=200), set()
        loopback.weather, loopback.tokens_expire = self._weather, True

    async def run(self, *, players, faults, kills):
        """Gives each game's player, who knows what they meant and what is stored."""
        games, ids = [], count(1)

        async def play(kind):
            while self.raging:
                games.append(player := kind(self, next(ids)))
                await player.play()

        async with asyncio.TaskGroup() as crowd:
            for life in range(kills + 1):
                async with connected(self.loopback, self.database) as bot:
                    if not life:  # or the storm could be over before the first advice is ready
                        await say(
                            self.loopback, Sender(1, channel_id=10**6), "darts start", players="Ann"
                        )
                        self.raging = True
                        kinds = [DartsPlayer, PuzzlePlayer, DartsPair, PuzzlePlayer] * (
                            players // 4
                        )
                        tasks = [crowd.create_task(play(kind)) for kind in kinds]
                    await self._rage_until(faults * (life + 1) / (kills + 1))
                    if life < kills:
                        self.faults["SIGKILL"] += 1
                        self.kills += 1
                    else:
                        self.raging = False
                        await asyncio.gather(*tasks, *self._late)
                        await asyncio.gather(*(player.press_once_more() for player in games))
                self.log += bot.log
        return games

    async def send(self, sender, kind, data, more):
        """Gives the exchange once it is answered, or its player has run out of patience."""
        exchange = self.loopback.make(kind, sender, data, more)
        self._sent.append(exchange)
        delay = 0
        if self.raging and self.rng.random() < 0.1:
            self.faults["late event"] += 1
            delay = self.rng.choice([self.rng.uniform(0.5, 6), self.rng.uniform(1.5, 2.5)])
        self._late.add(delivery := asyncio.create_task(self._deliver(exchange, delay)))
        delivery.add_done_callback(self._late.discard)
        with suppress(TimeoutError):
            await exchange.message(seconds=PATIENCE)
        if not exchange.messages and exchange.response_type == THINK and self.rng.random() < 0.5:
            with suppress(TimeoutError):
                await exchange.message(seconds=PATIENCE_WHILE_THINKING)
                self.deferred_and_late += 1
        return exchange

    async def _deliver(self, exchange, delay):
        await asyncio.sleep(delay)
        await self.loopback.deliver(exchange)

    async def _rage_until(self, faults):
        while self.faults.total() < faults:
            await asyncio.sleep(0.2)
            if self._sent and self.rng.random() < 0.3:
                self.faults["replay"] += 1
                await self.loopback.deliver(self.rng.choice(self._sent))
            elif self.rng.random() < 0.02 and self.loopback.gateway.connected.is_set():
                self.faults["gateway drop"] += 1
                await self.loopback.gateway.drop()

    def _weather(self, request):
        rng = self.rng
        if self.raging and request.content_type.startswith("multipart") and rng.random() < 0.7:
            self.faults["slow upload"] += 1
            return rng.choice([Fault(before=rng.uniform(0.8, 2)), Fault(after=rng.uniform(1, 2))])
        if not self.raging or rng.random() > FAULT_SHARE:
            return Fault()
        name, fault = rng.choice(
            [
                ("delay", Fault(before=rng.uniform(0, 1.5), after=rng.uniform(0, 1.5))),
                ("slow request", Fault(before=rng.uniform(1, 3))),
                ("drop", Fault(drop=True, accepted=rng.random() < 0.5)),
                ("5xx", Fault(rng.choice([500, 502, 503]), accepted=rng.random() < 0.5)),
                ("10062", Fault(404, 10062)),
            ]
        )
        self.faults[name] += 1
        return fault


class Player:
    """Plays one game, and reads one figure off each picture of it."""

    def __init__(self, storm, number):
        self.storm, self.sender = storm, Sender(1000 + number, channel_id=number)
        self.rng = random.Random(storm.rng.random())
        self.meant, self.picture, self.tries = [], None, []
        self.exchanges, self.kills_seen = [], storm.kills
        """The last three."""

    async def play(self):
        while not await self.try_(*self.command(*self.opening())):
            if await self.has_begun():
                break
        while self.storm.raging and len(self.meant) < TURNS:
            await self.take_turn(typed=self.rng.random() < 0.6)

    async def press_once_more(self):
        await self.take_turn(typed=False)
        on_screen = self.storm.loopback.channels[self.sender.channel_id]
        assert self.read(on_screen[int(self.picture["id"])]) == self.figure()

    async def take_turn(self, typed):
        await asyncio.sleep(TYPING_SECONDS * typed)
        before, turn = self.figure(), self.choose(typed)
        self.meant.append(turn)
        self.storm.turns += 1
        while self.read(self.picture) == before:  # they can see that it has not counted
            act = self.command(*self.typed(turn)) if typed else self.press(self.label(turn))
            while not await self.try_(*act):  # they cannot see whether it has
                self.storm.retries += 1
                self.hand_over()
            if typed and self.read(self.picture) == before:
                self.storm.honest_queried["avoidable" if self.had_no_doubt() else "in doubt"] += 1
                await self.count_it_again()
        assert self.read(self.picture) == self.figure(), (self.meant, text(self.picture))

    async def count_it_again(self):
        """Answer the question under the picture. If that was lost too, they will type again."""
        await asyncio.sleep(1)
        exchange = self.exchanges[-1]
        if asked := [m for m in exchange.messages if "may have counted" in text(m)]:
            act = self.press("Count it again", asked[0])
            while not await self.try_(*act):
                self.storm.retries += 1

    def hand_over(self):
        """Where several share a game, another of them may type the retry."""

    def had_no_doubt(self):
        """Whether Discord told the bot at once that it had delivered each earlier reply."""
        faults = [fault for exchange in self.exchanges[:-1] for fault in exchange.faults]
        in_doubt = any(fault.status or fault.drop or fault.after for fault in faults)
        lost = not all(exchange.messages for exchange in self.exchanges)
        near_limit = any(e.response_type == POST and e.latency > 2.5 for e in self.exchanges)
        return not (in_doubt or lost or near_limit or self.storm.kills > self.kills_seen)

    async def try_(self, kind, data, more):
        """Whether this try, or an earlier one of the same act, has been answered."""
        exchange = await self.storm.send(self.sender, kind, data, more)
        self.exchanges = [*self.exchanges[-2:], exchange]
        self.tries.append(exchange)
        if not self.answers():
            await asyncio.sleep(0.2)
        if not (answers := self.answers()):
            return False
        self.picture, self.tries = answers[-1], []
        return True

    def answers(self):
        messages = (message for exchange in self.tries for message in exchange.messages)
        return [message for message in messages if self.read(message) is not None]

    def command(self, name, options):
        return COMMAND, payloads.command(name, options), {}

    def press(self, label, message=None):
        message = message or self.picture
        custom_id = buttons_of(message["components"])[label]["custom_id"]
        return PRESS, {"component_type": 2, "custom_id": custom_id}, {"message": message}

    def read(self, message):
        found = re.search(self.pattern, text(message))
        return found and int(found[1])


class DartsPlayer(Player):
    pattern = r"to throw: (\d+)"

    async def has_begun(self):
        return await self.try_(*self.command("darts show", {}))

    def opening(self):
        return "darts start", {"players": f"<@{self.sender.user_id}>", "points": 1001}

    def figure(self):
        return 1001 - sum(self.meant)

    def choose(self, typed):
        labels = filter(str.isdigit, buttons_of(self.picture["components"]))
        # Few values, so that the same visit is often meant twice running.
        return self.rng.choice([26, 45]) if typed else min(filter(None, map(int, labels)))

    def typed(self, total):
        return "darts score", {"visit": str(total)}

    def label(self, total):
        return str(total)

    async def take_turn(self, typed):
        await super().take_turn(typed)
        if self.storm.raging and self.rng.random() < 0.25:
            await self.download()

    async def download(self):
        """Press a button that posts a file."""
        any_button = next(iter(buttons_of(self.picture["components"]).values()))
        match_id = any_button["custom_id"].split(":")[3]
        data = {"component_type": 2, "custom_id": f"darts:1:matchcsv:{match_id}:0"}
        exchange = await self.storm.send(self.sender, PRESS, data, {"message": self.picture})
        await asyncio.sleep(2)
        # A follow-up that arrives but seems to fail is sent again, and Discord cannot tell.
        if not any(fault.accepted for fault in exchange.faults):
            files = {message["id"] for message in exchange.messages if "file" in message}
            self.storm.posted_twice += len(files) > 1

    def stored(self):
        sql = (
            "SELECT total FROM dart_visits JOIN dart_matches ON id = match_id"
            " WHERE channel_id = ? ORDER BY id, number"
        )
        return [total for (total,) in query(self.storm.database, sql, self.sender.channel_id)]


class DartsPair(DartsPlayer):
    """Two who play as one side, and type again for each other."""

    def __init__(self, storm, number):
        super().__init__(storm, number)
        self.partner = replace(self.sender, user_id=self.sender.user_id + 10**6)

    def opening(self):
        players = f"<@{self.sender.user_id}> + <@{self.partner.user_id}>"
        return "darts start", {"players": players, "points": 1001}

    def hand_over(self):
        self.sender, self.partner = self.partner, self.sender


class PuzzlePlayer(Player):
    pattern = r"(\d+) moves? ·"

    def __init__(self, storm, number):
        super().__init__(storm, number)
        self.start = shuffle(rng=self.rng)

    async def has_begun(self):
        return False  # a board with no moves can simply be loaded again

    def opening(self):
        return "fifteen new", {"board": str(self.start)}

    def figure(self):
        return len(self.meant)

    def choose(self, typed):
        board = self.start.play("".join(self.meant))
        return self.rng.choice([move for move in "udlr" if board.move(move) != board])

    def typed(self, move):
        return "fifteen move", {"moves": move}

    def label(self, move):
        return str(self.start.tiles_moved("".join(self.meant))[-1])

    def stored(self):
        sql = "SELECT turns FROM puzzle_games WHERE user_id = ? ORDER BY id DESC LIMIT 1"
        return query(self.storm.database, sql, self.sender.user_id)[0][0].split()
