"""The table as it looks, which the rule functions have no need to keep: pairs of cards, in the order played."""

from collections.abc import Iterable
from dataclasses import dataclass

from durak.game.cards import CARD_BY_TEXT, Card
from durak.game.move_text import text_of
from durak.game.moves import Play

Table = tuple[tuple[Card, Card | None], ...]
Pairs = list[tuple[str, str | None]]  # a table as text


@dataclass(frozen=True, slots=True)
class Bout:
    """A bout that has ended."""

    table: Table
    attacker: int
    defender: int
    taken: bool


def table_after(plays: Iterable[Play]) -> Pairs:
    covers: dict[str, str | None] = {}
    for play in plays:
        move = text_of(play.move._code)
        if move.target:
            covers[move.target] = move.cards[0]
        elif move.kind in ("attack", "transfer"):
            for card in move.cards:
                covers[card] = None
    return list(covers.items())


def read_table(pairs: Pairs) -> Table:
    return tuple([(CARD_BY_TEXT[attack], CARD_BY_TEXT[cover] if cover else None) for attack, cover in pairs])


def read_bout(pairs: Pairs, attacker: int, defender: int, taken: bool) -> Bout:
    return Bout(read_table(pairs), attacker, defender, taken)
