import asyncio
import threading

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

from durak import bots
from durak.client import Client


async def test_the_client_answers_pings_while_its_bot_thinks(server):
    loop, ponged, sockets = asyncio.get_running_loop(), threading.Event(), []

    async def relay(request):
        """Stands between the client and the server, so that the test decides when to ping."""
        sockets.append(near := web.WebSocketResponse(autoping=False))
        await near.prepare(request)
        async with aiohttp.ClientSession() as http, http.ws_connect(server.url + request.path) as far:

            async def pass_down():
                async for frame in far:
                    await near.send_str(frame.data)

            passing = asyncio.create_task(pass_down())
            async for frame in near:
                if frame.type is aiohttp.WSMsgType.PONG:
                    ponged.set()
                elif frame.type is aiohttp.WSMsgType.TEXT:
                    await far.send_str(frame.data)
            passing.cancel()
        return near

    class Slow:
        def choose(self, view):
            if not ponged.is_set():
                asyncio.run_coroutine_threadsafe(sockets[0].ping(), loop)
                assert ponged.wait(15)
            return bots.create("greedy").choose(view)

    app = web.Application()
    app.router.add_get("/{path:.*}", relay)
    async with Client(server.url) as host, TestServer(app) as between:
        code = await host.create_room(bots=["greedy"])
        async with Client(str(between.make_url("/")), token=host.token) as client:
            assert len((await client.play(code, Slow())).places) == 2
