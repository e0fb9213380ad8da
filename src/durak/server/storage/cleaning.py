"""Deleting what nobody will come back to. Finished games are kept."""

from sqlalchemy import Connection, exists, select

from durak.server.room.model import DAY
from durak.server.storage import players as player_store
from durak.server.storage.schema import UNUSED, log, players, rooms, seats

EXPIRED_ROOMS_KEPT = 7 * DAY  # so that their links say "expired" for a while
UNUSED_GUESTS_KEPT = 90 * DAY
BATCH = 10  # it shares a commit with moves, which must not wait long


def delete_rooms(connection: Connection, now: float) -> int:
    """Deletes a few, and says how many."""
    old = select(rooms.c.code).where(rooms.c.expires_at < now - EXPIRED_ROOMS_KEPT)
    if codes := connection.scalars(old.limit(BATCH).with_for_update(skip_locked=True)).all():
        for code in (log.c.room, seats.c.room, rooms.c.code):
            connection.execute(code.table.delete().where(code.in_(codes)))
    return len(codes)


def delete_guests(connection: Connection, now: float) -> int:
    """Guests who never finished a game or took a sign-in name, and hold no seat."""
    unused = select(players.c.id).where(
        UNUSED,
        players.c.created_at < now - UNUSED_GUESTS_KEPT,
        ~exists().where(seats.c.player == players.c.id),
    )
    guests = connection.scalars(unused.limit(BATCH).with_for_update(skip_locked=True)).all()
    for guest in guests:
        player_store.delete(connection, guest)
    return len(guests)
