from durak.server.lobby.calls import ARRIVAL_SECONDS
from durak.server.web import limits
from tests.databases import query
from tests.server.lobby.helpers import change_site, crowd, duel, enter, paired, sit_down
from tests.server.visiting import ManualClock, play_on


async def test_two_seekers_get_a_rated_table_with_a_clock_and_no_host_that_deals_when_both_are_there(server):
    a, b = await crowd(server, 2)
    code = await paired([a, b], preset="transfer")
    assert a.state["seek"] is None
    first = await server.join(code, a.guest)
    assert (first.room["status"], first.room["host"]) == ("waiting", None)
    assert await server.open_tables() == []
    await first.close()

    seated = await sit_down(server, code, [a, b])
    assert seated[0].game["rated"] and seated[0].game["clock"]
    assert seated[0].room["settings"]["preset"] == "transfer"
    assert [seat["bot"] for seat in seated[0].room["seats"]] == [None, None]
    await a.until(lambda: a.table is None and a.state["playing"] == 2)
    await play_on(seated)
    assert (await server.get(f"/api/players/{a.id}"))["rating"] is not None


async def test_only_seeks_for_the_same_game_are_paired(server):
    *four, other_rules, other_size = await crowd(server, 6)
    await other_rules.seek("transfer", 4)
    await other_size.seek("foursome", 2)
    code = await paired(four, preset="foursome")
    assert (await sit_down(server, code, four))[0].room["status"] == "playing"
    assert not other_rules.tables_offered() and not other_size.tables_offered()


async def test_house_rules_size_and_speed_are_the_seekers_and_those_who_take_any_game_get_them(server):
    named, *willing = everyone = await crowd(server, 3)
    await named.seek("transfer", 3, options={"deck": 24}, turn_seconds=15)
    for socket in willing:
        await socket.do("seek", any=True)
    (code,) = {await socket.called() for socket in everyone}
    settings = (await sit_down(server, code, everyone))[0].room["settings"]
    assert [settings[key] for key in ("preset", "seats", "options", "turn_seconds")] == [
        "transfer",
        3,
        {"deck": 24},
        15,
    ]


async def test_two_who_take_any_game_play_the_sites_own(server):
    await change_site(server, preset="simple", options={"deck": 52})
    for socket in (pair := await crowd(server, 2)):
        await socket.do("seek", any=True)
    settings = (await server.get(f"/api/rooms/{await pair[0].called()}"))["settings"]
    assert (settings["preset"], settings["options"], settings["seats"]) == ("simple", {"deck": 52}, 2)


async def test_the_same_rules_meet_under_any_name_but_not_at_another_speed(server):
    a, faster, b = await crowd(server, 3)
    await a.seek("foursome")
    await faster.seek("foursome", turn_seconds=15)
    await b.seek("classic", options={"redeal": True})
    assert await a.called() == await b.called() and not faster.tables_offered()


async def test_seekers_are_shown_by_name_unless_hidden_and_seeking_their_pool_sits_down_with_them(serve):
    server = await serve(clock := ManualClock())
    shown, hidden, me = await crowd(server, 3)
    await hidden.do("show_online", on=False)
    await shown.seek("durok", options={"deck": 36})
    clock.advance(7)
    await hidden.seek("simple")
    await me.until(lambda: len(me.state["seekers"]) == 2)
    assert [(each["player"], each["name"]) for each in me.state["seekers"]] == [
        (shown.id, shown.guest.name),
        (None, None),
    ]
    assert not any(hidden.id in text for text in me.texts)
    own = await shown.read_again()
    assert (own["seek_ms"], len(own["seekers"])) == (7000, 1)
    await me.do("seek", **me.state["seekers"][0]["pool"])
    assert await me.called() == await shown.called()


async def test_everyone_sees_the_counts(server):
    visitor, (a, b) = await enter(server, anonymous=True), await crowd(server, 2)
    second_tab = await enter(server, a.guest)
    assert second_tab.state["online"] == 2
    await a.seek("durok", 4)
    assert (await b.seek("durok", 4))["seeking"] == [{"preset": "durok", "seats": 4, "count": 2}]
    await visitor.until(lambda: (visitor.state["online"], visitor.state["seeking"]) == (2, b.state["seeking"]))
    await second_tab.until(lambda: second_tab.state["seek"] == {"preset": "durok", "seats": 4})
    await b.close()
    await visitor.until(lambda: visitor.state["online"] == 1 and visitor.state["seeking"][0]["count"] == 1)
    assert await visitor.refusal("seek", preset="classic", seats=2) == "bad_token"


async def test_a_player_has_one_seek_which_ends_with_their_last_socket(server):
    a, watcher = await crowd(server, 2)
    second_tab = await enter(server, a.guest)
    await a.seek("transfer")
    await a.seek()
    assert (await second_tab.seek())["seeking"] == [{"preset": "classic", "seats": 2, "count": 1}]
    await a.close()
    assert (await second_tab.read_again())["seek"]
    await watcher.until(lambda: watcher.state["seeking"])
    await second_tab.close()
    await watcher.until(lambda: not watcher.state["seeking"])
    assert (await enter(server, a.guest)).state["seek"] is None


async def test_a_cancelled_seek_is_not_paired(server):
    a, b, c = await crowd(server, 3)
    await a.seek()
    assert (await a.do("cancel"))["seeking"] == []
    await paired([b, c])
    assert not a.tables_offered()


