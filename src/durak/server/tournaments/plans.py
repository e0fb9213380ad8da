"""A tournament before it begins: making it, changing it, and announcing next week's. Each is one transaction."""

from typing import Any

from msgspec import UNSET, json, structs
from sqlalchemy import Connection, Row, func, literal, or_, select

from durak.protocol.bots import BOT_ID_ENDING
from durak.protocol.errors import Refused
from durak.protocol.seasons import MOST_EVENINGS
from durak.protocol.tournaments import CHECK_IN_SECONDS, MOST_EMPTY_EVENINGS, NewTournament, TournamentChanges
from durak.server import players
from durak.server.db.locks import lock
from durak.server.db.schema.seasons import seasons
from durak.server.db.schema.tournaments import co_organisers, entrants, tournaments
from durak.server.events import Events, TournamentAnnounced
from durak.server.rooms import read_code
from durak.server.tournaments import organisers, store, times
from durak.table import Settings, checked_rules

UNPLAYED_KEPT_SECONDS = 30 * 24 * 3600
DELETED_AT_A_TIME = 10  # it shares a commit with moves, which must not wait long

_TEXTS = ("name", "description", "writer", "moderated")
_CHOICES = ("private", "rated", "allow_bots", "break_seconds", "rounds")
_REPEATED = (*_TEXTS, *_CHOICES, "organiser", "settings", "weekly_zone")


def create(connection: Connection, events: Events, by: players.Player, plan: NewTournament, now: float) -> str:
    if plan.request_id:
        lock(connection, f"organiser:{by.id}")
        if made := connection.scalar(select(tournaments.c.code).filter_by(organiser=by.id, request_id=plan.request_id)):
            return str(made)
    players.refuse_if_muted(connection, by.id, now)
    if plan.rated and not by.is_staff:
        raise Refused("rated_by_staff")
    values = _columns(plan) | _schedule(plan, None, now) | {"organiser": by.id, "writer": by.id}
    season = None if plan.season is None else _season_for(connection, plan.season, by.id, by)
    return _insert(connection, events, values | {"season": season, "request_id": plan.request_id}, now)


def change(
    connection: Connection, code: str, by: players.Player, events: Events, changes: TournamentChanges, now: float
) -> None:
    row = store.locked(connection, code)
    organisers.authorise(connection, row, by, "change", now)
    if row.phase != "waiting":
        raise Refused("tournament_over" if row.phase == "finished" else "tournament_begun")
    old = _plan_of(row)
    new = structs.replace(old, **{key: value for key, value in structs.asdict(changes).items() if value is not UNSET})
    if new.starts_at is None and changes.weekly_zone is UNSET:
        new.weekly_zone = None
    if new.rated and not old.rated and not by.is_staff:
        raise Refused("rated_by_staff")
    values = _columns(new) | _schedule(new, row, now)
    if (new.name, new.description) == (old.name, old.description):
        del values["name"], values["description"]  # they may be hidden only for as long as a ban lasts
    elif row.moderated and not by.is_staff:
        raise Refused("title_locked")
    elif not new.name:
        raise Refused("bad_tournament_name")
    else:
        players.refuse_if_muted(connection, by.id, now)
        values["writer"] = by.id
    store.update(connection, code, phase_at=now, **values)
    if old.allow_bots and not new.allow_bots:
        bots = entrants.c.tournament == code, entrants.c.player.endswith(BOT_ID_ENDING), entrants.c.status != "removed"
        connection.execute(entrants.delete().where(*bots))
    if new.season != old.season:
        set_season(connection, code, by, new.season)
    if new.starts_at and (values.get("starts_at", row.starts_at) != row.starts_at or old.private > new.private):
        events.emit(connection, TournamentAnnounced(code, now))


def set_season(connection: Connection, code: str, by: players.Player, season: str | None) -> None:
    """Puts a tournament into one of its organiser's seasons, or takes it out of the one that it is in."""
    row = store.locked(connection, code)
    if row.season == season:
        return
    if row.season:
        running_season(connection, row.season, by)
    store.update(connection, code, season=season and _season_for(connection, season, row.organiser, by))


def running_season(connection: Connection, code: str, by: players.Player) -> Row[Any]:
    """Every change to a season begins with this. Only its maker and the site's staff may make one."""
    row = locked_season(connection, code)
    if row.maker != by.id and not by.is_staff:
        raise Refused("not_organiser")
    if row.ended_at is not None:
        raise Refused("season_over")
    return row


def locked_season(connection: Connection, code: str) -> Row[Any]:
    lock(connection, f"season:{code}")
    if (row := connection.execute(select(seasons).filter_by(code=code)).first()) is None:
        raise Refused("season_not_found")
    return row


