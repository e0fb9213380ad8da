"""The site's settings. They are read afresh for each use, so a change holds at once on every server."""

from typing import Any

import msgspec
from sqlalchemy import Connection, bindparam, select
from yarl import URL

from durak import locales
from durak.protocol import site as p
from durak.protocol.errors import Refused
from durak.server.db.locks import lock
from durak.server.db.schema.players import players
from durak.server.db.schema.site import site_settings
from durak.server.site.staff_log import log_action
from durak.server.site.text import clean_text
from durak.table.dealing import checked_rules
from durak.table.events import Settings

_one = select(site_settings.c.value).where(site_settings.c.name == bindparam("name"))
_all = select(site_settings).where(site_settings.c.name.in_(p.Site.__struct_fields__))
_staff = select(players.c.id).where(players.c.role.in_(["owner", "moderator"])).order_by(players.c.id)


def settings(connection: Connection) -> p.Site:
    stored = {row.name: msgspec.json.decode(row.value) for row in connection.execute(_all)}
    return p.Site(**stored, staff=staff_ids(connection))


def for_strangers(site: p.Site) -> p.Site:
    return p.Site(name=site.name, logo=site.logo, members_only=site.members_only, how_to_join=site.how_to_join)


def is_members_only(connection: Connection) -> bool:
    return bool(get(connection, "members_only"))


def bots_allowed(connection: Connection) -> bool:
    return not get(connection, "bots_off")


def allow_bots(connection: Connection, by: str, allowed: bool, now: float) -> None:
    if allowed != bots_allowed(connection):
        put(connection, "bots_off", not allowed)
        log_action(connection, by, "bots_on" if allowed else "bots_off", now)


def staff_ids(connection: Connection) -> list[str]:
    return list(connection.scalars(_staff))


def change(connection: Connection, by: str, wanted: p.SiteChange, now: float) -> p.Site:
    lock(connection, "site")
    before = settings(connection)
    given = {name: _cleaned(name, value) for name, value in msgspec.to_builtins(wanted).items()}
    after = msgspec.structs.replace(before, **given)
    checked_rules(Settings(after.preset, 2, private=True, options=after.options))
    if changed := [name for name in given if given[name] != getattr(before, name)]:
        for name in changed:
            put(connection, name, given[name])
        log_action(connection, by, "site", now, detail=" ".join(changed))
    return after


def get(connection: Connection, name: str) -> Any:
    return msgspec.json.decode(connection.scalar(_one, {"name": name}) or "null")


def put(connection: Connection, name: str, value: object) -> None:
    lock(connection, "site")
    connection.execute(site_settings.delete().where(site_settings.c.name == name))
    connection.execute(site_settings.insert(), {"name": name, "value": msgspec.json.encode(value).decode()})


def _cleaned(name: str, value: Any) -> Any:
    match name:
        case "name":
            return clean_text(value, p.LONGEST_SITE_NAME, what="The name") or p.DEFAULT_SITE_NAME
        case "welcome" | "how_to_join":
            return clean_text(value, p.LONGEST_WELCOME, lines=True, what=f"`{name}`")
        case "announcement":
            return clean_text(value, p.LONGEST_ANNOUNCEMENT, what="The announcement")
        case "link":
            return _web_address(clean_text(value, p.LONGEST_LINK, what="The link"))
        case "language":
            return locales.best_language([value], default="")
    return value


def _web_address(text: str) -> str:
    """People leave out `https://`. Any other scheme is refused, since `javascript:` would run as our page."""
    if not text:
        return ""
    address = text if "://" in text else f"https://{text}"
    try:
        url = URL(address)
    except ValueError:
        raise Refused("bad_link") from None
    if url.scheme not in ("http", "https") or not url.host or "@" in url.raw_authority or " " in address:
        raise Refused("bad_link")
    return address
