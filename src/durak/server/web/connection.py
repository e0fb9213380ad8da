"""One client's socket. Sending never waits, so a slow reader holds up nobody."""

import asyncio
from itertools import count
from struct import pack

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web
from msgspec import Struct, json

from durak.protocol.errors import CLOSE_FINAL, Error, Refused
from durak.server.web.limits import MAX_FRAME_BYTES, MAX_UNREAD_BYTES, MessageAllowance

PULSE_SECONDS = 15  # a socket that is silent for a whole pulse is pinged
PONG_SECONDS = 10
CLOSING_SECONDS = 2

_FINAL, _TEXT = 0x80, int(WSMsgType.TEXT)
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)
_numbers = count()
_encode = json.Encoder().encode


class Outbox:
    """Holds frames until the loop's turn ends. Making all states and then sending all keeps each job in the cache."""

    def __init__(self) -> None:
        self._frames: list[tuple[asyncio.Transport, web.WebSocketResponse, bytes]] = []

    def add(self, transport: asyncio.Transport, socket: web.WebSocketResponse, frame: bytes) -> None:
        if not self._frames:
            asyncio.get_running_loop().call_soon(self._flush)
        self._frames.append((transport, socket, frame))

    def _flush(self) -> None:
        frames, self._frames = self._frames, []
        for transport, socket, frame in frames:
            if transport.is_closing() or socket.closed:
                continue
            if transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
                transport.abort()  # it gets the whole state when it connects again
            else:
                transport.write(frame)


class Connection:
    def __init__(self, request: web.Request, server: str, outbox: Outbox) -> None:
        # Compression costs ten times the memory, and aiohttp's own heartbeat does work at every message.
        self.socket = web.WebSocketResponse(
            timeout=CLOSING_SECONDS, autoping=False, compress=False, max_msg_size=MAX_FRAME_BYTES
        )
        self._transport, self._outbox = request.transport, outbox
        self._closing: asyncio.Task[None] | None = None
        self._pings = MessageAllowance()
        self._pulse: asyncio.TimerHandle | None = None
        self._silent_pulses = 0
        self.id = f"{server}:{next(_numbers)}"

    async def open(self, request: web.Request) -> None:
        await self.socket.prepare(request)
        self._take_pulse()

    async def receive(self) -> WSMessage | None:
        """The next message, or None at the end. Pings are answered here, so that they too have limits."""
        while True:
            frame = await self.socket.receive()
            self._silent_pulses = 0
            if frame.type in _DATA:
                return None if self._closing else frame
            if frame.type not in (WSMsgType.PING, WSMsgType.PONG):
                return None
            if not self._pings.spend():
                self.close(WSCloseCode.POLICY_VIOLATION)
                return None
            if frame.type is WSMsgType.PING:
                self._write(frame.data, WSMsgType.PONG)

    def send(self, message: Struct) -> None:
        self._write(_encode(message), _TEXT)

    def refuse(self, command: str | None, refusal: Refused) -> None:
        self.send(Error(command, refusal.code, refusal.message))

    def dismiss(self, refusal: Refused, code: int = CLOSE_FINAL) -> None:
        """Says why, and starts to close."""
        self.refuse(None, refusal)
        self.close(code)

    def close(self, code: int) -> None:
        self._closing = self._closing or asyncio.create_task(self._close(code))

    async def finish(self) -> None:
        if self._pulse:
            self._pulse.cancel()
        if self._closing:
            await self._closing
        # aiohttp keeps the errors of a broken socket. Their frames point back at it, and would keep it in memory.
        error = self.socket.exception()
        while error:
            error.__traceback__, error = None, error.__context__

    def _take_pulse(self) -> None:
        if self._silent_pulses == 1:
            self._write(b"", WSMsgType.PING)
        elif self._silent_pulses > 1 and self._transport:
            self._transport.abort()
            return
        self._silent_pulses += 1
        wait = PULSE_SECONDS if self._silent_pulses == 1 else PONG_SECONDS
        self._pulse = asyncio.get_running_loop().call_later(wait, self._take_pulse)

    def _write(self, data: bytes, kind: int) -> None:
        """Frames it here, since aiohttp sends only from a coroutine, which may wait for the reader."""
        if (size := len(data)) < 126:
            header = pack("!BB", _FINAL | kind, size)
        elif size < 2**16:
            header = pack("!BBH", _FINAL | kind, 126, size)
        else:
            header = pack("!BBQ", _FINAL | kind, 127, size)
        if self._transport and not self._closing:
            self._outbox.add(self._transport, self.socket, header + data)

    async def _close(self, code: int) -> None:
        try:
            async with asyncio.timeout(CLOSING_SECONDS):
                await self.socket.close(code=code, drain=False)
        except TimeoutError:
            if self._transport:
                self._transport.abort()
