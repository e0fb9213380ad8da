"""One client's socket. Sending never waits, so a slow reader holds up nobody."""

import asyncio
import sys
from collections.abc import Awaitable
from itertools import count

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web
from msgspec import json

from durak.protocol.errors import CLOSE_FINAL, Error, Refused
from durak.protocol.state import ServerMessage
from durak.server.limits import MAX_FRAME_BYTES, MAX_UNREAD_BYTES, MessageAllowance
from durak.server.room.decisions import Caller
from durak.server.storage.players import Player

HEARTBEAT_SECONDS = 20
CLOSING_SECONDS = 2
NOBODY = Player("", "")

_numbers = count()
_encode = json.Encoder().encode


class Connection:
    __slots__ = ("_closing", "_pings", "_transport", "arrived", "auto_pass", "id", "memory", "player", "socket")

    def __init__(self, request: web.Request, server: str) -> None:
        # Compression costs ten times the memory. With no writer limit, aiohttp never waits for a reader.
        self.socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS,
            timeout=CLOSING_SECONDS,
            autoping=False,
            compress=False,
            max_msg_size=MAX_FRAME_BYTES,
            writer_limit=sys.maxsize,
        )
        self._transport = request.transport
        self._closing: asyncio.Task[None] | None = None
        self._pings = MessageAllowance()
        self.id = f"{server}:{next(_numbers)}"
        self.arrived = False  # whether the log has ever named this socket
        self.player = NOBODY
        self.auto_pass = False
        self.memory = False

    @property
    def caller(self) -> Caller:
        return Caller(self.player.id, self.id, self.auto_pass)

    async def receive(self) -> WSMessage | None:
        """The next message, or None at the end. Pings are answered here, so that they too have limits."""
        while True:
            frame = await self.socket.receive()
            if frame.type not in (WSMsgType.PING, WSMsgType.PONG):
                return frame if frame.type in (WSMsgType.TEXT, WSMsgType.BINARY) and not self._closing else None
            if not self._pings.spend():
                self.close(WSCloseCode.POLICY_VIOLATION)
                return None
            if frame.type is WSMsgType.PING:
                await self._write(frame.data, WSMsgType.PONG)

    def send(self, message: ServerMessage) -> Awaitable[None]:
        return self._write(_encode(message), WSMsgType.TEXT)

    async def refuse(self, command: str | None, refusal: Refused) -> None:
        await self.send(Error(command, refusal.code, refusal.message))

    async def dismiss(self, refusal: Refused, code: int = CLOSE_FINAL) -> None:
        """Says why, and starts to close."""
        await self.refuse(None, refusal)
        self.close(code)

    def close(self, code: int) -> None:
        self._closing = self._closing or asyncio.create_task(self._close(code))

    async def closed(self) -> None:
        if self._closing:
            await self._closing

    async def _write(self, data: bytes, kind: WSMsgType) -> None:
        if self._transport is None or self._transport.is_closing() or self._closing:
            return
        if self._transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            self._transport.abort()  # it gets the whole state when it connects again
            return
        try:
            await self.socket.send_frame(data, kind)
        except ConnectionError:
            self._transport.abort()

    async def _close(self, code: int) -> None:
        try:
            async with asyncio.timeout(CLOSING_SECONDS):
                await self.socket.close(code=code, drain=False)
        except TimeoutError:
            if self._transport:
                self._transport.abort()
