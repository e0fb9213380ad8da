from urllib.parse import quote

import pytest

from durak.server.rooms.codes import ALPHABET, read_code
from tests.server.visiting import ManualClock, in_step, play_on

MINUTE, HOUR = 60, 3600


def settings(**changes):
    return {"preset": "classic", "seats": 2, "private": True} | changes


def test_codes_have_no_look_alikes():
    assert all(
        len(set(pair) & set(ALPHABET)) < 2 for pair in ["0O", "OQ", "1I", "1L", "IL", "2Z", "5S", "8B", "6G", "UV"]
    )


@pytest.mark.parametrize(
    "typed",
    [
        "k7mpx3",
        " K7M PX3\n",
        "K7M-PX3",
        "к7мрхз",
        "Ｋ７ＭＰＸ３",
        "K7M\u200bPX3",
        "http://192.168.1.5:8000/r/K7MPX3",
        "Come and play: https://durak.example/r/k7mpx3/?from=chat!",
    ],
)
def test_a_code_is_read_as_people_type_or_paste_it(typed):
    assert read_code(typed) == "K7MPX3"


async def test_a_pasted_link_finds_the_room_and_joins_it(server):
    (host,) = await server.table(1, seats=2, start=False)
    link = quote((await server.get(f"/api/rooms/{host.code}/invite"))["url"].lower(), safe="")
    found = await server.get(f"/api/rooms/{link}")
    assert (found["code"], found["host"], found["free_seats"]) == (host.code, host.guest.name, 1)
    assert (await server.join(link)).seat == 1


async def test_a_wrong_code_an_expired_room_and_a_full_room_each_say_so(serve):
    clock = ManualClock()
    server = await serve(clock)
    for wrong in ("AAAAAA", "nonsense", "%00", "%7B%7D"):
        assert await server.refusal("GET", f"/api/rooms/{wrong}") == (404, "room_not_found")
    assert await (await server.join("AAAAAA")).ending() == ("room_not_found", 4000)

    full = (await server.table(2, start=False))[0].code
    latecomer = await server.join(full)
    assert latecomer.seat is None and await latecomer.refusal("sit") == "room_full"

    forgotten = await server.room(await server.guest())
    clock.advance(24 * HOUR + 1)
    assert await server.refusal("GET", f"/api/rooms/{forgotten}") == (410, "room_expired")
    assert await (await server.join(forgotten)).ending() == ("room_expired", 4000)


async def test_a_room_expires_when_its_last_person_leaves(server):
    (host,) = await server.table(1, seats=3, bots=["greedy"], private=False, start=False)
    await host.do("leave")
    assert await server.open_tables() == []
    assert await host.refusal("sit") == "room_expired"
    assert await server.refusal("GET", f"/api/rooms/{host.code}") == (410, "room_expired")


async def test_only_public_rooms_with_a_free_seat_are_open_tables(server):
    await server.table(1, seats=2, private=True, start=False)
    (host,) = await server.table(1, seats=2, private=False, start=False)
    assert await server.open_tables() == [host.code]
    friend = await server.join(host.code)
    assert await server.open_tables() == []
    await friend.do("leave")
    assert await server.open_tables() == [host.code]
    await host.do("configure", settings=settings(private=True))
    assert await server.open_tables() == []
    await host.do("configure", settings=settings(private=False))
    await host.do("set_bot", seat=1, bot="greedy")
    await host.do("start")
    assert await server.open_tables() == []


async def test_an_open_table_leaves_the_list_after_30_idle_minutes_or_two_hours(serve):
    clock = ManualClock()
    server = await serve(clock)
    (idle,), (busy,) = [await server.table(1, seats=2, private=False, start=False) for _ in range(2)]
    clock.advance(30 * MINUTE - 1)
    assert set(await server.open_tables()) == {idle.code, busy.code}
    await busy.do("emote", emote="hello")
    clock.advance(1)
    assert await server.open_tables() == [busy.code]
    for wait in (25 * MINUTE, 25 * MINUTE, 25 * MINUTE, 15 * MINUTE - 1):
        clock.advance(wait)
        await busy.do("emote", emote="hello")
    assert await server.open_tables() == [busy.code]
    clock.advance(1)
    assert await server.open_tables() == []
    assert (await server.join(busy.code)).seat == 1


async def test_a_removed_player_cannot_sit_there_again(serve):
    server = await serve()
    host, pest = await server.table(2, start=False)
    assert await host.refusal("remove", seat=0) == "bad_seat"
    await host.do("remove", seat=1)
    assert await pest.ending() == ("removed", 4000)
    back = await (await serve()).join(host.code, pest.guest)
    assert back.seat is None and await back.refusal("sit") == "removed"


async def test_reopening_lets_a_late_friend_in_and_keeps_the_tally(server):
    sockets = host, friend = await server.table(2, private=False, stake=True)
    late = await server.join(host.code)
    await play_on(sockets)
    tally = [(seat["duraks"], seat["chips"]) for seat in host.room["seats"]]
    await host.do("reopen")
    await host.do("configure", settings=settings(preset="transfer", seats=3, private=False))
    assert await server.open_tables() == [host.code]
    await friend.do("leave")
    await friend.do("sit")
    await late.do("sit")
    assert [(seat["duraks"], seat["chips"]) for seat in late.room["seats"]] == [*tally, (0, 0)]
    await host.do("start")
    await play_on([host, friend, late])


async def test_a_latecomer_watches_and_sees_no_hand_but_sees_emotes(server):
    host, friend = await server.table(2)
    late = await server.join(host.code)
    assert (late.seat, late.game["seat"], late.game["hand"], late.game["legal_moves"]) == (None, None, [], [])
    await friend.do("emote", emote="good_luck")
    await in_step([host, friend, late])
    assert late.room["emote"] == {"seq": friend.seq, "seat": 1, "emote": "good_luck"}
    assert host.room["watchers"] == 1
    assert await friend.refusal("emote", emote="<b>any text</b>") == "bad_message"


async def test_watching_takes_no_seat(server):
    (host,) = await server.table(1, seats=2, start=False)
    watcher = await server.join(host.code, watch=True)
    assert watcher.seat is None and watcher.room["seats"][1] is None


async def test_an_invite_says_when_it_works_on_this_machine_alone(serve):
    server = await serve()
    code = await server.room(await server.guest())
    path = f"/api/rooms/{code}/invite"
    invite = await server.get(path)
    assert (invite["url"], invite["local_only"]) == (f"{server.url}/r/{code}", True)
    assert invite["qr"].startswith("data:image/svg+xml")
    by_name = await server.get(path, headers={"Host": "den.test:8000"})
    assert (by_name["url"], by_name["local_only"]) == (f"http://den.test:8000/r/{code}", False)
    public = await (await serve(public_url="https://durak.example")).get(path)
    assert (public["url"], public["local_only"]) == (f"https://durak.example/r/{code}", False)


@pytest.mark.parametrize(("change", "code"), [({"seats": 7}, "deck_too_small"), ({"seats": "two"}, "bad_request")])
async def test_a_room_that_cannot_be_is_refused_with_the_reason(server, change, code):
    assert await server.refusal("POST", "/api/rooms", settings(**change), by=await server.guest()) == (400, code)
