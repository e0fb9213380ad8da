"""The pages of the reference, as Markdown, from the definitions of what they describe."""

import asyncio
import re
import socket
import tempfile
from collections.abc import Iterator
from typing import Any

import aiohttp
import typer
import typer.cli

from durak.cli import app
from durak.game import REFUSALS
from durak.protocol.errors import ERRORS
from durak.server.app import serving
from durak.server.config import Config
from durak.server.web.context import CONTEXT

Json = dict[str, Any]

PUBLIC_MODULES = ("game", "bots", "arena", "records", "review", "env", "client", "fairness")


def python() -> str:
    return "\n\n".join(f"::: durak.{module}" for module in PUBLIC_MODULES)


def commands() -> str:
    command = typer.main.get_command(app)
    return typer.cli.get_docs_for_click(obj=command, ctx=typer.Context(command), name="durak", indent=1)


def errors() -> str:
    moves = [f"| `{code}` | {sentence}. |" for code, sentence in REFUSALS.items()]
    server = [f"| `{code}` | {status} | {sentence} |" for code, (status, sentence) in ERRORS.items()]
    heads = (
        "## Illegal moves\n\n| Code | Means |\n| - | - |",
        "\n## The server\n\n| Code | Status | Means |\n| - | - | - |",
    )
    return "\n".join([heads[0], *moves, heads[1], *server])


def routes() -> str:
    document = asyncio.run(_openapi())
    lines = ["## Routes"]
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            lines += [f"\n### `{method.upper()} {path}`\n", f"{operation['summary']}.\n", *_facts(operation)]
    lines.append("\n## Types")
    for name, schema in sorted(document["components"]["schemas"].items()):
        lines += [f"\n### {name} {{#type-{name}}}\n", _one_line(schema), "", *_fields(schema)]
    return "\n".join(lines)


async def _openapi() -> Json:
    # Telegram's routes exist only with a token. The bot is given a port of our own, on which nothing answers.
    with tempfile.TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as silent:
        config = Config(
            port=0,
            database=f"{folder}/durak.db",
            warm_up=False,
            public_url="https://durak.example",
            telegram_token="1:reference",
            telegram_api=f"http://127.0.0.1:{silent.getsockname()[1]}",
        )
        async with serving(config) as server, aiohttp.ClientSession() as http:
            answer = await http.get(f"http://127.0.0.1:{server[CONTEXT].config.port}/api/openapi.json")
            return dict(await answer.json())


def _facts(operation: Json) -> Iterator[str]:
    if operation["security"]:
        role = f" of the role `{operation['x-role']}`" if "x-role" in operation else ""
        yield f"- {'Takes' if {} in operation['security'] else 'Needs'} a token{role}."
    for parameter in operation["parameters"]:
        if parameter["in"] == "query":
            yield f"- Query `{parameter['name']}`: {_type(parameter['schema'])}"
    if "requestBody" in operation:
        yield f"- Body: {_content(operation['requestBody'])}"
    if socket := operation["responses"].get("101"):
        yield f"- A WebSocket that takes {_type(socket['x-to-server'])}"
        yield f"- It sends {_type(socket['x-to-client'])}"
    if answer := operation["responses"].get("200"):
        yield f"- Answer: {_content(answer)}"


def _content(body: Json) -> str:
    ((media_type, content),) = body["content"].items()
    return _type(content["schema"]) if media_type == "application/json" else f"`{media_type}`"


def _fields(schema: Json) -> Iterator[str]:
    if schema.get("properties"):
        yield "| Field | Type | Means |\n| - | - | - |"
    for name, field in schema.get("properties", {}).items():
        optional = "" if name in schema.get("required", ()) else " (optional)"
        yield f"| `{name}`{optional} | {_type(field)} | {_one_line(field)} |"


def _one_line(schema: Json) -> str:
    return re.sub(r"\s+", " ", schema.get("description", ""))


def _type(schema: Json) -> str:
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return f"[{name}](#type-{name})"
    if "anyOf" in schema:
        return " or ".join(map(_type, schema["anyOf"]))
    if "enum" in schema:
        return " or ".join(f"`{value}`" for value in schema["enum"])
    if isinstance(schema.get("items"), dict):
        return f"list of {_type(schema['items'])}"
    return str(schema.get("type", "anything"))
