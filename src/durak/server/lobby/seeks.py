"""Those who wait for an opponent. The functions that write need `lock_seating`."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import Connection, Row, bindparam, exists, func, select, union

from durak.protocol.lobby import Pool
from durak.server import notifications
from durak.server.db.schema.lobby import blocks, calls, challenges, hidden_players, presence, seeks
from durak.server.db.schema.players import players
from durak.server.lobby import pairing, people
from durak.server.lobby.calls import open_tables, refuse_if_busy, waiting_table, was_answered
from durak.server.players import NEWCOMER
from durak.server.rooms import busy_tables
from durak.table import Settings, rules_of

MOST_IN_A_ROUND = 200  # pairing shares a commit with moves, which must not wait long
ANNOUNCED_AFTER_SECONDS = 5  # nobody's phone should ring for a seek that is answered at once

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
_everyone = (
    select(seeks, players.c.name, exists().where(hidden_players.c.player == seeks.c.player).label("hides"))
    .join(players, players.c.id == seeks.c.player)
    .where(~players.c.banned)
    .order_by(seeks.c.since, seeks.c.player)
)
_own = select(seeks).where(seeks.c.player == bindparam("me"))
_askers = select(union(select(seeks.c.player), select(challenges.c.player)).subquery())


class StoredSeek(NamedTuple):
    player: str
    name: str | None  # None if they hide their presence
    pool: Pool
    since: float
    announced: bool

    def is_to_be_announced(self, now: float) -> bool:
        return self.name is not None and not self.announced and now >= self.since + ANNOUNCED_AFTER_SECONDS


def add(connection: Connection, me: str, pool: Pool, command: str, now: float) -> None:
    """Seeking the same again keeps one's place."""
    if was_answered(connection, me, command) or waiting_table(connection, me, now):
        return
    refuse_if_busy(connection, me, now)
    if earlier := connection.execute(_own, {"me": me}).first():
        if _pool_of(earlier) == pool:
            return
        connection.execute(_delete, {"me": me})
    game = {"preset": pool.preset, "options": json.encode(pool.options).decode(), "any_game": pool.any}
    table = {"seats": pool.seats, "turn_seconds": pool.turn_seconds}
    connection.execute(_insert, {"player": me, "since": now, "command": command, "front": False, **game, **table})


def cancel(connection: Connection, me: str) -> None:
    """If a table waits already and is then called off, the seek does not come back."""
    connection.execute(_delete, {"me": me})
    connection.execute(_never_return, {"me": me})


def everyone(connection: Connection) -> list[StoredSeek]:
    """Whoever has waited longest comes first."""
    return [
        StoredSeek(row.player, None if row.hides else row.name, _pool_of(row), row.since, row.announced)
        for row in connection.execute(_everyone)
    ]


def busy_askers(connection: Connection, now: float) -> list[str]:
    """Those who still have a seek or an offer out, though they have got a game since."""
    return list(busy_tables(connection, _askers, now))


def wish_of(pool: Pool) -> pairing.Wish:
    return pairing.Wish(pool.seats, (rules_of(pool.preset, pool.options), pool.turn_seconds), pool.any)


def pair_all(connection: Connection, alive: Collection[str], now: float) -> list[str]:
    """Opens every table that can be filled by players on living servers. Returns those to whom it is news."""
    rows = {row.player: row for row in connection.execute(_live, {"alive": list(alive)})}
    last = people.last_opponents(connection, list(rows), now)
    blocked: dict[str, set[str]] = defaultdict(set)
    for player, other in connection.execute(_blocks):
        blocked[player].add(other)
    seekers = [
        pairing.Seeker(player, row.rating, row.since, wish_of(_pool_of(row)), row.front, last[player], blocked[player])
        for player, row in rows.items()
    ]
    orders = [
        (settings_of(_pool_of(rows[chooser.player])), {each.player: rows[each.player]._asdict() for each in seated})
        for chooser, seated in pairing.pair(seekers, now)
    ]
    return open_tables(connection, orders, now) if orders else []


def announce(connection: Connection, now: float) -> None:
    """Notifies people of the seeks that nobody here has answered."""
    for seek in everyone(connection):
        if seek.name and seek.is_to_be_announced(now):
            notifications.send_to_all(connection, notifications.somebody_seeks(seek.player, seek.name), now)
            connection.execute(seeks.update().where(seeks.c.player == seek.player).values(announced=True))


def settings_of(pool: Pool) -> Settings:
    return Settings(pool.preset, pool.seats, private=False, options=pool.options, turn_seconds=pool.turn_seconds)


def _pool_of(row: Row[Any]) -> Pool:
    return Pool(row.preset, row.seats, json.decode(row.options), row.turn_seconds, row.any_game)
