"""The secrets that prove who a player is: tokens, a browser's cookie, and one-time links. Only hashes are stored."""

import hashlib
import secrets

from sqlalchemy import ColumnElement, Connection, func, select

from durak.protocol.errors import Refused
from durak.protocol.http import Session
from durak.protocol.players import LinkedPlayer
from durak.server.db.schema.players import links, players, tokens
from durak.server.players.sanctions import refusal_of_banned
from durak.server.players.xp import level_at

LINK_SECONDS = 10 * 60
RESET_LINK_SECONDS = 24 * 3600  # an owner sends it by mail or messenger, where it may lie unread


def hash_of(secret: str) -> str:
    # A secret is 192 random bits, so it needs no slow hash.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def open_session(connection: Connection, player: str, name: str, now: float, **cookie_columns: object) -> Session:
    token = _new_secret()
    connection.execute(tokens.insert(), {"hash": hash_of(token), "player": player, "created_at": now, **cookie_columns})
    return Session(player, token, name)


def close_session(connection: Connection, player: str, token: str, cookie: str) -> None:
    """Ends the token, and the player's others in the browser that has this cookie."""
    in_this_browser = (tokens.c.hash == hash_of(token)) | (tokens.c.cookie == hash_of(cookie))
    connection.execute(tokens.delete().where(tokens.c.player == player, in_this_browser))


def set_password(connection: Connection, player: str, password_hash: str, kept_token: str = "") -> None:
    """Revokes every other token, and all cookies and links."""
    connection.execute(players.update().where(players.c.id == player).values(password_hash=password_hash))
    connection.execute(tokens.delete().where(tokens.c.player == player, tokens.c.hash != hash_of(kept_token)))
    connection.execute(tokens.update().where(tokens.c.player == player).values(cookie=None))
    connection.execute(links.delete().where(links.c.player == player))


def replace_cookie(connection: Connection, old_cookie: str, browser_tokens: list[str]) -> str:
    """A cookie that stands for these tokens. It is always a new one, in case somebody else planted the old."""
    cookie = _new_secret()
    connection.execute(tokens.update().where(tokens.c.cookie == hash_of(old_cookie)).values(cookie=None))
    for order, token in enumerate(browser_tokens):
        named = tokens.update().where(tokens.c.hash == hash_of(token))
        connection.execute(named.values(cookie=hash_of(cookie), cookie_order=order))
    return cookie


def restore(connection: Connection, cookie: str, now: float) -> list[Session]:
    """A new session for each player that the cookie stands for."""
    held = select(players.c.id, players.c.name).join(tokens, tokens.c.player == players.c.id)
    held = held.where(tokens.c.cookie == hash_of(cookie)).group_by(players.c.id)
    return [
        open_session(connection, player, name, now, cookie=hash_of(cookie), cookie_order=order)
        for order, (player, name) in enumerate(connection.execute(held.order_by(func.min(tokens.c.cookie_order))).all())
    ]


def create_link(connection: Connection, player: str, now: float, *, reset: bool = False) -> str:
    """Returns the link's path. Its secret is in the fragment, which browsers send to no server or proxy."""
    secret, expires_at = _new_secret(), now + (RESET_LINK_SECONDS if reset else LINK_SECONDS)
    connection.execute(links.delete().where(links.c.player == player, links.c.reset == reset))
    connection.execute(
        links.insert(), {"hash": hash_of(secret), "player": player, "expires_at": expires_at, "reset": reset}
    )
    return f"/link#{secret}"


def linked_player(connection: Connection, secret: str, now: float) -> LinkedPlayer:
    found = select(players, links.c.reset).join(links, links.c.player == players.c.id).where(_live_link(secret, now))
    if (row := connection.execute(found).first()) is None:
        raise Refused("link_expired")
    if row.banned:
        raise refusal_of_banned(connection, row.id)
    return LinkedPlayer(row.id, row.name, level_at(row.xp), row.username if row.reset else None)


def spend_link(
    connection: Connection, secret: str, player: LinkedPlayer, password_hash: str | None, now: float
) -> Session:
    # Of two browsers that press at once, only one deletes the row.
    if not connection.execute(links.delete().where(_live_link(secret, now))).rowcount:
        raise Refused("link_expired")
    if password_hash:
        set_password(connection, player.id, password_hash)
    return open_session(connection, player.id, player.name, now)


def delete_expired_links(connection: Connection, now: float) -> int:
    return connection.execute(links.delete().where(links.c.expires_at <= now)).rowcount


def _live_link(secret: str, now: float) -> ColumnElement[bool]:
    return (links.c.hash == hash_of(secret)) & (links.c.expires_at > now)


def _new_secret() -> str:
    return secrets.token_hex(24)
