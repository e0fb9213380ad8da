"""The card game Durak: its rules, and bots that play it.

>>> from durak import Game, bots
>>> game, bot = Game("classic", seed=7), bots.create("greedy")
>>> while game.result is None:
...     game.play(bot.choose(game.view(game.turn)))
>>> len(game.result.places)
2
"""

from durak import bots
from durak.game import Card, Game, IllegalMove, Move, Result, Rules, Suit, View

__all__ = ["Card", "Game", "IllegalMove", "Move", "Result", "Rules", "Suit", "View", "__version__", "bots"]

__version__ = "0.2.0"
