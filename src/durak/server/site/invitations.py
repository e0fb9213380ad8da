"""Invitations, by which new players get into a members-only site."""

import secrets
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, select

from durak.protocol.errors import Refused
from durak.protocol.site import LONGEST_INVITATION_NOTE, NewInvitation
from durak.server.db.schema.site import invitations
from durak.server.site.staff_log import log_action
from durak.server.site.store import is_members_only
from durak.server.site.text import clean_text

MOST_INVITATIONS = 500  # that work at one time


def create(connection: Connection, by: str, wanted: NewInvitation, now: float) -> Row[Any]:
    if (connection.scalar(select(func.count()).where(_works(now))) or 0) >= MOST_INVITATIONS:
        raise Refused("list_full", f"A site can have {MOST_INVITATIONS} invitations at a time. Revoke some first.")
    code, note = secrets.token_hex(10), clean_text(wanted.note, LONGEST_INVITATION_NOTE, what="The note")
    until = wanted.hours and now + wanted.hours * 3600
    row = {"code": code, "note": note, "used": 0, "uses": wanted.uses}
    connection.execute(invitations.insert(), row | {"created_at": now, "expires_at": until})
    log_action(connection, by, "invite", now, detail=note, until=until)
    return connection.execute(select(invitations).where(invitations.c.code == code)).one()


def working(connection: Connection, now: float) -> Sequence[Row[Any]]:
    return connection.execute(select(invitations).where(_works(now)).order_by(invitations.c.created_at.desc())).all()


def revoke(connection: Connection, by: str, code: str, now: float) -> None:
    if (note := connection.scalar(select(invitations.c.note).where(_has_code(code)))) is not None:
        connection.execute(invitations.delete().where(_has_code(code)))
        log_action(connection, by, "revoke", now, detail=note)


def admit(connection: Connection, code: str | None, now: float) -> None:
    """Refuses a new player who may not come in, and otherwise counts them against their invitation."""
    if not is_members_only(connection):
        return
    if not code:
        raise Refused("members_only")
    used = invitations.update().where(_has_code(code), _works(now)).values(used=invitations.c.used + 1)
    if not connection.execute(used).rowcount:
        raise Refused("bad_invitation")


def delete_spent(connection: Connection, now: float) -> int:
    return connection.execute(invitations.delete().where(~_works(now))).rowcount


def _has_code(typed: str) -> ColumnElement[bool]:
    """A link that was pasted from a message may end in a full stop or a space."""
    return invitations.c.code == "".join(filter(str.isalnum, typed)).lower()


def _works(now: float) -> ColumnElement[bool]:
    in_time = invitations.c.expires_at.is_(None) | (invitations.c.expires_at > now)
    return in_time & (invitations.c.uses.is_(None) | (invitations.c.used < invitations.c.uses))
