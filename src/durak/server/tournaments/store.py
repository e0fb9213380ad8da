"""Reads tournaments. `entries` and `rounds` change them."""

from typing import Any, Literal, NamedTuple

from msgspec import json
from sqlalchemy import ColumnElement, Connection, Row, Select, and_, exists, func, or_, select

from durak.protocol.errors import Refused
from durak.protocol.tournaments import TournamentList, TournamentStatus, TournamentSummary
from durak.server.db.locks import lock
from durak.server.db.schema.players import players
from durak.server.db.schema.tournaments import entrants, tournament_tables, tournaments
from durak.server.tournaments.scoring import Finish, Table
from durak.table.events import Settings
from durak.table.table_views import wire_settings

Phase = Literal["waiting", "round", "break", "finished"]

PAGE = 20
LISTED_SECONDS = 24 * 3600  # while it waits for its first round

# Whoever leaves before their first round is not shown, and neither is a profile deleted by then.
IS_ACTIVE = and_(entrants.c.status == "entered", entrants.c.player.is_not(None))
IS_SHOWN = or_(IS_ACTIVE, entrants.c.seated)

_decode_seats = json.Decoder(list[int | None]).decode
_decode_finishes = json.Decoder(list[Finish]).decode


class Entrant(NamedTuple):
    number: int
    player: str | None
    name: str
    status: Literal["entered", "withdrawn", "removed"]

    @property
    def active(self) -> bool:
        """Whether they are to be seated in the next round."""
        return self.status == "entered" and self.player is not None


class StoredTable(NamedTuple):
    number: int
    room: str
    game: str | None
    table: Table


class Stored(NamedTuple):
    row: Row[Any]
    entrants: list[Entrant]
    tables: list[StoredTable]


def status_of(phase: Phase) -> TournamentStatus:
    return phase if phase == "waiting" or phase == "finished" else "playing"


def settings_of(row: Row[Any]) -> Settings:
    return json.decode(row.settings, type=Settings)


def find(connection: Connection, code: str) -> Row[Any]:
    named = select(tournaments, players.c.name.label("organiser_name"))
    named = named.outerjoin(players, players.c.id == tournaments.c.organiser)
    if (row := connection.execute(named.where(tournaments.c.code == code)).first()) is None:
        raise Refused("tournament_not_found")
    return row


def locked(connection: Connection, code: str) -> Row[Any]:
    """Every change begins with this, so that servers take turns."""
    lock(connection, f"tournament:{code}")
    return find(connection, code)


def load(connection: Connection, code: str) -> Stored:
    # Each query may see a later commit than the one before. In this order, every entrant at a table is known.
    row = find(connection, code)
    tables = tables_of(connection, code, tournament_tables.c.round <= row.round)
    return Stored(row, entrants_of(connection, code), tables)


def entrants_of(connection: Connection, code: str) -> list[Entrant]:
    named = select(entrants.c.number, entrants.c.status, players.c.id, players.c.name)
    named = named.outerjoin(players, players.c.id == entrants.c.player).where(entrants.c.tournament == code, IS_SHOWN)
    return [
        Entrant(number, player, name or "", status)
        for number, status, player, name in connection.execute(named.order_by(entrants.c.number))
    ]


def tables_of(connection: Connection, code: str, *conditions: ColumnElement[bool]) -> list[StoredTable]:
    column = tournament_tables.c
    query = select(tournament_tables).where(column.tournament == code, *conditions)
    return [
        StoredTable(
            row.number,
            row.room,
            row.game,
            Table(row.round, _decode_seats(row.seats), row.teams, row.finishes and _decode_finishes(row.finishes)),
        )
        for row in connection.execute(query.order_by(column.round, column.number))
    ]


def round_of(connection: Connection, code: str, number: int) -> list[StoredTable]:
    return tables_of(connection, code, tournament_tables.c.round == number)


def is_known(connection: Connection, code: str) -> bool:
    return bool(connection.scalar(select(exists().where(tournaments.c.code == code))))


def takes_part(connection: Connection, code: str, player: str) -> bool:
    return bool(connection.scalar(select(exists().where(tournaments.c.code == code, _involves(player)))))


def unfinished_codes(connection: Connection, player: str) -> list[str]:
    return list(connection.scalars(select(tournaments.c.code).where(_involves(player), _is_unfinished())))


def current(connection: Connection, player: str | None, now: float) -> TournamentList:
    """The player's own unfinished tournaments, and then the listed ones."""
    column = tournaments.c
    listed = and_(~column.private, column.phase_at > now - LISTED_SECONDS)
    query = _summaries(player).where(_is_unfinished()).order_by(column.created_at.desc()).limit(PAGE)
    own = connection.execute(query.where(_involves(player))).all() if player else []
    others = connection.execute(query.where(listed, column.code.not_in([row.code for row in own]))).all()
    return TournamentList([_summary(row, player) for row in (*own, *others)])


def of_player(connection: Connection, player: str, private_too: bool, skip: int) -> TournamentList:
    """For a profile: those that have begun, the latest first."""
    query = _summaries(player).where(_involves(player), tournaments.c.round > 0)
    if not private_too:
        query = query.where(~tournaments.c.private)
    rows = connection.execute(query.order_by(tournaments.c.created_at.desc()).offset(skip).limit(PAGE + 1)).all()
    return TournamentList([_summary(row, player) for row in rows[:PAGE]], more=len(rows) > PAGE)


def _is_unfinished() -> ColumnElement[bool]:
    return tournaments.c.phase.in_(["waiting", "round", "break"])  # unlike !=, this uses the index


def _involves(player: str) -> ColumnElement[bool]:
    entered = select(entrants.c.tournament).where(entrants.c.player == player, IS_SHOWN)
    organised = select(tournaments.c.code).where(tournaments.c.organiser == player).correlate(None)
    return tournaments.c.code.in_(entered.union(organised))


def _summaries(player: str | None) -> Select[Any]:
    own = entrants.alias("own")
    count = select(func.count()).where(entrants.c.tournament == tournaments.c.code, IS_SHOWN).scalar_subquery()
    query = select(tournaments, count.label("entrants"), own.c.status, own.c.place, own.c.durak)
    return query.outerjoin(own, and_(own.c.tournament == tournaments.c.code, own.c.player == (player or "")))


def _summary(row: Row[Any], player: str | None) -> TournamentSummary:
    return TournamentSummary(
        code=row.code,
        name=row.name,
        settings=wire_settings(settings_of(row)),
        status=status_of(row.phase),
        round=row.round,
        rounds=row.rounds,
        entrants=row.entrants,
        created_at=row.created_at,
        entered=row.status == "entered",
        organises=player is not None and row.organiser == player,
        place=row.place if row.phase == "finished" else None,
        durak=row.phase == "finished" and bool(row.durak),
    )
