"""How much a site is used, day by day in UTC."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, func, select

from durak.protocol.moderation import Day
from durak.server.db.schema.games import game_players, games
from durak.server.db.schema.players import players

DAY = 24 * 3600


def by_day(connection: Connection, days: int, now: float) -> list[Day]:
    """The oldest first, up to today."""
    first = int(now // DAY) - days + 1

    def counts(query: Select[Any], time: ColumnElement[float]) -> dict[int, int]:
        day = func.floor(time / DAY).label("day")
        rows = connection.execute(query.add_columns(day).where(time >= first * DAY).group_by("day"))
        return {int(number): count for count, number in rows}

    seats = game_players.c
    came_back = select(func.count(seats.player.distinct())).join_from(
        game_players, players, players.c.id == seats.player
    )
    came_back = came_back.where(players.c.created_at < func.floor(seats.finished_at / DAY) * DAY)
    columns = [
        counts(select(func.count()), players.c.created_at),
        counts(came_back, seats.finished_at),
        counts(select(func.count()), games.c.finished_at),
    ]
    return [
        Day(datetime.fromtimestamp(day * DAY, UTC).date().isoformat(), *(column.get(day, 0) for column in columns))
        for day in range(first, first + days)
    ]
