import asyncio
import socket as sockets
from contextlib import suppress
from ipaddress import ip_network

import aiohttp
import pytest

from durak.protocol.errors import Error
from durak.server.network import client_address
from durak.server.web import connection, limits
from tests.server.visiting import eventually, play_on

MALFORMED = [
    "",
    "{",
    "null",
    "[]",
    "[" * 2000,
    '{"x":' + "[" * 2000,
    '{"type": "teleport", "id": "1"}',
    '{"type": "move", "id": "1"}',
    '{"type": "move", "id": 1, "game": "g", "bout": 1, "move": "take"}',
    '{"type": "sit", "id": "1", "seat": 1e999}',
    '{"type": "start", "id": "\\ud800"}',
    '{"type": "join", "token": "again"}',
    b"\xff\xfe\x00",
    b'{"type": "start", "id": "\xff"}',
]


@pytest.fixture
def database(request, tmp_path):
    """Limits are counted in memory, so one kind will do, except where a client's text could reach the database."""
    if getattr(request, "param", None) == "postgresql":
        return request.getfixturevalue("postgres").emptied()
    return str(tmp_path / "durak.db")


@pytest.fixture
async def limited(serve):
    return await serve(rate_limits=True)


async def statuses(server, times, method, path, body=None, **options):
    return [(await server.request(method, path, body, **options))[0] for _ in range(times)]


@pytest.mark.parametrize(
    "database", ["sqlite", pytest.param("postgresql", marks=pytest.mark.postgresql)], indirect=True
)
async def test_each_malformed_message_gets_one_refusal_and_the_game_goes_on(server):
    table = host, _ = await server.table(2)
    for message in MALFORMED:
        count = len(host.messages)
        await (host.websocket.send_bytes if isinstance(message, bytes) else host.websocket.send_str)(message)
        await host.until(lambda count=count: len(host.messages) > count)
        assert [answer.get("code") for answer in host.messages[count:]] == ["bad_message"], message
    assert await host.refusal("teleport") == "bad_message"
    assert await host.refusal("move", **host.here(move="take", bout=10**30)) in ("bad_message", "stale_bout")
    await host.send(type="ping")
    await host.until(lambda: host.messages[-1] == {"type": "pong"})
    await play_on(table)


async def test_a_socket_message_may_have_4_kb(server):
    host, friend = await server.table(2)
    await host.do("emote", emote="smile", padding="x" * 4000)
    assert await host.refusal("emote", emote="smile", padding="x" * 4096) == "too_large"
    await host.send(type="ping", padding="x" * 70_000)
    assert (await host.ending())[1] == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    await friend.do("emote", emote="wow")


async def test_a_request_may_have_64_kb_and_must_be_json(server):
    async def in_chunks():
        for _ in range(70):
            yield b" " * 1024

    assert (await server.request("POST", "/api/players", {"padding": "x" * 65_000}))[0] == 200
    assert await server.refusal("POST", "/api/players", {"padding": "x" * 65_536}) == (413, "too_large")
    for data, status in [(in_chunks(), 413), (b"{", 400), (b'{"name": "\xff"}', 400), (b'{"x":' + b"[" * 9000, 400)]:
        async with server.http.post("/api/players", data=data) as response:
            assert response.status == status and (await response.json())["message"]
    assert await server.refusal("GET", "/api/nothing") == (404, "not_found")
    assert await server.refusal("PUT", "/api/rooms") == (405, "bad_method")
    assert await server.refusal("GET", "/api/rooms/AAAAAA/socket") == (400, "bad_request")


async def test_30_phones_behind_one_address_play_unhindered(limited):
    async def evening():
        for _ in range(3):
            assert await limited.refusal("GET", "/api/rooms/AAAAAA") == (404, "room_not_found")
        table = await limited.table(3, private=False)
        for phone in table:
            account = {"username": phone.guest.id, "password": "a long password"}
            await limited.ask("POST", "/api/me/account", account, by=phone.guest)
            assert set(await statuses(limited, 20, "GET", "/api/rooms")) == {200}  # a minute in the lobby
        await play_on([await limited.join(phone.code, phone.guest) for phone in table])

    await asyncio.gather(*(evening() for _ in range(10)))


