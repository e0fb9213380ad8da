"""Tells players what waits for them while they are away from the site.

What is said is kept apart from how it is sent. `notices` words each kind of news. `send` decides who may have it, and
stores it in the caller's transaction. A server then takes it and gives it to the first `Way` that reaches the player.
To add a way, append it to `app[WAYS]` in your `setup`, and call `turn_on` when a player asks for it.

This is the entrance, and other features import nothing else of the package.
"""

from durak.server.notifications.notices import evening_begun, evening_soon, round_begun, somebody_seeks, table_ready
from durak.server.notifications.outbox import send, send_to_all
from durak.server.notifications.routes import WAYS, setup
from durak.server.notifications.sender import Way
from durak.server.notifications.settings import turn_on

__all__ = [
    "WAYS",
    "Way",
    "evening_begun",
    "evening_soon",
    "round_begun",
    "send",
    "send_to_all",
    "setup",
    "somebody_seeks",
    "table_ready",
    "turn_on",
]
