"""One client's WebSocket. Nothing ever waits for it to read: a client that falls too far behind is cut off."""

import asyncio
import sys
from contextlib import suppress
from itertools import count

from aiohttp import WSCloseCode, WSMsgType, web
from msgspec import Raw, Struct, json

from durak.protocol.errors import CLOSE_FINAL, Error, Refused
from durak.server.web.callers import STRANGER
from durak.server.web.limits import MAX_FRAME_BYTES, MAX_UNREAD_BYTES, MessageAllowance

HEARTBEAT_SECONDS = 20  # a socket that is silent this long is pinged, and has half as long to answer
CLOSING_SECONDS = 2

_numbers = count()
_encode = json.Encoder().encode


class Outbox:
    """Writes what was sent to any of a server's sockets, in order, in one go once the loop has done its other work."""

    def __init__(self) -> None:
        self._messages: list[tuple[web.WebSocketResponse, bytes]] = []
        self._writer: asyncio.Task[None] | None = None

    def put(self, socket: web.WebSocketResponse, message: bytes) -> None:
        if not self._messages:
            self._writer = asyncio.create_task(self._write())
        self._messages.append((socket, message))

    async def _write(self) -> None:
        messages, self._messages = self._messages, []
        for socket, message in messages:
            try:  # noqa: SIM105 (`suppress` would cost every message three calls)
                await socket.send_frame(message, WSMsgType.TEXT)
            except ConnectionError:
                pass


class Connection:
    """A feature may subclass it, to keep what the client's join asked for. `sockets.accepted` opens and ends it."""

    def __init__(self, request: web.Request, server: str) -> None:
        self.id = f"{server}:{next(_numbers)}"
        self.token = ""  # of its join
        self.needs_token = request.get(STRANGER, False)
        # Compression would cost ten times the memory. Pings are answered in `receive`, which limits their rate.
        self.socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS,
            autoping=False,
            compress=False,
            max_msg_size=MAX_FRAME_BYTES,
            writer_limit=sys.maxsize,  # so that writing never waits
        )
        if (transport := request.transport) is None:
            raise ConnectionResetError
        self._transport = transport
        self._pings = MessageAllowance()
        self._closing: asyncio.Task[None] | None = None

    async def open(self, request: web.Request, outbox: Outbox) -> None:
        await self.socket.prepare(request)
        self._outbox = outbox

    async def receive(self) -> bytes | None:
        """The next message, or None once the socket is closing."""
        while True:
            kind, data, _ = await self.socket.receive()
            if self._closing:
                return None
            if kind is WSMsgType.TEXT:
                return str.encode(data)
            if kind is WSMsgType.BINARY:
                return bytes(data)
            if kind not in (WSMsgType.PING, WSMsgType.PONG):
                return None
            if not self._pings.spend():
                self.close(WSCloseCode.POLICY_VIOLATION)
            elif kind is WSMsgType.PING:
                await self.socket.pong(data)

    def send(self, message: Struct | Raw) -> None:
        if self._closing:
            return
        if self._transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            self._transport.abort()  # it gets the whole state when it connects again
        else:
            self._outbox.put(self.socket, _encode(message))

    def refuse(self, command: str | None, refusal: Refused) -> None:
        self.send(Error(command, refusal.code, refusal.message))

    def dismiss(self, refusal: Refused, code: int = CLOSE_FINAL) -> None:
        """Says why, and closes."""
        self.refuse(None, refusal)
        self.close(code)

    def close(self, code: int) -> None:
        """Closes after what was sent before, since the outbox's task is older than this one."""
        self._closing = self._closing or asyncio.create_task(self._close(code))

    async def finish(self) -> None:
        """Returns once the socket is closed."""
        self.close(WSCloseCode.OK)
        assert self._closing is not None
        await self._closing
        # aiohttp keeps the errors of a broken socket. Their frames point back at it, and would keep it in memory.
        error = self.socket.exception()
        while error:
            error.__traceback__, error = None, error.__context__

    async def _close(self, code: int) -> None:
        """A client that does not play its part is cut off."""
        asyncio.get_running_loop().call_later(CLOSING_SECONDS, self._transport.abort)
        with suppress(ConnectionError):
            await self.socket.close(code=code)
