"""The time that rooms live by. Tests put their own in its place."""

import asyncio
import time
from collections.abc import Callable

NEVER = float("inf")


class Alarm:
    """One timer that is set again and again.

    It counts the time on the monotonic clock, which nobody can set back. Nearly every move puts a room's alarm off, so
    the loop's timer is left to go off early, and is renewed only then.
    """

    __slots__ = ("_armed_for", "_callback", "_deadline", "_timer")

    def __init__(self) -> None:
        self._deadline = self._armed_for = NEVER
        self._timer: asyncio.TimerHandle | None = None
        self._callback: Callable[[], None] | None = None

    def set(self, when: float, callback: Callable[[], None]) -> None:
        deadline = time.monotonic() + when - time.time()
        if deadline < self._armed_for or when == NEVER:
            self.cancel()
        if when != NEVER:
            self._deadline, self._callback = deadline, callback
            if self._timer is None:
                self._arm()

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._callback, self._armed_for = None, None, NEVER

    def _arm(self) -> None:
        self._armed_for = self._deadline
        self._timer = asyncio.get_running_loop().call_later(max(0.001, self._deadline - time.monotonic()), self._ring)

    def _ring(self) -> None:
        if self._deadline > time.monotonic():
            self._arm()
        elif callback := self._callback:
            self.cancel()
            callback()


class Clock:
    def now(self) -> float:
        return time.time()

    def alarm(self) -> Alarm:
        return Alarm()
