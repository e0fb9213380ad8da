"""A seeded random walk over every command, clock and disconnection, on a real database and its routes."""

import copy
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random
from typing import get_args

import pytest
from msgspec import to_builtins

from durak import bots, fairness, records
from durak.protocol import commands as c
from durak.protocol.errors import Refused
from durak.protocol.position import Ending
from durak.server.players.xp import reward
from durak.server.rooms import store
from durak.server.rooms.hostless import open_seated
from durak.server.rooms.live.audience import Audience
from durak.server.rooms.live.log import RoomLog
from durak.table import decisions, hosting, table_views, views, waits
from durak.table import events as e
from durak.table.agenda import agenda
from durak.table.caller import Caller, Circumstances
from durak.table.hostless import Seating
from durak.table.timing import Timing

AWAY = 60
TIMING = Timing(1, AWAY)
COMMANDS = set(get_args(c.ClientMessage)) - {c.Join, c.Ping, c.Hint}  # a hint needs a compiled bot
ENDINGS = set(get_args(Ending))
CUT = "0" * 32
GREEDY = bots.create("greedy")


def next_timed(room, now):
    """The time and the events of what happens next if nobody acts."""
    items = [] if room.closed else agenda(room, TIMING)
    items = [item for item in items if item.event or item.seat == room.turn]
    if not items:
        return None
    item = min(items, key=lambda item: item.due)
    if item.event is None:
        events = [e.Moved(item.seat, str(GREEDY.choose(room.deal.game.view(item.seat))), "bot")]
    else:
        events = item.event(room) if callable(item.event) else [item.event]
    return max(now, item.due), events


def own_move(room, seat):
    return c.Play("", room.deal.id, room.deal.board.bout, str(GREEDY.choose(room.deal.game.view(seat))))


def can_finish_alone(room, seat, now):
    """Whether this person can get the game to its end, or the next one dealt, while all the others do nothing."""
    room, caller = copy.deepcopy(room), Caller(room.at(seat).player, room.at(seat).socket, False)
    playing = room.status == "playing"
    for _ in range(3000):
        if (room.status == "playing") != playing:
            return True
        timed, idle, command = next_timed(room, now), waits.until_idle(room, now, AWAY), None
        if not (playing or room.shuffle):
            now, command = now + 20, c.Start("") if room.status == "waiting" else c.Rematch("")
        elif room.shuffle:
            now, events = timed
        elif room.deal.paused_by is not None:
            command = c.Pause("", on=False)
        elif room.at(seat).stand_in:
            command = c.Resume("")
        elif room.turn == seat:
            command = own_move(room, seat)
        elif timed:
            now, events = timed
        elif idle is not None:
            now, command = now + idle + 0.001, c.StandIn("", room.turn)
        else:
            return False
        if command:
            events = decisions.decide(room, caller, command, Circumstances(now, AWAY, lambda _: None))
        room.apply(e.Entry(now, events))
    return False


def shown(room, now):
    game = room.deal and views.spectators_state(room, room.deal, now, False)
    if game and game.result:
        game.result.ratings = []
    return to_builtins([table_views.room_state(room, {}, 0), game, table_views.waits_of(room, now, AWAY)])


