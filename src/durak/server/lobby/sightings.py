"""Who may see that a player is online.

One read answers that for all who know them. Reading each of their lists again would grow with the square of a circle.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection, and_, select, union

from durak.protocol.lobby import Person
from durak.server import site
from durak.server.db.schema.lobby import friends
from durak.server.lobby import people
from durak.server.players import blocks_by_player

_theirs = friends.alias()
_friends = (
    select(friends.c.player, friends.c.other)
    .join(_theirs, and_(_theirs.c.player == friends.c.other, _theirs.c.other == friends.c.player))
    .where(friends.c.player.in_(people.IDS))
)
_opponents = people.OPPONENTS_SINCE.subquery()
_acquaintances = union(_friends, select(_opponents.c.me, _opponents.c.player))


class Sighting(NamedTuple):
    player: str
    name: str
    online: bool  # and not hidden
    acquaintances: Collection[str] | None  # None on a members-only site, where everybody is one
    apart: Collection[str]

    def shows_to(self, viewer: str) -> bool:
        knows = self.acquaintances is None or viewer in self.acquaintances
        return self.online and knows and viewer != self.player and viewer not in self.apart

    def entry_for(self, viewer: str, before: Person | None) -> Person | None:
        """What the viewer's list of people should now hold for this player."""
        if before and before.relation != "member":
            return replace(before, name=self.name, online=self.shows_to(viewer))
        return people.member(self.player, self.name) if self.acquaintances is None and self.shows_to(viewer) else None


def read(connection: Connection, ids: Collection[str], members_only: bool, now: float) -> dict[str, Sighting | None]:
    """None for a player who is banned or deleted."""
    found: dict[str, Sighting | None] = dict.fromkeys(ids)
    if not ids:
        return found
    known: dict[str, set[str]] = defaultdict(set)
    if not members_only:
        for one, other in connection.execute(_acquaintances, {"ids": list(ids), "since": now - people.RECENT_SECONDS}):
            known[one].add(other)
    blocks = blocks_by_player(connection, ids)
    for row in connection.execute(people.PROFILES, {"ids": list(ids)}):
        acquaintances = None if members_only else known[row.id]
        found[row.id] = Sighting(row.id, row.name, bool(row.online), acquaintances, blocks[row.id].either_way)
    return found


def sees_online(connection: Connection, me: str, other: str, now: float) -> bool:
    sighting = read(connection, [other], site.is_members_only(connection), now)[other]
    return sighting is not None and sighting.shows_to(me)
