"""The rules of Durak: cards, moves, options, a game and what each seat sees of it."""

from durak.game.base_game import OutOfTurn
from durak.game.bouts import Bout
from durak.game.cards import Card, Suit
from durak.game.cheating import Catch, FalseMove
from durak.game.game import Game, View
from durak.game.moves import Move, Play
from durak.game.refusals import REFUSALS, IllegalMove
from durak.game.result import Result
from durak.game.rules import OPTIONS, PRESETS, USUAL_PLAYERS, Rules

__all__ = [
    "OPTIONS",
    "PRESETS",
    "REFUSALS",
    "USUAL_PLAYERS",
    "Bout",
    "Card",
    "Catch",
    "FalseMove",
    "Game",
    "IllegalMove",
    "Move",
    "OutOfTurn",
    "Play",
    "Result",
    "Rules",
    "Suit",
    "View",
]
