"""Keeps the bot within the rates of https://core.telegram.org/bots/faq#my-bot-is-hitting-limits-how-do-i-avoid-this."""

from collections import deque
from itertools import takewhile

# Each is a number of messages, and the seconds that they must be spread over. Edits count as messages.
IN_A_CHAT = (1, 1.0)
IN_A_GROUP = (20, 60.0)
IN_ALL = (30, 1.0)


class Pace:
    """A message counts from when it is begun until its seconds have passed after the answer.

    Telegram counts it at some moment in between, so no delay on the way can bring two messages closer than allowed.
    """

    def __init__(self) -> None:
        self._under_way: set[int] = set()
        self._answered: deque[tuple[float, int]] = deque()  # the time and the chat, with the oldest first
        self._held_until: dict[int, float] = {}

    def begin(self, chat: int, now: float) -> bool:
        """Says whether a message may be sent to this chat now. If so, `end` must follow."""
        while self._answered and self._answered[0][0] <= now - IN_A_GROUP[1]:
            self._answered.popleft()
        self._held_until = {held: until for held, until in self._held_until.items() if until > now}
        if chat in self._under_way or chat in self._held_until:
            return False
        if len(self._under_way) + len(self._chats_since(now - IN_ALL[1])) >= IN_ALL[0]:
            return False
        for most, seconds in (IN_A_CHAT, IN_A_GROUP) if chat < 0 else (IN_A_CHAT,):
            if self._chats_since(now - seconds).count(chat) >= most:
                return False
        self._under_way.add(chat)
        return True

    def end(self, chat: int, now: float, hold_seconds: float = 0) -> None:
        self._under_way.discard(chat)
        self._answered.append((now, chat))
        self._held_until[chat] = now + hold_seconds

    def _chats_since(self, start: float) -> list[int]:
        return [chat for _, chat in takewhile(lambda sent: sent[0] > start, reversed(self._answered))]
