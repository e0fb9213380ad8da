"""What the lobby shows of the whole site, and what of that is kept from each viewer."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import Connection, Select, and_, bindparam, exists, func, select

from durak.protocol.bots import BOT_ID_ENDING
from durak.protocol.http import RoomSummary
from durak.protocol.lobby import OpenSeek, PublicGame, Seeking
from durak.server.db.schema.lobby import blocks
from durak.server.db.schema.players import players
from durak.server.db.schema.rooms import rooms, seats
from durak.server.lobby.presence import SHOWN_ONLINE
from durak.server.lobby.seeks import StoredSeek
from durak.server.players import Blocks
from durak.server.rooms import open_tables, summary_of
from durak.table import KEPT_IN_A_GAME, Settings, wire_settings

GAMES_SHOWN = 30
SEEKERS_SHOWN = 12
# A game that everybody has walked away from is kept for weeks. One that is older than this is taken to be such.
LONGEST_GAME_SECONDS = 3600

_in_progress = and_(rooms.c.status == "playing", rooms.c.expires_at > bindparam("expiry"))
_playing = (
    select(seats.c.player)
    .join(rooms, rooms.c.code == seats.c.room)
    .where(_in_progress, seats.c.player.in_(SHOWN_ONLINE))
)
_rating = (
    select(func.avg(players.c.rating)).join(seats, seats.c.player == players.c.id).where(seats.c.room == rooms.c.code)
)
_has_one_of_them = exists().where(seats.c.room == rooms.c.code, seats.c.player.in_(bindparam("ids", expanding=True)))
_public_games = (
    select(rooms.c.code, rooms.c.settings, rooms.c.bots, _rating.scalar_subquery().label("rating"))
    .where(_in_progress, rooms.c.settings.contains('"private":false'), ~_has_one_of_them)
    .order_by(rooms.c.expires_at.desc())
    .limit(GAMES_SHOWN)
)


class Count(NamedTuple):
    """On a small site, a count that moved with somebody would name them. So whoever hides is not in it."""

    total: int = 0
    blockers: frozenset[str] = frozenset()  # those among them who hide from some

    def seen_with(self, viewers_blocks: Blocks) -> int:
        return self.total - len(self.blockers & viewers_blocks.blocked_by)


class OpenTable(NamedTuple):
    summary: RoomSummary
    seated: set[str]


class Shown(NamedTuple):
    """The site's part of a socket's state. The lists are JSON, so that sockets can share their encoding."""

    online: int
    playing: int
    seeking: bytes
    seekers: bytes
    tables: bytes


@dataclass(frozen=True)
class Overview:
    online: Count = field(default_factory=Count)
    playing: Count = field(default_factory=Count)
    seeks: list[StoredSeek] = field(default_factory=list)
    tables: list[OpenTable] = field(default_factory=list)

    def shown_to(self, viewer: str, seeks: bool, viewers_blocks: Blocks) -> Shown:
        """`seeks` says whether the viewer has a seek, which they are not offered."""
        return self._shown(viewer, viewers_blocks) if seeks or any(viewers_blocks) else self._to_most

    @cached_property
    def _to_most(self) -> Shown:
        return self._shown("", Blocks())

    @cached_property
    def _all_tables(self) -> bytes:
        return json.encode([table.summary for table in self.tables])

    def _shown(self, viewer: str, viewers_blocks: Blocks) -> Shown:
        apart, online = viewers_blocks.either_way, self.online.seen_with(viewers_blocks)
        seeks = [seek for seek in self.seeks if seek.player not in apart]
        counts = Counter((seek.pool.preset, seek.pool.seats) for seek in seeks)
        others = [seek for seek in seeks if seek.player != viewer][:SEEKERS_SHOWN]
        tables = [table.summary for table in self.tables if apart.isdisjoint(table.seated)]
        return Shown(
            online,
            min(online, self.playing.seen_with(viewers_blocks)),
            json.encode([Seeking(preset, size, count) for (preset, size), count in sorted(counts.items())]),
            json.encode([OpenSeek(seek.player if seek.name else None, seek.name, seek.pool) for seek in others]),
            self._all_tables if len(tables) == len(self.tables) else json.encode(tables),
        )


def count_online(connection: Connection) -> Count:
    return _count(connection, SHOWN_ONLINE, {})


def count_playing(connection: Connection, now: float) -> Count:
    return _count(connection, _playing, _dealt_lately(now))


def listed_tables(connection: Connection, now: float) -> list[OpenTable]:
    rows, seated = open_tables(connection, now), defaultdict(set)
    for room, player in connection.execute(select(seats).where(seats.c.room.in_([row.code for row in rows]))):
        seated[room].add(player)
    return [OpenTable(summary_of(row), seated[row.code]) for row in rows]


def public_games(connection: Connection, without: Collection[str], now: float) -> list[PublicGame]:
    """The newest first, without those of these players."""
    return [
        PublicGame(
            row.code,
            wire_settings(json.decode(row.settings, type=Settings)),
            row.bots,
            row.rating and round(row.rating),
        )
        for row in connection.execute(_public_games, {"ids": list(without), **_dealt_lately(now)})
    ]


def _count(connection: Connection, who: Select[Any], parameters: dict[str, Any]) -> Count:
    """In one query, or a blocker who came or went between two would move the count of those they hide from."""
    people = who.where(~who.selected_columns.player.endswith(BOT_ID_ENDING)).subquery()
    counts = select(blocks.c.player, func.count(people.c.player.distinct()))
    counts = counts.select_from(people.outerjoin(blocks, blocks.c.player == people.c.player))
    rows = connection.execute(counts.group_by(blocks.c.player), parameters).all()  # None for all who block nobody
    return Count(sum(count for _, count in rows), frozenset(blocker for blocker, _ in rows if blocker))


def _dealt_lately(now: float) -> dict[str, Any]:
    return {"expiry": now - LONGEST_GAME_SECONDS + KEPT_IN_A_GAME}
