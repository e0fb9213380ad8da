"""The arguments of `View.from_position`, read and checked for all that can be told by counting cards."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from durak.game import setup
from durak.game.cards import Card, parse_suit, quoted
from durak.game.core.bits import CARD_COUNT
from durak.game.impossible import ImpossiblePosition
from durak.game.rules import Rules, empty_state, whole_number
from durak.game.setup import Cards

Pairs = Iterable[Sequence[Card | str | None]]
Known = Mapping[int, Cards] | Sequence[Cards] | None


class Position:
    def __init__(
        self,
        rules: Rules,
        *,
        hand: Cards,
        trump: str,
        hand_sizes: Sequence[int],
        talon_size: int,
        attacker: int,
        seat: int,
        table: Pairs,
        taking: bool,
        passed: Iterable[int],
        trump_card: Card | str | None,
        known: Known,
        discards: Cards,
        shown: Cards,
    ) -> None:
        self.rules = rules
        self.sizes = [_count(size, "A hand's size") for size in _items(hand_sizes, "hand_sizes", "[6, 6]")]
        self.empty = empty = empty_state(rules, len(self.sizes))
        self.seat, self.attacker = setup.read_seat(empty, seat), setup.read_seat(empty, attacker, "attacker")
        self.passed = {setup.read_seat(empty, each, "seat that passed") for each in _items(passed, "passed", "[2]")}
        self.talon_size = _count(talon_size, "The talon's size")
        self.trump = parse_suit(trump)
        self.trump_card = None if trump_card is None else _card(trump_card)
        self.table = [_pair(pair) for pair in _items(table, "table", "[('6S', '9S'), ('6H', None)]")]
        if taking not in (True, False):
            raise ValueError(f"taking is True or False, not {quoted(taking)}")
        self.taking = bool(taking)
        self.hand, self.discards = setup.read_cards(hand), setup.read_cards(discards)
        self.known = self._read_known(known)
        self.seen = [self.hand if seat == self.seat else cards for seat, cards in enumerate(self.known)]  # by seat
        self.face_up = [self.trump_card] if self.trump_card and self.talon_size else []
        on_table = [card for pair in self.table for card in pair if card]
        self.listed = [*(card for cards in self.seen for card in cards), *on_table, *self.face_up, *self.discards]
        setup.check_cards(empty, self.listed)
        self.shown = setup.read_cards(shown)
        setup.check_cards(empty, self.shown)
        self._check_counts(len(on_table))

    def _read_known(self, known: Known) -> list[list[Card]]:
        seats = range(len(self.sizes))
        if known is None or isinstance(known, Mapping):
            by_seat = {setup.read_seat(self.empty, seat): cards for seat, cards in (known or {}).items()}
            return [setup.read_cards(by_seat.get(seat, "")) for seat in seats]
        hands = _items(known, "known", "['', '9D QS']")
        if len(hands) != len(seats):
            raise ValueError(f"There are {len(seats)} seats, so known needs {len(seats)} entries, not {len(hands)}")
        return [setup.read_cards(cards) for cards in hands]

    def _check_counts(self, on_table: int) -> None:
        if len(self.hand) != (size := self.sizes[self.seat]):
            raise ValueError(f"The hand has {len(self.hand)} cards, but the hand size of seat {self.seat} is {size}")
        for card in self.known[self.seat]:
            if card not in self.hand:
                raise ValueError(f"{card} is known to be in the hand of seat {self.seat}, but that hand lacks it")
        for seat, size in enumerate(self.sizes):
            if (seen := len(self.seen[seat])) > size:
                message = f"Seat {seat} holds {size} cards, so {seen} of them can't be known"
                raise ImpossiblePosition("too-many-known", message, seat=seat, count=seen, limit=size)
        if self.talon_size and not self.trump_card:
            raise ImpossiblePosition(
                "no-trump-card", "The talon's last card lies face up, so name it as the trump card"
            )
        held, deck = sum(self.sizes), self.rules.deck
        if (total := held + self.talon_size + on_table + len(self.discards)) > deck:
            raise ImpossiblePosition(
                "too-many-cards",
                f"{held} cards in the hands, {self.talon_size} in the talon, {on_table} on the table and "
                f"{len(self.discards)} discarded make {total}, but the deck has {deck}",
                count=total,
                limit=deck,
            )


def _items(value: object, name: str, example: str) -> list[Any]:
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise ValueError(f"{name} is a list such as {example}, not {quoted(value)}")
    return list(value)


def _count(value: object, what: str) -> int:
    number = whole_number(value)
    if number is None or not 0 <= number <= CARD_COUNT:
        raise ValueError(f"{what} is a number from 0 to {CARD_COUNT}, not {quoted(value)}")
    return number


def _card(card: Card | str) -> Card:
    return setup.read_cards([card])[0]


def _pair(pair: object) -> tuple[Card, Card | None]:
    if isinstance(pair, str) or not isinstance(pair, Sequence) or len(pair) != 2:
        raise ValueError(f"The table holds pairs such as ('6S', '9S') or ('6S', None), not {quoted(pair)}")
    return _card(pair[0]), _card(pair[1]) if pair[1] else None
