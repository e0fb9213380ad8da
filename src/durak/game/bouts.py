"""The table as it looks, which the rule functions have no need to keep: pairs of cards, in the order played."""

from collections.abc import Iterable
from dataclasses import dataclass

from durak.game.cards import Card
from durak.game.moves import Play

Table = tuple[tuple[Card, Card | None], ...]


@dataclass(frozen=True, slots=True)
class Bout:
    """A bout that has ended."""

    table: Table
    attacker: int
    defender: int
    taken: bool


def table_after(plays: Iterable[Play]) -> Table:
    covers: dict[Card, Card | None] = {}
    for _, move in plays:
        if target := move.target:
            covers[target] = move.cards[0]
        else:
            covers.update(dict.fromkeys(move.cards))
    return tuple(covers.items())