def repeat(connection: Connection, events: Events, row: Row[Any], now: float, *, begins: bool) -> None:
    """For a weekly evening that begins or is called off: announces the next, with a link and entrants of its own."""
    empty = 0 if begins else row.empty_evenings + 1
    if not row.weekly_zone or not row.organiser or row.organiser_banned or empty >= MOST_EMPTY_EVENINGS:
        return
    starts_at, local_start = times.next_week(row.local_start, row.weekly_zone, now)
    values = {column: getattr(row, column) for column in _REPEATED}
    values |= {"starts_at": starts_at, "local_start": local_start, "empty_evenings": empty}
    if row.season and locked_season(connection, row.season).ended_at is None and not _is_full(connection, row.season):
        values["season"] = row.season
    code = _insert(connection, events, values, now)
    named = select(literal(code), co_organisers.c.player, co_organisers.c.named_at)
    named = named.where(co_organisers.c.tournament == row.code)
    connection.execute(co_organisers.insert().from_select(["tournament", "player", "named_at"], named))
    store.update(connection, row.code, followed_by=code)


def delete_unplayed(connection: Connection, now: float) -> int:
    """Deletes a few old tournaments in which no round was played or is still to come, and says how many."""
    column = tournaments.c
    old = select(column.code).where(
        column.round == 0,
        column.phase_at < now - UNPLAYED_KEPT_SECONDS,
        or_(column.starts_at.is_(None), column.phase == "finished"),
    )
    if codes := connection.scalars(old.limit(DELETED_AT_A_TIME).with_for_update(skip_locked=True)).all():
        for table in (entrants, co_organisers):
            connection.execute(table.delete().where(table.c.tournament.in_(codes)))
        connection.execute(tournaments.update().where(column.followed_by.in_(codes)).values(followed_by=None))
        connection.execute(tournaments.delete().where(column.code.in_(codes)))
    return len(codes)


def _insert(connection: Connection, events: Events, values: dict[str, Any], now: float) -> str:
    code = store.free_code(connection)
    fresh = {"code": code, "round": 0, "phase": "waiting", "phase_at": now, "created_at": now}
    connection.execute(tournaments.insert(), values | fresh)
    if values.get("starts_at"):
        events.emit(connection, TournamentAnnounced(code, now))
    return code


def _plan_of(row: Row[Any]) -> NewTournament:
    settings, (name, description) = store.settings_of(row), store.texts_of(row)
    return NewTournament(
        name=name,
        description=description,
        starts_at=times.iso(row.starts_at),
        **{key: getattr(row, key) for key in (*_CHOICES, "weekly_zone", "season")},
        **{key: getattr(settings, key) for key in ("preset", "seats", "options", "turn_seconds")},
    )


def _columns(plan: NewTournament) -> dict[str, Any]:
    settings = Settings(plan.preset, plan.seats, plan.private, plan.options, plan.turn_seconds)
    checked_rules(settings)
    chosen = {key: getattr(plan, key) for key in ("name", "description", *_CHOICES)}
    return chosen | {"settings": json.encode(settings).decode()}


def _schedule(plan: NewTournament, before: Row[Any] | None, now: float) -> dict[str, Any]:
    """The columns about time that have to be written."""
    start, zone = None if plan.starts_at is None else times.read_start(plan.starts_at), plan.weekly_zone
    values: dict[str, Any] = {}
    # An evening that is waiting for players can be edited too, although its time has passed.
    if before is None or start != before.starts_at:
        if start is not None:
            times.check_start(start, now)
        values = {"starts_at": start, "delayed_until": None, "reminded": (start or 0) < now + CHECK_IN_SECONDS}
    if zone is not None and start is None:
        raise Refused("no_start_time")
    if values or before is None or zone != before.weekly_zone:
        local_start = None if start is None or zone is None else times.local_time(start, zone)
        values |= {"weekly_zone": zone, "local_start": local_start}
    return values


def _season_for(connection: Connection, typed: str, organiser: str | None, by: players.Player) -> str:
    """The code of that season, if it can take a tournament of this organiser."""
    try:
        code = read_code(typed)
    except Refused:
        raise Refused("season_not_found") from None
    if running_season(connection, code, by).maker != organiser:
        raise Refused("not_organiser", "A season takes only the tournaments that its maker organises.")
    if _is_full(connection, code):
        raise Refused("season_full")
    return code


def _is_full(connection: Connection, season: str) -> bool:
    return connection.execute(select(func.count()).where(tournaments.c.season == season)).scalar_one() >= MOST_EVENINGS
