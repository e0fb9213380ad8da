import asyncio

import msgspec
import pytest

from durak import Rules, bots, fairness, records
from durak.client import Client, Refused
from durak.client.cutting import Cutter
from durak.protocol.state import RoomState, Shuffle
from tests.server.lobby.helpers import enter, paired
from tests.server.tournaments.evenings import download

GREEDY = bots.create("greedy")


async def assert_cuts_went_in(server, client, games):
    assert len(client.cuts) == games
    for game, cut in client.cuts.items():
        record = records.loads(await download(server, f"/api/games/{game}/record"))
        assert (fairness.hashed(record.secret), record.cuts[cut.seat]) == (cut.hash, cut.value)
    assert len({cut.value for cut in client.cuts.values()}) == games


async def test_the_client_cuts_at_a_table_that_deals_at_once_and_in_the_rematch(server):
    async with Client(server.url) as client:
        code = await client.create_room(bots=["greedy"], start=True)
        for _ in range(2):
            await client.play(code, GREEDY)
        await assert_cuts_went_in(server, client, 2)


async def test_two_clients_cut_and_play_a_rematch_at_a_paired_table(server):
    code = await paired(seekers := [await enter(server), await enter(server)])
    async with (
        Client(server.url, token=seekers[0].guest.token) as one,
        Client(server.url, token=seekers[1].guest.token) as two,
    ):
        for _ in range(2):
            await asyncio.gather(one.play(code, GREEDY), two.play(code, GREEDY))
        for client in one, two:
            await assert_cuts_went_in(server, client, 2)
        await server.registry.leave(code, seekers[1].id)
        with pytest.raises(Refused, match="no rematch"):
            await one.play(code, GREEDY)


async def test_no_value_is_opened_for_two_shuffles(server):
    room, cutter = msgspec.convert((await server.table(2, start=False))[0].room, RoomState), Cutter()
    sealed = [cutter.seal(), ""]

    def opened(game, secret):
        return cutter.open(msgspec.structs.replace(room, shuffle=Shuffle(game, secret, sealed, None)))

    value = opened("first", "a")
    assert fairness.hashed(value) == sealed[0]
    assert [opened("first", "a"), opened("first", "b"), opened("second", "a")] == [value, None, None]


@pytest.mark.parametrize("newer", [{"jokers": True}, {"deck": 54}])
async def test_a_rule_that_the_client_does_not_know_is_named_before_the_deal(server, monkeypatch, newer):
    async with Client(server.url) as client:
        code, options = await client.create_room(), Rules.options
        monkeypatch.setattr(Rules, "options", lambda rules: options(rules) | newer)
        with pytest.raises(ValueError, match=f"rule '{next(iter(newer))}=.*does not know. Upgrade"):
            await client.play(code, GREEDY)
