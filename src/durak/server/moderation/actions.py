"""What staff do to a player. `by` is the id of whoever acts, and None for the command line, which may do anything."""

from typing import assert_never

from sqlalchemy import Connection

from durak.protocol.errors import Refused, Sanction
from durak.protocol.http import Role
from durak.protocol.moderation import LONGEST_REASON, Action, ActionResult
from durak.server import players, site
from durak.server.db.schema.moderation import reports as filed
from durak.server.moderation import finding, reports


def act(connection: Connection, by: str | None, wanted: Action, now: float, origin: str = "") -> ActionResult:
    """`origin` starts the address of a link. An action that changes nothing is not logged."""
    players.lock_roles(connection)
    player = finding.by_id(connection, wanted.player, now)
    check_authority(connection, by, player.id, owners_only=wanted.action == "reset")
    if by == player.id and wanted.action in ("mute", "ban"):
        raise Refused("that_is_you")
    reason = clean_reason(wanted.reason)
    result, about = ActionResult(player.name), filed.c.player == player.id
    detail, until, changed = "", None, True
    match wanted.action:
        case "mute":
            until = wanted.hours and now + wanted.hours * 3600
            players.mute(connection, player.id, Sanction(reason, until))
            reports.close(connection, about, filed.c.reason == "conduct")
        case "ban":
            until = wanted.hours and now + wanted.hours * 3600
            players.ban(connection, player.id, Sanction(reason, until))
            reports.close(connection, about)
        case "unmute" | "unban":
            changed = players.lift(connection, player.id, "mute" if wanted.action == "unmute" else "ban")
        case "rename":
            language = site.settings(connection).language or "en"
            result.name = players.made_up_name(language) if wanted.name is None else players.clean_name(wanted.name)
            players.reset_name(connection, player.id, result.name, now)
            reports.close(connection, about, filed.c.reason == "name")
            detail = f"{player.name} → {result.name}"
        case "reset":
            result.url = origin + players.create_link(connection, player.id, now, reset=True)
        case "dismiss":
            changed = reports.close(connection, about, filed.c.tournament.is_(None))
        case _:
            assert_never(wanted.action)
    if changed:
        site.log_action(connection, by, wanted.action, now, player=player.id, reason=reason, detail=detail, until=until)
    return result


def appoint(
    connection: Connection, by: str | None, player: str, role: Role, now: float, *, force: bool = False
) -> None:
    """`force` lets the last owner go."""
    players.lock_roles(connection)
    found = finding.by_id(connection, player, now)
    check_authority(connection, by, player, owners_only=True)
    if found.role != role:
        players.set_role(connection, player, role, force=force)
        site.log_action(connection, by, "role", now, player=player, detail=role)


def check_authority(connection: Connection, by: str | None, player: str | None, *, owners_only: bool = False) -> None:
    """The route has checked the role too, but it may have been taken away since. Call `lock_roles` first."""
    if by is None:
        return
    if owners_only and players.row_of(connection, by).role != "owner":
        raise Refused("not_owner")
    if not players.may_act_on(connection, by, player):
        raise Refused("staff_protected")


def clean_reason(text: str | None) -> str:
    return site.clean_text(text or "", LONGEST_REASON, what="A reason")
