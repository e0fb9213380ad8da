"""Players' reports. One stays open until staff act on it or dismiss it."""

import secrets
from collections import defaultdict
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, exists, func, select

from durak.protocol.errors import Refused
from durak.protocol.moderation import FiledReport, ReportedLine
from durak.protocol.players import Report
from durak.server import lobby, seasons, site, tournaments
from durak.server.db.locks import lock
from durak.server.db.schema.moderation import reported_lines, reports
from durak.server.db.schema.players import players
from durak.server.events import Events, ReportFiled
from durak.server.moderation.finding import by_id, names_of
from durak.server.web.callers import Player

REPORTS_KEPT = 90 * 24 * 3600
MOST_SHOWN = 200


def file(connection: Connection, events: Events, reporter: str, report: Report, now: float) -> None:
    """It replaces the reporter's open one for the same reason, so that nobody counts as a crowd."""
    player, name, lines = _subject(connection, reporter, report, now)
    if player == reporter:
        raise Refused("bad_request", "You can't report yourself.")
    lock(connection, f"reports {reporter}")
    key = {"reporter": reporter, "player": player, "tournament": report.tournament, "reason": report.reason}
    earlier = connection.scalar(select(reports.c.id).filter_by(**key, closed=False))
    report_id = earlier or secrets.token_hex(8)
    told = {"name": name, "note": site.clean_text(report.note, 500), "room": report.room, "created_at": now}
    connection.execute(reports.delete().where(reports.c.id == report_id))
    connection.execute(reports.insert(), {"id": report_id, "closed": False, **key, **told})
    if lines:  # a later report without any keeps those of the first
        connection.execute(reported_lines.delete().where(reported_lines.c.report == report_id))
        shared = {"report": report_id, "reporter": reporter, "reported": player}
        rows = [shared | {"number": number, "player": by, "text": text} for number, (by, text) in enumerate(lines)]
        connection.execute(reported_lines.insert(), rows)
    if not earlier:
        events.emit(connection, ReportFiled(reporter, now))


def open_reports(connection: Connection, reader: Player | None) -> list[FiledReport]:
    """The oldest first. `reader` is None for the command line."""
    found = select(reports).where(~reports.c.closed, *_shown_to(reader))
    return _read(connection, found.order_by(reports.c.created_at).limit(MOST_SHOWN if reader else None))


def count_open(connection: Connection, reader: Player) -> int:
    return (
        connection.scalar(select(func.count()).select_from(reports).where(~reports.c.closed, *_shown_to(reader))) or 0
    )


def about(connection: Connection, reader: Player, player: str) -> list[FiledReport]:
    """Closed ones too, the latest first."""
    found = select(reports).where(reports.c.player == player, *_shown_to(reader))
    return _read(connection, found.order_by(reports.c.created_at.desc()).limit(MOST_SHOWN))


def close(connection: Connection, *which: ColumnElement[bool]) -> bool:
    """Says whether any was open."""
    return connection.execute(reports.update().where(~reports.c.closed, *which).values(closed=True)).rowcount > 0


def delete_old(connection: Connection, now: float) -> int:
    old = reports.c.created_at < now - REPORTS_KEPT
    connection.execute(reported_lines.delete().where(reported_lines.c.report.in_(select(reports.c.id).where(old))))
    return connection.execute(reports.delete().where(old)).rowcount


def _subject(
    connection: Connection, reporter: str, report: Report, now: float
) -> tuple[str | None, str, list[tuple[str, str]]]:
    """Whom the report is about, the name as it is now, and the lines that go with it, each with its writer."""
    if report.reason in ("tournament", "season") and report.tournament and not report.player:
        title = (seasons if report.reason == "season" else tournaments).title_of(connection, report.tournament)
        return (
            title.author,
            title.name,
            [(title.author, title.description)] if title.author and title.description else [],
        )
    if report.reason not in ("name", "conduct") or report.player is None or report.tournament:
        raise Refused("bad_request", "Name a `player` for the reasons name and conduct, and otherwise a `tournament`.")
    player, lines = by_id(connection, report.player, now), []
    if report.room and report.reason == "conduct":
        lines = [
            (line.player, line.text) for line in lobby.seen_chat(connection, reporter, report.room, now, player.id)
        ]
    # Chat in which the player took no part has not been reported.
    return player.id, player.name, lines if any(writer == player.id for writer, _ in lines) else []


def _shown_to(reader: Player | None) -> list[ColumnElement[bool]]:
    """A ban hides its player's reports with all else that they wrote. Moderators can't act on those about staff."""
    conditions: list[ColumnElement[bool]] = [~exists().where(players.c.id == reports.c.reporter, players.c.banned)]
    if reader and reader.role != "owner":
        conditions.append(~exists().where(players.c.id == reports.c.player, players.c.role.is_not(None)))
    return conditions


def _read(connection: Connection, query: Select[Any]) -> list[FiledReport]:
    rows = connection.execute(query).all()
    their_lines = select(reported_lines).where(reported_lines.c.report.in_([row.id for row in rows]))
    said = connection.execute(their_lines.order_by(reported_lines.c.number)).all()
    names = names_of(connection, {row.player for row in [*rows, *said]} | {row.reporter for row in rows})
    lines = defaultdict(list)
    for line in said:
        lines[line.report].append(ReportedLine(line.player, names.get(line.player, ""), line.text))
    return [
        FiledReport(
            id=row.id,
            reason=row.reason,
            reporter=row.reporter,
            reporter_name=names.get(row.reporter, ""),
            player=row.player,
            player_name=names.get(row.player, ""),
            tournament=row.tournament,
            name=row.name,
            note=row.note,
            room=row.room,
            lines=lines[row.id],
            at=row.created_at,
            closed=row.closed,
        )
        for row in rows
    ]
