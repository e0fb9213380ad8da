"""These walk the OpenAPI description, so they hold for every route, also for one that is added later."""

import asyncio
import re
from socket import create_server

import pytest

from durak.server import telegram
from durak.server.web.operations import OPERATIONS
from tests.databases import query
from tests.server.moderation.helpers import HOUR, appointed
from tests.server.visiting import Guest, ManualClock, Socket

OWNERS_ONLY = {
    "PATCH /api/site",
    "PUT /api/site/logo",
    "DELETE /api/site/logo",
    "DELETE /api/site/telegram-group",
    "PUT /api/moderation/players/{id}/role",
}
# All that a stranger may call on a members-only site. Think twice before adding to it.
PUBLIC = {
    "GET /healthz",
    "GET /api/site",
    "GET /api/site/logo/{kind}",
    "POST /api/players",
    "POST /api/bots",
    "POST /api/sessions/telegram",
    "POST /api/sessions/telegram/link",
    "POST /api/sessions",
    "PUT /api/sessions/cookie",
    "POST /api/sessions/cookie",
    "POST /api/sessions/link",
    "POST /api/sessions/link/preview",
}
FORGED = Guest("", "0" * 48, "")
KEPT_OUT = {(403, "members_only"), (401, "bad_token")}


@pytest.fixture
async def server(serve, monkeypatch):
    """With Telegram's routes too. Its bot is not started, and the address that it would call is this test's own."""
    monkeypatch.setattr(telegram, "_run_bot", lambda app: asyncio.sleep(0))
    with create_server(("127.0.0.1", 0)) as own:
        yield await serve(telegram_token="1:test", telegram_api=f"http://127.0.0.1:{own.getsockname()[1]}")


async def described(server):
    document = await server.get("/api/openapi.json")
    routes = {
        f"{method.upper()} {path}": one for path, each in document["paths"].items() for method, one in each.items()
    }
    ours = {handler.__name__ for handler in OPERATIONS if handler.__module__.startswith("durak.")}
    assert {one["operationId"] for one in routes.values()} == ours, "This server lacks some feature's routes"
    return routes, document["components"]["schemas"]


def call(route):
    return re.sub(r"\{\w+\}", "AAAAAA", route).split()


async def outcome(server, route, by):
    async with server.http.request(*call(route), headers={"Authorization": f"Bearer {by.token}"} if by else {}) as got:
        return got.status, (await got.json())["code"] if got.status >= 400 else None


async def test_every_staff_route_checks_the_role(server, database):
    routes, _ = await described(server)
    roles = {route: one["x-role"] for route, one in routes.items() if "x-role" in one}
    by_address = {route for route in routes if re.search(r" /api/(site|moderation)\b", route)}
    assert by_address - PUBLIC <= set(roles)
    assert {route for route, role in roles.items() if role == "owner"} >= OWNERS_ONLY
    player, moderator, owner = [await appointed(server, database, role) for role in ("player", "moderator", "owner")]
    for route, role in roles.items():
        for stranger in (None, FORGED):
            assert await outcome(server, route, stranger) == (401, "bad_token"), route
        assert await outcome(server, route, player) == (403, f"not_{role}"), route
        if role == "owner":
            assert await outcome(server, route, moderator) == (403, "not_owner"), route
        assert (await outcome(server, route, owner if role == "owner" else moderator))[0] in (200, 204, 400, 404), route


