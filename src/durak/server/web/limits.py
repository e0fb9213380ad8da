"""Sizes and rates. Those by address leave room for a tournament of 256 phones behind one router."""

import time
from collections import Counter
from dataclasses import dataclass

from durak.protocol.errors import Refused


@dataclass(frozen=True, eq=False)
class Rate:
    amount: int
    seconds: int


MAX_MESSAGE_BYTES = 4 * 1024
MAX_REQUEST_BYTES = 64 * 1024
MAX_FRAME_BYTES = 64 * 1024  # up to here a message that is too large is refused; beyond, the socket is closed
MAX_UNREAD_BYTES = 256 * 1024
MAX_NAME_LENGTH = 24
MAX_LOBBY_SOCKETS = 20  # of one player, on one server
MAX_WATCHERS = 100
MAX_OWN_SOCKETS = 50  # of one player, at the tables of one server
MAX_OWN_WATCHERS = 5  # of one player, at one table
LARGE_RECORD_BYTES = 32 * 1024
MAX_REVIEWED_MOVES = 2000
MAX_REVIEW_CPU_SECONDS = 60
MAX_QUEUED_REVIEWS = 100
MAX_REVIEWS_OF_AN_ADDRESS = 10
JOIN_SECONDS = 10
BODY_SECONDS = 30

# By address.
REQUESTS = Rate(6000, 60)
SOCKETS = Rate(2000, 60)
NEW_PLAYERS = Rate(400, 600)
NEW_ROOMS = Rate(300, 600)
SIGN_INS = Rate(100, 600)
COOKIES = Rate(1200, 600)
WRONG_CODES = Rate(150, 600)
REPLAYS = Rate(240, 60)
PUZZLE_MOVES = Rate(600, 60)
LARGE_RECORDS = Rate(10, 600)
REVIEWS = Rate(30, 600)  # new ones: a review from the cache is free
ADVICE = Rate(120, 60)
RETRIES = Rate(60, 60)
# By player, or by sign-in name.
OWN_ROOMS = Rate(30, 60)
OWN_TOURNAMENTS = Rate(10, 600)
TOURNAMENT_CHANGES = Rate(60, 60)
RENAMES = Rate(20, 60)
LINKS = Rate(20, 600)
EXPORTS = Rate(3, 600)
REPORTS = Rate(10, 600)
EMOTES = Rate(5, 10)
HINTS = Rate(60, 60)
OWN_ADVICE = Rate(20, 60)
ROOM_CHANGES = Rate(240, 60)  # every other command but a move, since each one lengthens the log
SEEKS = Rate(60, 60)
OFFERS = Rate(20, 60)  # challenges and invitations
PEOPLE_CHANGES = Rate(30, 60)
NOTIFICATION_CHANGES = Rate(60, 600)
CHAT_LINES = Rate(8, 10)
LOBBY_COMMANDS = Rate(120, 60)  # all the others
WRONG_PASSWORDS = Rate(10, 600)
# By server.
ORIGIN_WARNINGS = Rate(3, 60)
# By socket.
MESSAGES_A_SECOND = 30
MESSAGE_BURST = 200
REFUSALS_BEFORE_CLOSING = 100


class Limiter:
    """Each rate has one window for everyone, so that old counts are dropped all at once and never searched for."""

    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        self._windows: dict[Rate, tuple[float, Counter[str]]] = {}

    def spend(self, rate: Rate, who: str) -> None:
        """Counts one use, and refuses it if it is one too many."""
        if self.is_spent(rate, who):
            raise Refused("rate_limited")
        if self.enabled:
            self._windows[rate][1][who] += 1

    def is_spent(self, rate: Rate, who: str) -> bool:
        if rate not in self._windows or self._windows[rate][0] <= time.monotonic():
            self._windows[rate] = time.monotonic() + rate.seconds, Counter()
        return self._windows[rate][1][who] >= rate.amount


class MessageAllowance:
    """A token bucket, for one socket."""

    __slots__ = ("_at", "_tokens", "refused")

    def __init__(self) -> None:
        self._tokens, self._at = float(MESSAGE_BURST), time.monotonic()
        self.refused = 0

    def spend(self) -> bool:
        now = time.monotonic()
        self._tokens += (now - self._at) * MESSAGES_A_SECOND
        self._at = now
        if self._tokens < 1:
            self.refused += 1
            return False
        if self._tokens >= MESSAGE_BURST:
            self._tokens, self.refused = MESSAGE_BURST, 0
        self._tokens -= 1
        return True
