"""A record's values, each checked for its type, and each fault tied to its line."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

from durak.game.cards import quoted
from durak.records.errors import RecordError
from durak.records.metadata import Metadata, checked_metadata
from durak.records.text import line_of, values_in

NEWEST_FORMAT = 3
ABSENCES = ("left", "bot_moves", "clock_moves")
REQUIRED = ("format", "preset", "hands", "talon", "trump", "attacker", "moves")
FAIRNESS = ("deck", "salt", "commitment", "secret", "dealer_by_lot", "cuts")
OPTIONAL = ("options", "players", "dealer", "trump_card", "metadata", *FAIRNESS, *ABSENCES)


def folded(key: str) -> str:
    return key.strip().lower().replace("-", "_")


def checked_numbers(key: str, value: object, seats: int, moves: int) -> tuple[int, ...]:
    """For a key in `ABSENCES`: the seats of leavers, or the numbers of moves."""
    what, allowed = ("seats", range(seats)) if key == "left" else ("move numbers", range(1, moves + 1))
    if not isinstance(value, Collection) or not all(type(item) is int and item in allowed for item in value):
        raise ValueError(f"{key} must be a list of {what} from {allowed.start} to {allowed.stop - 1}, like {key} = [1]")
    return tuple(sorted(set(value)))


class Fields:
    def __init__(self, text: str) -> None:
        self._text = text
        self._values: dict[str, Any] = {}
        for key, value in values_in(text).items():
            if folded(key) in self._values:
                raise self.fault(key, f"{quoted(key)} is set twice, in two spellings", "repeated-key")
            self._values[folded(key)] = value
        self._check_keys()

    def _check_keys(self) -> None:
        # The format comes first, since a newer one may have other keys.
        if "format" in self and not 1 <= (number := self.number("format")) <= NEWEST_FORMAT:
            if number < 1:
                raise self.fault("format", f"There is no format {number}. Write format = {NEWEST_FORMAT}")
            cause = f"The record has format {number}, and this pydurak reads up to {NEWEST_FORMAT}. Please upgrade it"
            raise self.fault("format", cause, "newer-format")
        for key in self._values:
            if key not in REQUIRED + OPTIONAL:
                close = get_close_matches(key[:40], REQUIRED + OPTIONAL, 1)
                advice = f"Did you mean {close[0]}?" if close else "Begin a line with # to make it a comment"
                raise self.fault(key, f"A record has no key {quoted(key)}. {advice}", "unknown-key")
        if not self._values:
            raise RecordError("missing-key", "The record is empty", part="format")
        for key in REQUIRED:
            if key not in self:
                raise RecordError("missing-key", f"The record has no {key}, which every record needs", part=key)

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def fault(self, key: str, cause: str, code: str = "bad-value") -> RecordError:
        return RecordError(code, cause, line_of(self._text, key), part=key[:40])

    @contextmanager
    def errors_at(self, key: str, code: str = "bad-value") -> Iterator[None]:
        """Puts the rules library's complaints on the line of this key."""
        try:
            yield
        except RecordError:
            raise
        except ValueError as error:
            raise self.fault(key, str(error), code) from None

    def number(self, key: str) -> int:
        value = self._values[key]
        if isinstance(value, str) and value.strip().isdecimal() and len(value) < 10:
            return int(value)
        if type(value) is not int or abs(value) >= 10**9:
            raise self.fault(key, f"{key} must be a small whole number, such as {key} = 1")
        return value

    def flag(self, key: str) -> bool:
        value = self._values.get(key, False)
        if not isinstance(value, bool):
            raise self.fault(key, f"{key} must be true or false")
        return value

    def absences(self, seats: int, moves: int) -> dict[str, tuple[int, ...]]:
        found = {}
        for key in ABSENCES:
            with self.errors_at(key):
                found[key] = checked_numbers(key, self._values.get(key, []), seats, moves)
        return found

    def text(self, key: str) -> str:
        value = self._values[key]
        if not isinstance(value, str):
            raise self.fault(key, f'{key} must be one text in quotes, like {key} = "…"')
        return value.strip()

    def texts(self, key: str) -> list[str]:
        value = self._values[key]
        if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
            raise self.fault(key, f'{key} must be a list of texts in quotes, like {key} = ["…", "…"]')
        return value

    def metadata(self) -> Metadata:
        with self.errors_at("metadata"):
            return checked_metadata(self._values.get("metadata", {}))

    def table(self, key: str) -> dict[str, Any]:
        value = self._values.get(key, {})
        if not isinstance(value, dict):
            raise self.fault(key, f"{key} must be a table, like {key} = {{ transfer = true }}")
        table = {folded(name): item for name, item in value.items()}
        if len(table) < len(value):
            raise self.fault(key, f"One of the {key} is set twice, in two spellings", "repeated-key")
        return table
