"""What keeps one visitor's table from slowing the rest. `benchmarks/room_costs.py` has the figures."""

import pytest

from durak.server.db.schema.rooms import log, snapshots
from durak.server.rooms import registry
from tests.server.rooms.people import chips
from tests.server.visiting import eventually, in_step


async def test_one_player_has_only_so_many_sockets(serve, monkeypatch):
    monkeypatch.setattr(registry, "MAX_OWN_SOCKETS", 7)
    server = await serve(rate_limits=True)
    guest = await server.guest()
    code, other = await server.room(guest), await server.room(guest)
    watching = [await server.join(code, guest, watch=True) for _ in range(6)]
    assert await watching[5].ending() == ("too_many_sockets", 4000) and watching[4].state
    assert (await server.join(code, guest)).seat == (await server.join(other, guest)).seat == 0
    assert await (await server.join(other, guest, watch=True)).ending() == ("too_many_sockets", 4000)
    await watching[0].close()
    await eventually(lambda: len(server.registry.connections) == 6)
    assert (await server.join(other, guest, watch=True)).state


@pytest.mark.parametrize("lost", ["the snapshot", "the first game's entries"])
async def test_a_room_opens_from_its_latest_deal_or_else_from_its_whole_log(serve, lost):
    server = await serve()
    host, friend = await server.table(2, stake=True)
    await friend.do("resign", id="sent twice")
    await host.do("rematch")
    await in_step([host, friend])
    change = (
        snapshots.update().values(state="{}") if lost == "the snapshot" else log.delete().where(log.c.seq < host.seq)
    )
    await server.context.database.write(lambda connection: connection.execute(change).close())
    back = await (await serve()).join(host.code, friend.guest)
    assert (await back.do("resign", id="sent twice"))["room"]["status"] == "playing"
    assert (chips(back), back.game["hand"]) == ([1, -1], friend.game["hand"])
    assert back.room["seats"][0]["name"] == host.guest.name
