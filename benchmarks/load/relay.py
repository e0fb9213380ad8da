"""The least that a game server on aiohttp can do: one message in, and 600 bytes out to each of two sockets."""

import asyncio
import socket
from collections import defaultdict

import uvloop
from aiohttp import WSMsgType, web

STATE = b"x" * 600
tables: defaultdict[str, list[web.WebSocketResponse]] = defaultdict(list)


async def relay(request: web.Request) -> web.WebSocketResponse:
    own, table = web.WebSocketResponse(compress=False), tables[request.match_info["table"]]
    table.append(own)
    await own.prepare(request)
    async for _ in own:
        for each in table:
            await each.send_frame(STATE, WSMsgType.TEXT)
    table.remove(own)
    return own


async def main() -> None:
    app = web.Application()
    app.router.add_get("/{table}", relay)
    await (runner := web.AppRunner(app, access_log=None)).setup()
    listener = socket.create_server(("127.0.0.1", 0))
    await web.SockSite(runner, listener).start()
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    uvloop.run(main())
