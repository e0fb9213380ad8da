"""A site's public games as JSON Lines, read a few at a time so that no transaction lasts and nothing piles up."""

import math
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, false, func, select, tuple_

from durak.protocol.downloads import MonthOfGames
from durak.server.db.schema.games import games
from durak.server.games.recording import record_of_game
from durak.server.games.store import StoredGame, load_games

_is_public = games.c.private == false()


class Cursor(NamedTuple):
    """How far an export has come, and when it ends. Times are seconds since 1970."""

    finished_at: float
    game: str = ""
    until: float = math.inf


def next_games(connection: Connection, cursor: Cursor, most: int) -> tuple[list[StoredGame], Cursor]:
    """The oldest first, with the cursor for those after them."""
    order = games.c.finished_at, games.c.id
    query = select(games.c.id).where(_is_public, tuple_(*order) > cursor[:2], games.c.finished_at < cursor.until)
    ids = list(connection.scalars(query.order_by(*order).limit(most)))
    found = load_games(connection, ids)
    return found, Cursor(found[-1].finished_at, ids[-1], cursor.until) if found else cursor


def lines_of(found: list[StoredGame]) -> bytes:
    return "".join(record_of_game(game, one_line=True) for game in found).encode()


def whole_month(year: int, month: int) -> Cursor:
    start, end = datetime(year, month, 1, tzinfo=UTC), datetime(year + month // 12, month % 12 + 1, 1, tzinfo=UTC)
    return Cursor(start.timestamp(), until=end.timestamp())


def months(connection: Connection) -> Iterator[MonthOfGames]:
    """Those that have games, the latest first."""
    before = math.inf
    latest = select(func.max(games.c.finished_at)).where(_is_public)
    while (at := connection.scalar(latest.where(games.c.finished_at < before))) is not None:
        day = datetime.fromtimestamp(int(at), UTC)
        before, _, end = whole_month(day.year, day.month)
        count = select(func.count()).where(_is_public, games.c.finished_at >= before, games.c.finished_at < end)
        yield MonthOfGames(f"{day:%Y-%m}", connection.execute(count).scalar_one())
