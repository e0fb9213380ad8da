"""A game's cards and moves, as they are stored once it is over."""

from typing import Any

from msgspec import Struct

from durak.game import Game
from durak.protocol.position import Ending
from durak.table.dealing import game_of
from durak.table.events import Dealt, Shuffle


class Play(Struct):
    """All that it takes to play the game through again. It names no person."""

    dealt: Dealt
    players: int
    moves: list[tuple[int, str]]  # from the first, so including those that a set position came with
    # The numbers of the moves that were made in a person's place.
    bot_moves: list[int] = []
    clock_moves: list[int] = []
    ending: Ending = "cards"
    epaulettes: int = 0

    @property
    def notes_absences(self) -> bool:
        """False for the oldest games, which went by their cards alone and kept no `bot_moves` or `clock_moves`."""
        return self.dealt.version > 1

    def shuffle_fields(self) -> dict[str, Any]:
        """The arguments of `records.dumps` that let the deal be checked."""
        if not isinstance(cards := self.dealt.cards, Shuffle):
            return {}
        if cards.cut is None:
            return {"salt": cards.salt}
        cut = cards.cut
        return {"salt": cards.salt, "secret": cut.secret, "cuts": cut.values, "dealer_by_lot": cut.dealer_by_lot}

    def game(self) -> Game:
        game = game_of(self.dealt, self.players).rewound()
        for seat, move in self.moves:
            game.play(move, seat)
        return game
