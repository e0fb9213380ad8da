"""Keeps a room in memory equal to its log.

An entry is applied first and committed second. If the commit fails, the room is thrown away and read again. That is
also all that a race between servers needs: the log's key picks the winner, and the loser reads what it missed.
"""

from collections.abc import Callable
from contextlib import suppress

from durak.game import IllegalMove
from durak.protocol.errors import Refused
from durak.server.players import progress
from durak.server.rooms import store
from durak.server.web.context import AppContext
from durak.table import events as e
from durak.table.room import Room


class RoomLog:
    """`on_entry` hears of each entry that another server wrote, and `on_names` of the people who sit down."""

    def __init__(
        self,
        code: str,
        context: AppContext,
        on_entry: Callable[[Room, e.Entry], None],
        on_names: Callable[[dict[str, str]], None],
    ) -> None:
        self._code, self._context, self._database = code, context, context.database
        self._on_entry, self._on_names = on_entry, on_names
        self.room: Room | None = None
        self.stale = False  # another server may have written to the log

    async def load(self) -> Room:
        self.stale = False
        pending_rows = self._database.backend.pending_rows(self._code)
        self.room, names = await self._database.read(store.load_room, self._code, pending_rows)
        self._on_names(names)
        await self._read_ratings(self.room)
        return self.room

    async def catch_up(self, room: Room) -> bool:
        """Says whether there was any news."""
        self.stale = False  # before the read, so that a notification during it is not lost
        try:
            entries, names = await self._database.read(store.entries_after, self._code, room.seq)
        except Refused:
            self.stale = True
            raise
        self._on_names(names)
        for entry in entries:
            room.apply(entry)
            await self._read_ratings(room)
            self._on_entry(room, entry)
        return bool(entries)

    async def commit(self, room: Room, events: list[e.Event], command: str | None = None) -> None:
        await self._limit_rated_games(room, events)
        entry = e.Entry(self._context.clock.now(), events, command)
        if room.has_expired(entry.at):
            raise Refused("room_expired")  # its log may be deleted at any time
        try:
            room.apply(entry)
            await self._database.append(
                store.append_of(room, entry, self._context.events, self._context.config.away_seconds)
            )
        except IllegalMove as illegal:  # which leaves the room as it was
            raise Refused(illegal.code, str(illegal)) from None
        except BaseException:
            self.room = None
            raise
        await self._read_ratings(room)

    async def _limit_rated_games(self, room: Room, events: list[e.Event]) -> None:
        """The state machine knows one room, and the daily limit counts games in all."""
        for event in events:
            if isinstance(event, e.Dealt) and event.rated:
                people = [seat.player for _, seat in room.people() if seat.player]
                event.rated = await self._database.read(progress.may_play_rated, people, self._context.clock.now())

    async def _read_ratings(self, room: Room) -> None:
        if (deal := room.deal) and deal.outcome and deal.outcome.rated and deal.ratings is None:
            with suppress(Refused):  # the result is worth showing without them
                deal.ratings = await self._database.read(progress.rating_changes, deal.id)
