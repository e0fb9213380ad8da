"""Reads one tournament. `plans`, `entries` and `rounds` change it, and `lists` reads many."""

from typing import Any, Literal, NamedTuple

from msgspec import json
from sqlalchemy import ColumnElement, Connection, Row, and_, exists, func, or_, select

from durak.protocol.errors import Refused
from durak.protocol.http import Face
from durak.protocol.tournaments import Organiser, TournamentStatus
from durak.server.db.locks import lock
from durak.server.db.schema.players import players
from durak.server.db.schema.seasons import seasons
from durak.server.db.schema.tournaments import co_organisers, entrants, tournament_tables, tournaments
from durak.server.rooms import new_code, room_exists
from durak.server.tournaments.scoring import Finish, Table
from durak.table import Settings

Phase = Literal["waiting", "round", "break", "finished"]

TAKEN_DOWN = "taken down"

_banned, _evenings = players.alias("banned"), tournaments.alias("evenings")


def is_banned(player: ColumnElement[str]) -> ColumnElement[bool]:
    """Bans are looked up at each reading, so none is missed, and lifting one brings everything back."""
    return exists().where(_banned.c.id == player, _banned.c.banned).correlate_except(_banned)


IS_ACTIVE = and_(entrants.c.status == "entered", entrants.c.player.is_not(None), ~is_banned(entrants.c.player))
# Whoever leaves before their first round is not shown, and neither is a profile deleted or banned by then.
IS_SHOWN = or_(entrants.c.seated, IS_ACTIVE)
IS_UNFINISHED = tournaments.c.phase.in_(["waiting", "round", "break"])  # unlike !=, this uses the index
IS_HIDDEN = or_(is_banned(tournaments.c.organiser), is_banned(tournaments.c.writer))  # its name and description

# A season's link leads to all of its evenings, so it is listed only if they all are.
_in_season = (
    exists()
    .where(_evenings.c.season == seasons.c.code, or_(_evenings.c.phase != "finished", _evenings.c.round > 0))
    .correlate_except(_evenings)
)
SEASON_IS_HIDDEN = or_(is_banned(seasons.c.maker), func.coalesce(seasons.c.moderated, "") == TAKEN_DOWN)
SEASON_IS_LISTED = and_(_in_season, ~_in_season.where(_evenings.c.private), ~SEASON_IS_HIDDEN)

_find = (
    select(
        tournaments,
        IS_HIDDEN.label("hidden"),
        players.c.name.label("organiser_name"),
        players.c.banned.label("organiser_banned"),
        seasons.c.name.label("season_name"),
        seasons.c.ended_at.label("season_ended_at"),
        SEASON_IS_HIDDEN.label("season_hidden"),
        SEASON_IS_LISTED.label("season_listed"),
    )
    .outerjoin(players, players.c.id == tournaments.c.organiser)
    .outerjoin(seasons, seasons.c.code == tournaments.c.season)
)
_decode_seats = json.Decoder(list[int | None]).decode
_decode_finishes = json.Decoder(list[Finish]).decode


class Entrant(NamedTuple):
    number: int
    player: str | None
    name: str
    face: Face | None
    status: Literal["entered", "withdrawn", "removed"]
    shown: bool
    banned: bool
    place: int | None  # this and the rest are as of the tournament's end
    tiebreak: float | None
    durak: bool

    @property
    def active(self) -> bool:
        """Whether they are to be seated in the next round."""
        return self.status == "entered" and self.player is not None and not self.banned

    @property
    def removed(self) -> bool:
        return self.status == "removed" or self.banned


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


def texts_of(row: Row[Any]) -> tuple[str, str]:
    """The name and the description, as they may be shown."""
    return ("", "") if row.hidden else (row.name, row.description)


def find(connection: Connection, code: str) -> Row[Any]:
    if (row := connection.execute(_find.where(tournaments.c.code == code)).first()) is None:
        raise Refused("tournament_not_found")
    return row


def locked(connection: Connection, code: str) -> Row[Any]:
    """Every change begins with this, so that servers take turns."""
    lock(connection, f"tournament:{code}")
    return find(connection, code)


def locked_unfinished(connection: Connection, code: str) -> Row[Any]:
    if (row := locked(connection, code)).phase == "finished":
        raise Refused("tournament_over")
    return row


def update(connection: Connection, code: str, /, **values: object) -> None:
    connection.execute(tournaments.update().where(tournaments.c.code == code).values(**values))


def load(connection: Connection, code: str) -> Stored:
    # Each query may see a later commit than the one before. In this order, every entrant at a table is known.
    row = find(connection, code)
    tables = tables_of(connection, code, tournament_tables.c.round <= row.round)
    return Stored(row, entrants_of(connection, code), tables)


def entrants_of(connection: Connection, code: str) -> list[Entrant]:
    named = select(entrants, players.c.id, players.c.name, players.c.face, players.c.banned, IS_SHOWN.label("shown"))
    named = named.outerjoin(players, players.c.id == entrants.c.player).where(entrants.c.tournament == code)
    return [
        Entrant(
            row.number,
            row.id,
            row.name or "",
            row.face,
            row.status,
            row.shown,
            bool(row.banned),
            row.place,
            row.tiebreak,
            row.durak,
        )
        for row in connection.execute(named.order_by(entrants.c.number))
    ]


def co_organisers_of(connection: Connection, code: str) -> list[Organiser]:
    """The first to be named comes first."""
    named = select(players.c.id, players.c.name).join(co_organisers, co_organisers.c.player == players.c.id)
    named = named.where(co_organisers.c.tournament == code, ~players.c.banned)
    return [Organiser(*row) for row in connection.execute(named.order_by(co_organisers.c.named_at, players.c.id))]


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


def is_season(connection: Connection, code: str) -> bool:
    return bool(connection.scalar(select(exists().where(seasons.c.code == code))))


def free_code(connection: Connection) -> str:
    """One that no room, tournament or season has, since the same field takes all three."""
    code = new_code()
    while is_known(connection, code) or is_season(connection, code) or room_exists(connection, code):
        code = new_code()
    return code
