"""Reading the log of what staff have done."""

from sqlalchemy import Connection, select, tuple_

from durak.protocol.moderation import Log, LoggedAction
from durak.server.db.schema.site import staff_log
from durak.server.moderation.finding import names_of

PAGE = 50


def log_page(connection: Connection, *, player: str | None = None, before: str | None = None, most: int = PAGE) -> Log:
    """The latest entries, or those about one player. `before` is the id of the previous page's last."""
    query = select(staff_log).order_by(staff_log.c.at.desc(), staff_log.c.id.desc())
    if player is not None:
        query = query.where(staff_log.c.player == player)
    if before is not None:
        at = connection.scalar(select(staff_log.c.at).where(staff_log.c.id == before)) if before.isalnum() else None
        if at is None:
            return Log([], more=False)
        query = query.where(tuple_(staff_log.c.at, staff_log.c.id) < (at, before))
    rows = connection.execute(query.limit(most + 1)).all()
    names = names_of(connection, {person for row in rows for person in (row.actor, row.player)})
    actions = [
        LoggedAction(
            id=row.id,
            at=row.at,
            by=row.actor,
            by_name=None if row.by_command else names.get(row.actor, ""),
            player=row.player,
            player_name=names.get(row.player, ""),
            tournament=row.tournament,
            action=row.action,
            reason=row.reason,
            detail=row.detail,
            until=row.until,
        )
        for row in rows[:most]
    ]
    return Log(actions, more=len(rows) > most)
