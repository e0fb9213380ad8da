"""The ways in which a game can start: from a shuffle, from a given deck, or from a position."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import or_
from random import Random, SystemRandom

from durak.game.cards import (
    CARD_BY_MASK,
    Card,
    bit_of,
    cards_in,
    first_repeated,
    parse_cards,
    parse_suit,
    quoted,
    set_of,
    set_of_suit,
)
from durak.game.core.bits import CardSet
from durak.game.core.bout import begin_bout, go_out, one_side_left
from durak.game.core.deal import begin_with_lowest_trump, deal, name_trumps, needs_redeal
from durak.game.core.state import State
from durak.game.impossible import ImpossiblePosition
from durak.game.rules import whole_number

Cards = str | Iterable[Card | str]


def read_seat(state: State, seat: object, what: str = "seat") -> int:
    number = whole_number(seat)
    if number is None or not 0 <= number < state.players:
        raise ValueError(f"The {what} must be a number from 0 to {state.players - 1}, not {quoted(seat)}")
    return number


def rng_for(seed: object) -> Random:
    if seed is None:
        return SystemRandom()
    number = whole_number(seed)
    if number is None:
        raise ValueError(f"A seed is a whole number, not {quoted(seed)}")
    # Random(-1) equals Random(1), so a negative seed goes in as text.
    return Random(number if number >= 0 else hex(number))


def read_cards(cards: Cards) -> list[Card]:
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        return parse_cards(cards)
    return [card if isinstance(card, Card) else Card.parse(card) for card in cards]


def masks_of(cards: Iterable[Card]) -> list[CardSet]:
    """Each card as a set of one."""
    return [1 << bit_of(card) for card in cards]


def talon_of(cards: list[CardSet]) -> list[CardSet]:
    """`State.talon` for single cards listed top first."""
    return list(accumulate(reversed(cards), or_, initial=0))


def check_cards(state: State, cards: Sequence[Card]) -> None:
    if repeated := first_repeated(cards):
        raise ImpossiblePosition("listed-twice", f"{repeated} is listed twice", card=str(repeated))
    if foreign := cards_in(set_of(cards) & ~state.deck):
        card, deck = str(foreign[0]), state.deck.bit_count()
        raise ImpossiblePosition("not-in-deck", f"{card} is not in the deck of {deck} cards", card=card, limit=deck)


def dealt(empty: State, deck: list[CardSet], dealer: int) -> State:
    state = empty.copy()
    state.talon = talon_of(deck)
    deal(state, dealer)
    return state


def shuffled(empty: State, dealer: int, random: Random) -> tuple[State, list[CardSet]]:
    deck = list(CARD_BY_MASK)[-empty.deck.bit_count() :]
    while True:
        random.shuffle(deck)
        state = dealt(empty, deck, dealer)
        if not needs_redeal(state):
            return state, deck


def check_deck(empty: State, deck: Sequence[Card]) -> None:
    check_cards(empty, deck)
    if missing := cards_in(empty.deck & ~set_of(deck)):
        raise ValueError(f"The deck lacks {missing[0]}: it has {len(deck)} cards of {empty.deck.bit_count()}")


def give_first_lead(state: State, dealer: int, attacker: int | None) -> None:
    if attacker is None:
        begin_with_lowest_trump(state, dealer)
    else:
        begin_bout(state, read_seat(state, attacker, "attacker"))


def lay_out(state: State, hands: Sequence[Cards], talon: Cards, trump: str, trump_card: Card | str | None) -> None:
    """Puts the cards of a position into an empty state."""
    held, stock, suit = [read_cards(hand) for hand in hands], read_cards(talon), parse_suit(trump)
    listed = [card for cards in (*held, stock) for card in cards]
    check_cards(state, listed)
    state.hands = [set_of(hand) for hand in held]
    state.talon, state.talon_size = talon_of(masks_of(stock)), len(stock)
    state.discards = state.deck & ~set_of(listed)
    name_trumps(state, set_of_suit(suit))
    if state.discards or any(len(hand) != state.hand_size for hand in held):
        state.no_transfer_bout = 0  # the game's first bout is over
    named = [] if trump_card is None else read_cards([trump_card])
    if stock and named and named != stock[-1:]:
        raise ValueError(f"The trump card is the talon's last card, {stock[-1]}, not {named[0]}")
    for card in stock[-1:] or named:
        check_cards(state, [card])
        if card.suit != suit:
            message = f"The face-up card {card} names trumps, so they can't be {suit}"
            raise ImpossiblePosition("wrong-trump-card", message, card=str(card))
        state.trump_card = state.public_cards = set_of([card])


def check_sides(state: State) -> None:
    if one_side_left(state):
        raise ImpossiblePosition("one-side", "A position needs at least two sides that hold cards")


def seat_players(state: State, attacker: int) -> None:
    """Sends out the empty hands of a position, and begins its bout."""
    attacker = read_seat(state, attacker, "attacker")
    state.playing = (1 << state.players) - 1
    for seat, hand in enumerate(state.hands):
        if not hand and state.talon_size:
            message = f"Seat {seat} has no cards, though it would have drawn from the talon"
            raise ImpossiblePosition("has-not-drawn", message, seat=seat, limit=state.hand_size)
        if not hand:
            go_out(state, seat)
    check_sides(state)
    if not state.hands[attacker] and not state.teams:
        raise ImpossiblePosition("attacker-out", f"The attacker, seat {attacker}, has no cards", seat=attacker)
    begin_bout(state, attacker)
