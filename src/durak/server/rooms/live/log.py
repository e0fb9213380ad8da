"""Keeps a room in memory equal to its log.

An entry is applied first and committed second. If the commit fails, the room is thrown away and read again. That is
also all that a race between servers needs: the log's key picks the winner, and the loser reads what it missed.
"""

from collections.abc import Callable
from contextlib import suppress

from durak.protocol.errors import Refused
from durak.server import players
from durak.server.rooms import store
from durak.server.rooms.live.audience import Audience
from durak.server.web.context import AppContext
from durak.table import events as e
from durak.table.room import Room
from durak.table.runner import Runner
from durak.table.timing import Timing


class RoomLog:
    """`on_entry` hears of each entry that another server wrote."""

    def __init__(
        self, code: str, context: AppContext, audience: Audience, on_entry: Callable[[Runner, e.Entry], None]
    ) -> None:
        self._code, self._database, self._events = code, context.database, context.events
        self._timing = Timing(context.config.pace, context.config.away_seconds)
        self._audience, self._on_entry = audience, on_entry
        self.runner: Runner | None = None
        self.stale = False  # another server may have written to the log

    async def load(self) -> Runner:
        self.stale = False
        pending_rows = self._database.backend.pending_rows(self._code)
        room, names = await self._database.read(store.load_room, self._code, pending_rows)
        self._audience.learn_names(names)
        await self._read_ratings(room)
        self.runner = Runner(room, self._timing, self._audience.find_spectator)
        return self.runner

    async def catch_up(self, runner: Runner) -> bool:
        """Says whether there was any news."""
        self.stale = False  # before the read, so that a notification during it is not lost
        room = runner.room
        try:
            entries, names = await self._database.read(store.entries_after, self._code, room.seq)
        except Refused:
            self.stale = True
            raise
        self._audience.learn_names(names)
        for entry in entries:
            runner.follow(entry)
            if room.deal and room.deal.ended_seq == room.seq:
                await self._read_ratings(room)
            self._on_entry(runner, entry)
        return bool(entries)

    async def commit(self, runner: Runner, events: list[e.Event], now: float, command: str | None = None) -> None:
        room = runner.room
        if room.has_expired(now):
            raise Refused("room_expired")  # its log may be deleted at any time
        if room.turn is None:
            await self._limit_rated_games(room, events, now)
        entry = runner.apply(events, now, command)
        try:
            await self._database.append(store.append_of(room, entry, self._events, self._timing.away_seconds))
        except BaseException:
            self.runner = None
            raise

    async def _limit_rated_games(self, room: Room, events: list[e.Event], now: float) -> None:
        """The runner knows one room, and the daily limit counts games in all."""
        for event in events:
            if isinstance(event, e.Dealt) and event.rated:
                people = [seat.player for _, seat in room.people() if seat.player]
                event.rated = await self._database.read(players.may_play_rated, people, now)

    async def _read_ratings(self, room: Room) -> None:
        """For a game that was stored before this room was read, or by another server."""
        if room.deal and (outcome := room.deal.outcome) and outcome.rated:
            with suppress(Refused):  # the result is worth showing without them
                outcome.ratings.update(await self._database.read(players.rating_changes, outcome.game))
