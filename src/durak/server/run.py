"""Running the server from a terminal."""

import asyncio
import logging
import signal
import sys
import threading
import webbrowser
from contextlib import suppress

import segno

from durak.server import network
from durak.server.app import serving
from durak.server.config import Config
from durak.server.ops.housekeeping import collect_garbage, keep_clean
from durak.server.ops.logs import start_logging
from durak.server.rooms import ROOMS
from durak.server.tasks import running
from durak.server.web import pages
from durak.server.web.context import CONTEXT

logger = logging.getLogger("durak")


def run(config: Config, open_browser: bool) -> None:
    """Serves until it is interrupted. Raises `StartupError` if it can't begin."""
    start_logging(chatty=not sys.stderr.isatty())
    if sys.platform == "win32":
        new_loop = asyncio.new_event_loop
    else:
        import resource

        from uvloop import new_event_loop as new_loop

        # Each socket is an open file, and the usual limit is only 256 or 1,024 of them.
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most if 0 < most < 2**21 else 2**16, most))
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_serve(config, open_browser))


async def _serve(config: Config, open_browser: bool) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with serving(config) as app:
        context, registry = app[CONTEXT], app[ROOMS]
        url = announce(context.config)
        if open_browser:
            # With a text browser, `open` does not return until that browser ends.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        logger.info("Started", extra={"server": context.peers.server, "port": context.config.port})
        async with running(keep_clean(context.database, context.cleaners), collect_garbage()):
            await stop.wait()
        logger.info("Draining", extra={"tables": len(registry.rooms), "sockets": len(context.connections)})
    logger.info("Stopped")


def announce(config: Config) -> str:
    url = network.origin("127.0.0.1" if network.is_everywhere(config.host) else config.host, config.port)
    print(f"Durak is at {url} (Ctrl-C stops it)")
    if config.public_url:
        print(f"Invite links lead to {config.public_url}")
    elif shared := network.shared_host(config.host):
        for_phones = network.origin(shared, config.port)
        print(f"Phones on the same network can open {for_phones}")
        with suppress(UnicodeEncodeError):  # a terminal without block characters
            segno.make_qr(for_phones).terminal(compact=True, border=2)
    elif network.is_everywhere(config.host):
        print("This machine is on no network, so only it can connect.")
    else:
        print("Only this machine can connect. To play with friends on your network, run: durak serve --host 0.0.0.0")
    if not pages.has_bundle():
        print(pages.NO_BUNDLE)
    sys.stdout.flush()
    return url
