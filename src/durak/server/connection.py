"""One client's socket. Sending never waits, so a slow reader holds up nobody."""

import asyncio
import sys

from aiohttp import WSMsgType, web
from msgspec import json

from durak.protocol.errors import CLOSE_FINAL, Error, Refused
from durak.protocol.state import ServerMessage
from durak.server.limits import MAX_FRAME_BYTES, MAX_UNREAD_BYTES
from durak.server.storage.players import Player

HEARTBEAT_SECONDS = 20
CLOSING_SECONDS = 2
NOBODY = Player("", "")

_encode = json.Encoder().encode


class Connection:
    __slots__ = ("_closing", "_transport", "auto_pass", "memory", "player", "socket")

    def __init__(self, request: web.Request) -> None:
        # Compression costs ten times the memory. With no writer limit, aiohttp never waits for a reader.
        self.socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS,
            timeout=CLOSING_SECONDS,
            compress=False,
            max_msg_size=MAX_FRAME_BYTES,
            writer_limit=sys.maxsize,
        )
        self._transport = request.transport
        self._closing: asyncio.Task[None] | None = None
        self.player = NOBODY
        self.auto_pass = False
        self.memory = False

    @property
    def closing(self) -> bool:
        return self._closing is not None

    async def send(self, message: ServerMessage) -> None:
        if self._transport is None or self._transport.is_closing() or self._closing:
            return
        if self._transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            self._transport.abort()  # it gets the whole state when it connects again
            return
        try:
            await self.socket.send_frame(_encode(message), WSMsgType.TEXT)
        except ConnectionError:
            self._transport.abort()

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

    async def _close(self, code: int) -> None:
        try:
            async with asyncio.timeout(CLOSING_SECONDS):
                await self.socket.close(code=code, drain=False)
        except TimeoutError:
            if self._transport:
                self._transport.abort()
