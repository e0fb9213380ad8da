"""The public games of each month, where the site's owner offers them.

A file is made as it is sent and is never kept, so a name that has been deleted or banned since is not in it.
"""

import asyncio
import re
import time
import zlib

from aiohttp import web
from sqlalchemy import Connection

from durak.protocol.downloads import Downloads
from durak.protocol.errors import Refused
from durak.server import site
from durak.server.games import public_games
from durak.server.games.store import StoredGame
from durak.server.web import limits
from durak.server.web.context import CONTEXT, address_of, answer
from durak.server.web.operations import File, Operation
from durak.server.web.threads import in_thread

routes = web.RouteTableDef()

TURN = web.AppKey("downloading", asyncio.Lock)
DOWNLOADS = limits.Rate(30, 600)  # by address
GAMES_AT_A_TIME = 20
REST = 3  # times as long as a step took, so that all downloads together get a quarter of the server's time
GZIP = 16 + zlib.MAX_WBITS


@routes.get("/api/downloads")
@Operation("The months whose public games can be downloaded, if the site offers them", answer=Downloads)
async def list_months(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    await context.database.read(_refuse_unless_offered)
    context.limiter.spend(limits.REPLAYS, address_of(request))
    return answer(Downloads(await context.database.read(lambda connection: list(public_games.months(connection)))))


@routes.get("/api/downloads/{month}.jsonl.gz", allow_head=False)
@Operation("The public games of a month such as 2027-01, as gzipped JSON Lines", answer=File("application/gzip"))
async def download_month(request: web.Request) -> web.StreamResponse:
    context, month = request.app[CONTEXT], re.fullmatch(r"(2[0-9]{3})-(0[1-9]|1[0-2])", request.match_info["month"])
    await context.database.read(_refuse_unless_offered)
    if month is None:
        raise Refused("not_found", "A month is written like 2027-01.")
    context.limiter.spend(DOWNLOADS, address_of(request))
    response = web.StreamResponse(headers={"Content-Disposition": f'attachment; filename="durak-{month[0]}.jsonl.gz"'})
    response.content_type = "application/gzip"
    await response.prepare(request)
    try:
        await _send(request.app, response, public_games.whole_month(int(month[1]), int(month[2])))
    except (Refused, ConnectionError):
        if request.transport:
            request.transport.abort()  # it is too late for an error's status, and half a file must not look whole
    return response


async def _send(app: web.Application, response: web.StreamResponse, cursor: public_games.Cursor) -> None:
    packer = zlib.compressobj(wbits=GZIP)

    def packed(found: list[StoredGame]) -> bytes:
        return packer.compress(public_games.lines_of(found))

    while True:
        async with app[TURN]:
            began = time.monotonic()
            found, cursor = await app[CONTEXT].database.read(public_games.next_games, cursor, GAMES_AT_A_TIME)
            if not found:
                break
            chunk = await in_thread(packed, found)
            await asyncio.sleep(REST * (time.monotonic() - began))
        await response.write(chunk)  # outside the turn, which a slow reader would otherwise keep from the rest
    await response.write_eof(packer.flush())


def _refuse_unless_offered(connection: Connection) -> None:
    if not site.settings(connection).downloads:
        raise Refused("no_downloads")
