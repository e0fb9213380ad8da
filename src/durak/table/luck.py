"""How many trumps each seat was dealt and drew, beside what chance gives. The face-up trump is left out."""

from msgspec import Struct, field

from durak.game import Card, Game


class Trumps(Struct):
    cards: int = 0
    trumps: int = 0
    expected: float = 0.0
    variance: float = 0.0


class Luck(Struct):
    first_hand: Trumps = field(default_factory=Trumps)
    drawn: Trumps = field(default_factory=Trumps)


def luck_in(game: Game) -> list[Luck]:
    """By seat, for a game that was shuffled."""
    start, trump = game.rewound(), game.trump
    unseen, trumps = game.rules.deck - 1, game.rules.deck // 4 - 1
    lucks, chance = [], trumps / unseen
    for hand in start.hands:
        suits = [card.suit for card in hand if card != start.trump_card]
        variance = len(suits) * chance * (1 - chance) * (unseen - len(suits)) / (unseen - 1)
        lucks.append(Luck(Trumps(len(suits), suits.count(trump), len(suits) * chance, variance)))
    unseen -= sum(luck.first_hand.cards for luck in lucks)
    trumps -= sum(luck.first_hand.trumps for luck in lucks)
    holders = _first_holders(game)
    # Each draw is measured against the cards that were then left, since how much a player draws depends on their hand.
    for card in start.talon[:-1]:
        if card not in holders:
            break
        drawn, chance, is_trump = lucks[holders[card]].drawn, trumps / unseen, card.suit == trump
        drawn.cards += 1
        drawn.trumps += is_trump
        drawn.expected += chance
        drawn.variance += chance * (1 - chance)
        unseen, trumps = unseen - 1, trumps - is_trump
    return lucks


def _first_holders(game: Game) -> dict[Card, int]:
    """A card changes hands only by being played, so whoever first played it, or else still holds it, had it first."""
    holders = {card: seat for seat, hand in enumerate(game.hands) for card in hand}
    holders.update({card: seat for seat, move in reversed(game.history) for card in move.cards})
    return holders
