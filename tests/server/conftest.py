import json

import msgspec
import pytest
from aiohttp import web

from durak.protocol.errors import Refused
from durak.server.web import middleware
from durak.server.web.operations import OPERATIONS, File, Socket


@pytest.fixture(autouse=True)
def answers_as_declared(monkeypatch):
    """Holds each answer of a server in this process, in any test, to its route's `Operation`."""
    faults, guard = set(), middleware.guard

    @web.middleware
    async def checked(request, handler):
        async def watched(request):
            operation, route = OPERATIONS.get(request.match_info.handler), f"{request.method} {request.path}"
            try:
                response = await handler(request)
            except Refused as refusal:
                if operation and refusal.code == "bad_token" and not operation.token:
                    faults.add(f"{route} asks for a token, so its @Operation needs token=True")
                raise
            if operation and response.status < 300 and (fault := difference(operation.answer, response)):
                faults.add(
                    f"{route} declares answer={getattr(operation.answer, '__name__', operation.answer)}, {fault}"
                )
            return response

        return await guard(request, watched)

    monkeypatch.setattr(middleware, "guard", checked)
    yield
    assert not faults


def difference(declared, response):
    status = 101 if isinstance(declared, Socket) else 200 if declared else 204
    if response.status != status:
        return f"which means status {status}, but it answered {response.status}"
    media_type = declared.media_type if isinstance(declared, File) else "application/json"
    if status == 200 and response.content_type != media_type:
        return f"but it answered with {response.content_type}"
    if status != 200 or isinstance(declared, File):
        return None
    try:
        known = msgspec.json.encode(msgspec.json.decode(response.body, type=declared))
    except msgspec.ValidationError as error:
        return f"but its answer is none: {error}"
    return None if json.loads(known) == json.loads(response.body) else "but its answer has other fields"
