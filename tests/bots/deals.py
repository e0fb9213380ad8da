"""The deals that a search samples."""

from random import Random

from durak import Card
from durak.bots.base import options_of
from durak.bots.search import Search, SearchSettings
from durak.game.cards import set_of

TALON = "6D 7D 8D 9D 10D JD QD 6H 7H 8H 9H 10H JH QH AS"


def sampled_deals(game, seat, count):
    view = game.view(seat)
    search = Search(view, seat, SearchSettings(bouts=1, solver_nodes=0), options_of(view)[:1], Random(1))
    for _ in range(count):
        search.add_deals(1, 0)
        deal = search._workspace.deal
        yield deal.hands[: deal.players].tolist(), int(deal.talon[deal.talon_size])


def chance_that_seat_one_holds(game, card, deals=3000):
    return sum(hands[1] & set_of([Card.parse(card)]) != 0 for hands, _ in sampled_deals(game, 0, deals)) / deals
