"""The rules of Durak. The public names are those that `durak` itself exports."""

from durak.game.bouts import Bout
from durak.game.cards import Card, Suit
from durak.game.game import Game
from durak.game.moves import Move, Play
from durak.game.refusals import REFUSALS, IllegalMove
from durak.game.result import Result
from durak.game.rules import OPTIONS, PRESETS, USUAL_PLAYERS, Rules
from durak.game.view import View

__all__ = [
    "OPTIONS",
    "PRESETS",
    "REFUSALS",
    "USUAL_PLAYERS",
    "Bout",
    "Card",
    "Game",
    "IllegalMove",
    "Move",
    "Play",
    "Result",
    "Rules",
    "Suit",
    "View",
]
