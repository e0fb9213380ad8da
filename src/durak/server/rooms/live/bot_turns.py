"""The moves that a room's bots are working on."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from durak.game import View
from durak.server.bots.pool import BotPool
from durak.server.clock import NEVER, Clock
from durak.table.agenda import BOT_WAIT, Item, bot_name, bot_view, with_bots_move
from durak.table.room import Room


@dataclass(slots=True)
class BotTurn:
    task: asyncio.Task[None] | None = None
    not_before: float = NEVER
    finished: bool = False
    move: str | None = None


class BotTurns:
    def __init__(self, pool: BotPool, clock: Clock, pace: float) -> None:
        self._pool, self._clock, self._pace = pool, clock, pace
        self._position: tuple[str, int] | None = None
        self._by_seat: dict[int, BotTurn] = {}

    def fill_in(self, room: Room, items: list[Item], on_finish: Callable[[], None]) -> list[Item]:
        """Gives each bot's item its move, and starts the thinking that is missing.

        A bot that chose to wait drops out. One that is still thinking keeps its place, with no event.
        """
        position = (room.deal.id, room.deal.position_version) if room.deal and items else None
        if position != self._position:
            self.forget()
            self._position = position
        filled = []
        for item in items:
            if item.event is not None:
                filled.append(item)
                continue
            turn = self._by_seat.get(item.seat) or self._begin(room, item.seat, on_finish)
            if turn.move or not turn.finished:
                filled.append(with_bots_move(room, item, turn.move, turn.not_before))
        return filled

    def forget(self) -> None:
        for turn in self._by_seat.values():
            if turn.task:
                turn.task.cancel()
                turn.task = None
        self._by_seat.clear()

    def _begin(self, room: Room, seat: int, on_finish: Callable[[], None]) -> BotTurn:
        assert room.deal is not None
        name = bot_name(room, seat)
        turn = self._by_seat[seat] = BotTurn(not_before=self._full_wait() if self._pool.is_ready(name) else NEVER)
        turn.task = asyncio.create_task(self._think(turn, name, bot_view(room.deal.game, seat), on_finish))
        return turn

    async def _think(self, turn: BotTurn, name: str, view: View, on_finish: Callable[[], None]) -> None:
        if turn.not_before == NEVER:
            await self._pool.ready(name)
            turn.not_before = self._full_wait()
        move = await self._pool.choose(name, view)
        turn.finished, turn.move = True, str(move) if move else None
        on_finish()

    def _full_wait(self) -> float:
        """A bot that starts late, as after a pause, still waits out its time. Otherwise its thinking would show."""
        return self._clock.now() + self._pace * BOT_WAIT
