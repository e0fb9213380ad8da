"""Friends, recent opponents and blocks."""

from collections.abc import Collection

from sqlalchemy import (
    BindParameter,
    ColumnElement,
    Connection,
    Table,
    and_,
    bindparam,
    case,
    exists,
    func,
    or_,
    select,
)

from durak.protocol.errors import Refused
from durak.protocol.lobby import People, Person, Relation
from durak.server.db.schema.games import game_players
from durak.server.db.schema.lobby import blocks, challenges, friends, hidden_players
from durak.server.db.schema.players import players
from durak.server.lobby.presence import SHOWN_ONLINE
from durak.server.players import blocks_of

RECENT_SECONDS = 30 * 24 * 3600
RECENT_SHOWN = 20
MAX_FRIENDS = 200  # with the requests that one has made
MAX_REQUESTS_SHOWN = 50
MAX_BLOCKS = 500
LAST_OPPONENT_SECONDS = 24 * 3600

_mine, _theirs = game_players.alias("mine"), game_players.alias("theirs")
_together = _mine.join(
    _theirs,
    and_(_theirs.c.game == _mine.c.game, _theirs.c.player != _mine.c.player, ~_mine.c.absent, ~_theirs.c.absent),
)
_scores = (
    select(
        _theirs.c.player,
        func.max(_mine.c.finished_at).label("last"),
        func.count(case((_theirs.c.lost & ~_mine.c.lost, 1))).label("wins"),
        func.count(case((_mine.c.lost & ~_theirs.c.lost, 1))).label("losses"),
    )
    .select_from(_together)
    .where(_mine.c.player == bindparam("me"))
    .group_by(_theirs.c.player)
)
IDS: BindParameter[str] = bindparam("ids", expanding=True)
OPPONENTS_SINCE = (
    select(_mine.c.player.label("me"), _mine.c.game, _theirs.c.player)
    .select_from(_together)
    .where(_mine.c.player.in_(IDS), _mine.c.finished_at > bindparam("since"))
)
_latest_opponents = OPPONENTS_SINCE.order_by(_mine.c.finished_at.desc())
_asked = select(friends.c.other).where(friends.c.player == bindparam("me"))
_asking = select(friends.c.player).where(friends.c.other == bindparam("me")).order_by(friends.c.created_at.desc())
_profiles = select(
    players.c.id,
    players.c.name,
    exists().where(hidden_players.c.player == players.c.id).label("hides"),
    SHOWN_ONLINE.where(SHOWN_ONLINE.selected_columns.player == players.c.id).exists().label("online"),
).where(~players.c.banned)
PROFILES = _profiles.where(players.c.id.in_(IDS))
_members_online = _profiles.where(players.c.id.in_(SHOWN_ONLINE)).order_by(players.c.name)


def known_to(connection: Connection, me: str, members_only: bool, now: float) -> People:
    scores = {row.player: row for row in connection.execute(_scores, {"me": me})}
    latest_first = sorted(scores, key=lambda other: -scores[other].last)
    recent = [other for other in latest_first if scores[other].last > now - RECENT_SECONDS]
    my_blocks = blocks_of(connection, me)
    apart = my_blocks.either_way
    relations: dict[str, Relation] = dict.fromkeys(recent[:RECENT_SHOWN], "opponent")
    relations |= _relations(connection, me)
    relations.update(dict.fromkeys(my_blocks.blocked, "blocked"))
    profiles = {row.id: row for row in connection.execute(PROFILES, {"ids": [me, *relations]})}
    people = []
    for other in dict.fromkeys([*latest_first, *sorted(relations)]):
        if other in relations and other in profiles:
            relation, profile = relations[other], profiles[other]
            may_see = other not in apart and (members_only or relation == "friend" or other in recent)
            wins, losses = (scores[other].wins, scores[other].losses) if other in scores else (0, 0)
            people.append(Person(other, profile.name, relation, may_see and bool(profile.online), wins, losses))
    if members_only:
        listed = {me, *relations, *apart}
        people += [member(row.id, row.name) for row in connection.execute(_members_online) if row.id not in listed]
    return People(people, show_online=me in profiles and not profiles[me].hides)


def member(player: str, name: str) -> Person:
    return Person(player, name, "member", online=True, wins=0, losses=0)


def last_opponents(connection: Connection, ids: Collection[str], now: float) -> dict[str, set[str]]:
    """For each of these players, the others in their last game among people."""
    opponents: dict[str, set[str]] = {me: set() for me in ids}
    last_games: dict[str, str] = {}
    for me, game, other in connection.execute(
        _latest_opponents, {"ids": list(ids), "since": now - LAST_OPPONENT_SECONDS}
    ):
        if last_games.setdefault(me, game) == game:
            opponents[me].add(other)
    return opponents


def are_friends(connection: Connection, me: str, other: str) -> bool:
    return connection.scalar(select(func.count()).where(_between(friends, me, other))) == 2


def befriend(connection: Connection, me: str, other: str, now: float) -> None:
    """A request to somebody who has blocked you is stored like any other. They never see it."""
    check_other(connection, me, other)
    connection.execute(blocks.delete().where(blocks.c.player == me, blocks.c.other == other))
    _add(connection, friends, MAX_FRIENDS, me, other, now)


def unfriend(connection: Connection, me: str, other: str) -> None:
    connection.execute(friends.delete().where(_between(friends, me, other)))


def block(connection: Connection, me: str, other: str, now: float) -> None:
    check_other(connection, me, other)
    _add(connection, blocks, MAX_BLOCKS, me, other, now)
    unfriend(connection, me, other)
    connection.execute(challenges.delete().where(challenges.c.player == me, challenges.c.other == other))


def unblock(connection: Connection, me: str, other: str) -> None:
    connection.execute(blocks.delete().where(blocks.c.player == me, blocks.c.other == other))


def show_online(connection: Connection, me: str, on: bool) -> None:
    connection.execute(hidden_players.delete().where(hidden_players.c.player == me))
    if not on:
        connection.execute(hidden_players.insert(), {"player": me})


def check_other(connection: Connection, me: str, other: str) -> None:
    if other == me:
        raise Refused("that_is_you")
    if connection.scalar(select(players.c.id).where(players.c.id == other)) is None:
        raise Refused("player_not_found")


def _relations(connection: Connection, me: str) -> dict[str, Relation]:
    asked = set(connection.scalars(_asked, {"me": me}))
    asking = list(connection.scalars(_asking, {"me": me}))
    relations: dict[str, Relation] = dict.fromkeys(asked, "asked")
    relations.update(dict.fromkeys(asked.intersection(asking), "friend"))
    relations.update(dict.fromkeys([other for other in asking if other not in asked][:MAX_REQUESTS_SHOWN], "asking"))
    return relations


def _add(connection: Connection, table: Table, most: int, me: str, other: str, now: float) -> None:
    others = set(connection.scalars(select(table.c.other).where(table.c.player == me)))
    if other not in others:
        if len(others) >= most:
            raise Refused("list_full", f"That list can hold at most {most} people.")
        connection.execute(table.insert(), {"player": me, "other": other, "created_at": now})


def _between(table: Table, one: str, other: str) -> ColumnElement[bool]:
    return or_(and_(table.c.player == one, table.c.other == other), and_(table.c.player == other, table.c.other == one))
