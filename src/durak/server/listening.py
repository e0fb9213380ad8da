"""Opening a port, and accepting its connections."""

import asyncio
import errno
import os
import socket
from asyncio.proactor_events import BaseProactorEventLoop

from aiohttp import web

from durak.server.errors import StartupError

BACKLOG = 1024
RETRY_SECONDS = 0.01


def listen(host: str, port: int, otherwise: str) -> socket.socket:
    """`otherwise` is the advice for a port that is taken."""
    try:
        addresses = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(addresses, key=lambda found: found[0] != socket.AF_INET)
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise StartupError(f"Port {port} is in use. Stop what is using it, or {otherwise}") from None
        reason = os.strerror(number) if number and number > 0 else "no such address"
        raise StartupError(f"Can't listen on {host!r}, port {port}: {reason}.") from None


async def start_accepting(runner: web.AppRunner, listener: socket.socket) -> None:
    """Until the runner is cleaned up."""
    if isinstance(asyncio.get_running_loop(), BaseProactorEventLoop):
        await _ProactorSite(runner, listener).start()
    else:
        await web.SockSite(runner, listener, backlog=BACKLOG).start()


class _ProactorSite(web.BaseSite):
    """Accepts on Windows' event loop, whose own server stops for good if one client resets meanwhile (CPython 93821).

    The other loop on Windows is no way out: it fails at 512 sockets, and can't start a process to compile the bots.
    """

    def __init__(self, runner: web.AppRunner, listener: socket.socket) -> None:
        super().__init__(runner)
        self._listener = listener

    @property
    def name(self) -> str:
        return str(self._listener.getsockname())

    async def start(self) -> None:
        await super().start()
        self._listener.setblocking(False)
        self._accepting = asyncio.create_task(self._accept())

    async def stop(self) -> None:
        self._accepting.cancel()
        await asyncio.wait([self._accepting])
        self._listener.close()
        await super().stop()

    async def _accept(self) -> None:
        loop = asyncio.get_running_loop()
        assert self._runner.server is not None
        while True:
            try:
                client, _ = await loop.sock_accept(self._listener)
                await loop.connect_accepted_socket(self._runner.server, client)
            except OSError:
                await asyncio.sleep(RETRY_SECONDS)  # a lasting error, such as too many sockets, must not spin
