"""A room just after a deal, so that opening it needs only the present game's part of its log.

It is a cache. One that can't be read is ignored, and the whole log is played through instead.
"""

from dataclasses import fields

from msgspec import DecodeError, Struct, json

from durak.table.events import Dealt
from durak.table.room import Room
from durak.table.table import Table

VERSION = 2  # raise it when a field of `Table` or `Seat` is added, or changes its meaning


class Snapshot(Struct):
    version: int
    table: Table
    dealt: Dealt


def save(room: Room, dealt: Dealt) -> str:
    """For a room whose latest event is that deal."""
    table = Table(**{field.name: getattr(room, field.name) for field in fields(Table)})
    return json.encode(Snapshot(VERSION, table, dealt)).decode()


def restore(text: str) -> Room | None:
    try:
        snapshot = json.decode(text, type=Snapshot)
    except DecodeError:
        return None
    if snapshot.version != VERSION:
        return None
    room = Room(**vars(snapshot.table))
    room.begin_game(snapshot.dealt, room.active_at)
    room.take_stock()
    room.update_timers()
    return room
