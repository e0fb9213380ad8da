from urllib.parse import quote

import pytest

from durak.protocol.commands import DEFAULT_LEVEL
from durak.server.rooms.codes import ALPHABET, read_code
from tests.server.visiting import ManualClock, in_step, play_on

MINUTE, HOUR = 60, 3600


def who(socket):
    return [seat and (seat["player"] or seat["bot"]) for seat in socket.room["seats"]]


def settings(**changes):
    return {"preset": "classic", "seats": 2, "private": True} | changes


async def test_the_host_is_seated_and_everyone_sees_the_settings(server):
    chosen = settings(preset="durok", seats=5, options={"transfer": True}, turn_seconds=15, stake=True)
    host, friend = await server.table(2, start=False, bots=[None, "novice"], **chosen)
    assert who(friend) == [host.guest.id, friend.guest.id, "novice", None, None]
    assert (friend.room["host"], friend.room["status"], friend.game) == (0, "waiting", None)
    assert friend.room["settings"] == chosen
    assert friend.room["rules"]["deck"] == 52 and friend.room["rules"]["transfer"] is True
    assert await host.refusal("start") == "seats_empty"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"preset": "poker"}, "bad_rules"),
        ({"options": {"deck": 35}}, "bad_rules"),
        ({"options": {"name": "x"}}, "bad_rules"),
        ({"seats": 7}, "deck_too_small"),
        ({"seats": 1}, "bad_request"),
        ({"seats": "two"}, "bad_request"),
        ({"turn_seconds": 0}, "bad_request"),
        ({"bots": ["os:system"]}, "unknown_bot"),
        ({"bots": [""]}, "unknown_bot"),
        ({"bots": ["greedy", "greedy"]}, "too_few_seats"),
        ({"start": True}, "seats_empty"),
    ],
)
async def test_a_room_that_cannot_be_is_refused_with_the_reason(server, change, code):
    status, given = await server.refusal("POST", "/api/rooms", settings(**change), by=await server.guest())
    assert status < 500 and given == code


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


async def test_players_change_seats_so_that_partners_sit_opposite(server):
    host, friend = await server.table(2, preset="transfer", seats=4, bots=[None, "greedy"], start=False)
    assert await friend.refusal("sit", seat=0) == "seat_taken"
    assert await friend.refusal("sit", seat=-1) == "bad_seat"
    await friend.do("sit", seat=2)
    assert who(friend) == [host.guest.id, "greedy", friend.guest.id, None]
    assert [seat and seat["team"] for seat in friend.room["seats"]] == [0, 1, 0, None]
    await host.do("swap", seat=0, other=3)
    assert who(host) == [None, "greedy", friend.guest.id, host.guest.id]
    assert host.seat == host.room["host"] == 3


async def test_a_smaller_table_loses_empty_seats_and_then_bots_but_never_people(server):
    host, friend, third = await server.table(3, seats=6, bots=[None, None, None, "greedy"], start=False)
    await friend.do("sit", seat=5)
    await host.do("configure", settings=settings(seats=4))
    assert who(host) == [host.guest.id, third.guest.id, "greedy", friend.guest.id]
    await host.do("configure", settings=settings(seats=3))
    assert who(host) == [host.guest.id, third.guest.id, friend.guest.id]
    assert await host.refusal("configure", settings=settings(seats=2)) == "too_few_seats"
    assert await host.refusal("set_bot", seat=1, bot="greedy") == "seat_taken"


async def test_a_removed_player_cannot_sit_there_again(serve):
    server = await serve()
    host, pest = await server.table(2, start=False)
    assert await host.refusal("remove", seat=0) == "bad_seat"
    await host.do("remove", seat=1)
    assert await pest.ending() == ("removed", 4000)
    back = await (await serve()).join(host.code, pest.guest)
    assert back.seat is None and await back.refusal("sit") == "removed"


async def test_the_hosts_role_passes_on_when_they_leave_or_stay_away(serve):
    clock = ManualClock()
    host, second, third = await (await serve(clock)).table(3, start=False)
    await host.do("leave")
    await third.until(lambda: third.room["host"] == 1)
    await second.close()
    await third.until(lambda: third.room["seats"][1]["away"])
    assert await clock.next_wait() == 60
    clock.advance(60)
    await third.until(lambda: third.room["host"] == 2)


async def test_a_rematch_keeps_the_table_and_its_tally_and_the_durak_deals(server):
    sockets = host, *_ = await server.table(3, preset="traditional", stake=True)
    duraks, chips, ids = [0] * 3, [0] * 3, set()
    for games in (1, 2, 3):
        assert await host.refusal("rematch") == "not_finished"
        await play_on(sockets)
        dealer, losers = host.game["dealer"], host.game["result"]["losers"]
        for seat in range(3):
            duraks[seat] += seat in losers
            chips[seat] += -2 if seat in losers else len(losers)
        assert [(seat["duraks"], seat["chips"]) for seat in host.room["seats"]] == list(zip(duraks, chips, strict=True))
        assert host.room["games"] == games
        ids.add(host.game["id"])
        await host.do("rematch")
        assert host.game["dealer"] == (losers[0] if losers else (dealer + 1) % 3)
        assert not losers or host.game["attacker"] == (losers[0] + 1) % 3
    assert len(ids) == 3 and who(host) == [socket.guest.id for socket in sockets]


async def test_a_bot_fills_a_vacated_seat_in_the_rematch(server):
    sockets = host, friend = await server.table(2)
    await play_on(sockets)
    await friend.do("leave")
    await host.do("rematch")
    assert who(host) == [host.guest.id, DEFAULT_LEVEL] and host.game["practice"]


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


async def test_under_durok_whoever_touches_the_cards_deals(server):
    sockets = host, *_ = await server.table(3, preset="durok")
    assert await host.refusal("gather") == "nothing_to_gather"
    await play_on(sockets)
    while not host.game["result"]["losers"]:
        await host.do("rematch")
        await play_on(sockets)
    (durak,) = host.game["result"]["losers"]
    assert host.game["result"]["can_gather"] and host.game["result"]["next_dealer"] == durak
    helper = (durak + 1) % 3
    result = (await sockets[helper].do("gather"))["game"]["result"]
    assert (result["can_gather"], result["gathered_by"], result["next_dealer"]) == (False, helper, helper)
    assert await sockets[durak].refusal("gather") == "nothing_to_gather"
    await host.do("rematch")
    assert (host.game["dealer"], host.game["attacker"]) == (helper, (helper + 1) % 3)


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
    assert watcher.seat is None and who(watcher) == [host.guest.id, None]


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
