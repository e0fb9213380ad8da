"""Wakes a room when the next item of its agenda is due."""

import asyncio
from collections.abc import Callable, Coroutine
from operator import attrgetter

from durak.server.clock import NEVER
from durak.server.rooms.live.bot_turns import BotTurns
from durak.server.rooms.model import events as e
from durak.server.rooms.model.agenda import TIME_OUT, Item, Timing, agenda, timed_out_move
from durak.server.rooms.model.room import Room
from durak.server.web.context import AppContext

RETRY_SECONDS = 1.0
OVERSLEPT_SECONDS = 3.0  # an alarm this late means that the server was frozen, or its machine asleep


class Timers:
    def __init__(self, context: AppContext, tick: Callable[[], Coroutine[None, None, None]]) -> None:
        self._server, self._clock, self._tick = context.peers.server, context.clock, tick
        self._timing = Timing(context.config.pace, context.config.away_seconds)
        self.bot_turns = BotTurns(context.pool, context.clock, context.config.pace)
        self._alarm = context.clock.alarm()
        self._next_tick: asyncio.Task[None] | None = None
        self.stopped = False

    def schedule(self, room: Room) -> None:
        if not self.stopped:
            item = self._next_item(room)
            self._alarm.set(item.due if item and item.event else NEVER, self.wake)  # a thinking bot wakes us itself

    def due_event(self, room: Room) -> e.Event | None:
        item, now = self._next_item(room), self._clock.now()
        if item is None or item.event is None or item.due > now:
            return None
        if now - max(item.due, room.active_at) > OVERSLEPT_SECONDS:
            return e.Interrupted()
        return timed_out_move(room.deal.game) if item.event is TIME_OUT and room.deal else item.event

    def wake(self) -> None:
        """Starts a tick, unless one is waiting for the room already."""
        if self._next_tick is None and not self.stopped:
            self._next_tick = asyncio.create_task(self._tick())

    def tick_began(self) -> None:
        self._next_tick = None

    def retry_later(self) -> None:
        if not self.stopped:
            self._alarm.set(self._clock.now() + RETRY_SECONDS, self.wake)

    def stop(self) -> None:
        self.stopped = True
        self._alarm.cancel()
        self.bot_turns.forget()

    def _next_item(self, room: Room) -> Item | None:
        # Any server could run the agenda. To save work and races, that of the first connected person does.
        first = next((seat.server for seat in room.seats if seat and seat.socket), None)
        ours = first == self._server and not room.has_expired(self._clock.now())
        items = self.bot_turns.fill_in(room, agenda(room, self._timing) if ours else [], self.wake)
        return min(items, key=attrgetter("due"), default=None)
