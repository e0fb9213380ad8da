"""Requests to a server, and sockets that connect again when they are lost."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import aiohttp
from msgspec import DecodeError, ValidationError, json

from durak.protocol.errors import CLOSE_FINAL, Error, Problem, Refused

T = TypeVar("T")

RETRY_SECONDS, LONGEST_RETRY_SECONDS = 0.5, 5.0
REQUEST_SECONDS = 30
PASSING = ("storage_failed", "rate_limited", "server_full", "internal")  # refusals that are worth another try


class Socket:
    """One connection. aiohttp answers pings only while it is being read, so reading goes on while a bot thinks."""

    def __init__(self, websocket: aiohttp.ClientWebSocketResponse, messages: Any) -> None:
        self._websocket, self._decode = websocket, json.Decoder(messages).decode
        self._frames: asyncio.Queue[str | None] = asyncio.Queue()  # None is the end

    @property
    def has_news(self) -> bool:
        return not self._frames.empty()

    async def send(self, message: object) -> None:
        await self._websocket.send_str(json.encode(message).decode())

    async def receive(self) -> Any:
        """Raises `Refused` if connecting again would not help, and otherwise `ConnectionError` at the end."""
        if (frame := await self._frames.get()) is None:
            raise ConnectionError("the socket closed")
        try:
            message = self._decode(frame)
        except ValidationError as error:
            raise ValueError(f"This pydurak can't read the server's message ({error}). Upgrade it") from None
        if isinstance(message, Error) and message.id is None:
            if await self._frames.get() is None and self._websocket.close_code == CLOSE_FINAL:
                raise Refused(message.code, message.message)
            raise ConnectionError(message.message)
        return message

    async def keep_reading(self) -> None:
        try:
            with suppress(ConnectionError):  # from answering a ping
                while (frame := await self._websocket.receive()).type is aiohttp.WSMsgType.TEXT:
                    self._frames.put_nowait(frame.data)
        finally:
            self._frames.put_nowait(None)


class Server:
    """A server, as one player calls it."""

    def __init__(self, url: str, token: str) -> None:
        self.url, self.token = url.rstrip("/"), token
        timeout = aiohttp.ClientTimeout(total=REQUEST_SECONDS)
        self._http = aiohttp.ClientSession(timeout=timeout, connector=aiohttp.TCPConnector(limit=0))

    async def close(self) -> None:
        await self._http.close()

    async def request(self, method: str, path: str, body: object = None) -> Any:
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {self.token}"} if self.token else {}
        )
        try:
            content = None if body is None else json.encode(body)
            async with self._http.request(method, self.url + path, data=content, headers=headers) as response:
                if response.ok:
                    return json.decode(await response.read())
                problem = json.decode(await response.read(), type=Problem)
        except (aiohttp.ClientError, DecodeError, TimeoutError) as error:
            raise ConnectionError(f"No Durak server answers at {self.url}: {error}") from error
        raise Refused(problem.code, problem.message)

    async def connected(self, path: str, messages: Any, use: Callable[[Socket], Awaitable[T]], patience: float) -> T:
        """Calls `use` with a new socket until it returns, or the server has been away for `patience` seconds."""
        last_contact = time.monotonic()
        while True:
            try:
                async with await self._connect(path) as websocket:
                    socket = Socket(websocket, messages)
                    reader = asyncio.create_task(socket.keep_reading())
                    try:
                        return await use(socket)
                    finally:
                        reader.cancel()
                        last_contact = time.monotonic()
            except (aiohttp.ClientError, ConnectionError) as error:
                if (away := time.monotonic() - last_contact) >= patience:
                    raise ConnectionError(f"Lost the server at {self.url}: {error}") from error
            await asyncio.sleep(min(RETRY_SECONDS + away / 10, LONGEST_RETRY_SECONDS) * random.uniform(0.5, 1.5))

    async def _connect(self, path: str) -> aiohttp.ClientWebSocketResponse:
        try:
            return await self._http.ws_connect(self.url + path, heartbeat=20)
        except TimeoutError:
            raise ConnectionError("it does not answer") from None
