"""Wakes a room when the next item of its agenda is due."""

import asyncio
from collections.abc import Callable, Coroutine
from operator import attrgetter

from durak.server.clock import NEVER
from durak.server.rooms.live.bot_turns import BotTurns
from durak.server.web.context import AppContext
from durak.table import events as e
from durak.table.agenda import Item, Timing, agenda, pass_made_ahead
from durak.table.room import Room

RETRY_SECONDS = 1.0
OVERSLEPT_SECONDS = 3.0  # an alarm this late means that the server was frozen, or its machine asleep


class Timers:
    def __init__(self, context: AppContext, tick: Callable[[], Coroutine[None, None, None]]) -> None:
        self._server, self._clock, self._tick = context.peers.server, context.clock, tick
        self._timing = Timing(context.config.pace, context.config.away_seconds)
        self.bot_turns = BotTurns(context.pool, context.clock, context.config.pace)
        # By seat, the cover or take after which they passed ahead of their turn. This is kept out of the log: a new
        # `seq` would tell the table that the pass was made by hand, and so that a quick pass without one was automatic.
        self.passes_ahead: dict[int, int] = {}
        self._alarm = context.clock.alarm()
        self._next_tick: asyncio.Task[None] | None = None
        self.stopped = False

    def schedule(self, room: Room) -> None:
        if not self.stopped:
            item = self._next_item(room)
            self._alarm.set(item.due if item and item.event else NEVER, self.wake)  # a thinking bot wakes us itself

    def due_events(self, room: Room) -> list[e.Event]:
        item, now = self._next_item(room), self._clock.now()
        if item is None or item.event is None or item.due > now:
            return []
        if now - max(item.due, room.active_at) > OVERSLEPT_SECONDS:
            return [e.Interrupted()]
        return item.event(room) if callable(item.event) else [item.event]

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
        first = next((seat.server for seat in room.seats if seat and seat.socket), self._server)
        live = not room.has_expired(self._clock.now())
        items = agenda(room, self._timing) if live and first == self._server else []
        items = self.bot_turns.fill_in(room, items, self.wake)
        if live and self.passes_ahead:
            items += pass_made_ahead(room, self.passes_ahead, self._timing.pace)
        return min(items, key=attrgetter("due"), default=None)