class Walk:
    def __init__(self, server, clock, guests, random):
        self.server, self.clock, self.guests, self.random = server, clock, guests, random
        self.sockets, self.expected = count(), {guest.id: Counter() for guest in guests}
        self.done, self.endings = set(), Counter()

    async def open(self):
        random, context = self.random, self.server.context
        preset, seats = random.choice([("classic", 2), ("durok", 2), ("durok", 3), ("transfer", 4)])
        settings = {"preset": preset, "seats": seats, "private": random.random() < 0.5, "stake": True}
        settings["turn_seconds"] = random.choice([None, 30])
        if random.random() < 0.25:
            order = Seating(
                purpose=random.choice(["paired", "tournament"]),
                settings=e.Settings(**settings | {"turn_seconds": 30}),
                seats=[guest.id for guest in self.guests[:seats]],
                arrive_seconds=300,
            )
            (code,) = await context.database.write(open_seated, [order], self.clock.now())
        else:
            code = await self.server.room(self.guests[0], **settings)
        self.log, self.connected = RoomLog(code, context, Audience(AWAY), None), {}
        self.runner = await self.log.load()
        self.room = self.runner.room
        for guest in self.guests:
            if random.random() < 0.8:
                await self.connect_or_drop(guest.id)

    async def step(self):
        room, random = self.room, self.random
        player, chance = random.choice(self.guests).id, random.random()
        if chance < 0.05:
            await self.connect_or_drop(player)
        elif chance < 0.06:
            await self.commit([e.Interrupted()])
        elif chance < 0.25 and (timed := next_timed(room, self.clock.time)):
            self.clock.time = timed[0]
            await self.commit(timed[1])
        elif chance < 0.45 and room.turn is not None and room.at(room.turn).connected:
            await self.send(room.at(room.turn).player, own_move(room, room.turn))
        elif player in self.connected:
            self.clock.time += random.choice([0, 0, 1, 25, 60])
            for _ in range(5):  # most commands are refused at any one moment
                if await self.send(player, self.any_command()):
                    break

    def any_command(self):
        room, random = self.room, self.random
        seat, other, on = random.randrange(-1, 5), random.randrange(len(room.seats)), random.random() < 0.6
        settings = c.Settings("classic", random.randint(2, 4), on, turn_seconds=random.choice([None, 30]), stake=True)
        here = (room.deal.id, room.deal.board.bout) if room.deal else ("", 1)
        often = [
            *(c.Start(""), c.Rematch("", on), c.Ready("", on), c.Sit(""), c.Gather(""), c.Reopen(""), c.Claim("")),
            *(c.StandIn("", other), c.Pause("", False), c.SetBot("", other, "greedy"), c.Remove("", other)),
            c.OpenCut("", CUT),
            *(c.GiveSeat("", other, guest.id) for guest in self.guests[3:]),
        ]
        seldom = [
            *(c.Configure("", settings), c.SetBot("", seat, None), c.Swap("", seat, other), c.Sit("", seat)),
            *(c.Resume(""), c.AutoPass("", on), c.Done("", *here, on), c.Emote("", "oops"), c.HandOver("", seat)),
            c.Cut("", fairness.hashed(CUT)),
            *(c.Leave(""), c.Resign(""), c.Pause(""), c.Play("", *here, "pass")),
        ]
        return random.choice(often if random.random() < 0.9 else seldom)

    async def connect_or_drop(self, player):
        if self.connected.pop(player, None):
            if (seat := self.room.seat_of(player)) is not None:
                await self.commit([e.Departed(seat)])
        else:
            self.connected[player] = Caller(player, f"walk:{next(self.sockets)}", False)
            await self.commit(hosting.join(self.room, self.connected[player]))

    async def send(self, player, command):
        with suppress(Refused):
            circumstances = Circumstances(self.clock.time, AWAY, self.connected.get)
            await self.commit(decisions.decide(self.room, self.connected[player], command, circumstances))
            self.done.add(type(command))
            return True
        return False

    async def commit(self, events):
        room = self.room
        await self.log.commit(self.runner, events, self.clock.time)
        state = table_views.room_state(room, {}, 0)
        assert sum(line.chips for line in [*state.seats, *state.former] if line) == 0
        assert room.closed or room.hostless or state.host is not None
        if room.deal and room.deal.ended_seq == room.seq:
            await self.check_outcome(room.deal)

    async def check_outcome(self, deal):
        public = views.spectators_state(self.room, deal, self.clock.time, False)
        result, server = to_builtins(public.result), self.server
        told = {key: result[key] for key in ("losers", "places", "left")}
        self.endings[result["ending"]] += 1
        assert sum(result["chips"]) == 0 and all(result["chips"][seat] <= 0 for seat in result["left"])
        assert all(result["places"][seat] == max(result["places"]) > 1 for seat in result["left"])
        replay = await server.get(f"/api/games/{deal.id}")
        record = records.loads(replay["record"])
        assert replay["frames"][-1]["result"].items() >= told.items() and replay["left"] == told["left"]
        assert to_builtins([record.result.losers, record.result.places, record.left]) == list(map(tuple, told.values()))
        for guest in self.guests:
            expected, listed = self.expected[guest.id], await server.get(f"/api/players/{guest.id}/games", by=guest)
            summaries = [game for game in listed["games"] if game["id"] == deal.id]
            seat = deal.players.index(guest.id) if guest.id in deal.players else None
            counts = seat is not None and seat not in result["absent"]
            assert len(summaries) == counts and all(game.items() >= told.items() for game in summaries)
            if counts and (deal.outcome.among_people or seat not in told["left"]):
                xp = reward(deal.outcome, seat).xp
                expected.update(games=1, duraks=int(seat in told["losers"] + told["left"]), xp=xp)
                assert xp == 0 or seat not in told["left"]
            if seat is not None and result["ratings"] and (change := result["ratings"][seat]):
                assert counts and (seat not in told["left"] or change["after"] <= change["before"])
                expected["rating"] = change["after"]
            profile = await server.get(f"/api/players/{guest.id}")
            assert all((profile[key] or 0) == expected[key] for key in ("games", "duraks", "xp", "rating"))

    async def check_table(self):
        room, now, database = self.room, self.clock.time, self.server.context.database
        stored, _ = await database.read(store.load_room, room.code, database.backend.pending_rows(room.code))
        assert shown(stored, now) == shown(room, now)
        connected = [number for number, seat in room.people() if seat.connected]
        if connected and (room.status == "playing" or waits.until_anyone_deals(room, now) is not None):
            assert can_finish_alone(room, self.random.choice(connected), now)


async def test_every_source_agrees_chips_add_up_and_nobody_is_stuck(serve, clock, monkeypatch):
    random = Random(1)

    for name in ("new_secret", "new_salt"):
        monkeypatch.setattr(fairness, name, lambda: f"{random.getrandbits(256):064x}")
    server = await serve(clock)
    await server.registry.drain()  # the walk runs the timers itself
    walk = Walk(server, clock, [await server.guest() for _ in range(5)], random)
    for rooms in range(150):
        if rooms >= 20 and walk.done == COMMANDS and set(walk.endings) == ENDINGS:
            return
        clock.time += 3600  # so that the last room holds nobody
        await walk.open()
        for step in range(250):
            if walk.room.has_expired(clock.time):
                break
            await walk.step()
            if step % 50 == 49:
                await walk.check_table()
    pytest.fail(f"The walk never got to {COMMANDS - walk.done} or {ENDINGS - set(walk.endings)}")
