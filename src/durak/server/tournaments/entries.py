"""Entering a tournament and leaving it. Each function is one transaction."""

from sqlalchemy import ColumnElement, Connection, and_, func, select

from durak.protocol.bots import is_bot_account
from durak.protocol.errors import Refused
from durak.protocol.tournaments import MOST_ENTRANTS
from durak.server.db.schema.tournaments import entrants, tournament_tables
from durak.server.players import Player, blocks_of, may_act_on
from durak.server.tournaments import organisers, store

MOST_EVER_ENTERED = 2 * MOST_ENTRANTS  # with those who have withdrawn since


def join(connection: Connection, code: str, player: Player) -> None:
    row = store.locked_unfinished(connection, code)
    if is_bot_account(player.id) and not row.allow_bots:
        raise Refused("no_bots")
    entry = _entry(code, player.id)
    status = connection.scalar(select(entrants.c.status).where(entry))
    if status == "removed":
        raise Refused("removed_from_tournament")
    if status == "entered":
        return
    if row.organiser in blocks_of(connection, player.id).blocked_by:
        raise Refused("tournament_closed")
    totals = select(func.count().filter(store.IS_ACTIVE), func.count(), func.max(entrants.c.number))
    active, ever, last_number = connection.execute(totals.where(entrants.c.tournament == code)).one()
    if active >= MOST_ENTRANTS or (status is None and ever >= MOST_EVER_ENTERED):
        raise Refused("tournament_full")
    if status == "withdrawn":
        connection.execute(entrants.update().where(entry).values(status="entered", no_shows=0))
    else:
        new = {"tournament": code, "number": (last_number or 0) + 1, "player": player.id, "status": "entered"}
        connection.execute(entrants.insert(), new | {"seated": False, "no_shows": 0, "durak": False})


def check_in(connection: Connection, code: str, player: Player, now: float) -> None:
    store.locked_unfinished(connection, code)
    entered = entrants.update().where(_entry(code, player.id), entrants.c.status == "entered")
    if not connection.execute(entered.values(checked_in_at=now)).rowcount:
        raise Refused("not_entered")


def withdraw(connection: Connection, code: str, player: Player) -> None:
    store.locked_unfinished(connection, code)
    give_up(connection, code, player.id)


def give_up(connection: Connection, code: str, player: str) -> None:
    """Their later rounds. A game that has begun still counts."""
    entered = and_(_entry(code, player), entrants.c.status == "entered")
    connection.execute(entrants.delete().where(entered, ~entrants.c.seated))
    connection.execute(entrants.update().where(entered).values(status="withdrawn"))


def remove(connection: Connection, code: str, by: Player, player: str, now: float) -> str | None:
    """For good. Returns the room in which they are playing, if any."""
    as_staff = organisers.authorise(connection, store.locked_unfinished(connection, code), by, "remove", now)
    removal = entrants.update().where(_entry(code, player)).values(status="removed")
    if not player.isalnum() or not connection.execute(removal).rowcount:
        raise Refused("player_not_found")
    if as_staff and not may_act_on(connection, by.id, player):
        raise Refused("not_organiser", "A moderator can't remove staff from somebody else's tournament.")
    return room_of(connection, code, player)


def room_of(connection: Connection, code: str, player: str) -> str | None:
    """Their table, until its game is over."""
    number = connection.scalar(select(entrants.c.number).where(_entry(code, player)))
    playing = store.tables_of(connection, code, tournament_tables.c.finishes.is_(None)) if number else []
    return next((stored.room for stored in playing if number in stored.table.seats), None)


def _entry(code: str, player: str) -> ColumnElement[bool]:
    return and_(entrants.c.tournament == code, entrants.c.player == player)
