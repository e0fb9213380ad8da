"""Seats a bot at a server's table.

async with Client("http://127.0.0.1:8000", name="My bot") as client:
    result = await client.play("K7MPX3", bot)
"""

import asyncio
import random
import secrets
import time
from contextlib import suppress
from typing import Any, Self
from urllib.parse import quote

import aiohttp
from msgspec import DecodeError, json, to_builtins

from durak.bots import Bot
from durak.game import Result, View
from durak.protocol import commands
from durak.protocol.errors import CLOSE_FINAL, Error, Problem, Refused
from durak.protocol.position import GameResult
from durak.protocol.state import ServerMessage, State

__all__ = ["Client", "Refused"]

_RETRY_SECONDS = 0.5
_WORTH_RETRYING = ("storage_failed", "rate_limited")
_decode = json.Decoder(ServerMessage).decode


class Client:
    """One player on one server. It signs up as a guest, unless it is given the `token` of an earlier client.

    A refusal raises `Refused`. A lost connection is made again for up to `patience` seconds, and then raises
    `ConnectionError`.
    """

    def __init__(self, url: str, *, name: str | None = None, token: str | None = None, patience: float = 60) -> None:
        self.token = token
        self._url, self._name, self._patience = url.rstrip("/"), name, patience
        self._reported: str | None = None  # the last game whose result `play` returned

    async def __aenter__(self) -> Self:
        self._http = aiohttp.ClientSession()
        try:
            self.token = self.token or (await self._post("/api/players", {"name": self._name}))["token"]
        except BaseException:
            await self._http.close()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.close()

    async def create_room(self, preset: str = "classic", seats: int = 2, private: bool = True, **fields: Any) -> str:
        """Opens a room as its host, and returns its code. `fields` are the other ones of `POST /api/rooms`."""
        created = await self._post("/api/rooms", {"preset": preset, "seats": seats, "private": private, **fields})
        return str(created["code"])

    async def play(self, code: str, bot: Bot) -> Result:
        """Takes a seat, lets the bot play one game, and returns its result. Call it again for the rematch.

        `code` may be an invite link. As the host, the client deals as soon as every seat is filled.
        """
        address, last_contact = f"{self._url}/api/rooms/{quote(code, safe='')}/socket", time.monotonic()
        while True:
            try:
                async with self._http.ws_connect(address, heartbeat=20) as socket:
                    # aiohttp answers pings only while the socket is being read, so reading can't wait for the bot.
                    frames: asyncio.Queue[str | None] = asyncio.Queue()
                    reader = asyncio.create_task(_read_into(frames, socket))
                    try:
                        return await self._play_game(socket, frames, bot)
                    finally:
                        reader.cancel()
                        last_contact = time.monotonic()
            except (aiohttp.ClientError, ConnectionError) as error:
                if time.monotonic() - last_contact >= self._patience:
                    raise ConnectionError(f"Lost the server at {self._url}: {error}") from error
            await asyncio.sleep(_RETRY_SECONDS * random.uniform(0.5, 1.5))

    async def _play_game(
        self, socket: aiohttp.ClientWebSocketResponse, frames: asyncio.Queue[str | None], bot: Bot
    ) -> Result:
        await socket.send_str(json.encode(commands.Join(self.token or "", memory=True)).decode())
        state: State | None = None
        unanswered: str | None = None
        considered = -1
        while (frame := await frames.get()) is not None:
            message = _decode(frame)
            if isinstance(message, Error) and message.id is None:
                if await frames.get() is None and socket.close_code == CLOSE_FINAL:
                    raise Refused(message.code, message.message)
                break
            if isinstance(message, Error):
                # Any other refusal means that the table changed first, and the newer state has arrived already.
                unanswered = None
                if message.code in _WORTH_RETRYING:
                    considered = -1
                    await asyncio.sleep(_RETRY_SECONDS)
            elif isinstance(message, State):
                state, unanswered = message, None if message.ack == unanswered else unanswered
            if state is None or unanswered or state.seq == considered:
                continue
            if state.room.seat is None:
                raise Refused("room_full" if state.room.status == "waiting" else "not_waiting")
            if state.game and state.game.result and state.game.id != self._reported:
                self._reported = state.game.id
                return _result(state.game.result)
            if not frames.empty():
                continue  # a slow bot is asked about the newest state only
            considered = state.seq
            if command := await _next_command(state, bot):
                unanswered = command.id
                await socket.send_str(json.encode(command).decode())
        raise ConnectionError("the socket closed")

    async def _post(self, path: str, body: dict[str, Any]) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        try:
            async with self._http.post(self._url + path, json=body, headers=headers) as response:
                if response.ok:
                    return await response.json()
                problem = json.decode(await response.read(), type=Problem)
        except (aiohttp.ClientError, DecodeError) as error:
            raise ConnectionError(f"No Durak server answers at {self._url}: {error}") from error
        raise Refused(problem.code, problem.message)


async def _read_into(frames: asyncio.Queue[str | None], socket: aiohttp.ClientWebSocketResponse) -> None:
    """Queues each message, and then None for the end of the connection."""
    try:
        with suppress(ConnectionError):  # from answering a ping
            while (frame := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
                frames.put_nowait(frame.data)
    finally:
        frames.put_nowait(None)


async def _next_command(state: State, bot: Bot) -> commands.Command | None:
    room, game, command_id = state.room, state.game, secrets.token_hex(8)
    if game is None or game.result:
        if room.seat != room.host or None in room.seats:
            return None
        return commands.Rematch(command_id) if game else commands.Start(command_id)
    if not game.legal_moves:
        return None
    view = _view(state)
    move = await asyncio.to_thread(bot.choose, view)
    if move is None and view.turn != view.seat:
        return None
    if move not in view.legal_moves:
        raise ValueError(f"The bot chose {move!r}, but its legal moves are: {', '.join(game.legal_moves)}")
    return commands.Play(command_id, game.id, game.bout, str(move), state.seq)


def _view(state: State) -> View:
    game = to_builtins(state.game)
    return View.from_dict(game | game["memory"] | {"preset": state.room.settings.preset, "rules": state.room.rules})


def _result(result: GameResult) -> Result:
    return Result(tuple(result.losers), tuple(result.out), tuple(result.places), result.epaulettes)
