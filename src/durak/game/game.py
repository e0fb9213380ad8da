"""`Game` and `View`. Each can make the other, so they share this top layer, and their work is done below it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from durak.game import knowledge, setup, view_data
from durak.game.base_game import BaseGame
from durak.game.base_view import BaseView
from durak.game.cards import Card, bit_of, format_cards
from durak.game.determinize import determinize
from durak.game.display import draw_table
from durak.game.moves import Move
from durak.game.notebook import draw_html
from durak.game.position import Known, Pairs, Position
from durak.game.position_view import view_of
from durak.game.referee import card_refusal
from durak.game.refusals import refuse
from durak.game.rules import Rules, as_rules, empty_state
from durak.game.sampling import sample
from durak.game.setup import Cards
from durak.game.typed_moves import meaning_of


class Game(BaseGame):
    """One game of Durak, with every card in it. Hand a player `view(seat)`, never the game.

    >>> game = Game.from_position("classic", hands=["6C 9D", "7C 8D"], talon="", trump="H", attacker=0)
    >>> game.play("attack 6C")
    >>> [str(move) for move in game.legal_moves()]
    ['cover 6C with 7C', 'take']
    """

    def __init__(
        self,
        rules: Rules | str = "classic",
        players: int | None = None,
        *,
        seed: int | None = None,
        dealer: int | None = None,
        attacker: int | None = None,
    ) -> None:
        """Shuffles and deals. Without a seed, the shuffle uses the system's secure source.

        `rules` may be a preset's name, and `players` is by default its usual number. The dealer is drawn by lot and
        the lowest trump leads, unless you name them. Seats are numbered clockwise from 0.
        """
        rules = as_rules(rules)
        empty = empty_state(rules, players)
        random = setup.rng_for(seed)
        # Always drawn, so that naming the dealer leaves the shuffle as it is.
        drawn_dealer = random.randrange(empty.players)
        dealer = drawn_dealer if dealer is None else setup.read_seat(empty, dealer, "dealer")
        state, deck = setup.shuffled(empty, dealer, random)
        setup.give_first_lead(state, dealer, attacker)
        self._begin(rules, state, deck, dealer)

    @classmethod
    def from_deck(
        cls, rules: Rules | str, players: int, *, deck: Cards, dealer: int, attacker: int | None = None
    ) -> Game:
        """Deals a whole deck, listed top first, as it lies, even with the option `redeal`."""
        rules = as_rules(rules)
        empty, cards = empty_state(rules, players), setup.read_cards(deck)
        setup.check_deck(empty, cards)
        order, dealer = setup.masks_of(cards), setup.read_seat(empty, dealer, "dealer")
        state = setup.dealt(empty, order, dealer)
        setup.give_first_lead(state, dealer, attacker)
        return cls._starting(rules, state, order, dealer)

    @classmethod
    def from_position(
        cls,
        rules: Rules | str,
        *,
        hands: Sequence[Cards],
        talon: Cards,
        trump: str,
        attacker: int,
        trump_card: Card | str | None = None,
        dealer: int | None = None,
    ) -> Game:
        """Starts at the beginning of a bout. The talon is listed top first, and cards listed nowhere are discarded.

        A set of cards is one text or a list. An empty hand is out. `trump_card` says which card named trumps,
        where no talon shows it.
        """
        if isinstance(hands, str) or not isinstance(hands, Sequence):
            raise ValueError("The hands are a list with one text for each seat, such as ['6S 7H', '9D']")
        rules = as_rules(rules)
        state = empty_state(rules, len(hands))
        if dealer is not None:
            dealer = setup.read_seat(state, dealer, "dealer")
        setup.lay_out(state, hands, talon, trump, trump_card)
        setup.seat_players(state, attacker)
        return cls._starting(rules, state, None, dealer)

    def view(self, seat: int | None) -> View:
        """What `seat` may know, or with None what a spectator may."""
        return knowledge.view(self, None if seat is None else setup.read_seat(self._state, seat), View)

    def parse(self, text: str, seat: int | None = None) -> Move:
        """The move that a person means by up to 200 characters of English or Russian. It is not played.

        They may name a card ("6S", "6п", "queen of hearts", "козырный туз"), a cover by either or both of its cards
        ("cover 9S", "6S/9S"), or a kind of move ("take", "бито", "перевожу", "catch 9S"). A false move is read only
        after the word "cheat" or "мухлюю", so that nobody makes one by a slip.

        Raises IllegalMove if the rules forbid what they meant, and a plain ValueError that lists the moves if they
        could mean several.
        """
        seat = self._state.turn if seat is None else setup.read_seat(self._state, seat)
        if self.result:
            raise refuse("game-over")
        move, cheats = meaning_of(text, self.view(seat))
        return self._check(move, seat, honest=not cheats)

    def __str__(self) -> str:
        return draw_table(self.view(None), [format_cards(hand) for hand in self.hands])

    def _repr_html_(self) -> str:
        return draw_html(self.view(None), self.hands)


class View(BaseView):
    """A game as one seat sees it, or as a spectator does. It is all that a bot is given.

    A view is an immutable, hashable snapshot. Two games that differ only in what a seat can't see give it equal views.
    """

    __slots__ = ()

    @staticmethod
    def from_position(
        rules: Rules | str,
        *,
        hand: Cards,
        trump: str,
        hand_sizes: Sequence[int],
        talon_size: int,
        attacker: int,
        seat: int = 0,
        table: Pairs = (),
        taking: bool = False,
        passed: Iterable[int] = (),
        trump_card: Card | str | None = None,
        known: Known = None,
        discards: Cards = "",
        shown: Cards = "",
    ) -> View:
        """A position as one player knows it. `known` and `discards` need hold only the cards that they remember.

        `talon_size` counts the face-up `trump_card`, which is needed while the talon has cards. `attacker` is the seat
        that leads or that transferred last: with teams, name it even if it is out and a partner plays its turn. `table`
        holds `(attack, cover)` pairs, with None for no cover. `passed` is the seats that have passed since the last
        cover or take. `known` is a list by seat, or a dict from seat to cards. `shown` is the trumps that were shown in
        this bout to transfer it, wherever they are now.

        The view's history is one way to lay this bout's table, and its bout is 1. The lowest trump can be swapped
        unless it is a known card. Raises a ValueError that says what is impossible, such as a hand that began the
        bout short of cards although there was a talon to draw from.

        >>> view = View.from_position(
        ...     "classic", hand="7C 9H", trump="H", hand_sizes=[2, 3], talon_size=0, attacker=1, table=[("6C", None)]
        ... )
        >>> [str(move) for move in view.legal_moves]
        ['cover 6C with 7C', 'cover 6C with 9H', 'take']
        """
        return view_of(
            Position(
                as_rules(rules),
                hand=hand,
                trump=trump,
                hand_sizes=hand_sizes,
                talon_size=talon_size,
                attacker=attacker,
                seat=seat,
                table=table,
                taking=taking,
                passed=passed,
                trump_card=trump_card,
                known=known,
                discards=discards,
                shown=shown,
            ),
            View,
        )

    def sample(self, seed: int | None = None) -> Game:
        """A game that gives this seat this view, drawn evenly from all the deals that fit the history.

        It has that history, so it can be rewound, undone and saved. It infers nothing from how others chose to play,
        from who led first, or from redeals. Without a seed it draws from the `random` module.
        """
        return sample(self, seed, Game)

    def to_dict(self) -> dict[str, Any]:
        """The view in plain JSON types, with cards and moves as text."""
        return view_data.to_dict(self)

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> View:
        """The view that `to_dict` wrote. Raises a ValueError that names the key at fault."""
        return view_data.from_dict(data, View)

    def refusals(self) -> dict[Card, str]:
        """For each card in hand that no legal move uses, the code of the rule that holds it back."""
        if self.seat is None:
            return {}
        state = determinize(self)
        codes = ((card, card_refusal(state, self.seat, 1 << bit_of(card))) for card in self.hand)
        return {card: code for card, code in codes if code}

    def __str__(self) -> str:
        hands = zip(self._seen_in_hands(), self.hand_sizes, strict=True)
        return draw_table(self, [" ".join([*map(str, seen), *"?" * (size - len(seen))]) for seen, size in hands])

    def _repr_html_(self) -> str:
        return draw_html(self, self._seen_in_hands())

    def _seen_in_hands(self) -> list[Sequence[Card]]:
        return [self.hand if seat == self.seat else known for seat, known in enumerate(self.known)]
