"""A room in memory, with its sockets and its alarm.

Every step takes the room's lock, applies an entry, waits for its commit, and only then tells anyone. If the commit
fails, the room in memory is thrown away and read again from the log. That is also all that a race between servers
needs: the log's key picks the winner, and the loser reads what it missed and decides again.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from operator import attrgetter

from aiohttp import WSCloseCode

from durak.game import IllegalMove
from durak.protocol import commands as c
from durak.protocol.errors import Refused
from durak.server.clock import NEVER
from durak.server.db.database import Conflict
from durak.server.rooms.live.audience import Audience
from durak.server.rooms.live.bot_turns import BotTurns
from durak.server.rooms.live.client import Client
from durak.server.rooms.model import decisions
from durak.server.rooms.model import events as e
from durak.server.rooms.model.agenda import TIME_OUT, Item, Timing, agenda, bot_name, timed_out_move
from durak.server.rooms.model.room import Room
from durak.server.rooms.store import append_of, entries_after, load_room
from durak.server.web.context import AppContext
from durak.server.web.limits import MAX_WATCHERS

logger = logging.getLogger("durak.rooms")

RETRY_SECONDS = 1.0
RACES_BEFORE_GIVING_UP = 20
OVERSLEPT_SECONDS = 3.0  # an alarm this late means that the server was frozen, or its machine asleep
_DUE = attrgetter("due")


class LiveRoom:
    def __init__(self, code: str, context: AppContext) -> None:
        self.code = code
        self.users = 0  # counted by the registry
        self.seq = 0  # the last that every socket was sent
        self._database, self._peers, self._clock = context.database, context.peers, context.clock
        self._pool, self._hooks = context.pool, context.hooks
        self._timing = Timing(context.config.pace, context.config.away_seconds)
        self.audience = Audience(self._peers.server)
        self._lock = asyncio.Lock()
        self._room: Room | None = None
        self._behind = False  # another server may have written to the log
        self._presence_logged = False  # the log is known to agree with the sockets about who is here
        self._bot_turns = BotTurns(self._pool, self._clock, self._timing.pace)
        self._alarm = self._clock.alarm()
        self._next_tick: asyncio.Task[None] | None = None
        self._stopped = False

    async def join(self, connection: Client, watch: bool, crowded: bool) -> None:
        self._behind = self._peers.shared
        await self._step(self._join, connection, watch, crowded)

    def handle(self, connection: Client, command: c.Command) -> Awaitable[None]:
        """Acknowledges the command, or raises `Refused`."""
        return self._step(self._handle, connection, command)

    def play(self, connection: Client, command: c.Play) -> Awaitable[None]:
        return self._step(self._play, connection, command)

    async def disconnect(self, connection: Client) -> None:
        async with self._lock:
            if not self.audience.drop(connection):
                return
            self._presence_logged = False
        await self.refresh()

    async def refresh(self) -> None:
        with suppress(Refused):
            await self._step(self._refresh)

    async def expel(self, player: str) -> None:
        await self._step(self._expel, player)

    def mark_stale(self) -> None:
        self._behind = True
        self._wake()

    def servers_lost(self, servers: set[str]) -> None:
        if self._room and any(seat.server in servers for _, seat in self._room.people()):
            self._presence_logged = False
            self._wake()

    async def drain(self) -> None:
        """Lets the commands that have been read finish, and sends everyone elsewhere."""
        async with self._lock:
            self.stop()
            for connection in self.audience.everyone():
                connection.close(WSCloseCode.SERVICE_RESTART)

    def stop(self) -> None:
        self._stopped = True
        self._alarm.cancel()
        self._bot_turns.forget()

    async def _step(self, action: Callable[..., Awaitable[None]], *arguments: object) -> None:
        async with self._lock:
            for _ in range(RACES_BEFORE_GIVING_UP):
                try:
                    return None if self._stopped else await action(*arguments)
                except Conflict:
                    continue
                except Refused as refusal:
                    if refusal.code == "storage_failed":
                        self._retry_later()
                        raise
                    # Only the present position may refuse a command, and ours may be a moment old.
                    if not (self._peers.shared and self._room and await self._catch_up(self._room)):
                        raise
                except Exception:
                    logger.exception("A room failed, and will be read again from its log")
                    self._room = None
                    self._retry_later()
                    raise Refused("internal") from None
            self._retry_later()
            raise Refused("storage_failed")

    async def _join(self, connection: Client, watch: bool, crowded: bool) -> None:
        room = await self._loaded()
        if room.has_expired(self._clock.now()):
            raise Refused("room_expired")
        if crowded and room.seq == 1:  # made on another server, or before this one filled up, and not yet used
            raise Refused("server_full")
        events = [] if watch else decisions.join(room, connection.caller)
        if not events and len(self.audience.watchers) >= MAX_WATCHERS:
            raise Refused("server_full", "This table has as many spectators as it can take.")
        try:
            self._presence_logged = True
            if everything := await self._unlogged(room) + events:
                await self._commit(room, everything)
        except Refused as refusal:
            if isinstance(refusal, Conflict):
                raise
            # Even with a full disk, people may come back and look. Their arrival is written later.
            self._presence_logged = False
            room = await self._loaded()
            if events and room.seat_of(connection.player.id) is None:
                raise
        if events:
            self.audience.seat(connection)
        else:
            self.audience.admit(connection)
        self._publish(room)

    async def _play(self, connection: Client, command: c.Play) -> None:
        """`_handle`, cut down to what a move needs."""
        room, player = await self._current(), connection.player.id
        if not room.has_applied(key := f"{player}:{command.id}"):
            if self.audience.players.get(player) is not connection:
                raise Refused("not_seated")
            try:
                await self._commit(room, [decisions.move(room, player, command)], key)
            except IllegalMove as illegal:
                raise Refused(illegal.code, str(illegal)) from None
        self._publish(room, connection, command.id, room.seq != self.seq)

    async def _handle(self, connection: Client, command: c.Command) -> None:
        room, key = await self._current(), f"{connection.player.id}:{command.id}"
        if not room.has_applied(key) and (events := await self._decide(room, connection, command)) is not None:
            await self._commit(room, events, key)
        if isinstance(command, c.AutoPass):
            connection.auto_pass = command.on
        elif isinstance(command, c.Sit) and connection in self.audience.watchers:
            connection.arrived = self._presence_logged = False
            self.audience.seat(connection)
        self._publish(room, connection, command.id, everyone=room.seq != self.seq)

    async def _decide(self, room: Room, connection: Client, command: c.Command) -> list[e.Event] | None:
        """None means that there is nothing to write down."""
        # A socket that watches or was replaced has no say, even if its player holds a seat.
        if self.audience.players.get(connection.player.id) is not connection:
            if isinstance(command, c.AutoPass):
                return None
            if not (isinstance(command, c.Sit) and connection in self.audience.watchers):
                raise Refused("not_seated")
        if not isinstance(command, c.Hint):
            return decisions.decide(room, connection.caller, command)
        view = decisions.hint_view(room, connection.player.id)
        if not self._pool.is_ready("master"):
            self._pool.warm_up()
            raise Refused("bot_warming_up")
        if (move := await self._pool.choose("master", view)) is None:
            raise Refused("no_hint")
        return [e.Hinted(str(move))]

    async def _refresh(self) -> None:
        self._publish(await self._current(tell=False))

    async def _expel(self, player: str) -> None:
        room = await self._current()
        if (seat := room.seat_of(player)) is not None and not room.has_expired(self._clock.now()):
            await self._commit(room, decisions.leave(room, seat))
            self._publish(room)

    async def _tick(self) -> None:
        self._next_tick = None
        room = await self._current()
        item, now = self._next_item(room), self._clock.now()
        if item is None or item.event is None or item.due > now:
            self._schedule(room)
            return
        event = item.event
        if now - max(item.due, room.active_at) > OVERSLEPT_SECONDS:
            event = e.Interrupted()
        elif event is TIME_OUT and room.deal:
            event = timed_out_move(room.deal.game)
        await self._commit(room, [event])
        self._publish(room)

    async def _loaded(self) -> Room:
        if self._room is None:
            self._bot_turns.forget()
            self._behind = self._presence_logged = False
            pending_rows = self._database.backend.pending_rows(self.code)
            self._room, names = await self._database.read(load_room, self.code, pending_rows)
            self.audience.learn_names(names)
        elif self._behind:
            await self._catch_up(self._room)
        return self._room

    async def _catch_up(self, room: Room) -> bool:
        """Says whether there was any news."""
        self._behind = False  # first, so that a mark_stale during the read is not lost
        try:
            entries, names = await self._database.read(entries_after, self.code, room.seq)
        except Refused:
            self._behind = True
            self._retry_later()
            raise
        self.audience.learn_names(names)
        for entry in entries:
            room.apply(entry)
            self._presence_logged = self._presence_logged and all(isinstance(event, e.Moved) for event in entry.events)
            self._publish(room)
        return bool(entries)

    async def _current(self, tell: bool = True) -> Room:
        """The room, up to date, and with every arrival and departure written down."""
        room = self._room if self._room and not self._behind else await self._loaded()
        if not self._presence_logged or self._database.failed_at > room.active_at:
            self._presence_logged = True  # first, so that a server lost meanwhile is not missed
            if events := await self._unlogged(room):
                await self._commit(room, events)
        if tell and room.seq != self.seq:
            self._publish(room)
        return room

    async def _unlogged(self, room: Room) -> list[e.Event]:
        if room.has_expired(self._clock.now()):
            return []
        servers = {seat.server for _, seat in room.people() if seat.server}
        events: list[e.Event] = [e.Interrupted(lost) for lost in await self._peers.dead_among(servers)]
        if servers and not events and self._database.failed_at > room.active_at:
            events.append(e.Interrupted())
        return events + self.audience.unlogged(room)

    async def _commit(self, room: Room, events: list[e.Event], command: str | None = None) -> None:
        entry = e.Entry(self._clock.now(), events, command)
        if room.has_expired(entry.at):
            raise Refused("room_expired")  # its log may be deleted at any time
        try:
            room.apply(entry)
            await self._database.append(append_of(room, entry, self._hooks))
        except IllegalMove:
            raise
        except BaseException:
            self._room = None
            raise

    def _publish(self, room: Room, asker: Client | None = None, ack: str | None = None, everyone: bool = True) -> None:
        turn = room.turn
        waits = turn is not None and room.at(turn).played_by_bot and not self._pool.is_ready(bot_name(room, turn))
        self.audience.publish(room, self._clock.now(), waits, asker, ack, everyone)
        if everyone:
            self.seq = room.seq
        self._schedule(room)

    def _next_item(self, room: Room) -> Item | None:
        """To save work and races, the agenda is left to the server of the first person who is connected."""
        items = []
        for seat in room.seats:
            if seat and seat.socket:
                if seat.socket.startswith(self._peers.server) and not room.has_expired(self._clock.now()):
                    items = agenda(room, self._timing)
                break
        items = self._bot_turns.fill_in(room, items, self._wake)
        return min(items, key=_DUE) if items else None

    def _schedule(self, room: Room) -> None:
        if not self._presence_logged:
            self._wake()
        elif not self._stopped:
            item = self._next_item(room)
            self._alarm.set(item.due if item and item.event else NEVER, self._wake)  # a thinking bot wakes us itself

    def _retry_later(self) -> None:
        self._presence_logged = False
        if not self._stopped:
            self._alarm.set(self._clock.now() + RETRY_SECONDS, self._wake)

    def _wake(self) -> None:
        if self._next_tick is None and not self._stopped:
            self._next_tick = asyncio.create_task(self._tick_safely())

    async def _tick_safely(self) -> None:
        with suppress(Refused):
            await self._step(self._tick)
