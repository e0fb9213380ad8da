"""Staff for a test's server, and the operator's commands."""

import asyncio

from typer.testing import CliRunner

from durak.cli import app
from tests.databases import query

HOUR, DAY = 3600, 24 * 3600


async def appointed(server, database, role, name=None):
    """It writes the row, which spares the test the hashing of a password."""
    guest = await server.guest(name)
    role = "NULL" if role == "player" else f"'{role}'"
    account = f"role = {role}, username = 'u{guest.id}', username_key = 'u{guest.id}'"
    query(database, f"UPDATE players SET {account} WHERE id = '{guest.id}'")
    return guest


async def command(database, *arguments, status=0):
    result = await asyncio.to_thread(CliRunner().invoke, app, [*arguments, "--database", database])
    assert result.exit_code == status, result.output or result.exception
    return result.stdout if status == 0 else result.stderr


def action(player, action, **fields):
    """The arguments of a request for it."""
    return "POST", "/api/moderation/actions", {"player": player.id, "action": action, **fields}


async def until_allowed(server, guest):
    async with asyncio.timeout(30):
        while (await server.request("GET", "/api/me", by=guest))[0] != 200:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
