"""Those who wait for an opponent. The functions that write need `calls.PAIRING_LOCK`."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, bindparam, exists, func, select

from durak.protocol.lobby import Pool, Seeking
from durak.server.db.schema.lobby import blocks, calls, presence, seeks
from durak.server.db.schema.players import players
from durak.server.lobby import pairing, people
from durak.server.lobby.calls import TURN_SECONDS, open_tables, waiting_table, was_answered
from durak.server.players.rating import NEWCOMER
from durak.table.events import Settings

MOST_IN_A_ROUND = 200  # pairing shares a commit with moves, which must not wait long

_insert, _delete = seeks.insert(), seeks.delete().where(seeks.c.player == bindparam("me"))
_never_return = calls.update().where(calls.c.player == bindparam("me")).values(since=None)
_live = (
    select(seeks, func.coalesce(players.c.rating, NEWCOMER.shown).label("rating"))
    .join(players, players.c.id == seeks.c.player)
    .where(
        ~players.c.banned,
        exists().where(presence.c.player == seeks.c.player, presence.c.server.in_(bindparam("alive", expanding=True))),
    )
    .order_by(seeks.c.front.desc(), seeks.c.since)
    .limit(MOST_IN_A_ROUND)
    .with_for_update(of=seeks, skip_locked=True)  # a socket that closes deletes its seek without the lock
)
_blocks = select(blocks.c.player, blocks.c.other).where(
    blocks.c.player.in_(select(seeks.c.player)), blocks.c.other.in_(select(seeks.c.player))
)
_own = select(seeks.c.player, seeks.c.preset, seeks.c.seats).where(seeks.c.player.in_(bindparam("ids", expanding=True)))
_pool = seeks.c.preset, seeks.c.seats
_counts = select(*_pool, func.count()).group_by(*_pool).order_by(*_pool)


def add(connection: Connection, me: str, pool: Pool, command: str, now: float) -> None:
    """Seeking the same again keeps one's place."""
    earlier = pools_of(connection, [me]).get(me)
    if earlier == pool or was_answered(connection, me, command) or waiting_table(connection, me, now):
        return
    if earlier:
        connection.execute(_delete, {"me": me})
    row = {"player": me, "preset": pool.preset, "seats": pool.seats, "since": now, "command": command, "front": False}
    connection.execute(_insert, row)


def cancel(connection: Connection, me: str) -> None:
    """If a table waits already and is then called off, the seek does not come back."""
    connection.execute(_delete, {"me": me})
    connection.execute(_never_return, {"me": me})


def pair_all(connection: Connection, alive: Collection[str], now: float) -> list[str]:
    """Opens every table that can be filled by players on living servers. Returns those to whom it is news."""
    pools: dict[Pool, dict[str, Row[Any]]] = defaultdict(dict)
    for row in connection.execute(_live, {"alive": list(alive)}):
        pools[Pool(row.preset, row.seats)][row.player] = row
    blocked: dict[str, set[str]] = defaultdict(set)
    for player, other in connection.execute(_blocks):
        blocked[player].add(other)
    news = []
    for pool, rows in pools.items():
        last = people.last_opponents(connection, list(rows), now)
        seekers = [
            pairing.Seeker(player, row.rating, row.since, row.front, last[player], blocked[player])
            for player, row in rows.items()
        ]
        if tables := pairing.pair(seekers, pool.seats, now):
            settings = Settings(pool.preset, pool.seats, private=False, turn_seconds=TURN_SECONDS)
            seated = [{seeker.player: rows[seeker.player]._asdict() for seeker in table} for table in tables]
            news += open_tables(connection, settings, seated, now)
    return news


def pools_of(connection: Connection, ids: Sequence[str]) -> dict[str, Pool]:
    return {player: Pool(preset, seats) for player, preset, seats in connection.execute(_own, {"ids": ids})}


def counts(connection: Connection) -> list[Seeking]:
    return [Seeking(*row) for row in connection.execute(_counts)]