async def test_a_members_only_site_shows_a_stranger_nothing(server, database):
    routes, schemas = await described(server)
    assert {route for route, one in routes.items() if one.get("x-public")} == PUBLIC
    member, owner = await server.guest(), await appointed(server, database, "owner")
    texts = dict.fromkeys(["welcome", "announcement"], "secret") | {"link": "t.me/secret", "preset": "simple"}
    await server.ask("PATCH", "/api/site", {"name": "Club", "members_only": True, **texts}, by=owner)

    sockets = {route: one["responses"]["101"] for route, one in routes.items() if "101" in one["responses"]}
    assert len(sockets) >= 3
    for route in routes.keys() - PUBLIC - sockets.keys():
        for stranger in (None, FORGED):
            assert await outcome(server, route, stranger) in KEPT_OUT, route
        if route.startswith("GET"):
            assert await outcome(server, route, member) not in KEPT_OUT, route
    for route, messages in sockets.items():
        kinds = messages["x-to-server"]["discriminator"]["mapping"]
        [join] = [kind for kind, ref in kinds.items() if "token" in schemas[ref.split("/")[-1]]["properties"]]
        for token, code in [("", "members_only"), (FORGED.token, "bad_token")]:
            socket = server.keep(Socket(await server.http.ws_connect(call(route)[1]), None, None))
            await socket.send(type=join, token=token)
            assert await socket.ending() == (code, 4000) and len(socket.messages) == 1, route

    before = query(database, "SELECT id FROM players")
    for route in PUBLIC:
        answer = await (await server.http.request(*call(route), json={})).text()
        assert owner.id not in answer and member.id not in answer, route
    assert query(database, "SELECT id FROM players") == before
    for stranger in (None, FORGED):
        told = await server.get("/api/site", by=stranger)
        assert (told["name"], told["members_only"]) == ("Club", True)
        assert not any(text in str(told) for text in ("secret", "simple", owner.id))
    assert (await server.get("/api/site", by=member))["welcome"] == "secret"
    assert (await server.join(await server.room(member), member)).seat == 0


async def test_closing_the_site_closes_the_sockets_of_strangers(server, database):
    owner = await appointed(server, database, "owner")
    sockets = [server.keep(Socket(await server.http.ws_connect("/api/lobby/socket"), None, None)) for _ in range(2)]
    for socket, token in zip(sockets, ["", owner.token], strict=True):
        await socket.send(type="join", token=token)
        await socket.until(lambda socket=socket: socket.messages)
    await server.ask("PATCH", "/api/site", {"members_only": True}, by=owner)
    await sockets[0].ending()
    await sockets[1].send(type="ping")
    await sockets[1].until(lambda: {"type": "pong"} in sockets[1].messages)


async def test_an_invitation_lets_in_so_many_for_so_long_until_it_is_revoked(serve, database):
    server = await serve(clock := ManualClock())
    owner, moderator = [await appointed(server, database, role) for role in ("owner", "moderator")]
    await server.ask("PATCH", "/api/site", {"members_only": True}, by=owner)

    async def sign_up(invitation):
        status, answer = await server.request("POST", "/api/players", {"invitation": invitation})
        return "in" if status == 200 else answer["code"]

    bodies = [{"uses": 2}, {"hours": 1}, None]
    twice, brief, endless = [await server.ask("POST", "/api/site/invitations", body, by=moderator) for body in bodies]
    assert twice["url"] == f"{server.url}/join#{twice['code']}"
    assert [await sign_up(code) for code in (None, "guess\0")] == ["members_only", "bad_invitation"]
    assert [await sign_up(f" {twice['code'].upper()}.") for _ in range(3)] == ["in", "in", "bad_invitation"]
    assert await sign_up(brief["code"]) == "in"
    clock.advance(HOUR)
    assert await sign_up(brief["code"]) == "bad_invitation"
    guest = Guest(**await server.ask("POST", "/api/players", {"invitation": endless["code"]}))
    assert await server.get("/api/site/invitations", by=owner) == {"invitations": [endless | {"used": 1}]}
    await server.ask("DELETE", f"/api/site/invitations/{endless['code']}", by=moderator)
    assert await sign_up(endless["code"]) == "bad_invitation"
    await server.get("/api/ranking", by=guest)


@pytest.mark.postgresql
@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_a_role_and_the_door_change_at_once_on_every_server(server_process, connect, database):
    here, there = [await connect(server_process().url) for _ in range(2)]
    owner, moderator = [await appointed(here, database, role) for role in ("owner", "moderator")]
    await there.get("/api/moderation/log", by=moderator)
    await there.get("/api/ranking")
    await here.ask("PUT", f"/api/moderation/players/{moderator.id}/role", {"role": "player"}, by=owner)
    assert await there.refusal("GET", "/api/moderation/log", by=moderator) == (403, "not_staff")
    await here.ask("PATCH", "/api/site", {"members_only": True}, by=owner)
    assert await there.refusal("GET", "/api/ranking") == (403, "members_only")
