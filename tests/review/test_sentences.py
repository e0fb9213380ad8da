"""Whatever is said of a marked move is true. Each claim is checked by playing the real game, hidden cards and all."""

from collections import Counter
from functools import cache
from itertools import permutations
from random import Random
from typing import get_args

from durak import Game, Move, Rules, bots
from durak.game import Card
from durak.review.explaining import explain
from durak.review.judge import judge
from durak.review.sentences import CAUSES, KINDS
from durak.review.verdicts import CauseCode, Decision, ErrorKind
from tests.game.playing import position

TABLES = [
    ("classic", {}, 2),
    ("classic", {"lead": "rank"}, 3),
    ("durok", {}, 2),
    ("transfer", {"show_trump": True, "swap_trump": True}, 2),
    ("transfer", {"swap_trump": True, "teams": True}, 4),
    ("traditional", {"spades_apart": True}, 4),
]


def after(game, seat, move):
    game = game.copy()
    game.play(move, seat)
    return game


def beats(game, cover, attack):
    if game.rules.spades_apart and attack.suit == "S":
        return cover.suit == "S" and cover.rank > attack.rank
    return cover.rank > attack.rank if cover.suit == attack.suit else cover.suit == game.trump


class Choice:
    """A position, a move that stands for the one played, and one that stands for the better."""

    def __init__(self, game, seat, played, better):
        self.game, self.seat, self.played, self.better = game, seat, played, better
        self.view = game.view(seat)
        self.hand, self.instead = game.hands[seat], better.cards if better else ()
        self.kinds = played.kind, better.kind if better else "wait"
        self.on_table = [card for pair in game.table for card in pair if card]

    def trumps(self, cards):
        return [card for card in cards if card.suit == self.game.trump]

    def passes_on(self, move):
        return (
            after(self.game, self.seat, move).defender != self.seat == self.game.defender
            and not move.target
            and move.cards
        )

    def fits(self, cards):
        return bool(self.on_table and cards) and {c.rank for c in cards} <= {c.rank for c in self.on_table}

    def surely_holds(self, seats, card):
        """In every deal that this player could imagine, and not only in the real one."""
        deals = [self.game, *(self.view.sample(seed) for seed in range(3))]
        return all(any(card in deal.hands[seat] for seat in seats) for deal in deals)

    def kind_is_true(self, kind):
        played, better, game = self.played, self.better, self.game
        match kind:
            case "took":
                return (
                    played.kind == "take"
                    and (better.target, None) in game.table
                    and beats(game, *self.instead, better.target)
                )
            case "covered":
                return played.target and better.kind == "take"
            case "wrong-cover":
                return played.target and better.target and beats(game, *self.instead, better.target)
            case "spent-trump":
                lost = set(self.hand) - set(after(game, self.seat, played).hands[self.seat])
                return self.trumps(lost) and self.instead and not self.trumps(self.instead)
            case "saved-trump":
                return not self.trumps(played.cards) and self.trumps(self.instead)
            case "wrong-lead":
                return not game.table and self.kinds == ("attack", "attack")
            case "endgame-order":
                kept = after(game, self.seat, better).hands[self.seat]
                return not game.talon and self.instead and played.cards and set(played.cards) <= set(kept)
            case "missed-throw-in":
                return self.kinds == ("pass", "attack") and self.fits(self.instead)
            case "needless-throw-in":
                return played.kind == "attack" and self.fits(played.cards) and not self.instead
            case "wrong-throw-in":
                return self.kinds == ("attack", "attack") and self.fits(played.cards) and self.fits(self.instead)
            case "early-pass":
                return self.kinds == ("pass", "wait") and game.turn != self.seat
            case "missed-transfer" | "needless-transfer" | "wrong-transfer":
                passed_on = bool(self.passes_on(played)), bool(self.passes_on(better))
                return passed_on == (kind != "missed-transfer", kind != "needless-transfer")
            case "missed-swap" | "needless-swap":
                swap = better if kind == "missed-swap" else played
                return swap.kind == "swap" and game.talon[-1] in after(game, self.seat, swap).hands[self.seat]

    def cause_is_true(self, code, card):
        played, better, game = self.played, self.better, self.game
        spends_it = card in played.cards and played.kind in ("attack", "cover", "transfer")
        match code:
            case "trump-given":
                return self.view.taking and spends_it and self.trumps([card])
            case "trump-spent":
                alike = (played.kind, played.target) == (better.kind, better.target)
                return spends_it and self.trumps([card]) and alike and not self.trumps(self.instead)
            case "trump-kept":
                return spends_it and self.trumps([card]) and better.kind == "take"
            case "opened-rank":
                is_new = not self.fits([card]) and card.rank == played.cards[0].rank
                return is_new and self.surely_holds(self.view.throwers, card)
            case "high-cover":
                return card in self.hand and beats(game, card, played.target) and beats(game, *played.cards, card)
            case "known-cover":
                return self.surely_holds([game.defender], card) and any(beats(game, card, led) for led in played.cards)
            case "kept-card":
                return self.view.taking and Move.parse(f"attack {card}") in game.legal_moves(self.seat)
            case "cannot-finish":
                return (card, None) in game.table and not any(beats(game, held, card) for held in self.hand)
            case "matching-cover":
                return better.target and self.instead == (card,) and self.fits([card]) and not self.fits(played.cards)
            case "unbeatable":
                hands = [deal.hands[game.defender] for deal in (game, *map(self.view.sample, range(3)))]
                return card in self.instead and not any(beats(game, held, card) for hand in hands for held in hand)
            case "pair":
                rest = after(game, self.seat, better)
                return not game.table and card in rest.hands[self.seat] and card.rank == self.instead[0].rank
            case "lower-card":
                return self.instead == (card,) and card.rank < played.cards[0].rank and not self.trumps([card])


