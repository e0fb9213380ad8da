"""What to play for a bot whose time is up."""

from durak.bots.base import BuiltInBot, as_move
from durak.bots.choices import list_choices
from durak.bots.priors import policy_logits
from durak.game import Move, View
from durak.game.core.bits import MoveCode
from durak.game.determinize import determinize


def late_move(view: View, bot: object = None) -> Move | None:
    """The best move that `bot` has found for this view so far, or else the network's own choice.

    It needs no compiler, and takes under a millisecond. A `bot` that is still searching in another thread stops soon.
    """
    if view.seat is None or not view.legal_moves:
        return None
    if view.seat == view.turn and len(view.legal_moves) == 1:
        return view.legal_moves[0]
    if isinstance(bot, BuiltInBot) and (found := bot.stop(view)) is not None:
        return as_move(found)
    state = determinize(view)
    moves: list[MoveCode] = []
    list_choices(state, view.seat, 0, moves)
    return as_move(max(zip(policy_logits(state, view.seat, moves), moves, strict=True))[1])
