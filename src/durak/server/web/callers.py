"""Who is calling, as `players.access` leaves it on a request for the route."""

from typing import NamedTuple

from aiohttp import web

from durak.protocol.http import Face, Role


class Player(NamedTuple):
    id: str
    name: str
    role: Role = "player"
    face: Face | None = None

    @property
    def is_staff(self) -> bool:
        return self.role != "player"


CALLER = web.RequestKey("caller", Player)
"""Set for every route that needs a token."""
STRANGER = web.RequestKey("stranger", bool)
"""True on a members-only site, for a public route or a socket that was called with no member's token."""
