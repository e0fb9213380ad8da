"""Sizes and rates. Those by address leave room for 30 phones behind one router."""

import time

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from durak.protocol.errors import Refused

MAX_MESSAGE_BYTES = 4 * 1024
MAX_REQUEST_BYTES = 64 * 1024
MAX_FRAME_BYTES = 64 * 1024  # up to here a message that is too large is refused; beyond, the socket is closed
MAX_UNREAD_BYTES = 256 * 1024
MAX_NAME_LENGTH = 24
MAX_WATCHERS = 100
LARGE_RECORD_BYTES = 32 * 1024
MAX_REVIEWED_MOVES = 2000
MAX_QUEUED_REVIEWS = 30
JOIN_SECONDS = 10
BODY_SECONDS = 30

# By address.
REQUESTS = parse("3000/minute")
SOCKETS = parse("600/minute")
NEW_PLAYERS = parse("200/10 minutes")
NEW_ROOMS = parse("300/10 minutes")
SIGN_INS = parse("100/10 minutes")
WRONG_CODES = parse("150/10 minutes")
REPLAYS = parse("240/minute")
LARGE_RECORDS = parse("10/10 minutes")
REVIEWS = parse("30/10 minutes")  # new ones: a review from the cache is free
# By player, or by sign-in name.
OWN_ROOMS = parse("30/minute")
RENAMES = parse("20/minute")
EMOTES = parse("5/10 seconds")
HINTS = parse("60/minute")
ROOM_CHANGES = parse("240/minute")  # every other command but a move, since each one lengthens the log
WRONG_PASSWORDS = parse("10/10 minutes")
# By socket.
MESSAGES_A_SECOND = 30
MESSAGE_BURST = 200
REFUSALS_BEFORE_CLOSING = 100


class Limiter:
    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        self._windows = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, rate: RateLimitItem, *who: str) -> None:
        """Counts one use, and refuses it if it is one too many."""
        if self.enabled and not self._windows.hit(rate, str(id(rate)), *who):
            raise Refused("rate_limited")

    def is_spent(self, rate: RateLimitItem, *who: str) -> bool:
        return self.enabled and not self._windows.test(rate, str(id(rate)), *who)


class MessageAllowance:
    """A token bucket. It is on the path of every move, where the general limiter costs too much."""

    __slots__ = ("_at", "_tokens", "refused")

    def __init__(self) -> None:
        self._tokens, self._at = float(MESSAGE_BURST), time.monotonic()
        self.refused = 0

    def spend(self) -> bool:
        now = time.monotonic()
        self._tokens = min(MESSAGE_BURST, self._tokens + (now - self._at) * MESSAGES_A_SECOND)
        self._at = now
        if self._tokens < 1:
            self.refused += 1
            return False
        if self._tokens == MESSAGE_BURST:
            self.refused = 0
        self._tokens -= 1
        return True
