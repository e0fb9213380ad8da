"""One connection to a table: its states, the commands that answer them, and the cut."""

import asyncio
import secrets
from collections.abc import Container
from urllib.parse import quote

from msgspec import to_builtins

from durak.client.connections import PASSING, RETRY_SECONDS, Socket
from durak.client.cutting import Cutter
from durak.game import OPTIONS, PRESETS, Move, View
from durak.game.cards import quoted
from durak.protocol import commands
from durak.protocol.errors import Error
from durak.protocol.state import RoomState, State

NO_NEXT_GAME = ("fixed_table", "seats_empty")  # why a table with no host refuses a rematch


class Table:
    def __init__(self, socket: Socket, cutter: Cutter) -> None:
        self.refusal: Error | None = None  # of the last command
        self._socket, self._cutter = socket, cutter
        self._state: State | None = None
        self._unanswered: str | None = None
        self._is_new = False
        self._shuffle: str | None = None  # the last one that was answered

    async def join(self, token: str) -> None:
        await self._socket.send(commands.Join(token, memory=True, sealed=self._cutter.seal()))

    async def send(self, command: commands.Command) -> None:
        self._unanswered, self.refusal = command.id, None
        await self._socket.send(command)

    async def next_state(self, reported: Container[str]) -> State:
        """The newest state, once there is a new one and the last command has been answered.

        A slow bot skips the others, but never the result of a game that is not among those `reported`.
        """
        while True:
            await self._take(await self._socket.receive())
            if (state := self._state) is None:
                continue
            has_result = state.game and state.game.result and state.game.id not in reported
            if has_result or (self._is_new and not self._unanswered and not self._socket.has_news):
                self._is_new = False
                return state

    async def _take(self, message: object) -> None:
        if isinstance(message, State):
            _check_rules(message.room)
            self._is_new |= self._state is None or message.seq != self._state.seq
            self._state = message
            if message.ack == self._unanswered:
                self._unanswered = None
            await self._cut(message)
        elif isinstance(message, Error) and message.id == self._unanswered:
            # A move is refused if the table changed first, and the newer state has then arrived already.
            self._unanswered, self.refusal = None, message
            if message.code in PASSING:
                await asyncio.sleep(RETRY_SECONDS)
            self._is_new |= message.code in PASSING or message.code in NO_NEXT_GAME

    async def _cut(self, state: State) -> None:
        shuffle = state.room.shuffle
        if shuffle is None or shuffle.game == self._shuffle or state.room.seat is None:
            return
        self._shuffle = shuffle.game
        if not (state.game and state.game.id == shuffle.game) and (value := self._cutter.open(state.room)):
            await self._socket.send(commands.OpenCut(new_id(), value))
        await self._socket.send(commands.Cut(new_id(), self._cutter.seal()))  # for the next game


def path_of(code: str) -> str:
    return f"/api/rooms/{quote(code, safe='')}/socket"


def new_id() -> str:
    return secrets.token_hex(8)


def view_to_decide(state: State, catches: bool) -> View | None:
    """None if the bot has nothing to decide. `catches` is its attribute of that name."""
    game = state.game
    if game is None or game.result or not (game.legal_moves or (catches and game.cheating_moves)):
        return None
    data = to_builtins(game)
    return View.from_dict(data | data["memory"] | {"preset": state.room.settings.preset, "rules": state.room.rules})


def command_for(move: object, view: View, state: State) -> commands.Play | None:
    """None if the bot waits. Raises ValueError if it may not answer so."""
    assert state.game is not None
    if move is None and view.turn != view.seat:
        return None
    allowed = [*view.legal_moves, *view.cheating_moves]
    try:
        found = allowed[allowed.index(Move.parse(move) if isinstance(move, str) else move)]
    except ValueError:
        shown, legal = quoted(str(move) if isinstance(move, Move) else move), ", ".join(state.game.legal_moves)
        raise ValueError(f"The bot chose {shown}, but its legal moves are: {legal or 'none'}") from None
    honest = found in view.legal_moves  # or a catch that comes first could turn it into a false move
    return commands.Play(new_id(), state.game.id, state.game.bout, str(found), state.seq, honest)


def _check_rules(room: RoomState) -> None:
    unknown = [f"{name}={value}" for name, value in room.rules.items() if value not in OPTIONS.get(name, ())]
    if unknown or room.settings.preset not in PRESETS:
        rule = quoted(unknown[0] if unknown else room.settings.preset)
        raise ValueError(f"This table has the rule {rule}, which this pydurak does not know. Upgrade it")
