import pytest

from tests.server.bot_accounts.helpers import bot_account, challenged, names_online, online_bot
from tests.server.lobby.helpers import change_site, enter, owner_of
from tests.server.moderation.helpers import action
from tests.server.tournaments.evenings import evening, moderator
from tests.server.visiting import play_on

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


async def test_a_bot_is_marked_described_and_listed_while_it_is_online(server):
    rules = [{"preset": "transfer", "options": {"deck": 24}}]
    bot, person = (
        await bot_account(server, author=" Anna\x1b ", about="<b>Saves</b>\ntrumps", rules=rules),
        await enter(server),
    )
    assert [(await server.get(f"/api/players/{each.id}"))["bot"] for each in (bot, person)] == [True, False]
    account = {"id": bot.id, "name": "Thrifty", "author": "Anna", "about": "<b>Saves</b> trumps", "rules": rules}
    assert await server.get(f"/api/bots/{bot.id}") == account | {"online": False, "ladder": None}
    assert await names_online(server) == []
    socket = await enter(server, bot)
    assert await server.get("/api/bots") == {"bots": [account | {"online": True, "ladder": None}], "allowed": True}
    assert socket.state["online"] == 1  # the person
    await person.do("block", player=bot.id)
    assert await names_online(server, by=person.guest) == []
    await server.ask("DELETE", "/api/me", by=bot)
    assert await names_online(server) == []


@on_sqlite
async def test_what_a_bot_may_not_say_or_do_is_refused(server):
    bot, other, person = await online_bot(server), await online_bot(server), await enter(server)
    await server.ask("PUT", "/api/site/banned-words", {"words": ["rude"]}, by=await owner_of(server))
    for body, code in [
        ({"about": "x" * 201}, "bad_request"),
        ({"author": "so rude"}, "name_not_allowed"),
        ({"rules": [{"preset": "poker"}]}, "bad_rules"),
        ({"rules": [{"preset": "classic"}] * 13}, "bad_request"),
    ]:
        assert await server.refusal("PUT", "/api/me/bot", body, by=bot.guest) == (400, code)
    assert await server.refusal("PUT", "/api/me/bot", {}, by=person.guest) == (403, "not_a_bot")
    for unknown in person.id, "%00":
        assert await server.refusal("GET", f"/api/bots/{unknown}") == (404, "player_not_found")
    assert await bot.refusal("seek", preset="classic") == "not_for_bots"
    assert await bot.refusal("challenge", player=person.id, preset="classic") == "not_for_bots"
    assert await bot.refusal("befriend", player=person.id) == "not_for_bots"
    await bot.do("challenge", player=other.id, preset="classic")
    await change_site(server, members_only=True)
    assert await server.refusal("POST", "/api/bots", {}) == (403, "members_only")


async def test_a_bot_plays_several_people_at_once_and_keeps_none_of_them_busy(server):
    bot, anna, boris = await online_bot(server), await enter(server), await enter(server)
    tables = [await challenged(server, person, bot) for person in (anna, boris)]
    assert (await anna.read_again())["busy"] is None
    await play_on(tables[0])
    reward, (own, bots) = (
        tables[0][0].game["result"]["reward"],
        [await server.get("/api/me", by=each.guest) for each in (anna, bot)],
    )
    assert reward["xp"] == own["xp"] > 0
    assert (reward["ranked"], own["ranked_xp"], bots["xp"]) == (False, 0, 0)
    await tables[1][1].do("resign")
    assert (await server.get("/api/me", by=bot.guest))["games"] == 2


@on_sqlite
async def test_a_bot_makes_a_public_table_unrated_and_is_in_no_ranking(server):
    bot, host = await bot_account(server), await server.guest()
    code = await server.room(host, seats=3, private=False, turn_seconds=60)
    sockets = [await server.join(code, guest) for guest in (host, bot, await server.guest())]
    assert not (await server.get(f"/api/rooms/{code}"))["rated"]
    await sockets[0].do("start")
    await play_on(sockets)
    assert not sockets[0].game["rated"]
    for kind in "all", "month":
        ranked = {each["id"] for each in (await server.get(f"/api/ranking?by={kind}"))["players"]}
        assert ranked == {host.id, sockets[2].guest.id}


async def test_staff_turn_all_bots_off_and_on(server):
    bot, person, staff = await online_bot(server), await enter(server), await moderator(server)
    own, bots = await challenged(server, person, bot)
    assert await server.refusal("PATCH", "/api/bots", {"allowed": False}, by=person.guest) == (403, "not_staff")
    assert await server.ask("PATCH", "/api/bots", {"allowed": False}, by=staff) == {"bots": [], "allowed": False}
    assert [await socket.ending() for socket in (bot, bots)] == [("bots_off", 4000)] * 2
    await own.until(lambda: own.game["result"])
    assert own.game["result"]["losers"] == [1 - own.seat]
    assert await server.refusal("GET", "/api/me", by=bot.guest) == (403, "bots_off")
    assert await server.refusal("POST", "/api/bots", {}) == (403, "bots_off")
    await server.ask("PATCH", "/api/bots", {"allowed": True}, by=staff)
    await enter(server, bot.guest)
    assert await names_online(server) == ["Thrifty"]
    log = (await server.get("/api/moderation/log", by=staff))["actions"]
    assert [entry["action"] for entry in log] == ["bots_on", "bots_off"]


@on_sqlite
async def test_a_mute_and_a_ban_hide_what_a_bot_wrote(server):
    bot, staff = await online_bot(server, author="Anna", about="Hello"), await moderator(server)
    await server.ask(*action(bot, "mute"), by=staff)
    shown = await server.get(f"/api/bots/{bot.id}")
    assert (shown["author"], shown["about"]) == ("", "")
    await server.ask(*action(bot, "ban"), by=staff)
    assert await names_online(server) == []
    assert await server.refusal("GET", f"/api/bots/{bot.id}") == (404, "player_not_found")


@on_sqlite
async def test_a_bot_enters_only_a_tournament_that_allows_it_and_gets_no_place_in_the_season(server):
    bot, organiser = await bot_account(server), await server.guest()
    season = (await server.ask("POST", "/api/seasons", {"name": "Winter"}, by=organiser))["code"]
    made = await evening(server, 3, organiser, rounds=1, season=season)
    assert await made.refusal("join", bot) == "no_bots"
    await made.change(allow_bots=True)
    await made.do("join", bot)
    assert len((await made.change(allow_bots=False))["standings"]) == 3
    await made.change(allow_bots=True)
    await made.do("join", made.guests.setdefault(bot.id, bot))
    assert len((await made.settle_round())["standings"]) == 4
    standings = (await server.get(f"/api/seasons/{season}"))["standings"]
    assert {each["player"] for each in standings} == made.guests.keys() - {bot.id}
