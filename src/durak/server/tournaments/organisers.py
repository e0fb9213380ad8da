"""Who may run a tournament: its organiser, those whom they name, and the site's staff."""

from typing import Any

from sqlalchemy import Connection, Row

from durak.protocol.errors import Refused
from durak.protocol.tournaments import MOST_ORGANISERS, OrganiserChoice
from durak.server import players, site
from durak.server.db.schema.tournaments import co_organisers
from durak.server.tournaments import store


def authorise(connection: Connection, row: Row[Any], by: players.Player, action: str, now: float) -> bool:
    """Refuses anybody who may not run it. What staff do only by their role is logged, and then this returns True."""
    if by.id in (row.organiser, *(each.id for each in store.co_organisers_of(connection, row.code))):
        return False
    if not by.is_staff:
        raise Refused("not_organiser")
    site.log_action(connection, by.id, "run", now, tournament=row.code, detail=action)
    return True


def name(connection: Connection, code: str, by: players.Player, choice: OrganiserChoice, now: float) -> None:
    """A co-organiser can step down, but names nobody."""
    row = store.locked_unfinished(connection, code)
    authorise(connection, row, by, "organisers", now)
    if by.id != row.organiser and not by.is_staff and (choice.on or choice.player != by.id):
        raise Refused("not_organiser")
    named = [each.id for each in store.co_organisers_of(connection, code)]
    if players.row_of(connection, choice.player).banned and choice.on:
        raise Refused("player_not_found")
    if not choice.on:
        connection.execute(co_organisers.delete().filter_by(tournament=code, player=choice.player))
    elif choice.player not in (row.organiser, *named):
        if len(named) >= MOST_ORGANISERS:
            raise Refused("list_full")
        connection.execute(co_organisers.insert(), {"tournament": code, "player": choice.player, "named_at": now})


def hand_over(connection: Connection, code: str) -> bool:
    """Makes the first co-organiser the organiser. Says whether there was one."""
    if heirs := store.co_organisers_of(connection, code):
        connection.execute(co_organisers.delete().filter_by(tournament=code, player=heirs[0].id))
        store.update(connection, code, organiser=heirs[0].id)
    return bool(heirs)
