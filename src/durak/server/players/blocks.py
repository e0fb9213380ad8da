"""Who has blocked whom. The lobby writes it, and every feature through which people meet has to heed it."""

from collections.abc import Collection
from typing import NamedTuple

from aiohttp import web
from sqlalchemy import BindParameter, Connection, bindparam, select

from durak.server.db.schema.lobby import blocks
from durak.server.players.auth import player_of
from durak.server.web.context import CONTEXT

_ids: BindParameter[str] = bindparam("ids", expanding=True)
_involving = select(blocks.c.player, blocks.c.other).where(blocks.c.player.in_(_ids) | blocks.c.other.in_(_ids))


class Blocks(NamedTuple):
    """One player's. `PlayerChanged` is announced for both people whenever a block is made or lifted."""

    blocked: frozenset[str] = frozenset()
    blocked_by: frozenset[str] = frozenset()

    @property
    def either_way(self) -> frozenset[str]:
        return self.blocked | self.blocked_by


async def apart_from_caller(request: web.Request) -> frozenset[str]:
    """Those to leave out of a list, for a route whose token is optional."""
    if "Authorization" not in request.headers:
        return frozenset()
    return (await request.app[CONTEXT].database.read(blocks_of, (await player_of(request)).id)).either_way


def blocks_of(connection: Connection, player: str) -> Blocks:
    return blocks_by_player(connection, [player])[player]


def blocks_by_player(connection: Connection, players: Collection[str]) -> dict[str, Blocks]:
    found: dict[str, tuple[set[str], set[str]]] = {player: (set(), set()) for player in players}
    for blocker, blocked in connection.execute(_involving, {"ids": list(players)}):
        if blocker in found:
            found[blocker][0].add(blocked)
        if blocked in found:
            found[blocked][1].add(blocker)
    return {player: Blocks(frozenset(made), frozenset(suffered)) for player, (made, suffered) in found.items()}
