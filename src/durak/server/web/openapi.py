"""`GET /api/openapi.json`, made from the routes' declarations and the protocol's types."""

import asyncio
import re
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec
from aiohttp import web

from durak.protocol.catalogue import schemas
from durak.protocol.errors import Problem
from durak.server.web.operations import OPERATIONS, File, Operation, Socket

routes = web.RouteTableDef()
Json = dict[str, Any]
Route = tuple[str, str, Any]  # its method, path and handler


def setup(app: web.Application) -> None:
    app.add_routes(routes)


@routes.get("/api/openapi.json")
@Operation("This description", answer=dict[str, Any])
async def get_openapi(request: web.Request) -> web.Response:
    # Reading the notes out of the protocol's source is too slow for the event loop.
    body = await asyncio.to_thread(_document, tuple(api_routes(request.app)))
    return web.Response(body=body, content_type="application/json")


def api_routes(app: web.Application) -> Iterator[Route]:
    for route in app.router.routes():
        path = route.resource.canonical if route.resource else ""
        if route.method != "HEAD" and (path.startswith("/api/") or route.handler in OPERATIONS):
            yield route.method, path, route.handler


@cache
def _document(api: tuple[Route, ...]) -> bytes:
    declared = [
        (method, path, handler.__name__, OPERATIONS[handler]) for method, path, handler in api if handler in OPERATIONS
    ]
    schema_of, components = schemas(kind for *_, operation in declared for kind in _types_in(operation))
    paths: dict[str, Json] = {}
    for method, path, name, operation in declared:
        paths.setdefault(path, {})[method.lower()] = {"operationId": name} | _describe(path, operation, schema_of)
    document = {
        "openapi": "3.1.0",
        "info": {"title": "Durak", "version": version("pydurak"), "license": {"name": "MIT", "identifier": "MIT"}},
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    }
    # Python ends a pattern with \Z where JSON Schema has $.
    return msgspec.json.encode(document).replace(rb'\\Z"', b'$"')


def _types_in(operation: Operation) -> Iterator[Any]:
    for kind in (operation.body, operation.answer, operation.problem, *operation.query.values()):
        if isinstance(kind, Socket):
            yield from (kind.to_server, kind.to_client)
        elif kind := kind.lines if isinstance(kind, File) else kind:
            yield kind


def _describe(path: str, operation: Operation, schema_of: dict[Any, Json]) -> Json:
    def content(kind: object) -> Json:
        if not isinstance(kind, File):
            return {"content": {"application/json": {"schema": schema_of[kind]}}}
        lines = {"x-lines": schema_of[kind.lines]} if kind.lines else {}
        return {"content": {kind.media_type: {"schema": {"type": "string", "format": "binary"}, **lines}}}

    parameters = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"\{(\w+)\}", path)
    ]
    parameters += [{"name": name, "in": "query", "schema": schema_of[kind]} for name, kind in operation.query.items()]
    answer = operation.answer
    if isinstance(answer, Socket):
        messages = {"x-to-server": schema_of[answer.to_server], "x-to-client": schema_of[answer.to_client]}
        responses = {"101": {"description": "A WebSocket of JSON messages", **messages}}
    elif answer is None:
        responses = {"204": {"description": "Done"}}
    else:
        responses = {"200": {"description": "Done", **content(answer)}}
    if operation.problem:
        either = {"anyOf": [schema_of[operation.problem], schema_of[Problem]]}
        responses["400"] = {"description": "Refused", "content": {"application/json": {"schema": either}}}
    responses["default"] = {"description": "Refused", **content(Problem)}
    security: list[Json] = [{"token": []}] if operation.token else []
    return {
        "summary": operation.summary,
        "security": [*security, {}] if operation.token == "optional" else security,
        **({"x-role": operation.role} if operation.role else {}),
        **({"x-public": True} if operation.public else {}),
        "parameters": parameters,
        **({"requestBody": {"required": True, **content(operation.body)}} if operation.body else {}),
        "responses": responses,
    }
