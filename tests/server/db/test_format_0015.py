"""A club's site in format 0015, taken in mid-play. The JSON beside it is what it had told. Never change either file."""

import json
from pathlib import Path

import pytest

from tests.databases import query
from tests.server.visiting import Guest

TOLD = json.loads((Path(__file__).with_name("data") / "format-0015.json").read_text(encoding="utf-8"))
OWNER = Guest(*TOLD["owner"])


@pytest.fixture
async def server(serve_stored):
    return await serve_stored("format-0015.sqlite", TOLD["at"] + 5)


def shaped_like(told, found):
    """Leaves out the fields that a later release adds."""
    if isinstance(told, dict):
        return {field: shaped_like(told[field], found[field]) for field in told}
    return [shaped_like(*pair) for pair in zip(told, found, strict=True)] if isinstance(told, list) else found


async def test_its_site_staff_season_bot_luck_and_members_are_kept(server, database):
    for path, told in TOLD["answers"].items():
        assert shaped_like(told, await server.get(path, by=OWNER)) == told, path
    assert (await server.request("POST", "/api/players", {}))[0] == 403
    await server.ask("POST", "/api/players", {"invitation": TOLD["invitation"]})
    assert (OWNER.id,) in query(database, "SELECT player FROM telegram_users")


async def test_its_game_with_cuts_and_a_catch_goes_on(server):
    table = TOLD["table"]
    sockets = [await server.join(table["code"], Guest(*seat["guest"])) for seat in table["seats"]]
    for socket, seat in zip(sockets, table["seats"], strict=True):
        assert shaped_like(seat["game"], socket.game) == seat["game"]
    await sockets[0].do("resign")
    assert (await server.get(f"/api/games/{sockets[0].game['id']}", by=OWNER))["deal"]["cuts"] == table["cuts"]