async def test_a_seek_that_is_sent_again_makes_no_second_table(server):
    a, b = await crowd(server, 2)
    code = await paired([a, b], id="once")
    assert (await a.seek(id="another"))["room"] == code
    await sit_down(server, code, [a, b])
    assert (await a.seek(id="once"))["seeking"] == []


async def test_the_closer_rating_and_a_new_face_are_preferred(serve, database):
    server = await serve(clock := ManualClock())
    a, last_opponent, far, near = await crowd(server, 4)
    await duel(server, a, last_opponent)
    for socket, rating in (a, 1000), (last_opponent, 1000), (far, 2000), (near, 1200):
        query(database, f"UPDATE players SET rating = {rating} WHERE id = '{socket.id}'")
        await socket.seek()
        clock.advance(0.001)
    clock.advance(1)
    assert await a.called() == await near.called()
    assert await far.called() == await last_opponent.called()


async def test_a_no_show_costs_nothing_and_the_other_goes_to_the_front(serve, database):
    server = await serve(clock := ManualClock())
    a, absent, earlier, later = await crowd(server, 4)
    await earlier.do("block", player=a.id)
    await earlier.do("block", player=absent.id)
    await earlier.seek()
    clock.advance(1)
    code = await paired([a, absent], options={"deck": 36})
    table = await server.join(code, a.guest)
    clock.advance(ARRIVAL_SECONDS + 1)
    await table.until(lambda: table.room["called_off"])
    await a.until(lambda: a.state["seek"] and not a.table)
    await absent.until(lambda: not absent.table)
    assert (a.state["seek"]["options"], absent.state["seek"]) == ({"deck": 36}, None)
    profile = await server.get(f"/api/players/{a.id}")
    assert (profile["games"], profile["rating"]) == (0, None)

    await later.seek()
    assert await later.called() == await a.called() != code


async def test_declining_a_table_puts_back_even_those_who_had_not_reached_it(server):
    decliner, cancelled, *others = everyone = await crowd(server, 4)
    code = await paired(everyone)
    assert (await cancelled.do("cancel"))["room"] == code  # too late
    answer = await decliner.do("decline_table", room=code)
    assert (answer["room"], answer["seek"]) == (None, None)
    assert answer["seeking"] == [{"preset": "classic", "seats": 4, "count": 2}]
    for socket in others:
        await socket.until(lambda socket=socket: socket.state["seek"] and not socket.table)


async def test_whoever_leaves_before_the_deal_is_not_put_back(server):
    leaver, other = await crowd(server, 2)
    await (await server.join(await paired([leaver, other]), leaver.guest)).do("leave")
    await other.until(lambda: other.state["seek"] and not other.table)
    assert (await leaver.read_again())["seek"] is None and len(leaver.tables_offered()) == 1


async def test_a_player_can_have_only_so_many_sockets(serve):
    server = await serve(rate_limits=True)
    guest = await server.guest()
    errors = [(await enter(server, guest)).error for _ in range(limits.MAX_LOBBY_SOCKETS + 1)]
    assert errors == [None] * limits.MAX_LOBBY_SOCKETS + ["too_many_sockets"]


async def test_declining_a_table_that_has_dealt_does_not_leave_it(server):
    code = await paired(pair := await crowd(server, 2))
    await sit_down(server, code, pair)
    await pair[0].do("decline_table", room=code)
    assert (await server.get(f"/api/rooms/{code}"))["status"] == "playing"


async def test_a_bad_seek_is_refused_and_the_socket_goes_on(server):
    socket = await enter(server)
    for fields, code in [
        ({"preset": "poker", "seats": 2}, "bad_rules"),
        ({"preset": "classic", "seats": 7}, "bad_message"),
        ({"seats": 2}, "bad_rules"),
        ({"preset": "classic", "options": {"deck": 37}}, "bad_rules"),
        ({"preset": "classic", "options": {"deck": 24}, "seats": 5}, "deck_too_small"),
        ({"preset": "classic", "turn_seconds": 1}, "bad_message"),
        ({"preset": "x" * 5000, "seats": 2}, "too_large"),
    ]:
        assert await socket.refusal("seek", **fields) == code, fields
    assert (await socket.seek())["seek"]


async def test_an_unknown_token_is_turned_away(server):
    socket = await enter(server, (await server.guest())._replace(token="unknown"))
    assert await socket.ending() == ("bad_token", 4000)


async def test_open_tables_come_over_the_socket_and_only_when_they_change(server):
    socket = await enter(server)
    assert socket.state["tables"] == []
    await server.room(socket.guest)
    (host,) = await server.table(1, start=False, seats=2, private=False)

    def listed():
        return [[table["code"] for table in state["tables"]] for state in socket.messages if "tables" in state][-1]

    await socket.until(lambda: listed() == [host.code])
    assert "tables" not in await socket.do("cancel")
    await server.join(host.code)
    await socket.until(lambda: listed() == [])


async def test_public_games_in_progress_are_listed_and_can_be_watched(server):
    await server.table(2)
    await server.table(1, start=False, seats=2, private=False)
    players = await sit_down(server, code := await paired(pair := await crowd(server, 2)), pair)
    assert [game["code"] for game in (await server.get("/api/lobby/games"))["games"]] == [code]
    watcher = await server.join(code)
    assert (watcher.seat, watcher.game["hand"]) == (None, [])
    await players[0].do("resign")
    assert (await server.get("/api/lobby/games"))["games"] == []
