"""A room in memory, with its sockets and its timer.

Every step takes the room's lock, applies an entry, waits for its commit, and only then tells anyone. If the commit
fails, the room in memory is thrown away and read again from the log.
"""

import asyncio
import logging
from contextlib import suppress
from typing import NamedTuple

from durak import bots
from durak.game import IllegalMove
from durak.protocol import commands as c
from durak.protocol.errors import Refused
from durak.protocol.state import State
from durak.server.botpool import BotPool
from durak.server.clock import Clock, Timer
from durak.server.connection import Connection
from durak.server.limits import MAX_WATCHERS
from durak.server.room import decisions, views
from durak.server.room import events as e
from durak.server.room.agenda import NEVER, Item, Timing, agenda, bot_name
from durak.server.room.model import Room
from durak.server.storage.database import Database
from durak.server.storage.rooms import append_of, load_room
from durak.server.thoughts import Thoughts

logger = logging.getLogger("durak.rooms")

RETRY_SECONDS = 1.0
HINT_BOT = bots.LEVELS[-1]


class Services(NamedTuple):
    database: Database
    clock: Clock
    pool: BotPool
    timing: Timing


class LiveRoom:
    def __init__(self, code: str, services: Services) -> None:
        self.code = code
        self.users = 0  # counted by the hub
        self._database, self._clock, self._pool, self._timing = services
        self._lock = asyncio.Lock()
        self._room: Room | None = None
        self._names: dict[str, str] = {}
        self._interrupted = False
        self._published_seq = 0
        self._players: dict[str, Connection] = {}
        self._watchers: set[Connection] = set()
        self._thoughts = Thoughts(self._pool, self._clock, self._timing.pace, self._wake)
        self._timer: Timer | None = None
        self._ticks: set[asyncio.Task[None]] = set()
        self._stopped = False

    async def join(self, connection: Connection, watch: bool) -> None:
        player = connection.player.id
        async with self._lock:
            room = await self._loaded()
            if room.closed or (room.expires_at <= self._clock.now() and not self._players):
                raise Refused("room_expired")
            events = [] if watch else decisions.join(room, player, connection.auto_pass)
            if not events and len(self._watchers) >= MAX_WATCHERS:
                raise Refused("server_full", "This table has as many spectators as it can take.")
            try:
                if everything := self._presence(room) + events:
                    await self._commit(room, everything)
            except Refused:
                # Even with a full disk, people may come back and look. Their arrival is written later.
                room = await self._loaded()
                if events and room.seat_of(player) is None:
                    raise
            if events:
                await self._seat(connection)
            else:
                self._watchers.add(connection)
            await self._publish(room)

    async def part(self, connection: Connection) -> None:
        async with self._lock:
            if self._players.get(connection.player.id) is connection:
                del self._players[connection.player.id]
            elif connection in self._watchers:
                self._watchers.remove(connection)
            else:
                return
            if not self._stopped:
                with suppress(Refused):
                    await self._publish(await self._current())

    async def obey(self, connection: Connection, command: c.Command) -> None:
        """Acknowledges the command, or raises `Refused`."""
        key = f"{connection.player.id}:{command.id}"
        async with self._lock:
            room = await self._current()
            if key in room.applied:
                await self._publish(room, connection, command.id, everyone=False)
                return
            try:
                events = await self._decide(room, connection, command)
                # Spectators can't make the log grow.
                if logged := bool(events) or connection not in self._watchers:
                    await self._commit(room, events, key)
            except IllegalMove as illegal:
                raise Refused(illegal.code, str(illegal)) from None
            if isinstance(command, c.AutoPass):
                connection.auto_pass = command.on
            elif isinstance(command, c.Sit):
                await self._seat(connection)
            await self._publish(room, connection, command.id, everyone=logged)

    async def rename(self, player: str, name: str) -> None:
        async with self._lock:
            self._names[player] = name
            if self._room:
                await self._publish(self._room)

    async def expel(self, player: str) -> None:
        """Takes a deleted profile from its seat."""
        async with self._lock:
            room = await self._current()
            if (seat := room.seat_of(player)) is not None:
                await self._commit(room, decisions.leave(room, seat))
            self._names.pop(player, None)
            await self._publish(room)

    def stop(self) -> None:
        self._stopped = True
        self._set_timer(NEVER)
        self._thoughts.forget()

    async def _decide(self, room: Room, connection: Connection, command: c.Command) -> list[e.Event]:
        player = connection.player.id
        # A socket that watches or was replaced has no say, even if its player holds a seat.
        if self._players.get(player) is not connection:
            if isinstance(command, c.AutoPass):
                return []
            if not isinstance(command, c.Sit) or connection not in self._watchers:
                raise Refused("not_seated")
        if not isinstance(command, c.Hint):
            return decisions.decide(room, player, command, connection.auto_pass)
        view = decisions.hint_view(room, player)
        if not self._pool.is_ready(HINT_BOT):
            self._pool.warm_up()
            raise Refused("bot_warming_up")
        if (move := await self._pool.choose(HINT_BOT, view)) is None:
            raise Refused("no_hint")
        return [e.Hinted(str(move))]

    async def _seat(self, connection: Connection) -> None:
        player = connection.player
        earlier = self._players.get(player.id)
        self._players[player.id], self._names[player.id] = connection, player.name
        self._watchers.discard(connection)
        if earlier and earlier is not connection:
            await earlier.dismiss(Refused("replaced"))

    async def _loaded(self) -> Room:
        if self._room is None:
            self._thoughts.forget()
            self._room, self._names = await self._database.read(load_room, self.code)
            self._interrupted = self._room.has_company(None)
        return self._room

    async def _current(self) -> Room:
        """The room, once its log agrees with the sockets about who is here."""
        room = await self._loaded()
        if events := self._presence(room):
            await self._commit(room, events)
            self._wake()
        return room

    def _presence(self, room: Room) -> list[e.Event]:
        events: list[e.Event] = [e.Interrupted()] if self._interrupted else []
        for number, seat in room.people():
            connection, logged = self._players.get(seat.player or ""), seat.connected and not self._interrupted
            if connection and not logged:
                events.append(e.Arrived(number, connection.auto_pass))
            elif logged and not connection:
                events.append(e.Departed(number))
        return events

    async def _commit(self, room: Room, events: list[e.Event], command: str | None = None) -> None:
        entry = e.Entry(self._clock.now(), events, command)
        try:
            room.apply(entry)
            await self._database.append(append_of(room, entry))
        except IllegalMove:
            raise
        except BaseException:
            self._room = None
            self._set_timer(self._clock.now() + RETRY_SECONDS)
            raise
        self._interrupted = False

    async def _publish(
        self, room: Room, asker: Connection | None = None, ack: str | None = None, everyone: bool = True
    ) -> None:
        for player in [player for player in self._players if room.seat_of(player) is None]:
            connection = self._players.pop(player)
            if player in room.removed:
                await connection.dismiss(Refused("removed"))
            else:
                self._watchers.add(connection)
        seats, now, deal = views.seat_states(room, self._names), self._clock.now(), room.deal
        warming_up = self._warming_up(room)
        for connection in [*self._players.values(), *self._watchers]:
            if everyone or connection is asker:
                seat = None if connection in self._watchers else room.seat_of(connection.player.id)
                game = views.live_game_state(room, deal, seat, now, connection.memory) if deal else None
                if game:
                    game.warming_up = warming_up
                about = views.room_state(room, seats, seat, len(self._watchers))
                await connection.send(State(room.seq, about, game, ack if connection is asker else None))
        if everyone:
            self._published_seq = room.seq
        self._schedule(room)

    def _warming_up(self, room: Room) -> bool:
        turn = room.deal.game.turn if room.deal else None
        return turn is not None and room.at(turn).played_by_bot and not self._pool.is_ready(bot_name(room, turn))

    def _next_item(self, room: Room) -> Item | None:
        items = self._thoughts.fill_in(room, agenda(room, self._timing))
        return min(items, key=lambda item: item.due, default=None)

    def _schedule(self, room: Room) -> None:
        if self._stopped:
            return
        if self._presence(room):
            self._set_timer(self._clock.now() + RETRY_SECONDS)
            return
        item = self._next_item(room)
        self._set_timer(item.due if item and item.event else NEVER)  # a bot that is thinking wakes us itself

    def _set_timer(self, when: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None if when == NEVER or self._stopped else self._clock.call_at(when, self._wake)

    def _wake(self) -> None:
        tick = asyncio.create_task(self._tick())
        self._ticks.add(tick)
        tick.add_done_callback(self._ticks.discard)

    async def _tick(self) -> None:
        async with self._lock:
            if self._stopped:
                return
            try:
                room = await self._current()
                item = self._next_item(room)
                if item and item.event and item.due <= self._clock.now():
                    await self._commit(room, [item.event])
                await self._publish(room, everyone=room.seq != self._published_seq)
            except Exception as error:
                if not isinstance(error, Refused):
                    logger.exception("A room failed, and will be read again from its log")
                self._room = None
                self._set_timer(self._clock.now() + RETRY_SECONDS)
