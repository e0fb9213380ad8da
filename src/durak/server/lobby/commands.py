"""What each command on the lobby's socket writes, and who is told."""

from typing import NamedTuple, assert_never

from sqlalchemy import Connection

from durak.protocol import lobby as c
from durak.server.db.locks import lock
from durak.server.lobby import calls, challenges, chat, people, seeks, topics
from durak.table.dealing import checked_rules
from durak.table.events import Settings

TableCommand = c.Seek | c.Cancel | c.DeclineTable | c.Challenge | c.InviteFriend | c.Accept | c.Decline
PeopleCommand = c.Befriend | c.Unfriend | c.Block | c.ShowOnline


class News(NamedTuple):
    topic: str
    message: str = ""


def apply(connection: Connection, me: str, command: TableCommand | PeopleCommand | c.Say, now: float) -> list[News]:
    """Returns what to publish after the commit."""
    if isinstance(command, c.Say):
        lock(connection, topic := topics.of_chat(command.room))
        chat.say(connection, me, command.room, chat.clean_line(command.text), command.id, now)
        return [News(topic)]
    # Also for a block, so that no table is being filled without knowing of it.
    lock(connection, calls.PAIRING_LOCK)
    if isinstance(command, PeopleCommand):
        return [News(topics.of_player(player), topics.BOTH) for player in {me, *_people(connection, me, command, now)}]
    news = [News(topics.of_player(player), topics.STATE) for player in {me, *_table(connection, me, command, now)}]
    return [*news, News(topics.SEEKS)] if isinstance(command, c.Seek | c.Cancel | c.Accept) else news


def _table(connection: Connection, me: str, command: TableCommand, now: float) -> list[str]:
    """Returns the others to whom it is news."""
    match command:
        case c.Seek():
            checked_rules(Settings(command.preset, command.seats, private=False))
            seeks.add(connection, me, c.Pool(command.preset, command.seats), command.id, now)
            return []
        case c.Cancel() | c.DeclineTable():
            seeks.cancel(connection, me)
            return []
        case c.Challenge():
            checked_rules(Settings(command.preset, 2, private=True))
            challenges.challenge(connection, me, command.player, command.preset, now)
            return [command.player]
        case c.InviteFriend():
            challenges.invite(connection, me, command.player, command.room, now)
            return [command.player]
        case c.Accept():
            return challenges.accept(connection, me, command.challenge, command.id, now)
        case c.Decline():
            return challenges.decline(connection, me, command.challenge, now)
    assert_never(command)


def _people(connection: Connection, me: str, command: PeopleCommand, now: float) -> list[str]:
    match command:
        case c.ShowOnline():
            people.show_online(connection, me, command.on)
            return people.online_acquaintances(connection, [me], now)
        case c.Befriend():
            people.befriend(connection, me, command.player, now)
        case c.Unfriend():
            people.unfriend(connection, me, command.player)
        case c.Block(on=True):
            people.block(connection, me, command.player, now)
        case c.Block():
            people.unblock(connection, me, command.player)
    return [command.player]
