"""One read of the database, for everything that a server's lobby sockets have to be told again."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import Connection, select, union

from durak.protocol.lobby import Chat, Offer, People, Pool, Seeking
from durak.server.db.schema import lobby as schema
from durak.server.lobby import calls, challenges, chat, people, presence, seeks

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
    room: str | None = None
    challenges: list[Offer] = field(default_factory=list)
    invitations: list[Offer] = field(default_factory=list)
    sent: list[Offer] = field(default_factory=list)


@dataclass(slots=True)
class Stale:
    """What to read. The seeks are counted every time."""

    own: set[str] = field(default_factory=set)
    people: set[str] = field(default_factory=set)
    chats: set[tuple[str, str]] = field(default_factory=set)  # player and room
    online: bool = False


class Fresh(NamedTuple):
    own: dict[str, OwnState]
    people: dict[str, People]
    chats: dict[tuple[str, str], Chat]
    online: int | None
    seeking: list[Seeking]


def read(connection: Connection, stale: Stale, now: float) -> Fresh:
    return Fresh(
        _own_states(connection, stale.own, now),
        {player: people.known_to(connection, player, now) for player in stale.people},
        {(player, room): chat.read(connection, player, room, now) for player, room in stale.chats},
        presence.count(connection) if stale.online else None,
        seeks.counts(connection),
    )


def concerned(connection: Connection) -> set[str]:
    """The players of any server who have a seek, a table or an offer."""
    return set(connection.scalars(_concerned))


def _own_states(connection: Connection, players: Collection[str], now: float) -> dict[str, OwnState]:
    states, everyone = {player: OwnState() for player in players}, list(players)
    for start in range(0, len(everyone), IDS_IN_A_QUERY):
        ids = everyone[start : start + IDS_IN_A_QUERY]
        # Seeks are read first, so that a pairing between the two reads can't make it look as if there were neither.
        pools, tables = seeks.pools_of(connection, ids), calls.waiting_tables(connection, ids, now)
        for player in ids:
            states[player].room = tables.get(player)
            states[player].seek = None if player in tables else pools.get(player)
        for player, box, offer in challenges.offers_of(connection, ids, now):
            getattr(states[player], box).append(offer)
    return states