async def test_new_players_new_rooms_and_emotes_have_rates(limited):
    (host,) = await limited.table(1, seats=2, start=False)
    order = {"preset": "classic", "seats": 2, "private": True}
    assert (await statuses(limited, limits.OWN_ROOMS.amount, "POST", "/api/rooms", order, by=host.guest))[-2:] == [
        200,
        429,
    ]
    assert (await statuses(limited, limits.NEW_PLAYERS.amount, "POST", "/api/players"))[-2:] == [200, 429]
    for _ in range(limits.EMOTES.amount):
        await host.do("emote", emote="clap")
    assert await host.refusal("emote", emote="clap") == "rate_limited"


async def test_guessing_passwords_has_a_rate(limited):
    account = {"username": "olga", "password": "a long password"}
    await limited.ask("POST", "/api/me/account", account, by=await limited.guest())
    guesses = limits.WRONG_PASSWORDS.amount
    assert await statuses(limited, guesses, "POST", "/api/sessions", account | {"password": "x"}) == [401] * guesses
    assert await limited.refusal("POST", "/api/sessions", account) == (429, "rate_limited")
    nameless = await statuses(limited, limits.SIGN_INS.amount, "POST", "/api/sessions", account | {"username": ""})
    assert (nameless[0], nameless[-1]) == (401, 429)


async def test_guessing_codes_stops_working_but_keeps_nobody_from_their_seat(limited):
    (host,) = await limited.table(1, seats=2, start=False)
    assert (await statuses(limited, limits.WRONG_CODES.amount + 1, "GET", "/api/rooms/AAAAAA"))[-2:] == [404, 429]
    pretending = {"X-Forwarded-For": "203.0.113.9"}
    assert await limited.refusal("GET", f"/api/rooms/{host.code}", headers=pretending) == (429, "rate_limited")
    assert await (await limited.join(host.code)).ending() == ("rate_limited", 1013)
    assert (await limited.join(host.code, host.guest)).seat == 0


async def test_behind_a_trusted_proxy_each_forwarded_address_has_its_own_rate(serve):
    server = await serve(rate_limits=True, trusted_proxies=(ip_network("127.0.0.1"),))
    guesser, neighbour = {"X-Forwarded-For": "203.0.113.9"}, {"X-Forwarded-For": "203.0.113.10"}
    assert (await statuses(server, limits.WRONG_CODES.amount + 1, "GET", "/api/rooms/A", headers=guesser))[-1] == 429
    assert await statuses(server, 1, "GET", "/api/rooms/A", headers=neighbour) == [404]


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("198.51.100.1", ["203.0.113.9"], "198.51.100.1"),
        ("10.0.0.1", ["192.0.2.1, 203.0.113.9"], "203.0.113.9"),
        ("10.0.0.1", ["203.0.113.9", "10.0.0.2"], "203.0.113.9"),
        ("::ffff:10.0.0.1", ["2001:db8::1"], "2001:db8::/64"),
        ("10.0.0.1", ["nonsense"], "10.0.0.1"),
    ],
)
def test_only_trusted_proxies_vouch_for_an_address(peer, forwarded, client):
    assert client_address(peer, forwarded, [ip_network("10.0.0.0/8")]) == client


async def test_a_flood_is_cut_off_and_harms_no_other_table(server_process, connect):
    server = await connect(server_process(pace=0).url)
    (flooder, _), bystanders = await server.table(2), await server.table(2)

    async def flood():
        with suppress(ConnectionError):
            for _ in range(2000):
                await flooder.send(type="ping")

    await asyncio.gather(flood(), play_on(bystanders))
    assert (await flooder.ending())[0] == "rate_limited"
    assert len(flooder.messages) < 1000


async def test_websocket_pings_are_answered_but_a_flood_of_them_is_cut_off(server):
    async with server.http.ws_connect("/api/rooms/AAAAAA/socket", autoping=False) as websocket:
        await websocket.ping(b"there?")
        assert (await websocket.receive())[:2] == (aiohttp.WSMsgType.PONG, b"there?")
        for _ in range(1000):
            await websocket.ping()
        assert len([frame async for frame in websocket]) < 1000


