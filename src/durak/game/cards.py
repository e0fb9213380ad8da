"""Cards, and their text as people type it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from durak.game.core.bits import CARD_COUNT, CLUBS, SUIT_COUNT, CardIndex, CardSet, lowest_bit

Item = TypeVar("Item")


class Suit(StrEnum):
    """A suit, which is also the text of its letter."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


SUITS = tuple(Suit)
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
RANK_NAMES = dict(enumerate(["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"], start=2))


@dataclass(frozen=True, slots=True, order=True, repr=False)
class Card:
    """A playing card. `rank` runs from 2 to 14, the ace. Cards sort by rank, then by suit.

    >>> Card.parse("♠q") == Card(12, Suit.SPADES)
    True
    """

    rank: int
    suit: Suit

    def __post_init__(self) -> None:
        if not isinstance(self.rank, int) or self.rank not in RANK_NAMES or self.suit not in SUITS:
            raise ValueError(
                f"A card has a rank from 2 to 14 and a suit of C, D, H or S, not {self.rank!r} and {self.suit!r}"
            )
        object.__setattr__(self, "suit", Suit(self.suit))

    @staticmethod
    def parse(text: str) -> Card:
        """Reads a card as people type it, or raises a ValueError that quotes the text.

        Any letter case will do, with `T` for the ten, and a suit's symbol on either side of the rank. So will the
        Cyrillic ranks `В Д К Т` and suits `п ч б`, with `к` or `т` for clubs. The Cyrillic `Т` is the ace.
        """
        cards = parse_cards(text)
        if len(cards) != 1:
            raise ValueError(f"Expected one card, not {quoted(text)}")
        return cards[0]

    def __str__(self) -> str:
        return RANK_NAMES[self.rank] + self.suit

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


class CardTuple(tuple[Card, ...]):
    """A tuple of cards, in which `in` also finds a card by its text."""

    __slots__ = ()

    def __contains__(self, card: object) -> bool:
        return tuple.__contains__(self, Card.parse(card) if isinstance(card, str) else card)


CARDS = tuple(Card(rank, suit) for rank in RANK_NAMES for suit in SUITS)
CARD_BY_MASK = {1 << bit: card for bit, card in enumerate(CARDS)}
CARD_BY_TEXT = {str(card): card for card in CARDS}
TEXT_BY_MASK = {mask: str(card) for mask, card in CARD_BY_MASK.items()}
_SUIT_BITS = {suit: number for number, suit in enumerate(SUITS)}


def bit_of(card: Card) -> CardIndex:
    return SUIT_COUNT * (card.rank - 2) + _SUIT_BITS[card.suit]


def set_of(cards: Iterable[Card]) -> CardSet:
    bits = 0
    for card in cards:
        bits |= 1 << bit_of(card)
    return bits


def set_of_suit(suit: Suit) -> CardSet:
    return CLUBS << _SUIT_BITS[suit]


def card_lookup(items: Sequence[Item]) -> Callable[[CardSet], tuple[Item, ...]]:
    """Given an item for each card, makes a function from a set of cards to their items, lowest first.

    It looks up eight cards at a time, which is several times as quick as a loop over the set's members.
    """

    def subsets(start: int) -> list[tuple[Item, ...]]:
        table: list[tuple[Item, ...]] = [()]
        for item in items[start : start + 8]:
            table += [(*subset, item) for subset in table]
        return table

    t0, t1, t2, t3, t4, t5, t6 = map(subsets, range(0, CARD_COUNT, 8))

    def pick(cards: CardSet) -> tuple[Item, ...]:
        b0, b1, b2, b3, b4, b5, b6 = cards.to_bytes(7, "little")
        return t0[b0] + t1[b1] + t2[b2] + t3[b3] + t4[b4] + t5[b5] + t6[b6]

    return pick


cards_in = card_lookup(CARDS)
texts_in = card_lookup(list(CARD_BY_TEXT))


def members(bits: int) -> list[int]:
    """The card indexes in a set of cards, or the seats in a set of seats, lowest first."""
    found = []
    while bits:
        found.append(lowest_bit(bits))
        bits &= bits - 1
    return found


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def with_symbol(card: Card) -> str:
    return RANK_NAMES[card.rank] + SUIT_SYMBOLS[card.suit]


def quoted(text: object) -> str:
    """Someone's input, made safe and short enough for a message."""
    shown = repr(text)
    return shown if len(shown) <= 42 else shown[:40] + "…"


# Latin T is the ten. The letters after it are Cyrillic, where Т is the ace.
_RANKS = {name: rank for rank, name in RANK_NAMES.items()} | {"T": 10, "В": 11, "Д": 12, "К": 13, "Т": 14}
_RANKS |= {name.lower(): rank for name, rank in _RANKS.items()}
_SYMBOLS = dict(zip("♣♦♥♠♧♢♡♤❤", [*SUITS, *SUITS, Suit.HEARTS], strict=True))
# Russian has two words for clubs, трефы and крести.
_LETTERS = dict(zip("CDHScdhsТБЧПтбчп", SUITS * 4, strict=True)) | dict.fromkeys("Кк", Suit.CLUBS)
_SUITS = _SYMBOLS | _LETTERS

_RANK, _SYMBOL, _LETTER = "|".join(_RANKS), f"[{''.join(_SYMBOLS)}]", f"[{''.join(_LETTERS)}]"
_CARD = re.compile(rf"({_RANK})\s*+({_SYMBOL}|{_LETTER}(?!\w))|({_SYMBOL})\s*+({_RANK})(?!\w)")
_WORD = re.compile(r"[^\s,]+")
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\ufeff"))


def words_in(text: str) -> list[str]:
    """Splits at spaces and commas, and drops the invisible marks that come with emoji and pasted text."""
    if not isinstance(text, str):
        raise ValueError(f"Cards and moves are written as text, not as {quoted(text)}")
    return _WORD.findall(text.translate(_INVISIBLE))


def parse_cards(text: str) -> list[Card]:
    """Reads any number of cards, in the order written."""
    text = " ".join(words_in(text))
    cards = []
    at = 0
    while at < len(text):
        match = _CARD.match(text, at)
        if match is None:
            word = text[text.rfind(" ", 0, at) + 1 :].partition(" ")[0]
            raise ValueError(f"{quoted(word)} is not a card. Write a rank and a suit, such as 6S, 10H or Q♦")
        cards.append(Card(_RANKS[match[1] or match[4]], _SUITS[match[2] or match[3]]))
        at = match.end() + text.startswith(" ", match.end())
    return cards


def parse_suit(text: str) -> Suit:
    words = words_in(text)
    if len(words) != 1 or words[0] not in _SUITS:
        raise ValueError(f"{quoted(text)} is not a suit. Choose from C, D, H, S")
    return _SUITS[words[0]]


def first_repeated(cards: Iterable[Card]) -> Card | None:
    seen = set()
    for card in cards:
        if card in seen:
            return card
        seen.add(card)
    return None
