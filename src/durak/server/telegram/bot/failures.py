"""What to tell the operator when a call to Telegram fails, and how long to wait before the next."""

import logging

from aiogram.exceptions import (
    AiogramError,
    TelegramConflictError,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)

from durak.server.telegram.state import State

logger = logging.getLogger("durak.telegram")

FAILURES = (AiogramError, UnicodeError)  # aiogram lets the second through, for an answer that is not text
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 1.0, 30.0

UNREACHABLE = "Telegram can't be reached. The bot keeps trying, and the site works without it."
WARNINGS: dict[type, str] = {
    TelegramUnauthorizedError: "Telegram is off: it has refused DURAK_TELEGRAM_TOKEN. Get the token from @BotFather.",
    TelegramNotFound: "Telegram's Bot API does not know this bot. Check DURAK_TELEGRAM_TOKEN and DURAK_TELEGRAM_API.",
    TelegramConflictError: "Another program is using this Telegram bot's token. Each site needs a bot of its own.",
}


class Failures:
    """It warns once for a run of failures. An error's own text is never logged, since it can quote the token."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._warned: set[str] = set()
        self._pause = 0.0

    def note(self, error: Exception) -> float:
        """Returns the seconds to wait."""
        if isinstance(error, TelegramRetryAfter):
            return error.retry_after
        self._state.revoked |= isinstance(error, TelegramUnauthorizedError)
        if (warning := WARNINGS.get(type(error), UNREACHABLE)) not in self._warned:
            self._warned.add(warning)
            logger.warning(warning, extra={"cause": type(error).__name__})
        self._pause = min(2 * self._pause or FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS)
        return self._pause

    def clear(self) -> None:
        self._warned.clear()
        self._pause = 0.0
