"""Serving on asyncio's proactor loop, as Windows does. Only the system calls beneath that loop are imitated."""

import asyncio
import select
from asyncio.proactor_events import BaseProactorEventLoop
from concurrent.futures import ThreadPoolExecutor

from durak.server.app import serving
from durak.server.config import Config
from durak.server.web.context import CONTEXT
from tests.server.visiting import Visitor, play_on


class Proactor:
    """Completes operations with `select`. Every other client resets while it is being accepted."""

    def __init__(self):
        self.waiting, self.accepted = [], 0

    def set_loop(self, loop):
        self.loop = loop

    def close(self):
        self.waiting.clear()

    def _stop_serving(self, _):
        pass

    def recv(self, socket, size):
        return self._once_readable(socket, lambda: socket.recv(size))

    def recv_into(self, socket, buffer):
        return self._once_readable(socket, lambda: socket.recv_into(buffer))

    def send(self, socket, data):
        socket.sendall(data)
        (sent := self.loop.create_future()).set_result(len(data))
        return sent

    def accept(self, listener):
        def accept():
            client, address = listener.accept()
            self.accepted += 1
            if self.accepted % 2:
                client.close()
                raise OSError(64, "The specified network name is no longer available")
            return client, address

        return self._once_readable(listener, accept)

    def select(self, timeout):
        self.waiting = [wait for wait in self.waiting if not wait[2].done() and wait[0].fileno() >= 0]
        readable = select.select([socket for socket, _, _ in self.waiting], [], [], timeout)[0]
        for socket, operation, done in self.waiting:
            if socket in readable:
                try:
                    done.set_result(operation())
                except OSError as error:
                    done.set_exception(error)
        return []

    def _once_readable(self, socket, operation):
        self.waiting.append((socket, operation, done := self.loop.create_future()))
        return done


def proactor_loop():
    loop = BaseProactorEventLoop(Proactor())
    loop.call_soon(loop._loop_self_reading)
    return loop


async def play_through_resets(port):
    async with Visitor(f"http://127.0.0.1:{port}") as site:

        async def reset():
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            assert await reader.read() == b""
            writer.close()

        await reset()
        code = await site.room(host := await site.guest(), bots=["greedy"], start=True)
        await site.get("/healthz")
        second = Visitor(site.url)
        await reset()
        async with second:
            await play_on([await second.join(code, host)])


def test_a_client_that_resets_during_accept_stops_nothing(database):
    async def serve():
        async with serving(Config(port=0, database=database, pace=0, warm_up=False)) as app:
            context = app[CONTEXT]
            await asyncio.to_thread(asyncio.run, play_through_resets(context.config.port))
            assert context.database.failed_at == 0

    def run():
        with asyncio.Runner(loop_factory=proactor_loop) as runner:
            runner.run(serve())

    with ThreadPoolExecutor() as thread:  # in the main thread, that loop would take over the signals
        thread.submit(run).result()
