"""Opens the pickles of earlier releases."""

from dataclasses import fields
from typing import Any


def restore_fields(self: Any, values: list[object]) -> None:
    """`__setstate__` for a frozen dataclass with slots, which is pickled as a list. Newer fields get their defaults."""
    for place, field in enumerate(fields(self)):
        object.__setattr__(self, field.name, values[place] if place < len(values) else field.default)
