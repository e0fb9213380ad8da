"""The tables that were opened in a group: the message of each, and the group's tally of duraks."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, exists, func, select

from durak.locales.messages import translate
from durak.protocol.bots import is_bot_account
from durak.protocol.errors import Refused
from durak.server import rooms, tournaments
from durak.server.db.database import Database
from durak.server.db.schema.games import game_players
from durak.server.db.schema.players import players
from durak.server.db.schema.rooms import rooms as stored_rooms
from durak.server.db.schema.rooms import seats
from durak.server.db.schema.telegram import telegram_results, telegram_tables
from durak.server.events import TableChanged
from durak.server.telegram.outbox import Place, Post, words
from durak.table import Outcome

TALLY_SHOWN = 20

_column = telegram_tables.c


def add(connection: Connection, room: str, place: Place, language: str) -> None:
    row = {"room": room, "language": language, "revision": 1, "shown": 0}
    connection.execute(telegram_tables.insert(), row | place._asdict())


def find(connection: Connection, room: str) -> Row[Any] | None:
    return connection.execute(select(telegram_tables).where(_column.room == room)).first()


def note_change(connection: Connection, event: TableChanged) -> None:
    _revise(connection, _column.room == event.room)


def note_outcome(connection: Connection, outcome: Outcome) -> None:
    if (chat := connection.scalar(select(_column.chat).where(_column.room == outcome.room))) is None:
        return
    _revise(connection, _column.room == outcome.room, game=outcome.game)
    lost = {seat.player: seat.lost for number, seat in enumerate(outcome.seats) if number not in outcome.absent}
    # A profile that was deleted during the game must not come back as a row.
    people = connection.scalars(select(players.c.id).where(players.c.id.in_([each for each in lost if each]))).all()
    if people and outcome.among_people:
        rows = [{"player": player, "lost": lost[player]} for player in people]
        connection.execute(telegram_results.insert().values(game=outcome.game, chat=chat), rows)


async def note_new_name(database: Database, player: str) -> None:
    seated = _column.room.in_(select(seats.c.room).where(seats.c.player == player))
    played = _column.game.in_(select(game_players.c.game).where(game_players.c.player == player))
    with suppress(Refused):
        await database.write(_revise, seated | played)


def out_of_date(connection: Connection) -> Sequence[Row[Any]]:
    return connection.execute(select(telegram_tables).where(_column.shown < _column.revision)).all()


def note_shown(connection: Connection, table: Row[Any], message: int | None) -> None:
    same_chat = (_column.room == table.room) & (_column.chat == table.chat)  # or it has migrated meanwhile
    connection.execute(telegram_tables.update().where(same_chat).values(shown=table.revision, message=message))


def post_of(connection: Connection, table: Row[Any], now: float) -> Post:
    """Who sits there and who lost the latest game. Once the table has closed, who played that game."""
    language = table.language
    played = _players_of(connection, table.game, language)
    duraks = ", ".join(name for name, lost in played if lost)
    result = [words(language, "durak", names=duraks) if duraks else words(language, "draw")] if played else []
    try:
        room = rooms.find_room(connection, table.room, now)
    except Refused:
        names = [words(language, "played", names=", ".join(name for name, _ in played))] if played else []
        return Post("\n".join([words(language, "closed"), *names, *result]))
    seated = select(players.c.id, players.c.name).join(seats, seats.c.player == players.c.id)
    rows = connection.execute(seated.where(seats.c.room == table.room))
    names = sorted(row.name for row in rows if row.name and not is_bot_account(row.id))
    names += [words(language, "bot")] * room.bots
    lines = [
        words(language, "table", rules=translate(language, f"presets.preset.{room.settings.preset}")),
        words(language, "seated", names=", ".join(names)),
    ]
    if room.status == "playing":
        lines.append(words(language, "playing"))
    elif room.free_seats:
        lines.append(words(language, "free", count=room.free_seats))
    button = "join" if room.status == "waiting" and room.free_seats else "open"
    return Post("\n".join([*lines, *result]), words(language, button), f"/r/{table.room}")


def tally(connection: Connection, chat: int, language: str) -> Post:
    """Of this group's games among people, with whoever was the durak most often first."""
    results = telegram_results.c
    duraks, games = func.count().filter(results.lost).label("duraks"), func.count().label("games")
    query = select(players.c.name, duraks, games).join(telegram_results, results.player == players.c.id)
    query = query.where(results.chat == chat, ~players.c.banned).group_by(players.c.id)
    rows = connection.execute(query.order_by(duraks.desc(), games, players.c.name).limit(TALLY_SHOWN)).all()
    places = tournaments.places_of([row.duraks for row in rows])
    lines = [words(language, "top.line", place=place, **row._asdict()) for place, row in zip(places, rows, strict=True)]
    return Post("\n".join([words(language, "top" if rows else "top.empty"), *lines]))


def delete_closed(connection: Connection, _now: float) -> int:
    return connection.execute(
        telegram_tables.delete().where(~exists().where(stored_rooms.c.code == _column.room))
    ).rowcount


def _revise(connection: Connection, /, which: ColumnElement[bool], **values: object) -> None:
    connection.execute(telegram_tables.update().where(which).values(revision=_column.revision + 1, **values))


def _players_of(connection: Connection, game: str | None, language: str) -> list[tuple[str, bool]]:
    """Each seat's name, and whether it lost. A deleted or banned player has no name to show."""
    seat = game_players.c
    query = select(players.c.name, seat.bot, seat.lost).select_from(game_players).where(seat.game == game)
    rows = connection.execute(query.outerjoin(players, players.c.id == seat.player).order_by(seat.seat))
    return [(row.name or words(language, "bot" if row.bot else "gone"), row.lost) for row in rows]
