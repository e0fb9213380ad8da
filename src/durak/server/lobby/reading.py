"""One read of the database, for everything that a server's lobby sockets have to be told again."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import Connection, select, union

from durak.protocol.lobby import BusyTable, Chat, Offer, People, Pool
from durak.server import site
from durak.server.db.schema import lobby as schema
from durak.server.lobby import calls, challenges, chat, overview, people, seeks, sightings
from durak.server.players import Blocks, blocks_by_player
from durak.server.rooms import busy_tables

IDS_IN_A_QUERY = 1000

_concerned = union(
    select(schema.seeks.c.player),
    select(schema.calls.c.player).where(~schema.calls.c.settled),
    select(schema.challenges.c.other),
)


@dataclass(slots=True)
class OwnState:
    """The part of a state that differs from player to player."""

    seek: Pool | None = None
    seeking_since: float | None = None
    room: str | None = None
    busy: BusyTable | None = None
    challenges: list[Offer] = field(default_factory=list)
    invitations: list[Offer] = field(default_factory=list)
    sent: list[Offer] = field(default_factory=list)

    @property
    def is_pending(self) -> bool:
        """Whether it holds something that can run out unannounced."""
        return bool(self.seek or self.room or self.challenges or self.invitations or self.sent)


@dataclass(slots=True)
class Stale:
    """What to read. The seeks are read every time."""

    own: set[str] = field(default_factory=set)
    people: set[str] = field(default_factory=set)  # whose whole list
    sighted: set[str] = field(default_factory=set)  # who may look different in the lists of others
    chats: set[tuple[str, str]] = field(default_factory=set)  # player and room
    online: bool = False


class Fresh(NamedTuple):
    seeks: list[seeks.StoredSeek]
    own: dict[str, OwnState]
    blocks: dict[str, Blocks]
    people: dict[str, People]
    sighted: dict[str, sightings.Sighting | None]
    chats: dict[tuple[str, str], Chat]
    online: overview.Count | None


class SiteNow(NamedTuple):
    """What announces no change, and so is looked at every second."""

    playing: overview.Count
    tables: list[overview.OpenTable]
    busy: dict[str, BusyTable]  # of this server's players
    members_only: bool


def read(connection: Connection, stale: Stale, members_only: bool, now: float) -> Fresh:
    # Seeks are read before tables, so that a pairing in between can't make it look as if there were neither.
    fresh = Fresh(
        seeks.everyone(connection),
        {},
        {},
        {player: people.known_to(connection, player, members_only, now) for player in stale.people},
        {},
        {(player, room): Chat(room, chat.seen_chat(connection, player, room, now)) for player, room in stale.chats},
        overview.count_online(connection) if stale.online else None,
    )
    for ids in _batches(stale.own):
        fresh.own.update(_own_states(connection, ids, fresh.seeks, now))
        fresh.blocks.update(blocks_by_player(connection, ids))
    for ids in _batches(stale.sighted):
        fresh.sighted.update(sightings.read(connection, ids, members_only, now))
    return fresh


def read_site(connection: Connection, server: str, now: float) -> SiteNow:
    here = select(schema.presence.c.player).where(schema.presence.c.server == server)
    return SiteNow(
        overview.count_playing(connection, now),
        overview.listed_tables(connection, now),
        busy_tables(connection, here, now),
        site.is_members_only(connection),
    )


def concerned(connection: Connection) -> set[str]:
    """The players of any server who have a seek, a table or an offer."""
    return set(connection.scalars(_concerned))


def _batches(players: Collection[str]) -> list[list[str]]:
    everyone = list(players)
    return [everyone[start : start + IDS_IN_A_QUERY] for start in range(0, len(everyone), IDS_IN_A_QUERY)]


def _own_states(
    connection: Connection, ids: Sequence[str], waiting: list[seeks.StoredSeek], now: float
) -> dict[str, OwnState]:
    tables, busy = calls.waiting_tables(connection, ids, now), busy_tables(connection, ids, now)
    states = {player: OwnState(room=tables.get(player), busy=busy.get(player)) for player in ids}
    for seek in waiting:
        if (state := states.get(seek.player)) and not (state.room or state.busy):
            state.seek, state.seeking_since = seek.pool, seek.since
    for player, box, offer in challenges.offers_of(connection, ids, now):
        getattr(states[player], box).append(offer)
    return states
