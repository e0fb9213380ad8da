"""Every position of a game, with all hands face up."""

from durak.game import Game
from durak.protocol.replays import Frame
from durak.table.views import game_state

_SHARED = [name for name in Frame.__struct_fields__ if name != "hands"]


def frames_of(game: Game) -> list[Frame]:
    position = game.rewound()
    frames = [_frame(position)]
    for seat, move in game.history:
        position.play(move, seat)
        frames.append(_frame(position))
    return frames


def _frame(position: Game) -> Frame:
    state = game_state(position, "")
    hands = [list(map(str, hand)) for hand in position.hands]
    return Frame(hands=hands, **{name: getattr(state, name) for name in _SHARED})
