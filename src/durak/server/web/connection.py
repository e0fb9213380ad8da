"""One client's WebSocket. Messages wait in a queue of its own, so a slow reader holds up nobody else."""

import asyncio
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


class Connection:
    """A feature may subclass it, to keep what the client's join asked for. `sockets.accepted` opens and ends it."""

    def __init__(self, request: web.Request, server: str) -> None:
        self.id = f"{server}:{next(_numbers)}"
        self.token = ""  # of its join
        self.needs_token = request.get(STRANGER, False)
        # Compression would cost ten times the memory. Pings are answered in `receive`, which limits their rate.
        self.socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS, autoping=False, compress=False, max_msg_size=MAX_FRAME_BYTES
        )
        if (transport := request.transport) is None:
            raise ConnectionResetError
        self._transport = transport
        self._pings = MessageAllowance()
        self._outgoing: asyncio.Queue[bytes | int] = asyncio.Queue()  # messages, and last a close code
        self._queued_bytes = 0
        self._deadline: asyncio.TimerHandle | None = None  # set once it starts to close

    async def open(self, request: web.Request) -> None:
        await self.socket.prepare(request)
        self._writer = asyncio.create_task(self._write())

    async def receive(self) -> bytes | None:
        """The next message, or None once the socket is closing."""
        async for frame in self.socket:
            if self._deadline or frame.type is WSMsgType.ERROR:
                break
            if frame.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                return frame.data.encode() if isinstance(frame.data, str) else bytes(frame.data)
            if not self._pings.spend():
                self.close(WSCloseCode.POLICY_VIOLATION)
            elif frame.type is WSMsgType.PING:
                await self.socket.pong(frame.data)
        return None

    def send(self, message: Struct | Raw) -> None:
        if self._deadline:
            return
        stuck_bytes = self._transport.get_write_buffer_size()
        if stuck_bytes and stuck_bytes + self._queued_bytes > MAX_UNREAD_BYTES:
            self._transport.abort()  # it gets the whole state when it connects again
            return
        data = _encode(message)
        self._queued_bytes += len(data)
        self._outgoing.put_nowait(data)

    def refuse(self, command: str | None, refusal: Refused) -> None:
        self.send(Error(command, refusal.code, refusal.message))

    def dismiss(self, refusal: Refused, code: int = CLOSE_FINAL) -> None:
        """Says why, and closes."""
        self.refuse(None, refusal)
        self.close(code)

    def close(self, code: int) -> None:
        """Closes after what was sent before. A client that does not play its part is cut off."""
        if not self._deadline:
            self._deadline = asyncio.get_running_loop().call_later(CLOSING_SECONDS, self._transport.abort)
            self._outgoing.put_nowait(code)

    async def finish(self) -> None:
        """Returns once the socket is closed."""
        self.close(WSCloseCode.OK)
        await self._writer
        # aiohttp keeps the errors of a broken socket. Their frames point back at it, and would keep it in memory.
        error = self.socket.exception()
        while error:
            error.__traceback__, error = None, error.__context__

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while isinstance(item := await self._outgoing.get(), bytes):
                self._queued_bytes -= len(item)
                await self.socket.send_frame(item, WSMsgType.TEXT)
            await self.socket.close(code=item)
