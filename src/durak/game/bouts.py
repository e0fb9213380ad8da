"""The table as it looks, which the rule functions have no need to keep: pairs of cards, in the order played."""

from collections.abc import Iterable
from dataclasses import dataclass

from durak.game.cards import CARD_BY_TEXT, TEXT_BY_MASK, Card, texts_in
from durak.game.core.bits import ALL_CARDS, COVER, KIND, TAKE, target_of
from durak.game.moves import Play

Table = tuple[tuple[Card, Card | None], ...]
Pairs = list[tuple[str, str | None]]  # a table as text


@dataclass(frozen=True, slots=True)
class Bout:
    """A bout that has ended."""

    table: Table
    """Each attack card in the order played, with its cover or None."""
    attacker: int
    defender: int
    taken: bool
    """Whether the defender picked the cards up. Otherwise they were discarded."""


def table_after(plays: Iterable[Play]) -> Pairs:
    covers: dict[str, str | None] = {}
    for play in plays:
        code = play.move._code
        if code & KIND == COVER:
            covers[TEXT_BY_MASK[1 << target_of(code)]] = TEXT_BY_MASK[code & ALL_CARDS]
        elif code < TAKE:  # an attack or a transfer
            cards = code & ALL_CARDS
            for card in texts_in(cards) if cards & (cards - 1) else (TEXT_BY_MASK[cards],):
                covers[card] = None
    return list(covers.items())


def read_table(pairs: Pairs) -> Table:
    return tuple([(CARD_BY_TEXT[attack], CARD_BY_TEXT[cover] if cover else None) for attack, cover in pairs])


def read_bout(pairs: Pairs, attacker: int, defender: int, taken: bool) -> Bout:
    return Bout(read_table(pairs), attacker, defender, taken)
