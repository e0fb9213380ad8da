"""How finished tournaments ended, from the figures that were stored at their end."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from durak.protocol.http import Face
from durak.protocol.seasons import PODIUM, PodiumPlace
from durak.server.db.schema.players import players
from durak.server.db.schema.tournaments import entrants, tournaments
from durak.server.tournaments.lists import WAS_PLAYED
from durak.server.tournaments.scoring import POINT, places_of


class Result(NamedTuple):
    """How a tournament ended for somebody who played in it, and was not removed."""

    player: str | None
    name: str
    face: Face | None
    banned: bool
    place: int  # as stored, which still counts the removed and the banned
    points: int
    durak: bool


def results_of(connection: Connection, code: str) -> list[Result]:
    """The best first. Empty until it has finished, and if it was called off."""
    return _results(connection, tournaments.c.code == code).get(code, [])


def results_of_season(connection: Connection, season: str) -> dict[str, list[Result]]:
    """By the code of each finished tournament."""
    return _results(connection, tournaments.c.season == season)


def podium_of(results: Sequence[Result]) -> list[PodiumPlace]:
    """The first three places, without the banned, the evening's durak, and anybody who has no points."""
    shown = [result for result in results if not result.banned]
    return [
        PodiumPlace(result.player, result.name, place, result.points / POINT)
        for result, place in zip(shown, places_of([result.place for result in shown]), strict=True)
        if place <= PODIUM and result.points and not (result.durak and place > 1)
    ]


def _results(connection: Connection, which: ColumnElement[bool]) -> dict[str, list[Result]]:
    column, who = entrants.c, (players.c.id, players.c.name, players.c.face, players.c.banned)
    query = (
        select(column.tournament, *who, column.place, column.points, column.durak)
        .join(tournaments, tournaments.c.code == column.tournament)
        .outerjoin(players, players.c.id == column.player)
        .where(which, WAS_PLAYED, column.place.is_not(None), column.status != "removed")
    )
    results: dict[str, list[Result]] = {}
    for code, player, name, face, banned, *figures in connection.execute(query.order_by(column.place, column.number)):
        results.setdefault(code, []).append(Result(player, name or "", face, bool(banned), *figures))
    return results
