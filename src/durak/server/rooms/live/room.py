"""A room in memory. Every step takes the room's lock, commits an entry to the log, and only then tells anyone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import WSCloseCode

from durak.protocol import commands as c
from durak.protocol.errors import Refused
from durak.server.db.database import Conflict
from durak.server.rooms.live.audience import Audience, is_shut_out
from durak.server.rooms.live.client import Client
from durak.server.rooms.live.hints import hint_for
from durak.server.rooms.live.log import RoomLog
from durak.server.rooms.live.presence import Presence
from durak.server.rooms.live.timers import Timers
from durak.server.web.context import AppContext
from durak.server.web.limits import MAX_OWN_WATCHERS, MAX_WATCHERS
from durak.table import decisions, hosting
from durak.table import events as e
from durak.table.pacing import bot_name
from durak.table.room import Room
from durak.table.runner import Runner

logger = logging.getLogger("durak.rooms")

RACES_BEFORE_GIVING_UP = 20


class LiveRoom:
    def __init__(self, code: str, context: AppContext) -> None:
        self.code = code
        self.users = 0  # counted by the registry
        self.seq = 0  # the last entry that this server has acted on
        self.audience = Audience(context.config.away_seconds)
        self._context = context
        self._peers, self._clock, self._pool = context.peers, context.clock, context.pool
        self._log = RoomLog(code, context, self.audience, self._on_foreign_entry)
        self._presence = Presence(context, self.audience)
        self._timers = Timers(context, self._run_tick)
        self._lock = asyncio.Lock()
        self._shown_seq = 0  # the public `seq` that every socket was last sent

    @property
    def is_unattended(self) -> bool:
        """Whether it must stay in memory with no socket. One that could not be read is tried again."""
        runner = self._log.runner
        return runner is None or (runner.room.runs_unattended and not runner.room.present)

    async def join(self, client: Client, watch: bool, crowded: bool) -> None:
        self._log.stale = self._peers.shared
        await self._step(self._join, client, watch, crowded)

    def handle(self, client: Client, command: c.Command) -> Awaitable[None]:
        """Acknowledges the command, or raises `Refused`."""
        return self._step(self._handle, client, command)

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
        if self._log.runner and any(seat.server in servers for _, seat in self._log.runner.room.people()):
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
        await self._lock.acquire()
        try:
            for _ in range(RACES_BEFORE_GIVING_UP):
                try:
                    return None if self._timers.stopped else await action(*arguments)
                except Conflict:
                    pass
                except Refused as refusal:
                    if not await self._was_behind(refusal):
                        raise
            raise Refused("storage_failed")
        except Refused as refusal:
            if refusal.code == "storage_failed":
                self._retry_later()
            raise
        except Exception:
            logger.exception("A room failed, and will be read again from its log")
            self._log.runner = None
            self._retry_later()
            raise Refused("internal") from None
        finally:
            self._lock.release()

    async def _was_behind(self, refusal: Refused) -> bool:
        """Only the present position may refuse a command, and with several servers ours may be a moment old."""
        runner = self._log.runner
        if refusal.code == "storage_failed" or not self._peers.shared or runner is None:
            return False
        return await self._log.catch_up(runner)

    async def _join(self, client: Client, watch: bool, crowded: bool) -> None:
        runner = await self._loaded()
        room = runner.room
        if room.has_expired(self._clock.now()):
            raise Refused("room_expired")
        if crowded and room.seq == 1:  # made on another server, or before this one filled up, and not yet used
            raise Refused("server_full")
        if is_shut_out(room, client):
            raise Refused("table_closed")
        events = [] if watch else hosting.join(room, client.caller)
        if not events:
            self._check_room_to_watch(client)
        try:
            if everything := await self._presence.missing_events(room) + events:
                await self._log.commit(runner, everything, self._clock.now())
        except Conflict:
            raise
        except Refused:
            # Even with a full disk, people may come back and look. Their arrival is written later.
            self._presence.invalidate()
            runner = await self._loaded()
            if events and runner.room.seat_of(client.player.id) is None:
                raise
        if events:
            self.audience.seat(client)
        else:
            self.audience.admit(client)
        self._publish(runner, everyone=True)

    def _check_room_to_watch(self, client: Client) -> None:
        if len(self.audience.watchers) >= MAX_WATCHERS:
            raise Refused("server_full", "This table has as many spectators as it can take.")
        own = sum(watcher.player.id == client.player.id for watcher in self.audience.watchers)
        if self._context.limiter.enabled and own >= MAX_OWN_WATCHERS:
            raise Refused("too_many_sockets")

    async def _handle(self, client: Client, command: c.Command) -> None:
        runner, now, caller = self._log.runner, self._clock.now(), client.caller
        if not runner or self._log.stale or self._presence.pending or self._presence.was_interrupted(runner.room, now):
            runner, now = await self._current(), self._clock.now()
        key = f"{caller.player}:{command.id}"
        if runner.room.has_applied(key):
            pass
        elif self.audience.players.get(caller.player) is not client:
            await self._handle_unseated(runner, client, command, key)
        elif isinstance(command, c.Hint):
            hint = await hint_for(self._context, runner.room, caller.player)
            await self._log.commit(runner, [hint], self._clock.now(), key)
        else:
            await self._log.commit(runner, runner.decide(caller, command, now), now, key)
        if isinstance(command, c.AutoPass):
            caller.auto_pass = command.on
        elif isinstance(command, c.Sit) and client in self.audience.watchers:
            client.arrived = False
            self.audience.seat(client)
            self._presence.invalidate()
        self._publish(runner, client, command.id)

    async def _handle_unseated(self, runner: Runner, client: Client, command: c.Command, key: str) -> None:
        """A socket that watches or was replaced has no say, even if its player holds a seat."""
        if isinstance(command, c.Sit) and client in self.audience.watchers:
            now = self._clock.now()
            await self._log.commit(runner, runner.decide(client.caller, command, now), now, key)
        elif isinstance(command, c.Cut):
            client.caller.sealed = command.sealed
        elif not isinstance(command, c.AutoPass):
            raise Refused("not_seated")

    async def _refresh(self) -> None:
        self._publish(await self._current(tell=False), everyone=True)

    async def _expel(self, player: str) -> None:
        runner, now = await self._current(), self._clock.now()
        if (seat := runner.room.seat_of(player)) is not None and not runner.room.has_expired(now):
            await self._log.commit(runner, decisions.leave(runner.room, seat), now)
            self._publish(runner)

    async def _run_tick(self) -> None:
        with suppress(Refused):
            await self._step(self._tick)

    async def _tick(self) -> None:
        self._timers.tick_began()
        runner = await self._current()
        if events := self._timers.due_events(runner):
            await self._log.commit(runner, events, self._clock.now())
        self._publish(runner)

    async def _loaded(self) -> Runner:
        if (runner := self._log.runner) is None:
            self._presence.invalidate()
            return await self._log.load()
        if self._log.stale:
            await self._log.catch_up(runner)
        return runner

    async def _current(self, tell: bool = True) -> Runner:
        """The room's runner, up to date, and with every arrival and departure written down."""
        runner, presence = await self._loaded(), self._presence
        unsure = presence.pending or presence.was_interrupted(runner.room, self._clock.now())
        if unsure and (events := await presence.missing_events(runner.room)):
            await self._log.commit(runner, events, self._clock.now())
        if tell and runner.room.seq != self.seq:
            self._publish(runner)
        return runner

    def _on_foreign_entry(self, runner: Runner, entry: e.Entry) -> None:
        if not all(isinstance(event, e.Moved) for event in entry.events):
            self._presence.invalidate()
        self._publish(runner)

    def _publish(
        self, runner: Runner, asker: Client | None = None, ack: str | None = None, everyone: bool = False
    ) -> None:
        """Tells everyone if there is public news, answers the asker in any case, and sets the timers."""
        room, now = runner.room, self._clock.now()
        everyone = everyone or room.public_seq != self._shown_seq
        if everyone or asker:
            bots = self._state_of_bots(room) if room.has_bots else (False, False)
            self.audience.publish(room, now, bots, asker, ack, everyone)
        self.seq, self._shown_seq = room.seq, room.public_seq
        if self._presence.pending:
            self._timers.wake()
        else:
            self._timers.schedule(runner, now)

    def _state_of_bots(self, room: Room) -> tuple[bool, bool]:
        bots = {number: bot_name(room, number) for number, seat in enumerate(room.seats) if seat and seat.played_by_bot}
        warming_up = room.turn in bots and not self._pool.is_ready(bots[room.turn])
        return warming_up, not self._pool.failing.isdisjoint(bots.values())

    def _retry_later(self) -> None:
        self._presence.invalidate()
        self._timers.retry_later()
