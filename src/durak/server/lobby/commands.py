"""What each command on the lobby's socket writes, and who is told."""

from typing import NamedTuple, assert_never

from sqlalchemy import Connection

from durak.protocol import lobby as c
from durak.protocol.bots import is_bot_account
from durak.protocol.errors import Refused
from durak.server import site
from durak.server.db.locks import lock
from durak.server.events import Events
from durak.server.lobby import challenges, chat, people, seeks, topics
from durak.server.rooms import lock_seating
from durak.table import Settings, checked_rules

TableCommand = c.Seek | c.Cancel | c.DeclineTable | c.Challenge | c.InviteFriend | c.Accept | c.Decline
PeopleCommand = c.Befriend | c.Unfriend | c.Block


class News(NamedTuple):
    topic: str
    message: str = ""


def apply(
    connection: Connection,
    events: Events,
    me: str,
    command: TableCommand | PeopleCommand | c.ShowOnline | c.Say,
    now: float,
) -> list[News]:
    """Returns what to publish after the commit."""
    if is_bot_account(me) and not _is_for_bots(command):
        raise Refused("not_for_bots")
    if isinstance(command, c.Say):
        lock(connection, topic := topics.of_chat(command.room))
        chat.say(connection, me, command.room, chat.clean_line(command.text), command.id, now)
        return [News(topic)]
    lock_seating(connection)  # also for a block, so that no table is being filled without knowing of it
    if isinstance(command, c.ShowOnline):
        people.show_online(connection, me, command.on)
        return [News(topics.of_player(me), topics.EVERYTHING), News(topics.PRESENCE, me)]
    if isinstance(command, PeopleCommand):
        _people(connection, me, command, now)
        return [News(topics.of_player(player), topics.EVERYTHING) for player in (me, command.player)]
    others = _table(connection, events, me, command, now)
    news = [News(topics.of_player(player), topics.STATE) for player in {me, *others}]
    return [*news, News(topics.SEEKS)] if isinstance(command, c.Seek | c.Cancel | c.Accept) else news


def _is_for_bots(command: c.LobbyCommand) -> bool:
    """A bot account answers people, and never approaches them."""
    if isinstance(command, c.Challenge):
        return is_bot_account(command.player)
    return isinstance(command, c.Accept | c.Decline | c.DeclineTable | c.Cancel | c.Block | c.Say)


def _table(connection: Connection, events: Events, me: str, command: TableCommand, now: float) -> list[str]:
    """Returns the others to whom it is news."""
    match command:
        case c.Seek():
            seeks.add(connection, me, _pool_of(connection, command), command.id, now)
            return []
        case c.Cancel() | c.DeclineTable():
            seeks.cancel(connection, me)
            return []
        case c.Challenge():
            settings = Settings(command.preset, 2, True, command.options, command.turn_seconds)
            checked_rules(settings)
            challenges.challenge(connection, events, me, command.player, settings, now)
            return [command.player]
        case c.InviteFriend():
            challenges.invite(connection, events, me, command.player, command.room, now)
            return [command.player]
        case c.Accept():
            return challenges.accept(connection, me, command.challenge, command.id, now)
        case c.Decline():
            return challenges.decline(connection, me, command.challenge, now)
    assert_never(command)


def _pool_of(connection: Connection, seek: c.Seek) -> c.Pool:
    preset, options = seek.preset, seek.options
    if seek.any and not preset:
        usual = site.settings(connection)
        preset, options = usual.preset, usual.options | options
    pool = c.Pool(preset, seek.seats, options, seek.turn_seconds, seek.any)
    checked_rules(seeks.settings_of(pool))
    return pool


def _people(connection: Connection, me: str, command: PeopleCommand, now: float) -> None:
    match command:
        case c.Befriend():
            people.befriend(connection, me, command.player, now)
        case c.Unfriend():
            people.unfriend(connection, me, command.player)
        case c.Block(on=True):
            people.block(connection, me, command.player, now)
        case c.Block():
            people.unblock(connection, me, command.player)
