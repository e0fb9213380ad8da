"""The ladder's ratings. They move only in the games that `pairing` arranges, so no bot chooses its opponents."""

from typing import Any

from openskill.models import BradleyTerryFull
from sqlalchemy import Connection, Row, select

from durak.protocol.bots import Ladder, LadderEntrant, is_bot_account
from durak.server.db.schema.bot_accounts import ladder
from durak.server.db.schema.players import players
from durak.table import CalledOff, Outcome

MODEL = BradleyTerryFull()
FIRST_RATING = 1500
POINTS = 30  # for one unit of the model's skill, which makes a difference of ratings read about like Elo's
MOST_SHOWN = 100
CAUTIOUS = ladder.c.mu - 2 * ladder.c.sigma


def figures(row: Row[Any]) -> tuple[int, int, int]:
    """The fields of a `LadderRating`."""
    return round(FIRST_RATING + POINTS * (row.mu - MODEL.mu)), round(2 * POINTS * row.sigma), row.games


def standings(connection: Connection) -> Ladder:
    query = select(ladder, players.c.name).outerjoin(players, players.c.id == ladder.c.player)
    query = query.where(ladder.c.games > 0, ladder.c.player.is_(None) | ~players.c.banned)
    rows = connection.execute(query.order_by(CAUTIOUS.desc(), ladder.c.entrant).limit(MOST_SHOWN))
    return Ladder([LadderEntrant(*figures(row), row.player, row.name or row.entrant) for row in rows])


def count_game(connection: Connection, outcome: Outcome) -> None:
    if not any(is_bot_account(seat.player) for seat in outcome.seats) or not _free_table(connection, outcome.room):
        return
    entrants = [seat.player or seat.bot for seat in outcome.seats]
    query = select(ladder).where(ladder.c.entrant.in_(entrants)).order_by(ladder.c.entrant).with_for_update()
    rows = {row.entrant: row for row in connection.execute(query)}
    if len(rows) < len(entrants):  # one has deleted its profile
        return
    sides = [[MODEL.rating(rows[entrant].mu, rows[entrant].sigma)] for entrant in entrants]
    rated = MODEL.rate(sides, ranks=[seat.place for seat in outcome.seats])
    for entrant, [skill] in zip(entrants, rated, strict=True):
        own = ladder.update().where(ladder.c.entrant == entrant)
        connection.execute(own.values(mu=skill.mu, sigma=skill.sigma, games=ladder.c.games + 1))


def call_off(connection: Connection, table: CalledOff) -> None:
    if any(map(is_bot_account, [*table.came, *table.no_shows])):
        _free_table(connection, table.room)


def _free_table(connection: Connection, room: str) -> bool:
    """Says whether it was the ladder's. A rematch there no longer is."""
    return connection.execute(ladder.update().where(ladder.c.room == room).values(room=None)).rowcount > 0
