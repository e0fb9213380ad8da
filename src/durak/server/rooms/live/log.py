"""Keeps a room in memory equal to its log.

An entry is applied first and committed second. If the commit fails, the room is thrown away and read again. That is
also all that a race between servers needs: the log's key picks the winner, and the loser reads what it missed.
"""

from collections.abc import Callable

from durak.game import IllegalMove
from durak.protocol.errors import Refused
from durak.server.rooms import store
from durak.server.rooms.model import events as e
from durak.server.rooms.model.room import Room
from durak.server.web.context import AppContext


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
            self._on_entry(room, entry)
        return bool(entries)

    async def commit(self, room: Room, events: list[e.Event], command: str | None = None) -> None:
        entry = e.Entry(self._context.clock.now(), events, command)
        if room.has_expired(entry.at):
            raise Refused("room_expired")  # its log may be deleted at any time
        try:
            room.apply(entry)
            await self._database.append(store.append_of(room, entry, self._context.hooks))
        except IllegalMove as illegal:  # which leaves the room as it was
            raise Refused(illegal.code, str(illegal)) from None
        except BaseException:
            self.room = None
            raise
