"""Gives a room's runner what it asks for: an alarm, and bots that answer its questions."""

import asyncio
from collections.abc import Callable, Coroutine

from durak.server.clock import NEVER
from durak.server.web.context import AppContext
from durak.table import events as e
from durak.table.room import Room
from durak.table.runner import Question, Runner

RETRY_SECONDS = 1.0


class Timers:
    def __init__(self, context: AppContext, tick: Callable[[], Coroutine[None, None, None]]) -> None:
        self._server, self._shared = context.peers.server, context.peers.shared
        self._clock, self._pool, self._tick = context.clock, context.pool, tick
        self._alarm = context.clock.alarm()
        self._thinking: dict[Question, asyncio.Task[None]] = {}
        self._next_tick: asyncio.Task[None] | None = None
        self.stopped = False

    def schedule(self, runner: Runner, now: float) -> None:
        if self.stopped or (self._shared and not self._is_ours(runner.room)):
            self._cancel()
            return
        self._alarm.set(runner.plan(now), self.wake)
        if (questions := runner.questions) or self._thinking:
            self._think_about(runner, questions)

    def due_events(self, runner: Runner) -> list[e.Event]:
        return runner.due(self._clock.now()) if self._is_ours(runner.room) else []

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
        self._cancel()

    def _cancel(self) -> None:
        self._alarm.cancel()
        while self._thinking:
            self._thinking.popitem()[1].cancel()

    def _is_ours(self, room: Room) -> bool:
        """Any server could run the agenda. To save work and races, that of the first connected person does."""
        return next((seat.server for seat in room.seats if seat and seat.socket), self._server) == self._server

    def _think_about(self, runner: Runner, questions: list[Question]) -> None:
        for question in self._thinking.keys() - questions:
            self._thinking.pop(question).cancel()
        for question in questions:
            if question not in self._thinking:
                self._thinking[question] = asyncio.create_task(self._think(runner, question))

    async def _think(self, runner: Runner, question: Question) -> None:
        if not self._pool.is_ready(question.bot):
            question.asked_at = NEVER  # so that it holds up nothing else while it is compiled
            self.wake()
            await self._pool.ready(question.bot)
        question.asked_at = min(question.asked_at, self._clock.now())
        runner.answer(question, await self._pool.choose(question.bot, question.view))
        self.wake()
