"""`tests/server/conftest.py` also holds every answer in every server test to its route's declaration."""

import asyncio
import inspect
import json
import re
from pathlib import Path

import pytest
from aiohttp import web

from durak.protocol.http import Me, Profile, Session
from durak.server.web.context import answer
from durak.server.web.openapi import api_routes
from durak.server.web.operations import OPERATIONS, File
from tests.server.conftest import difference


@pytest.fixture
def database(tmp_path):
    return str(tmp_path / "durak.db")


def lacks(handler):
    source, operation = inspect.getsource(handler), OPERATIONS.get(handler)
    body = re.search(r"body_of\(request, (?:\w+\.)?(\w+)\)", source)
    if operation is None:
        needs = ", token=True" * ("player_of(request)" in source) + (f", body={body[1]}" if body else "")
        yield f'has no declaration. Under @routes, add @Operation("What it does"{needs}, answer=ITS_TYPE or None)'
        return
    if body and getattr(operation.body, "__name__", None) != body[1]:
        yield f"reads a {body[1]}, so its @Operation needs body={body[1]}"
    if "player_of(request)" in source and not operation.token:
        yield 'asks who is calling, so its @Operation needs token=True or token="optional"'
    for name in re.findall(r'request\.query(?:\.get\(|\[)"(\w+)"', source):
        if name not in operation.query:
            yield f'reads ?{name}=, so its @Operation needs query={{"{name}": ITS_TYPE}}'


async def test_every_route_declares_what_it_takes_and_gives(server):
    routes = list(api_routes(server.app))
    faults = [
        f"{method} {path} ({handler.__module__}.{handler.__name__}) {fault}"
        for method, path, handler in routes
        for fault in lacks(handler)
    ]
    assert not faults, "\n".join([*faults, "Operation is in durak.server.web.operations."])
    names = [handler.__name__ for *_, handler in routes]
    assert not [name for name in names if names.count(name) > 1], "A handler's name is its operationId: rename one"
    paths = (await server.get("/api/openapi.json"))["paths"]
    assert {(method.upper(), path) for path in paths for method in paths[path]} == {route[:2] for route in routes}


async def test_a_route_that_declares_a_token_refuses_a_stranger(server):
    for method, path, handler in api_routes(server.app):
        if handler in OPERATIONS and OPERATIONS[handler].token is True:
            assert await server.refusal(method, re.sub(r"\{\w+\}", "AAAAAA", path)) == (401, "bad_token"), path


async def test_the_description_holds_the_sockets_messages_and_every_type_that_it_names(server):
    document = await server.get("/api/openapi.json")
    schemas = document["components"]["schemas"]
    assert set(re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(document))) <= set(schemas)
    socket = document["paths"]["/api/rooms/{code}/socket"]["get"]["responses"]["101"]
    assert {"join", "move"} <= set(socket["x-to-server"]["discriminator"]["mapping"])
    assert {"state", "error"} <= set(socket["x-to-client"]["discriminator"]["mapping"])
    assert schemas["NewRoom"]["properties"]["turn_seconds"]["description"].startswith("Null for no clock")
    assert "\\Z" not in json.dumps(document)


async def test_a_generated_client_signs_up_and_opens_a_room(server, tmp_path):
    (tmp_path / "package.json").write_text('{"type": "module"}')
    script, web_folder = Path(__file__).with_name("generated_client.mjs"), Path(__file__).parents[3] / "web"
    command = ["node", "--input-type=module", "--eval", script.read_text(), server.url, tmp_path / "client"]
    process = await asyncio.create_subprocess_exec(*command, cwd=web_folder, stdout=asyncio.subprocess.PIPE)
    room = json.loads((await process.communicate())[0])
    assert (room["host"], room["free_seats"], room["settings"]["preset"]) == ("Generated", 2, "transfer")


def test_an_answer_that_differs_from_its_declaration_is_noticed():
    session = answer(Session("id", "token", "name"))
    assert difference(Session, session) is None
    assert "missing required field" in difference(Profile, session)
    assert "other fields" in difference(Session, answer({"id": "", "token": "", "name": "", "xp": 0}))
    assert "answered 204" in difference(Me, web.Response(status=204))
    assert "application/json" in difference(File("application/zip"), session)
