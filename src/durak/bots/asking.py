"""The order in which bots are asked where there is no clock: in the arena, the terminal and the environments."""

from collections.abc import Collection, Iterator

from durak.game import Game


def seats_to_ask(game: Game, watchful: Collection[int] = ()) -> Iterator[int]:
    """The seats to ask until one of them moves. Only the last, whose turn it is, may not wait.

    First come those of the `watchful` who could call a card, if one was just laid. Then, before the defender answers,
    the throwers who have a card to add.
    """
    assert game.turn is not None
    throwers, catchers = game.out_of_turn()
    early = [seat for seat in catchers if seat in watchful and seat != game.turn and game.history[-1].move.cards]
    if game.turn == game.defender:
        early += [seat for seat in throwers if seat not in early and game.legal_moves(seat)]
    yield from early
    yield game.turn
