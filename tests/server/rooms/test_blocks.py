"""A blocked player can't reach the blocker at a table."""

from tests.server.lobby.helpers import enter
from tests.server.visiting import in_step


async def block(server, blocker, blocked):
    await (await enter(server, blocker)).do("block", player=blocked.id)


async def test_a_blocked_player_can_neither_sit_at_the_blockers_table_nor_watch_it(server):
    host, guest = await server.table(2, seats=3, start=False, private=False)
    watching = await server.join(host.code, watch=True)
    await block(server, guest.guest, watching.guest)
    assert await watching.ending() == ("table_closed", 4000)
    for watch in False, True:
        refused = await server.join(host.code, watching.guest, watch=watch)
        assert await refused.ending() == ("table_closed", 4000) and refused.state is None
    await guest.do("leave")
    assert (await server.join(host.code, watching.guest)).seat is not None


async def test_a_spectator_goes_when_somebody_who_blocked_them_sits_down(server):
    (host,) = await server.table(1, seats=2, start=False, private=False)
    watching, blocker = await server.join(host.code, watch=True), await server.guest()
    await block(server, blocker, watching.guest)
    await server.join(host.code, blocker)
    assert await watching.ending() == ("table_closed", 4000)


async def test_a_block_during_a_game_silences_the_blocked_player_for_the_blocker_alone(server):
    blocker, blocked, other = sockets = await server.table(3)
    heard = len(blocker.messages)
    await block(server, blocker.guest, blocked.guest)
    await blocker.until(lambda: len(blocker.messages) > heard)
    await blocked.do("emote", emote="laugh")
    await in_step(sockets)
    assert other.room["emote"]["emote"] == "laugh" and blocker.room["emote"] is None
    assert (await server.join(blocked.code, blocked.guest)).seat == 1
