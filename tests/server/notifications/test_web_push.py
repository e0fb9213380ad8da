"""How a notice is sent."""

import asyncio
import io
import subprocess
import sys
import zipfile
from contextlib import AsyncExitStack
from dataclasses import replace
from types import SimpleNamespace

import pytest

from durak.server import notifications
from durak.server.app import serving
from durak.server.notifications import push_addresses
from durak.server.notifications.push_services import is_push_service
from durak.server.web.context import CONTEXT
from tests.databases import query
from tests.server.notifications.standing_in import push_service
from tests.server.visiting import eventually

ANYWHERE = {"language": "en", "zone": "UTC"}


async def begin_round(server, guests, number=1):
    context, notice = server.context, notifications.round_begun("CUP", "Cup", number, None)
    await context.database.write(notifications.send, [guest.id for guest in guests], notice, context.clock.now())


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a-b:c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA=", True),
        ("https://web.push.apple.com/QGx", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://example.org\\.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://storage.googleapis.com/a", False),
        ("https://fcm.googleapis.com/a\n", False),
        ("https://127.0.0.1/a", False),
        ("", False),
    ],
)
def test_only_the_browsers_own_services_are_known(endpoint, known):
    assert is_push_service(endpoint) == known


async def test_an_address_that_a_client_made_up_is_not_kept(server, database):
    async with push_service() as unlisted:
        address = unlisted.new_device().address | ANYWHERE
        assert await server.refusal("PUT", "/api/me/push", address, by=await server.guest()) == (
            400,
            "unknown_push_service",
        )
    assert query(database, "SELECT * FROM push_addresses") == []


async def test_a_subscription_that_could_not_work_is_refused(service, server):
    address, me = service.new_device().address | ANYWHERE, await server.guest()
    for wrong in {"p256dh": "B" * 87}, {"auth": "short"}, {"zone": "Europe/Atlantis"}, {"zone": "../\0"}:
        assert await server.refusal("PUT", "/api/me/push", address | wrong, by=me) == (400, "bad_request"), wrong


async def test_the_key_is_made_at_the_first_need_and_signs_after_a_restart(service, serve, database):
    server = await serve()
    me = await server.guest()
    assert query(database, "SELECT * FROM push_key") == []
    (key,) = {answer["key"] for answer in await asyncio.gather(*(server.get("/api/me/push", by=me) for _ in range(3)))}
    device = await service.subscribe(server, me, language="de-AT")
    await begin_round(await serve(), [me])
    assert await device.gets() == {
        "title": "Runde 1 hat begonnen",
        "body": "Dein Tisch bei „Cup“ wartet.",
        "path": "/t/CUP",
        "topic": "round:CUP:1",
    }
    assert device.headers[0]["Authorization"].endswith(f"k={key}") and 0 < int(device.headers[0]["TTL"]) <= 300


def test_the_server_starts_without_loading_the_library():
    script = "import sys, durak.server.app; sys.exit(any(name in sys.modules for name in ('pywebpush', 'py_vapid')))"
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(("status", "kept"), [(404, 0), (410, 0), (500, 1), (307, 1)])
async def test_only_a_subscription_that_is_gone_is_dropped_and_the_next_way_is_tried(
    service, server, database, status, kept
):
    redirected_to, me, passed_on = service.new_device(), await server.guest(), []

    class Second:
        async def deliver(self, player, text, seconds):
            passed_on.append(player)
            return True

    server.app[notifications.WAYS].append(Second())
    reached = await service.subscribe(server, other := await server.guest())
    (await service.subscribe(server, me)).status = status
    await begin_round(server, [other])
    await reached.gets()
    await begin_round(server, [me])
    await eventually(lambda: passed_on)
    assert passed_on == [me.id] and not redirected_to.messages
    assert len(query(database, f"SELECT * FROM push_addresses WHERE player = '{me.id}'")) == kept


async def test_a_slow_service_delays_no_game_and_no_other_notice(service, server):
    waiting, other = await server.guest(), await server.guest()
    stuck, quick = await service.subscribe(server, waiting), await service.subscribe(server, other)
    stuck.answers.clear()
    await begin_round(server, [waiting])
    await stuck.gets()
    host, _ = await server.table(2)
    assert (await host.do("resign"))["game"]["result"]
    await begin_round(server, [other])
    await quick.gets()


async def test_each_notice_is_sent_once_however_many_servers_store_and_take_it(service, server, database):
    guests = [await server.guest() for _ in range(5)]
    devices = [await service.subscribe(server, guest) for guest in guests]
    async with AsyncExitStack() as stack:
        servers = [server]
        if "://" in database:
            app = await stack.enter_async_context(serving(replace(server.context.config, port=0)))
            servers.append(SimpleNamespace(context=app[CONTEXT]))
        for number in range(1, 5):
            await asyncio.gather(*(begin_round(each, guests, number) for each in servers * 2))
            for device in devices:
                await device.gets(number)
    assert {tuple(device.titles) for device in devices} == {tuple(f"Round {n} has begun" for n in range(1, 5))}


async def test_an_address_belongs_to_the_session_that_sent_it_last(service, server):
    first, second, leaver, stopper = guests = [await server.guest() for _ in range(4)]
    shared, left, stopped = [await service.subscribe(server, guest) for guest in (first, leaver, stopper)]
    await server.ask("PUT", "/api/me/push", shared.address | ANYWHERE, by=second)
    await server.ask("DELETE", "/api/sessions", by=leaver)
    await server.ask("DELETE", "/api/me/push", by=stopper)
    await begin_round(server, [guest for guest in guests if guest != second])
    await begin_round(server, [second], 2)
    await shared.gets()
    assert (shared.titles, left.titles, stopped.titles) == (["Round 2 has begun"], [], [])
    assert await server.context.database.write(push_addresses.delete_signed_out, 0) == 1


async def test_an_address_is_exported_and_deleted_with_its_profile(service, server, database):
    device = await service.subscribe(server, me := await server.guest())
    await begin_round(server, [me])
    async with server.http.get("/api/me/export", headers={"Authorization": f"Bearer {me.token}"}) as response:
        export = zipfile.ZipFile(io.BytesIO(await response.read()))
    assert any(device.address["endpoint"].encode() in export.read(name) for name in export.namelist())
    await server.ask("DELETE", "/api/me", by=me)
    assert not any(
        query(database, f"SELECT * FROM {table}") for table in ("push_addresses", "notification_settings", "notices")
    )
