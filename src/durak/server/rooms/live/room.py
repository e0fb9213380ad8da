"""A room in memory. Every step takes the room's lock, commits an entry to the log, and only then tells anyone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import WSCloseCode

from durak.protocol import commands as c
from durak.protocol.errors import Refused
from durak.server.db.database import Conflict
from durak.server.rooms.live.audience import Audience
from durak.server.rooms.live.client import Client
from durak.server.rooms.live.hints import hint_for
from durak.server.rooms.live.log import RoomLog
from durak.server.rooms.live.presence import Presence
from durak.server.rooms.live.timers import Timers
from durak.server.web.context import AppContext
from durak.server.web.limits import MAX_OWN_WATCHERS, MAX_WATCHERS
from durak.table import decisions, hosting
from durak.table import events as e
from durak.table.agenda import bot_name
from durak.table.caller import Circumstances
from durak.table.room import Room

logger = logging.getLogger("durak.rooms")

RACES_BEFORE_GIVING_UP = 20


class LiveRoom:
    def __init__(self, code: str, context: AppContext) -> None:
        self.code = code
        self.users = 0  # counted by the registry
        self.seq = 0  # the last that every socket was sent
        self.audience = Audience(context.config.away_seconds)
        self._context = context
        self._peers, self._clock, self._pool = context.peers, context.clock, context.pool
        self._limiter, self._away_seconds = context.limiter, context.config.away_seconds
        self._log = RoomLog(code, context, self._on_foreign_entry, self.audience.learn_names)
        self._presence = Presence(context, self.audience)
        self._timers = Timers(context, self._run_tick)
        self._lock = asyncio.Lock()

    @property
    def is_unattended(self) -> bool:
        """Whether it must stay in memory with no socket. One that could not be read is tried again."""
        room = self._log.room
        return room is None or (room.runs_unattended and not room.anyone_connected)

    async def join(self, client: Client, watch: bool, crowded: bool) -> None:
        self._log.stale = self._peers.shared
        await self._step(self._join, client, watch, crowded)

    async def handle(self, client: Client, command: c.Command) -> None:
        """Acknowledges the command, or raises `Refused`."""
        await self._step(self._handle, client, command)

    async def disconnect(self, client: Client) -> None:
        async with self._lock:
            if not self.audience.drop(client):
                return
            self._presence.invalidate()
        await self.refresh()

    async def refresh(self) -> None:
        with suppress(Refused):
            await self._step(self._refresh)

    async def expel(self, player: str) -> None:
        await self._step(self._expel, player)

    def mark_stale(self) -> None:
        self._log.stale = True
        self._timers.wake()

    def servers_lost(self, servers: set[str]) -> None:
        if self._log.room and any(seat.server in servers for _, seat in self._log.room.people()):
            self._presence.invalidate()
            self._timers.wake()

    async def drain(self) -> None:
        """Lets the commands that have been read finish, and sends everyone elsewhere."""
        async with self._lock:
            self.stop()
            for client in self.audience.everyone():
                client.close(WSCloseCode.SERVICE_RESTART)

    def stop(self) -> None:
        self._timers.stop()

    async def _step(self, action: Callable[..., Awaitable[None]], *arguments: object) -> None:
        """Runs the action under the lock, and again whenever another server has got there first."""
        async with self._lock:
            try:
                for _ in range(RACES_BEFORE_GIVING_UP):
                    if self._timers.stopped or await self._attempt(action, arguments):
                        return
                raise Refused("storage_failed")
            except Refused as refusal:
                if refusal.code == "storage_failed":
                    self._retry_later()
                raise
            except Exception:
                logger.exception("A room failed, and will be read again from its log")
                self._log.room = None
                self._retry_later()
                raise Refused("internal") from None

    async def _attempt(self, action: Callable[..., Awaitable[None]], arguments: tuple[object, ...]) -> bool:
        try:
            await action(*arguments)
        except Conflict:
            return False
        except Refused as refusal:
            # Only the present position may refuse a command, and ours may be a moment old.
            room = self._log.room
            if refusal.code != "storage_failed" and self._peers.shared and room and await self._log.catch_up(room):
                return False
            raise
        return True

    async def _join(self, client: Client, watch: bool, crowded: bool) -> None:
        room = await self._loaded()
        if room.has_expired(self._clock.now()):
            raise Refused("room_expired")
        if crowded and room.seq == 1:  # made on another server, or before this one filled up, and not yet used
            raise Refused("server_full")
        events = [] if watch else hosting.join(room, client.caller)
        if not events:
            self._check_room_to_watch(client)
        try:
            if everything := await self._missing_events(room) + events:
                await self._log.commit(room, everything)
        except Conflict:
            raise
        except Refused:
            # Even with a full disk, people may come back and look. Their arrival is written later.
            self._presence.invalidate()
            room = await self._loaded()
            if events and room.seat_of(client.player.id) is None:
                raise
        if events:
            self.audience.seat(client)
        else:
            self.audience.admit(client)
        self._publish(room)

    def _check_room_to_watch(self, client: Client) -> None:
        if len(self.audience.watchers) >= MAX_WATCHERS:
            raise Refused("server_full", "This table has as many spectators as it can take.")
        own = sum(watcher.player.id == client.player.id for watcher in self.audience.watchers)
        if self._limiter.enabled and own >= MAX_OWN_WATCHERS:
            raise Refused("too_many_sockets")

    async def _handle(self, client: Client, command: c.Command) -> None:
        room, key = await self._current(), f"{client.player.id}:{command.id}"
        if not room.has_applied(key) and (events := await self._decide(room, client, command)) is not None:
            await self._log.commit(room, events, key)
        if isinstance(command, c.AutoPass):
            client.auto_pass = command.on
        elif isinstance(command, c.Sit) and client in self.audience.watchers:
            client.arrived = False
            self.audience.seat(client)
            self._presence.invalidate()
        self._publish(room, client, command.id, everyone=room.seq != self.seq)

    async def _decide(self, room: Room, client: Client, command: c.Command) -> list[e.Event] | None:
        """None means that there is nothing to write down."""
        # A socket that watches or was replaced has no say, even if its player holds a seat.
        if self.audience.players.get(client.player.id) is not client:
            if isinstance(command, c.AutoPass):
                return None
            if not (isinstance(command, c.Sit) and client in self.audience.watchers):
                raise Refused("not_seated")
        if isinstance(command, c.Hint):
            return [await hint_for(self._context, room, client.player.id)]
        circumstances = Circumstances(self._clock.now(), self._away_seconds, self.audience.find_spectator)
        events = decisions.decide(room, client.caller, command, circumstances)
        match events:
            case [e.Moved(seat, "pass")] if room.deal and room.deal.can_pass_ahead(seat):
                self._timers.passes_ahead[seat] = room.deal.answered_seq
                return None
        return events

    async def _refresh(self) -> None:
        self._publish(await self._current(tell=False))

    async def _expel(self, player: str) -> None:
        room = await self._current()
        if (seat := room.seat_of(player)) is not None and not room.has_expired(self._clock.now()):
            await self._log.commit(room, decisions.leave(room, seat))
            self._publish(room)

    async def _run_tick(self) -> None:
        with suppress(Refused):
            await self._step(self._tick)

    async def _tick(self) -> None:
        self._timers.tick_began()
        room = await self._current()
        if events := self._timers.due_events(room):
            await self._log.commit(room, events)
            self._publish(room)
        else:
            self._schedule(room)

    async def _loaded(self) -> Room:
        if (room := self._log.room) is None:
            self._timers.bot_turns.forget()
            self._presence.invalidate()
            return await self._log.load()
        if self._log.stale:
            await self._log.catch_up(room)
        return room

    async def _current(self, tell: bool = True) -> Room:
        """The room, up to date, and with every arrival and departure written down."""
        room = await self._loaded()
        if not self._presence.is_logged(room) and (events := await self._missing_events(room)):
            await self._log.commit(room, events)
        if tell and room.seq != self.seq:
            self._publish(room)
        return room

    async def _missing_events(self, room: Room) -> list[e.Event]:
        events = await self._presence.missing_events(room)
        if e.Interrupted() in events:
            self._timers.bot_turns.forget()  # their waits may count from before the clock was set back
        return events

    def _on_foreign_entry(self, room: Room, entry: e.Entry) -> None:
        if not all(isinstance(event, e.Moved) for event in entry.events):
            self._presence.invalidate()
        self._publish(room)

    def _publish(self, room: Room, asker: Client | None = None, ack: str | None = None, everyone: bool = True) -> None:
        turn = room.turn
        waits = turn is not None and room.at(turn).played_by_bot and not self._pool.is_ready(bot_name(room, turn))
        failed = bool(self._pool.failing) and any(
            seat and seat.played_by_bot and bot_name(room, number) in self._pool.failing
            for number, seat in enumerate(room.seats)
        )
        self.audience.publish(room, self._clock.now(), waits, failed, self._timers.passes_ahead, asker, ack, everyone)
        if everyone:
            self.seq = room.seq
        self._schedule(room)

    def _schedule(self, room: Room) -> None:
        if self._presence.pending:
            self._timers.wake()
        else:
            self._timers.schedule(room)

    def _retry_later(self) -> None:
        self._presence.invalidate()
        self._timers.retry_later()
