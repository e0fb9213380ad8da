"""Which games are rated, and who is ranked."""

import pytest

from tests.server.rooms.people import RATED, all_ask_again, goes_away, play_to_bout, profile
from tests.server.visiting import in_step, play_on


async def duel(server, *guests):
    code = await server.room(guests[0], **RATED)
    sockets = [await server.join(code, guest) for guest in guests]
    await sockets[0].do("start")
    await in_step(sockets)
    return sockets


@pytest.mark.parametrize(
    ("fields", "rated"),
    [({}, True), ({"private": True}, False), ({"turn_seconds": None}, False), ({"bots": [None, "greedy"]}, False)],
)
async def test_a_game_is_rated_if_it_is_public_has_a_clock_and_no_bot(timed, fields, rated):
    host, _ = await timed.table(2, seats=2 + ("bots" in fields), **RATED | fields)
    assert host.game["rated"] is host.room["rated"] is (await timed.get(f"/api/rooms/{host.code}"))["rated"] is rated


async def test_giving_up_before_the_third_bout_costs_rating_and_gives_none(timed):
    quitter, other = await timed.table(2, **RATED)
    await quitter.do("leave")
    await other.do("leave")
    assert (await profile(timed, quitter))["rating"] < 1000
    assert (await profile(timed, other)).items() >= {"rating": None, "xp": 0, "games": 1, "duraks": 0}.items()


async def test_nobody_gains_rating_from_somebody_who_never_came(timed, clock):
    host, gone = await timed.table(2, start=False, **RATED)
    await goes_away(gone, host)
    await host.do("start")
    clock.advance(60)
    await play_on([host])
    assert host.game["result"]["ratings"] == [None, None]


async def test_a_rematch_is_rated_if_all_asked_and_five_times_a_day(timed, clock):
    host, friend = sockets = await timed.table(2, **RATED)
    await friend.do("resign")
    assert not (await host.do("rematch"))["game"]["rated"]
    rated = []
    for _ in range(5):
        await friend.do("resign")
        await all_ask_again(sockets)
        rated.append(host.game["rated"])
    assert rated == [True] * 4 + [False]
    await friend.do("resign")
    await host.do("reopen")
    clock.advance(23 * 3600)
    await host.do("emote", emote="hello")
    clock.advance(2 * 3600)
    await friend.do("ready")
    assert (await host.do("start"))["game"]["rated"]


async def test_games_that_a_restart_left_open_share_the_daily_limit(serve, timed, clock):
    guests, codes = (await timed.guest(), await timed.guest()), []
    for _ in range(6):
        codes.append((await duel(timed, *guests))[0].code)
        timed = await serve(clock)
        clock.advance(2 * 3600)
    results = [(await (await timed.join(code, guests[0])).do("resign"))["game"]["result"] for code in codes]
    moved = [result["ratings"][0] is not None for result in results]
    assert moved == [True] * 5 + [False]


async def test_the_skill_ranking_takes_10_rated_games_against_3_people(timed):
    me, *others = [await timed.guest() for _ in range(4)]
    for opponent in [others[0]] * 5 + [others[1]] * 5 + [others[2]]:
        assert (await timed.get("/api/ranking?by=skill"))["players"] == []
        own, theirs = await duel(timed, me, opponent)
        await play_to_bout([own, theirs], 4)
        await theirs.do("resign")
    assert [player["id"] for player in (await timed.get("/api/ranking?by=skill"))["players"]] == [me.id]
    assert not (await profile(timed, own))["provisional"] and (await profile(timed, theirs))["provisional"]
