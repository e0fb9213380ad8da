"""The game that a request is about: a stored one that its address names, or a record in its body."""

from aiohttp import web

from durak import records
from durak.protocol.replays import RecordProblem
from durak.records.text import MAX_BYTES
from durak.server.games import store
from durak.server.web import limits
from durak.server.web.context import CONTEXT, address_of, answer, bytes_of
from durak.server.web.operations import File
from durak.server.web.threads import in_thread

RECORD = File("application/toml")


async def stored_game(request: web.Request) -> store.StoredGame:
    request.app[CONTEXT].limiter.spend(limits.REPLAYS, address_of(request))
    return await request.app[CONTEXT].database.read(store.load_game, request.match_info["id"])


async def record_in(request: web.Request) -> records.Record:
    """Raises `RecordError`, which `bad_record` answers."""
    limiter, address = request.app[CONTEXT].limiter, address_of(request)
    limiter.spend(limits.REPLAYS, address)
    content = await bytes_of(request, MAX_BYTES)
    if len(content) > limits.LARGE_RECORD_BYTES:
        limiter.spend(limits.LARGE_RECORDS, address)
    return await in_thread(records.loads, content)


def bad_record(error: records.RecordError) -> web.Response:
    return answer(RecordProblem("bad_record", str(error), error.code, error.line, error.move, error._part), 400)