def choices_in(seed):
    """Pairs of legal moves at random, since the sentence must be true whichever of them the search prefers."""
    preset, options, players = TABLES[seed % len(TABLES)]
    game, random = Game(Rules.preset(preset, **options), players, seed=seed), Random(seed)
    bot = bots.create("novice", seed=seed)
    while game.turn is not None:
        for seat in range(players):
            moves = [*game.legal_moves(seat), *([] if seat == game.turn else [None])]
            pairs = [pair for pair in permutations(moves[:12], 2) if pair[0]]
            for played, better in random.sample(pairs, min(len(pairs), 3)):
                yield Choice(game, seat, played, better)
        game.play(bot.choose(game.view(game.turn)))


def test_every_kind_and_cause_is_true_of_its_position():
    seen = Counter()
    for seed in range(24):
        for choice in choices_in(seed):
            decision = Decision(1, 1, choice.seat, str(choice.played), 0.5, 0.3, "blunder")
            explain(decision, choice.view, choice.played, choice.better, nodes=0)
            where = f"{choice.view}\n{decision}"
            assert choice.kind_is_true(decision.kind), where
            if cause := decision.cause:
                assert choice.cause_is_true(cause.code, Card.parse(cause.card)), where
                assert cause.card in decision.sentence
            assert "None" not in decision.sentence and "  " not in decision.sentence and " ." not in decision.sentence
            seen.update([decision.kind, cause and cause.code])
    assert set(seen) == {None, *get_args(ErrorKind), *get_args(CauseCode)}
    assert set(seen) == {None, *KINDS, *CAUSES}


def best_play(game, seat):
    """What a two-player ending is worth to the seat, by plain minimax."""

    @cache
    def value(_key):
        if game.result:
            return 0.5 if not game.result.losers else float(seat not in game.result.losers)
        values, mover = [], game.turn
        for move in game.legal_moves():
            game.play(move)
            values.append(value(game.key()))
            game.undo()
        return (max if mover == seat else min)(values)

    return value(game.key())


def test_a_refutation_does_what_it_is_said_to():
    refuted = 0
    for seed in range(60):
        cards = Random(seed).sample([rank + suit for rank in "6789" for suit in "CDS"], 6)
        game = position(" ".join(cards[:3]), " ".join(cards[3:]), throw_in_order="turns")
        for move in game.legal_moves():
            if (decision := judge(game.view(0), move, 0.05)).refutation:
                answered = after(after(game, 0, move), 1, Move.parse(decision.refutation))
                assert best_play(game, 0) > best_play(answered, 0) == {"loss": 0, "draw": 0.5}[decision.forced_after]
                refuted += 1
    assert refuted >= 10


def test_the_sentence_counts_the_cards_that_were_taken():
    game = position("6C 7D 8H", "7C 8D", moves="0 attack 6C, 1 cover 6C with 7C, 0 attack 7D")
    decision = judge(game.view(1), Move.parse("take"), 0.05)
    assert (decision.kind, decision.on_table) == ("took", 3)
    assert decision.sentence.startswith("There was no need to take 3 cards: 8D beats 7D.")
