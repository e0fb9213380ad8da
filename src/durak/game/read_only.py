"""A mapping for the library's tables. Unlike the standard library's read-only one, it can be copied and pickled."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

Value = TypeVar("Value")


class ReadOnly(Mapping[str, Value]):
    def __init__(self, items: dict[str, Value]) -> None:
        self._items = items

    def __getitem__(self, key: str) -> Value:
        return self._items[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __repr__(self) -> str:
        return repr(self._items)
