"""Rooms that pairing and tournaments open, with everyone seated."""

import pytest

from durak.server.rooms import sweeper
from durak.server.rooms.hostless import open_seated
from durak.table.events import Settings
from durak.table.hostless import Bot, Seating
from durak.table.outcome import CalledOff, Outcome
from tests.server.rooms.people import all_ask_again, goes_away
from tests.server.visiting import eventually, in_step


@pytest.fixture(autouse=True)
def quick_sweeps(monkeypatch):
    monkeypatch.setattr(sweeper, "SWEEP_SECONDS", 0.02)


def endings_on(server):
    endings = []
    for kind in (Outcome, CalledOff):
        server.context.events.in_commit(kind, lambda _, ending: endings.append(ending))
    return endings


async def seated(server, purpose, people=2, bots=0, arrive_seconds=30, rated=False):
    guests = [await server.guest() for _ in range(people)]
    order = Seating(
        purpose=purpose,
        settings=Settings("classic", people + bots, private=False),
        seats=[guest.id for guest in guests] + [Bot("greedy")] * bots,
        arrive_seconds=arrive_seconds,
        rated=rated,
        tournament="CUP" if purpose == "tournament" else None,
    )
    (code,) = await server.context.database.write(open_seated, [order], server.context.clock.now())
    return code, guests


async def test_a_paired_room_deals_once_all_have_come_and_again_once_all_ask(timed):
    code, guests = await seated(timed, "paired")
    first = await timed.join(code, guests[0])
    assert (first.room["host"], first.game, first.state["waits"]["arrive_ms"]) == (None, None, 30_000)
    assert await timed.open_tables() == [] and (await timed.join(code)).seat is None
    sockets = [first, await timed.join(code, guests[1])]
    await first.until(lambda: first.game)
    assert first.game["rated"] and await first.refusal("pause") == await first.refusal("reopen") == "fixed_table"
    await first.do("resign")
    await all_ask_again(sockets)
    assert first.room["status"] == "playing" and first.game["rated"]
    await first.do("leave")
    assert await sockets[1].refusal("rematch") == "seats_empty"


@pytest.mark.parametrize("leaves", [False, True])
async def test_a_no_show_calls_a_paired_room_off(timed, clock, leaves):
    endings, (code, guests) = endings_on(timed), await seated(timed, "paired", people=4)
    came, other = await timed.join(code, guests[0]), await timed.join(code, guests[1])
    await other.do("leave") if leaves else clock.advance(30)
    await came.until(lambda: came.room["called_off"])
    ids, stayed = tuple(guest.id for guest in guests), 1 if leaves else 2  # a leaver is in neither list
    assert endings == [CalledOff(code, "paired", None, clock.now(), ids[:stayed], ids[2:])]
    assert (await timed.get("/api/me/rooms", by=guests[0]))["rooms"] == []


async def test_a_no_show_forfeits_a_tournaments_duel(timed, clock):
    endings, (code, guests) = endings_on(timed), await seated(timed, "tournament")
    came = await timed.join(code, guests[1])
    clock.advance(30)
    await came.until(lambda: came.game)
    (outcome,) = endings
    assert (outcome.tournament, outcome.losers, outcome.left, outcome.absent) == ("CUP", [0], (0,), (0,))
    assert not outcome.rated and await came.refusal("ready") == "fixed_table"


async def test_a_room_that_nobody_comes_to_is_called_off_even_after_a_restart(serve):
    code, _ = await seated(await serve(), "tournament", arrive_seconds=1)
    server = await serve()
    endings = endings_on(server)
    await eventually(lambda: endings and not server.registry.rooms)
    assert [(ending.room, ending.came) for ending in endings] == [(code, ())]


async def test_a_game_ends_with_nobody_connected(serve):
    server = await serve(away_seconds=0.1)
    endings, (code, guests) = endings_on(server), await seated(server, "tournament", people=1, bots=2)
    me = await server.join(code, guests[0])
    await me.until(lambda: me.game)
    assert me.game["clock"] and await me.refusal("hint") == "not_practice"
    await me.close()
    await eventually(lambda: endings and not server.registry.rooms)
    assert endings[0].left == (0,) and endings[0].seats[0].place == 3


async def test_a_withdrawn_entrant_becomes_a_leaver_and_the_others_play(timed):
    code, guests = await seated(timed, "tournament", people=3)
    await timed.registry.leave(code, guests[2].id)
    sockets = [await timed.join(code, guest) for guest in guests[:2]]
    await sockets[0].until(lambda: sockets[0].game)
    await in_step(sockets)
    assert sockets[1].room["seats"][2]["stand_in"] and sockets[1].game["absent"] == [2]
    await goes_away(*sockets)


async def test_a_tournament_can_have_its_tables_rated(timed):
    code, guests = await seated(timed, "tournament", rated=True)
    first, _ = [await timed.join(code, guest) for guest in guests]
    await first.until(lambda: first.game)
    assert first.game["rated"] and (await timed.get(f"/api/rooms/{code}"))["rated"]
