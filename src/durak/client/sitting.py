"""A bot account at one table, from its first game there until nobody wants another."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress

from durak.arena.entrants import BotFailure
from durak.client.connections import Server, Socket
from durak.client.cutting import Cutter
from durak.client.table import Table, new_id, path_of
from durak.client.thinking import Thinker
from durak.protocol import commands
from durak.protocol.state import GameState, RoomState, SeatState, ServerMessage, State

WAIT_SECONDS = 600  # for a deal or a rematch, which is long enough to look through a replay
LOOK_SECONDS = 1


class Sitting:
    def __init__(
        self,
        server: Server,
        cutter: Cutter,
        new_thinker: Callable[[], Thinker],
        has_room: Callable[[], bool],
        report: Callable[[str], object],
    ) -> None:
        self.is_playing = True  # or about to be
        self._server, self._cutter, self._new_thinker = server, cutter, new_thinker
        self._has_room, self._report = has_room, report
        self._thinker: Thinker | None = None
        self._game: str | None = None  # the thinker's
        self._reported: set[str] = set()
        self._is_old = False
        self._waits_until = time.monotonic() + WAIT_SECONDS

    def stop_waiting(self) -> None:
        self._waits_until = 0

    async def run(self, code: str, is_over: bool) -> None:
        """`is_over` is for a table whose game ended in an earlier run, and has had its line."""
        self._is_old = is_over
        try:
            await self._server.connected(path_of(code), ServerMessage, self._attend, math.inf)
        finally:
            self._begin(None)

    async def _attend(self, socket: Socket) -> None:
        table = Table(socket, self._cutter)
        await table.join(self._server.token)
        state = await table.next_state(self._reported)
        while state.room.seat is not None and not state.room.called_off:
            if (game := state.game) and game.result and game.id not in self._reported:
                self._finish(state.room, game)
            if game and not game.result:
                command = await self._play(state, game)
            else:
                command = self._between_games(state.room)
            if command:
                await table.send(command)
            if isinstance(command, commands.Leave):
                return
            # Between games it looks again now and then, since nothing says that time is up or another game has ended.
            with suppress(TimeoutError):
                async with asyncio.timeout(None if command or state.room.status == "playing" else LOOK_SECONDS):
                    state = await table.next_state(self._reported)

    async def _play(self, state: State, game: GameState) -> commands.Command | None:
        self.is_playing, self._is_old = True, False
        if game.id != self._game:
            self._begin(game.id)
        if self._thinker:
            try:
                return await self._thinker.decide(state)
            except BotFailure as failure:
                self._report(f"Gave up the game against {_opponents(state.room)}. {failure}")
                self._thinker.close()
                self._thinker = None
        return commands.Resign(new_id()) if game.duel else commands.Leave(new_id())

    def _between_games(self, room: RoomState) -> commands.Command | None:
        if room.shuffle or (room.host is None and room.status == "waiting"):  # it deals or is called off by itself
            return None
        others = [seat for seat in _others(room) if seat.player and not seat.left]
        if not others or room.purpose == "tournament" or _is_the_ladders(room) or time.monotonic() > self._waits_until:
            return commands.Leave(new_id())
        if room.status == "waiting":
            return None
        own = room.seats[room.seat or 0]
        if not any(seat.ready for seat in others):
            self.is_playing = False
            return commands.Ready(new_id(), on=False) if own and own.ready else None
        if own and not own.ready and (self.is_playing or self._has_room()):
            self.is_playing = True
            return commands.Ready(new_id())
        return None

    def _begin(self, game: str | None) -> None:
        if self._thinker:
            self._thinker.close()
        self._game, self._thinker = game, self._new_thinker() if game else None

    def _finish(self, room: RoomState, game: GameState) -> None:
        assert game.result is not None
        self._reported.add(game.id)
        self._begin(None)
        self.is_playing, self._waits_until = False, time.monotonic() + WAIT_SECONDS
        losers = game.result.losers
        verdict = "Lost to" if room.seat in losers else "Won against" if losers else "Drew with"
        if not self._is_old:
            self._report(f"{verdict} {_opponents(room)} at {room.settings.preset}: {self._server.url}/g/{game.id}")
        self._is_old = False


def _others(room: RoomState) -> list[SeatState]:
    return [seat for number, seat in enumerate(room.seats) if seat and number != room.seat]


def _opponents(room: RoomState) -> str:
    return ", ".join(f"{seat.name} ({seat.bot})" if seat.bot else seat.name or "?" for seat in _others(room))


def _is_the_ladders(room: RoomState) -> bool:
    return room.purpose == "paired" and not room.settings.private  # a bot account is never paired with a seeker
