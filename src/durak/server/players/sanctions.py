"""Mutes, bans and names that staff have reset."""

import time
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Row, select

from durak.protocol.errors import ERRORS, Problem, Refused, Sanction, SanctionProblem
from durak.server.db.schema.players import players, sanctions
from durak.server.players.roles import set_role

Kind = Literal["mute", "ban"]

NAME_LOCK_SECONDS = 30 * 24 * 3600


class Sanctioned(Refused):
    """It tells the player why, and until when."""

    def __init__(self, code: Literal["muted", "banned"], sanction: Sanction) -> None:
        end = sanction.until and f"It ends at {datetime.fromtimestamp(sanction.until, UTC):%Y-%m-%d %H:%M} UTC."
        reason = sanction.reason and f"The reason: {sanction.reason}"
        super().__init__(code, " ".join(filter(None, [ERRORS[code][1], end or "", reason])))
        self._sanction = sanction

    def problem(self) -> Problem:
        return SanctionProblem(self.code, self.message, self._sanction)


def mute(connection: Connection, player: str, sanction: Sanction) -> None:
    _impose(connection, player, "mute", sanction, pending=False)
    _moderate(connection, player)


def ban(connection: Connection, player: str, sanction: Sanction) -> None:
    """It takes the name and the face off the profile, and ends a role for good."""
    set_role(connection, player, "player")
    row = _locked(connection, player)
    hidden = {} if row.banned else {"name": row.name, "face": row.face}
    _impose(connection, player, "ban", sanction, pending=True, **hidden)
    _moderate(connection, player, banned=True, name="", face=None)


def lift(connection: Connection, player: str, kind: Kind) -> bool:
    """Says whether there was one to lift."""
    _locked(connection, player)
    if (row := connection.execute(select(sanctions).where(_is(player, kind))).first()) is None:
        return False
    connection.execute(sanctions.delete().where(_is(player, kind)))
    _moderate(connection, player, **({"banned": False, "name": row.name, "face": row.face} if kind == "ban" else {}))
    return True


def reset_name(connection: Connection, player: str, name: str, now: float) -> None:
    """During a ban, it is the name that the player will come back with."""
    if banned := _locked(connection, player).banned:
        connection.execute(sanctions.update().where(_is(player, "ban")).values(name=name))
    _moderate(connection, player, name="" if banned else name, name_locked_until=now + NAME_LOCK_SECONDS)


def sanctions_of(connection: Connection, ids: Iterable[str], now: float) -> dict[tuple[str, Kind], Sanction]:
    """Those in force, by player and kind."""
    lasting = sanctions.c.until.is_(None) | (sanctions.c.until > now)
    rows = connection.execute(select(sanctions).where(sanctions.c.player.in_(ids), lasting))
    return {(row.player, row.kind): Sanction(row.reason, row.until) for row in rows}


def refuse_if_muted(connection: Connection, player: str, now: float) -> None:
    """For whatever lets a player say something to others."""
    if found := sanctions_of(connection, [player], now).get((player, "mute")):
        raise Sanctioned("muted", found)


def refusal_of_banned(connection: Connection, player: str) -> Refused:
    row = connection.execute(select(sanctions).where(_is(player, "ban"))).first()
    return Sanctioned("banned", Sanction(row.reason, row.until)) if row else Refused("banned")


def _impose(connection: Connection, player: str, kind: Kind, sanction: Sanction, **values: object) -> None:
    """A second one replaces the reason and the end of the first."""
    _locked(connection, player)
    values |= {"reason": sanction.reason, "until": sanction.until}
    if not connection.execute(sanctions.update().where(_is(player, kind)).values(values)).rowcount:
        connection.execute(sanctions.insert(), {"player": player, "kind": kind, **values})


def _moderate(connection: Connection, player: str, **values: object) -> None:
    """Servers look for `moderated_at`, to bring their sockets up to date."""
    connection.execute(players.update().where(players.c.id == player).values(moderated_at=time.time(), **values))


def _locked(connection: Connection, player: str) -> Row[Any]:
    return connection.execute(select(players).where(players.c.id == player).with_for_update()).one()


def _is(player: str, kind: Kind) -> ColumnElement[bool]:
    return (sanctions.c.player == player) & (sanctions.c.kind == kind)
