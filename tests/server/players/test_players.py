import pytest

from durak.server.db.schema import metadata
from durak.server.players.xp import level_at, level_start
from tests.databases import query
from tests.server.visiting import Guest, ManualClock, in_step, play_on

ACCOUNT = {"username": "Ольга_7", "password": "мой длинный пароль"}

# For sums and rules whose queries the other tests run on PostgreSQL too.
ON_SQLITE = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def everything_stored(database):
    return repr([query(database, f"SELECT * FROM {table}") for table in metadata.tables])


async def profile(server, socket):
    return await server.get(f"/api/players/{socket.guest.id}")


async def ranking(server, by="all"):
    return {player["id"]: player for player in (await server.get(f"/api/ranking?by={by}"))["players"]}


def expected_xp(places, seat, opponents):
    return 10 + sum(10 if places[other] > places[seat] else 5 * (places[other] == places[seat]) for other in opponents)


@ON_SQLITE
async def test_a_guest_needs_no_name_and_no_body(server):
    guest = await server.ask("POST", "/api/players")
    found = await server.get(f"/api/players/{guest['id']}")
    assert (found["name"], found["xp"], found["level"], found["games"]) == (guest["name"], 0, 1, 0)
    assert not (await server.ask("POST", "/api/players", {"language": "ru-RU"}))["name"].isascii()
    assert await server.refusal("GET", "/api/players/nobody") == (404, "player_not_found")


async def test_names_in_any_script_come_back_as_they_were_given(server):
    for name in [
        "Ёжик",
        "李小龍",
        "نیم\u200cفاصله",
        "👩\u200d👩\u200d👧",
        "<img src=x onerror=y>",
        "'); DROP TABLE log;--",
        "я" * 24,
    ]:
        host = await server.guest(name)
        socket = await server.join(await server.room(host), host)
        assert socket.room["seats"][0]["name"] == (await profile(server, socket))["name"] == name


async def test_names_are_tidied_and_must_be_visible_and_short(server):
    assert (await server.guest("  Ann\n\u202e\x1b\x00Lee ")).name == "Ann Lee"
    assert (await server.guest("и\u0306" * 24)).name == "й" * 24
    for name in ("", "   ", "\u200b\u200d", "\u3164", "x" * 25):
        assert await server.refusal("POST", "/api/players", {"name": name}) == (400, "bad_name")


@ON_SQLITE
async def test_a_new_name_shows_at_the_table_at_once(server):
    host, friend = await server.table(2)
    assert (await server.ask("PATCH", "/api/me", {"name": "Zoya"}, by=host.guest))["name"] == "Zoya"
    await friend.until(lambda: friend.room["seats"][0]["name"] == "Zoya")


async def test_a_claimed_profile_can_be_used_on_another_device(server, database):
    guest = await server.guest()
    assert (await server.ask("POST", "/api/me/account", ACCOUNT, by=guest))["username"] == "Ольга_7"
    other_device = Guest(**await server.ask("POST", "/api/sessions", ACCOUNT | {"username": " ольга_7"}))
    assert other_device.id == guest.id and other_device.token != guest.token
    stored = everything_stored(database)
    assert "$argon2id$" in stored
    assert not any(secret in stored for secret in (guest.token, other_device.token, ACCOUNT["password"]))
    await server.ask("DELETE", "/api/sessions", by=other_device)
    assert await server.refusal("GET", "/api/me", by=other_device) == (401, "bad_token")
    assert (await server.get("/api/me", by=guest))["id"] == guest.id


async def test_each_way_of_failing_to_claim_or_sign_in_has_its_reason(server):
    owner, other = await server.guest(), await server.guest()
    await server.ask("POST", "/api/me/account", ACCOUNT, by=owner)
    for guest, change, refusal in [
        (other, {"username": "ОЛЬГА_7"}, (409, "username_taken")),
        (other, {"username": "a b c"}, (400, "bad_username")),
        (other, {"username": "free", "password": "short"}, (400, "bad_password")),
        (owner, {"username": "second"}, (409, "already_claimed")),
        (None, {}, (401, "bad_token")),
    ]:
        assert await server.refusal("POST", "/api/me/account", ACCOUNT | change, by=guest) == refusal
    for change in ({"password": "not the password"}, {"username": "nobody"}, {"username": "\0"}):
        assert await server.refusal("POST", "/api/sessions", ACCOUNT | change) == (401, "wrong_password")


