"""A player's luck: the trumps that they were dealt and drew, beside what chance gives."""

import math

from aiohttp import web
from msgspec.structs import astuple
from sqlalchemy import Connection, select, text

from durak.protocol.replays import Luck, Trumps
from durak.server.db.schema.luck import luck
from durak.server.players.store import row_of
from durak.server.web.context import CONTEXT, answer
from durak.server.web.operations import Operation
from durak.table.outcome import SeatOutcome

routes = web.RouteTableDef()

_SUMS = luck.columns.keys()[1:]
_add = text(
    f"INSERT INTO luck (player, {', '.join(_SUMS)}) VALUES (:player, {', '.join(f':{name}' for name in _SUMS)})"
    f" ON CONFLICT (player) DO UPDATE SET {', '.join(f'{name} = luck.{name} + excluded.{name}' for name in _SUMS)}"
)


@routes.get("/api/players/{id}/luck")
@Operation("A player's trumps beside what chance gives", answer=Luck)
async def get_luck(request: web.Request) -> web.Response:
    return answer(await request.app[CONTEXT].database.read(luck_of, request.match_info["id"]))


def add_game(connection: Connection, seats: list[SeatOutcome]) -> None:
    rows = [
        dict(
            zip(_SUMS, (1, *astuple(seat.luck.first_hand), *astuple(seat.luck.drawn)), strict=True), player=seat.player
        )
        for seat in seats
    ]
    if rows:
        connection.execute(_add, rows)


def luck_of(connection: Connection, player: str) -> Luck:
    row = connection.execute(select(luck).where(luck.c.player == row_of(connection, player).id)).first()
    games, *sums = row[1:] if row else [0] * len(_SUMS)
    return Luck(games, _trumps(*sums[:4]), _trumps(*sums[4:]))


def _trumps(cards: int, trumps: int, expected: float, variance: float) -> Trumps:
    return Trumps(cards, trumps, round(expected, 2), round(math.sqrt(variance), 2))