async def test_a_reader_that_stops_is_dropped_and_holds_up_nobody(server):
    table = host, _ = await server.table(2)
    stalled = await server.join(host.code, memory=True)
    (sender,) = [found for found in server.registry.connections if found.player.id == stalled.guest.id]
    sender.socket.get_extra_info("socket").setsockopt(sockets.SOL_SOCKET, sockets.SO_SNDBUF, 4096)
    stalled.websocket._conn.transport.pause_reading()
    for _ in range(3000):
        if not (await host.do("emote", emote="think"))["room"]["watchers"]:
            break
    assert host.room["watchers"] == 0
    await play_on(table)
    stalled.websocket._conn.transport.resume_reading()
    await eventually(lambda: stalled.closed)


async def test_pages_from_other_sites_are_refused(serve):
    server = await serve(public_url="https://durak.example")
    code = await server.room(await server.guest())
    for origin in ("https://evil.example", "null", server.url + "0"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await server.socket(code, origin=origin)
        assert await server.refusal("POST", "/api/players", headers={"Origin": origin}) == (403, "bad_origin")
    for origin in (server.url, "https://durak.example"):
        assert not (await server.socket(code, origin=origin)).closed


async def test_a_proxy_that_rewrites_host_is_explained_but_does_not_fill_the_log(limited, caplog):
    rewritten = {"Origin": "https://durak.example", "Host": "127.0.0.1:8001"}
    for _ in range(20):
        assert "DURAK_PUBLIC_URL" in (await limited.request("POST", "/api/players", headers=rewritten))[1]["message"]
    logged = [(record.origin, record.host) for record in caplog.records if "pass Host" in getattr(record, "remedy", "")]
    assert logged == [tuple(rewritten.values())] * limits.ORIGIN_WARNINGS.amount


async def test_a_full_server_refuses_new_tables_and_keeps_the_running_ones(serve):
    server = await serve(max_tables=1)
    table = await server.table(2)
    order = {"preset": "classic", "seats": 2, "private": True}
    assert await server.refusal("POST", "/api/rooms", order, by=table[0].guest) == (503, "server_full")
    await play_on(table)


async def test_a_table_that_was_made_earlier_cannot_begin_on_a_full_server(serve):
    server = await serve(max_tables=1)
    code = await server.room(late := await server.guest())
    returning = await server.join(await server.room(first := await server.guest()), first)
    await returning.close()
    await eventually(lambda: not server.registry.rooms)
    await server.table(2)
    assert await (await server.join(code, late)).ending() == ("server_full", 1013)
    assert (await server.join(returning.code, first)).seat == 0


async def test_a_socket_that_answers_no_ping_is_dropped(server, monkeypatch):
    monkeypatch.setattr(connection, "HEARTBEAT_SECONDS", 0.2)
    async with server.http.ws_connect("/api/rooms/AAAAAA/socket", autoping=False) as websocket:
        assert [frame.type async for frame in websocket] == [aiohttp.WSMsgType.PING]
        assert websocket.close_code != 1013  # which would be for never joining


async def test_a_burst_over_the_limit_reaches_a_reader_whole_and_before_the_close(server):
    (host,) = await server.table(1, seats=2, start=False)
    (sender,) = server.registry.connections
    for number in range(3):
        sender.send(Error(str(number), "", "x" * limits.MAX_UNREAD_BYTES))
    sender.close(4000)
    assert (await host.ending())[1] == 4000
    assert [message["id"] for message in host.messages[-3:]] == ["0", "1", "2"]


def test_a_rate_starts_afresh_when_its_window_ends():
    limiter, lasting, over = limits.Limiter(True), limits.Rate(1, 1000), limits.Rate(1, 0)
    limiter.spend(lasting, "me")
    limiter.spend(over, "me")
    assert limiter.is_spent(lasting, "me") and not limiter.is_spent(lasting, "you")
    assert not limiter.is_spent(over, "me")
