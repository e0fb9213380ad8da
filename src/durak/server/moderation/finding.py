"""Players as staff see them, and the ways to find one."""

import re
import unicodedata
from collections.abc import Sequence

from sqlalchemy import Connection, func, select

from durak.protocol.errors import Refused
from durak.protocol.moderation import FoundPlayer
from durak.server import site
from durak.server.db.schema.games import game_players
from durak.server.db.schema.players import players, sanctions
from durak.server.players import CAN_SIGN_IN, row_of, sanctions_of, username_key

MOST_FOUND = 50
LONGEST_QUERY = 200
_TAGGED = re.compile(r"(?P<name>.*?) ?#(?P<tag>[0-9a-f]{4,16})")

# Staff also see the name that a ban has taken off a profile.
_hidden_name = select(sanctions.c.name).where(sanctions.c.player == players.c.id, sanctions.c.kind == "ban")
real_name = func.coalesce(_hidden_name.scalar_subquery(), players.c.name).label("real_name")
_played_at = select(func.max(game_players.c.finished_at)).where(game_players.c.player == players.c.id).scalar_subquery()


def search(connection: Connection, typed: str, now: float) -> list[FoundPlayer]:
    """By id, profile's address, sign-in name, tag, or part of a name. With no text: staff, and then the newest."""
    if text := _query(typed):
        ids = [player for _, player in _matches(connection, text)]
    else:
        newest = select(players.c.id).order_by(players.c.role.is_(None), players.c.created_at.desc())
        ids = list(connection.scalars(newest.limit(MOST_FOUND)))
    return described(connection, ids[:MOST_FOUND], now)


def find_one(connection: Connection, typed: str, now: float) -> FoundPlayer:
    """As `search`, but the match must be exact and the only one of its kind."""
    exact = [match for match in _matches(connection, _query(typed)) if match[0] < _PART_OF_NAME]
    best = described(connection, [player for rank, player in exact if rank == exact[0][0]][:MOST_FOUND], now)
    if not best:
        raise Refused("player_not_found", f"No player has the id, sign-in name, tag or name {typed!r}.")
    if len(best) > 1:
        listed = "".join(f"\n  {player.id}  {player.name!r}" for player in best)
        raise Refused("bad_request", f"Several players match {typed!r}. Give one of these ids:{listed}")
    return best[0]


def by_id(connection: Connection, player: str, now: float) -> FoundPlayer:
    return described(connection, [row_of(connection, player).id], now)[0]


def lately_playing(connection: Connection, since: float, now: float) -> list[FoundPlayer]:
    seats = game_players.c
    lately = select(seats.player).where(seats.finished_at >= since, seats.player.is_not(None)).group_by(seats.player)
    latest = lately.order_by(func.max(seats.finished_at).desc()).limit(MOST_FOUND)
    return described(connection, connection.scalars(latest).all(), now)


def described(connection: Connection, ids: Sequence[str], now: float) -> list[FoundPlayer]:
    found = select(players, real_name, _played_at.label("played_at"), CAN_SIGN_IN.label("account")).where(
        players.c.id.in_(ids)
    )
    in_force = sanctions_of(connection, ids, now)
    return [
        FoundPlayer(
            id=row.id,
            name=row.real_name,
            role=row.role or "player",
            account=row.account,
            created_at=row.created_at,
            games=row.games,
            played_at=row.played_at,
            mute=in_force.get((row.id, "mute")),
            ban=in_force.get((row.id, "ban")),
        )
        for row in sorted(connection.execute(found), key=lambda row: ids.index(row.id))
    ]


def names_of(connection: Connection, ids: set[str | None]) -> dict[str | None, str]:
    return {
        row.id: row.real_name
        for row in connection.execute(select(players.c.id, real_name).where(players.c.id.in_(ids)))
    }


# The kinds of match, best first. Nobody can draw a ban onto another by taking their id or tag as a name.
_ID, _TAG, _SIGN_IN_NAME, _NAME, _PART_OF_NAME = range(5)


def _matches(connection: Connection, text: str) -> list[tuple[int, str]]:
    """Each is a kind of match and an id. Names are compared here, since SQLite knows the case of ASCII alone."""
    key, folded, found = username_key(text), _folded(text), []
    tagged, address_end = _TAGGED.fullmatch(folded), key.rstrip("/").rpartition("/")[2]
    everyone = select(players.c.id, real_name, players.c.username_key).order_by(players.c.created_at.desc())
    for player, name, username in connection.execute(everyone) if folded else ():
        if player == address_end:
            found.append((_ID, player))
        elif tagged and player.startswith(tagged["tag"]) and tagged["name"] in _folded(name):
            found.append((_TAG, player))
        elif username == key:
            found.append((_SIGN_IN_NAME, player))
        elif folded in (plain := _folded(name)) or player.startswith(key):
            found.append((_NAME if folded == plain and not tagged else _PART_OF_NAME, player))
    return sorted(found, key=lambda match: match[0])


def _query(typed: str) -> str:
    return site.clean_text(typed, LONGEST_QUERY, what="A search")


def _folded(text: str) -> str:
    """So that "елка" finds "Ёлка", and "jose" finds "José"."""
    if text.isascii():
        return text.lower()
    return "".join(char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))
