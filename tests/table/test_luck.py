from math import sqrt
from random import Random

import pytest

from durak import Game, Rules
from durak.table.luck import luck_in


def played(seed, rules="classic", players=3):
    """A random game, with the cards that each seat drew as it went."""
    game, random = Game(rules, players, seed=seed), Random(seed)
    drawn = [[] for _ in range(players)]
    while not game.result:
        talon = game.talon[:-1]
        game.play(random.choice(game.legal_moves()))
        for seat, hand in enumerate(game.hands):
            drawn[seat] += [card for card in talon if card in hand]
    return game, drawn


@pytest.mark.parametrize("rules", ["classic", "durok", Rules.preset("transfer", swap_trump=True)])
def test_it_counts_the_trumps_that_each_seat_was_dealt_and_drew(rules):
    for seed in range(5):
        game, drawn = played(seed, rules)
        for luck, hand, cards in zip(luck_in(game), game.rewound().hands, drawn, strict=True):
            for found, truth in ((luck.first_hand, hand), (luck.drawn, cards)):
                assert (found.cards, found.trumps) == (len(truth), sum(card.suit == game.trump for card in truth))


def test_the_dealers_shown_trump_is_no_luck():
    assert sorted(luck.first_hand.cards for luck in luck_in(Game("classic", 6, seed=1))) == [5, 6, 6, 6, 6, 6]


def test_over_fair_games_the_trumps_scatter_round_chance_as_it_says():
    lucks = [luck_in(played(seed, players=2)[0])[0] for seed in range(150)]
    for parts in ([luck.first_hand for luck in lucks], [luck.drawn for luck in lucks]):
        gaps, variance = [part.trumps - part.expected for part in parts], sum(part.variance for part in parts)
        assert abs(sum(gaps)) < 3 * sqrt(variance) and 0.7 < sum(gap**2 for gap in gaps) / variance < 1.3
