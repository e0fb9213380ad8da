"""Making a season, changing it and ending it. Each function is one transaction."""

from msgspec import UNSET
from sqlalchemy import Connection, exists, select

from durak.protocol.errors import Refused
from durak.protocol.seasons import NewSeason, SeasonChanges
from durak.server import players, site
from durak.server import tournaments as evenings
from durak.server.db.locks import lock
from durak.server.db.schema.seasons import season_totals, seasons
from durak.server.db.schema.tournaments import tournaments
from durak.server.events import Events
from durak.server.seasons import scoring

EMPTY_KEPT_SECONDS = 90 * 24 * 3600


def create(connection: Connection, by: players.Player, plan: NewSeason, now: float) -> str:
    if plan.request_id:
        lock(connection, f"organiser:{by.id}")
        if made := connection.scalar(select(seasons.c.code).filter_by(maker=by.id, request_id=plan.request_id)):
            return str(made)
    players.refuse_if_muted(connection, by.id, now)
    code = evenings.free_code(connection)
    row = {"code": code, "name": plan.name, "maker": by.id, "best": plan.best, "request_id": plan.request_id}
    connection.execute(seasons.insert(), row | {"created_at": now})
    return code


def change(connection: Connection, code: str, by: players.Player, changes: SeasonChanges, now: float) -> None:
    row = evenings.running_season(connection, code, by)
    _log_if_staff(connection, code, by, now)
    if changes.name is not UNSET and changes.name != row.name:
        if row.moderated and not by.is_staff:
            raise Refused("title_locked")
        players.refuse_if_muted(connection, by.id, now)
        _update(connection, code, name=changes.name)
    if changes.best is not UNSET:
        _update(connection, code, best=changes.best)


def add(connection: Connection, code: str, by: players.Player, tournament: str, now: float) -> None:
    evenings.set_season(connection, tournament, by, code)
    evenings.running_season(connection, code, by)  # also if it was in the season already
    _log_if_staff(connection, code, by, now)


def remove(connection: Connection, code: str, by: players.Player, tournament: str, now: float) -> None:
    if connection.scalar(select(tournaments.c.season).filter_by(code=tournament)) == code:
        evenings.set_season(connection, tournament, by, None)
    evenings.running_season(connection, code, by)
    _log_if_staff(connection, code, by, now)


def end(connection: Connection, code: str, by: players.Player, now: float) -> None:
    """Its tournaments that are still to come then stand alone."""
    row = evenings.locked_season(connection, code)
    if row.ended_at is not None and (row.maker == by.id or by.is_staff):
        return
    evenings.running_season(connection, code, by)
    if connection.scalar(
        select(exists().where(tournaments.c.season == code, tournaments.c.phase.in_(["round", "break"])))
    ):
        raise Refused("evening_in_progress")
    _log_if_staff(connection, code, by, now)
    _close(connection, code, row.best, now)


def rename(connection: Connection, code: str, name: str) -> None:
    """For staff. Its maker can no longer change the name."""
    row = evenings.locked_season(connection, code)
    _update(connection, code, name=evenings.clean_title(name), moderated=row.moderated or "renamed")


def take_down(connection: Connection, events: Events, code: str, now: float) -> None:
    """For staff. It loses its name, is no longer listed, and ends. Its tournaments stay as they are."""
    row = evenings.locked_season(connection, code)
    _update(connection, code, name="", moderated=evenings.TAKEN_DOWN)
    if row.ended_at is None:
        _close(connection, code, row.best, now)


def delete_empty(connection: Connection, now: float) -> int:
    old = select(seasons.c.code).where(
        seasons.c.created_at < now - EMPTY_KEPT_SECONDS,
        ~exists().where(tournaments.c.season == seasons.c.code),
        ~exists().where(season_totals.c.season == seasons.c.code),
    )
    return connection.execute(seasons.delete().where(seasons.c.code.in_(old))).rowcount


def _close(connection: Connection, code: str, best: int | None, now: float) -> None:
    unfinished = tournaments.c.season == code, tournaments.c.phase != "finished"
    connection.execute(tournaments.update().where(*unfinished).values(season=None))
    if totals := scoring.totals(evenings.results_of_season(connection, code), best):
        rows = [{"number": number, "player": each.player, "points": each.points} for number, each in enumerate(totals)]
        connection.execute(season_totals.insert().values(season=code), rows)
    _update(connection, code, ended_at=now)


def _update(connection: Connection, code: str, **values: object) -> None:
    connection.execute(seasons.update().where(seasons.c.code == code).values(**values))


def _log_if_staff(connection: Connection, code: str, by: players.Player, now: float) -> None:
    if connection.scalar(select(seasons.c.maker).filter_by(code=code)) != by.id:
        site.log_action(connection, by.id, "run_season", now, detail=code)
