"""A record's free metadata, such as an event and a date."""

import datetime
from collections.abc import Mapping

from durak.game.cards import quoted
from durak.game.core.bits import MAX_PLAYERS

MOST_ENTRIES = 50
LONGEST_KEY = 100
LONGEST_TEXT = 1000

Value = str | int | float | datetime.date  # a bool is an int, and a datetime is a date
Metadata = dict[str, Value | list[Value]]


def checked_metadata(given: object) -> Metadata:
    if not isinstance(given, Mapping):
        raise ValueError('The metadata must be a table, like metadata = { event = "Spring cup" }')
    if len(given) > MOST_ENTRIES:
        raise ValueError(f"A record holds at most {MOST_ENTRIES} entries of metadata, not {len(given)}")
    for key, value in given.items():
        if not _is_text(key, LONGEST_KEY):
            raise ValueError(f"A key of the metadata is text of at most {LONGEST_KEY} characters, not {quoted(key)}")
        items = value if isinstance(value, list | tuple) else [value]
        if len(items) > MAX_PLAYERS or not all(map(_is_value, items)):
            raise ValueError(
                f"The metadata's {quoted(key)} must be a number, a date, true, false, "
                f"text of at most {LONGEST_TEXT:,} characters, or a list of at most {MAX_PLAYERS} of those"
            )
    return {key: list(value) if isinstance(value, list | tuple) else value for key, value in given.items()}


def _is_value(value: object) -> bool:
    is_number = isinstance(value, int | float) and -(2**63) <= value < 2**63
    return is_number or _is_text(value, LONGEST_TEXT) or isinstance(value, datetime.date)


def _is_text(value: object, longest: int) -> bool:
    return isinstance(value, str) and len(value) <= longest
