"""Reads many tournaments at once: for Home, the archive, a profile and a season."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, FromClause, Row, Select, and_, exists, func, or_, select

from durak.protocol.tournaments import TournamentList, TournamentSummary
from durak.server.db.schema.tournaments import co_organisers, entrants, tournaments
from durak.server.tournaments import store, times
from durak.server.tournaments.store import IS_SHOWN, IS_UNFINISHED
from durak.server.web.paging import PAGE
from durak.table import wire_settings

LISTED_SECONDS = 24 * 3600  # while one with no start time waits for its first round

_WHEN = func.coalesce(tournaments.c.starts_at, tournaments.c.created_at)
_IS_PUBLIC = and_(~tournaments.c.private, ~store.IS_HIDDEN)
WAS_PLAYED = and_(tournaments.c.phase == "finished", tournaments.c.round > 0)


def involves(player: str) -> ColumnElement[bool]:
    """Whether the player has entered a tournament, or organises it."""
    entered = select(entrants.c.tournament).where(
        entrants.c.player == player, or_(entrants.c.seated, entrants.c.status == "entered")
    )
    organised = select(tournaments.c.code).where(tournaments.c.organiser == player).correlate(None)
    shared = select(co_organisers.c.tournament).where(co_organisers.c.player == player)
    return tournaments.c.code.in_(entered.union(organised, shared))


def takes_part(connection: Connection, code: str, player: str) -> bool:
    return bool(connection.scalar(select(exists().where(tournaments.c.code == code, involves(player)))))


def unfinished_codes(connection: Connection, player: str) -> list[str]:
    return list(connection.scalars(select(tournaments.c.code).where(involves(player), IS_UNFINISHED)))


def current(connection: Connection, player: str | None, now: float) -> TournamentList:
    """The player's own unfinished tournaments, and then the listed ones. In each part the nearest in time is first."""
    column = tournaments.c
    listed = and_(_IS_PUBLIC, or_(column.starts_at.is_not(None), column.phase_at > now - LISTED_SECONDS))
    query = _summaries(player).where(IS_UNFINISHED).order_by(func.abs(_WHEN - now), column.code).limit(PAGE)
    own = connection.execute(query.where(involves(player))).all() if player else []
    others = connection.execute(query.where(listed, column.code.not_in([row.code for row in own]))).all()
    return TournamentList([_summary(row, player) for row in (*own, *others)])


def archive(connection: Connection, player: str | None, skip: int) -> TournamentList:
    """The finished ones that are listed, or the player's own."""
    shown = or_(_IS_PUBLIC, involves(player)) if player else _IS_PUBLIC
    return _page(connection, _summaries(player).where(WAS_PLAYED, shown), player, skip)


def of_player(connection: Connection, player: str, private_too: bool, skip: int) -> TournamentList:
    """For a profile: those that have begun."""
    query = _summaries(player).where(involves(player), tournaments.c.round > 0)
    return _page(connection, query if private_too else query.where(~tournaments.c.private), player, skip)


def of_season(connection: Connection, season: str, player: str | None) -> list[TournamentSummary]:
    """The earliest first, without those that were called off."""
    query = _summaries(player).where(tournaments.c.season == season, or_(IS_UNFINISHED, WAS_PLAYED))
    order = func.coalesce(tournaments.c.starts_at, tournaments.c.phase_at), tournaments.c.code
    return [_summary(row, player) for row in connection.execute(query.order_by(*order))]


def _page(connection: Connection, query: Select[Any], player: str | None, skip: int) -> TournamentList:
    """The latest first."""
    rows: Sequence[Row[Any]] = connection.execute(
        query.order_by(_WHEN.desc(), tournaments.c.code).offset(skip).limit(PAGE + 1)
    ).all()
    return TournamentList([_summary(row, player) for row in rows[:PAGE]], more=len(rows) > PAGE)


def _summaries(player: str | None) -> Select[Any]:
    own, here = entrants.alias("own"), entrants.c.tournament == tournaments.c.code
    placed = select(func.count()).where(here, _has_place(entrants))
    shares = exists().where(co_organisers.c.tournament == tournaments.c.code, co_organisers.c.player == (player or ""))
    return select(
        tournaments,
        store.IS_HIDDEN.label("hidden"),
        select(func.count()).where(here, IS_SHOWN).scalar_subquery().label("entrants"),
        placed.scalar_subquery().label("placed"),
        placed.where(entrants.c.place < own.c.place).scalar_subquery().label("ahead"),
        _has_place(own).label("has_place"),
        shares.label("co_organises"),
        own.c.status,
        own.c.durak,
    ).outerjoin(own, and_(own.c.tournament == tournaments.c.code, own.c.player == (player or "")))


def _has_place(entries: FromClause) -> ColumnElement[bool]:
    return and_(entries.c.place.is_not(None), entries.c.status != "removed", ~store.is_banned(entries.c.player))


def _summary(row: Row[Any], player: str | None) -> TournamentSummary:
    finished = row.phase == "finished"
    has_place = finished and bool(row.has_place)
    return TournamentSummary(
        code=row.code,
        name=store.texts_of(row)[0],
        settings=wire_settings(store.settings_of(row)),
        status=store.status_of(row.phase),
        round=row.round,
        rounds=row.rounds,
        entrants=row.entrants,
        placed=row.placed if finished else 0,
        created_at=row.created_at,
        starts_at=times.iso(row.starts_at),
        entered=row.status == "entered",
        organises=player is not None and (row.organiser == player or bool(row.co_organises)),
        is_organiser=player is not None and row.organiser == player,
        place=row.ahead + 1 if has_place else None,
        durak=has_place and row.durak and row.ahead > 0,
    )
