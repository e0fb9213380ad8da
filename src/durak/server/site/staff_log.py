"""The log of what staff do. An entry is written in the transaction of its action."""

import secrets
import time

from sqlalchemy import Connection

from durak.server.db.schema.site import staff_log


def log_action(
    connection: Connection,
    by: str | None,
    action: str,
    now: float,
    *,
    player: str | None = None,
    tournament: str | None = None,
    reason: str = "",
    detail: str = "",
    until: float | None = None,
) -> None:
    """`by` is None for the command line. The browser words an action by its message `moderation.log.ACTION`."""
    key = f"{time.time_ns():016x}{secrets.token_hex(4)}"  # it orders the entries of one moment
    entry = {"id": key, "at": now, "actor": by, "by_command": by is None, "action": action, "reason": reason}
    about = {"player": player, "tournament": tournament, "detail": detail, "until": until}
    connection.execute(staff_log.insert(), entry | about)
