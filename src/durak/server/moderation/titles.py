"""What staff do about a tournament or a season. The two never share a code."""

from sqlalchemy import Connection, select

from durak.protocol.errors import Refused
from durak.protocol.moderation import TournamentAction
from durak.server import players, rooms, seasons, site, tournaments
from durak.server.db.schema.moderation import reports as filed
from durak.server.events import Events
from durak.server.moderation import reports
from durak.server.moderation.actions import check_authority, clean_reason


def act_on_title(
    connection: Connection, events: Events, by: str | None, typed: str, wanted: TournamentAction, now: float
) -> str:
    """Returns the code. It counts as an action on the title's author, so a moderator can't undo the work of staff."""
    try:
        code = rooms.read_code(typed)
    except Refused:
        raise Refused("tournament_not_found") from None
    players.lock_roles(connection)
    about, reason = filed.c.tournament == code, clean_reason(wanted.reason)
    if wanted.action == "dismiss":  # the tournament itself may have been deleted since
        authors = connection.scalars(select(filed.c.player).where(about, ~filed.c.closed)).all()
        for author in authors:
            check_authority(connection, by, author)
        if reports.close(connection, about):
            site.log_action(connection, by, "dismiss", now, player=authors[0], tournament=code, reason=reason)
        return code
    feature = seasons if tournaments.is_season(connection, code) else tournaments
    title = feature.title_of(connection, code)
    check_authority(connection, by, title.author)
    if wanted.action == "rename":
        feature.rename(connection, code, wanted.name)
        action, detail = "retitle", f"{title.name} → {tournaments.clean_title(wanted.name)}"
    else:
        feature.take_down(connection, events, code, now)
        action, detail = "take_down", title.name
    reports.close(connection, about)
    site.log_action(connection, by, action, now, player=title.author, tournament=code, reason=reason, detail=detail)
    return code
