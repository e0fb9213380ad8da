"""Reads seasons: one with its table, or a list."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs
from sqlalchemy import ColumnElement, Connection, Row, Select, exists, func, or_, select

from durak.protocol import seasons as p
from durak.protocol.errors import Refused
from durak.server import tournaments as evenings
from durak.server.db.schema.players import players
from durak.server.db.schema.seasons import season_totals, seasons
from durak.server.db.schema.tournaments import tournaments
from durak.server.players import Player
from durak.server.seasons import scoring
from durak.server.tournaments import POINT, SEASON_IS_HIDDEN, SEASON_IS_LISTED
from durak.server.web.paging import PAGE

RACERS = 6  # more lines than this can't be told apart on a phone

_PLAYED = select(func.count()).where(tournaments.c.season == seasons.c.code, evenings.WAS_PLAYED).scalar_subquery()
_LAST_NEWS = select(func.max(tournaments.c.phase_at)).where(tournaments.c.season == seasons.c.code).scalar_subquery()
_seasons = select(seasons, SEASON_IS_HIDDEN.label("hidden"), SEASON_IS_LISTED.label("listed"), _PLAYED.label("played"))


def find(connection: Connection, code: str) -> Row[Any]:
    named = _seasons.add_columns(players.c.name.label("maker_name")).outerjoin(players, players.c.id == seasons.c.maker)
    if (row := connection.execute(named.where(seasons.c.code == code)).first()) is None:
        raise Refused("season_not_found")
    return row


def title_of(connection: Connection, code: str) -> evenings.Title:
    row = find(connection, code)
    return evenings.Title(_name_of(row), "", row.maker, not row.listed, None)


def takes_part(connection: Connection, code: str, player: str) -> bool:
    return bool(connection.scalar(select(exists().where(seasons.c.code == code, _involves(player)))))


def page(connection: Connection, code: str, reader: Player | None) -> p.Season:
    row, me = find(connection, code), reader.id if reader else None
    summaries, results = evenings.of_season(connection, code, me), evenings.results_of_season(connection, code)
    played = [each.code for each in summaries if each.status == "finished"]
    results = {each: results.get(each, []) for each in played}  # one may have finished between the two queries
    earned = scoring.points_by_player(results)
    totals = scoring.totals(results, row.best) if row.ended_at is None else _final_totals(connection, code)
    shown = [total for total in totals if not total.banned]
    places = evenings.places_of([total.points for total in shown])
    standings = [
        _standing(total, place, earned.get(total.player or "", {})) for total, place in zip(shown, places, strict=True)
    ]
    racers = [each.player for index, each in enumerate(shown) if each.player and (index < RACERS or each.player == me)]
    return p.Season(
        code=code,
        name=_name_of(row),
        maker=row.maker,
        maker_name=row.maker_name or "",
        best=row.best,
        ended=row.ended_at is not None,
        listed=bool(row.listed),
        can_run=reader is not None and (reader.is_staff or reader.id == row.maker),
        tournaments=[
            p.SeasonEvening(**structs.asdict(each), podium=evenings.podium_of(results.get(each.code, [])))
            for each in summaries
        ],
        standings=standings,
        race=[_race_line(player, earned.get(player, {}), played, row.best) for player in racers],
    )


def running(connection: Connection, player: str | None, skip: int) -> p.SeasonList:
    """The player's own and then the listed ones, each with the liveliest first."""
    order = [_involves(player).desc()] if player else []
    query = _seasons.where(seasons.c.ended_at.is_(None), _is_shown(player))
    return _page(
        connection, query.order_by(*order, func.coalesce(_LAST_NEWS, seasons.c.created_at).desc()), player, skip
    )


def archive(connection: Connection, player: str | None, skip: int) -> p.SeasonList:
    query = _seasons.where(seasons.c.ended_at.is_not(None), _PLAYED > 0, _is_shown(player))
    return _page(connection, query.order_by(seasons.c.ended_at.desc()), player, skip)


def podiums(connection: Connection, player: str, private_too: bool, skip: int) -> p.SeasonList:
    """The ended seasons in which the player has one of the first three places, the latest first."""
    own, other = season_totals.alias("own"), season_totals.c
    better = other.season == own.c.season, other.points > own.c.points, ~evenings.is_banned(other.player)
    place = select(func.count() + 1).where(*better).scalar_subquery()
    query = _seasons.add_columns(place.label("place")).join(own, own.c.season == seasons.c.code)
    query = query.where(own.c.player == player, own.c.points > 0, ~evenings.is_banned(own.c.player), place <= p.PODIUM)
    query = query if private_too else query.where(SEASON_IS_LISTED)
    return _page(connection, query.order_by(seasons.c.ended_at.desc()), player, skip)


def _name_of(row: Row[Any]) -> str:
    return "" if row.hidden else str(row.name)


def _involves(player: str) -> ColumnElement[bool]:
    attended = select(tournaments.c.season).where(tournaments.c.season.is_not(None), evenings.involves(player))
    return or_(func.coalesce(seasons.c.maker, "") == player, seasons.c.code.in_(attended))


def _is_shown(player: str | None) -> ColumnElement[bool]:
    return or_(SEASON_IS_LISTED, _involves(player)) if player else SEASON_IS_LISTED


def _page(connection: Connection, query: Select[Any], player: str | None, skip: int) -> p.SeasonList:
    rows = connection.execute(query.order_by(seasons.c.code).offset(skip).limit(PAGE + 1)).all()
    summaries = [
        p.SeasonSummary(
            code=row.code,
            name=_name_of(row),
            ended_at=row.ended_at,
            played=row.played,
            own=player is not None and row.maker == player,
            place=getattr(row, "place", None),
        )
        for row in rows[:PAGE]
    ]
    return p.SeasonList(summaries, more=len(rows) > PAGE)


def _final_totals(connection: Connection, code: str) -> list[scoring.Total]:
    who = players.c.id, players.c.name, players.c.face, players.c.banned
    query = select(*who, season_totals.c.points).select_from(season_totals)
    query = query.outerjoin(players, players.c.id == season_totals.c.player).where(season_totals.c.season == code)
    return [
        scoring.Total(player, name or "", face, bool(banned), points)
        for player, name, face, banned, points in connection.execute(query.order_by(season_totals.c.number))
    ]


def _standing(total: scoring.Total, place: int, earned: dict[str, int]) -> p.SeasonStanding:
    by_evening = {code: points / POINT for code, points in earned.items()}
    return p.SeasonStanding(total.player, total.name, place, total.points / POINT, total.face, by_evening)


def _race_line(player: str, earned: dict[str, int], played: Sequence[str], best: int | None) -> p.RaceLine:
    totals = scoring.running_totals((earned.get(code, 0) for code in played), best)
    return p.RaceLine(player, [total / POINT for total in totals])