async def test_deleting_a_profile_leaves_its_games_anonymous(server, database):
    sockets = host, friend = await server.table(2)
    await server.ask("PATCH", "/api/me", {"name": "Forget Me"}, by=host.guest)
    await play_on(sockets)
    await host.do("rematch")
    await server.ask("DELETE", "/api/me", by=host.guest)
    assert await host.ending() == ("bad_token", 4000)
    await friend.until(lambda: friend.room["seats"][0]["left"])
    await play_on([friend])
    assert friend.room["seats"][0]["name"] == "" and "Forget Me" not in everything_stored(database)
    assert await server.refusal("GET", f"/api/players/{host.guest.id}") == (404, "player_not_found")
    assert list(await ranking(server)) == [friend.guest.id]
    assert query(database, "SELECT player FROM game_players WHERE seat = 0") == [(None,), (None,)]


def test_level_n_starts_at_50_n_times_n_minus_1():
    assert [level_start(level) for level in (1, 2, 3, 4)] == [0, 100, 300, 600]
    for level in range(2, 300):
        assert (level_at(level_start(level) - 1), level_at(level_start(level))) == (level - 1, level)


@pytest.mark.parametrize(("preset", "people", "sides"), [("classic", 2, 2), ("durok", 5, 5), ("transfer", 4, 2)])
@ON_SQLITE
async def test_xp_is_10_and_10_for_each_opponent_beaten_and_5_for_each_tied(server, preset, people, sides):
    sockets = await server.table(people, preset=preset)
    await play_on(sockets)
    result, listed = sockets[0].game["result"], await ranking(server)
    for seat, socket in enumerate(sockets):
        xp = expected_xp(result["places"], seat, [other for other in range(people) if (other - seat) % sides])
        found = await profile(server, socket)
        assert socket.game["result"]["reward"] == {"xp": xp, "ranked": True, "withheld": None}
        assert (found["xp"], found["games"], found["duraks"]) == (xp, 1, seat in result["losers"])
        assert listed[socket.guest.id]["xp"] == xp
    earned = [player["xp"] for player in listed.values()]
    assert earned == sorted(earned, reverse=True)
    assert [player["rank"] for player in listed.values()] == [earned.index(xp) + 1 for xp in earned]


async def test_practice_raises_the_level_but_not_the_ranking(server):
    (me,) = await server.table(1, seats=6, bots=["random"] * 5, private=False)
    earned = 0
    while earned < 100:
        await play_on([me])
        earned += me.game["result"]["reward"]["xp"]
        await me.do("rematch")
    found = await profile(server, me)
    assert (found["xp"], found["level"], found["ranked_xp"], found["rating"]) == (earned, 2, 0, None)
    assert await ranking(server) == await ranking(server, "month") == {}


@ON_SQLITE
async def test_a_player_who_leaves_after_going_out_keeps_their_xp(server):
    while True:
        sockets = await server.table(4)
        await play_on(sockets, until=lambda game: game["out"])
        if not sockets[0].game["result"]:
            break
    out = sockets[0].game["out"]
    for socket in sorted(sockets, key=lambda socket: socket.seat not in out):
        await socket.do("leave")
    assert [(await profile(server, socket))["xp"] > 0 for socket in sockets] == [seat in out for seat in range(4)]


async def test_the_monthly_ranking_starts_afresh(serve):
    clock = ManualClock()
    server = await serve(clock)
    await play_on(await server.table(2))
    last_month = await ranking(server, "month")
    assert len(last_month) == 2
    clock.advance(31 * 86400)
    assert await ranking(server, "month") == {} and await ranking(server) == last_month
    assert await server.refusal("GET", "/api/ranking?by=height") == (400, "bad_request")


@pytest.mark.parametrize(("preset", "people"), [("classic", 3), ("transfer", 4)])
@ON_SQLITE
async def test_leaving_a_rated_game_counts_as_last_place(server, preset, people):
    leaver, *others = sockets = await server.table(people, preset=preset, private=False, turn_seconds=600)
    await leaver.do("leave")
    await in_step(sockets)
    await play_on(others)
    ratings = [(await profile(server, socket))["rating"] for socket in sockets]
    assert ratings[0] == min(ratings) < 1000 < max(ratings)


@ON_SQLITE
async def test_leavers_do_not_escape_the_loss_when_everyone_leaves(server):
    sockets = await server.table(3, private=False, turn_seconds=600)
    for socket in sockets:
        await socket.do("leave")
    assert all([(await profile(server, socket))["rating"] < 1000 for socket in sockets])
