"""A game's cards and moves, as they are stored once it is over."""

from msgspec import Struct

from durak.game import Game
from durak.protocol.position import Ending
from durak.table.dealing import game_of
from durak.table.events import Dealt


class Play(Struct):
    """All that it takes to play the game through again. It names no person."""

    dealt: Dealt
    players: int
    moves: list[tuple[int, str]]  # from the first, so including those that a set position came with
    # The numbers of the moves that were made in a person's place. The first release kept none.
    bot_moves: list[int] = []
    clock_moves: list[int] = []
    ending: Ending = "cards"
    epaulettes: int = 0

    def game(self) -> Game:
        game = game_of(self.dealt, self.players).rewound()
        for seat, move in self.moves:
            game.play(move, seat)
        return game
