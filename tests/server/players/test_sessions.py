"""Signing out, passwords, the cookie and one-time links."""

import asyncio

from tests.server.visiting import Guest, ManualClock

ACCOUNT = {"username": "olga", "password": "six of spades"}
COOKIE = "/api/sessions/cookie"


async def account(server):
    guest = await server.guest("Olga")
    await server.ask("POST", "/api/me/account", ACCOUNT, by=guest)
    return guest


async def sign_in(server, **changes):
    return Guest(**await server.ask("POST", "/api/sessions", ACCOUNT | changes))


async def cookie_for(server, *guests, **headers):
    async with server.http.put(COOKIE, json={"tokens": [guest.token for guest in guests]}, headers=headers) as response:
        return response.cookies["durak"]


def sending(cookie):
    return {"Cookie": f"durak={cookie.value}"}


async def restored(server, cookie):
    return [Guest(**one) for one in (await server.ask("POST", COOKIE, headers=sending(cookie)))["sessions"]]


async def link_for(server, guest):
    address, secret = (await server.ask("POST", "/api/me/link", by=guest))["url"].split("#")
    assert address == f"{server.url}/link"
    return {"secret": secret, "player": guest.id}


async def test_the_cookie_brings_back_a_browsers_players_and_proves_nothing_else(server):
    first, last = await server.guest(), await server.guest()
    cookie = await cookie_for(server, last, Guest("", "made up", ""), first)
    assert cookie["httponly"] and cookie["samesite"] == "Strict" and not cookie["secure"]
    for _ in range(2):
        back = await restored(server, cookie)
        assert [(await server.get("/api/me", by=guest))["id"] for guest in back] == [last.id, first.id]
    assert await server.refusal("GET", "/api/me", headers=sending(cookie)) == (401, "bad_token")
    assert await server.refusal("GET", "/api/me", by=Guest("", cookie.value, "")) == (401, "bad_token")
    elsewhere = sending(cookie) | {"Origin": "https://other.example"}
    assert await server.refusal("POST", COOKIE, headers=elsewhere) == (403, "bad_origin")
    assert await server.ask("POST", COOKIE) == {"sessions": []}


async def test_a_planted_cookie_does_not_come_to_stand_for_the_browsers_player(server):
    planted = await cookie_for(server, await server.guest())
    https = {"Origin": server.url.replace("http:", "https:")}
    assert (await cookie_for(server, await server.guest(), **sending(planted), **https))["secure"]
    assert await restored(server, planted) == []


async def test_signing_out_ends_play_in_that_browser_alone_and_clears_its_cookie(server):
    phone = await account(server)
    laptop = await sign_in(server)
    cookie = await cookie_for(server, laptop)
    [other_tab] = await restored(server, cookie)
    on_phone, *in_tabs = [await server.join(await server.room(who), who) for who in (phone, laptop, other_tab)]
    headers = sending(cookie) | {"Authorization": f"Bearer {laptop.token}"}
    async with server.http.delete("/api/sessions", headers=headers) as response:
        assert response.cookies["durak"]["max-age"] == "0"
    assert [await socket.ending() for socket in in_tabs] == [("bad_token", 4000)] * 2
    assert await restored(server, cookie) == []
    await on_phone.do("auto_pass", on=True)


async def test_a_new_password_revokes_other_sessions_cookies_and_links(server):
    here = await account(server)
    there = await sign_in(server)
    socket = await server.join(await server.room(there), there)
    cookies, link = [await cookie_for(server, who) for who in (here, there)], await link_for(server, here)

    def change(old, new):
        return server.request("PUT", "/api/me/password", {"old": old, "new": new}, by=here)

    assert (await change("not my password", "ace of hearts"))[1]["code"] == "wrong_password"
    assert (await change(ACCOUNT["password"], "short"))[1]["code"] == "bad_password"
    await server.get("/api/me", by=there)
    assert (await change(ACCOUNT["password"], "ace of hearts"))[0] == 204

    assert await socket.ending() == ("bad_token", 4000)
    assert await server.refusal("GET", "/api/me", by=there) == (401, "bad_token")
    assert [await restored(server, cookie) for cookie in cookies] == [[], []]
    assert await server.refusal("POST", "/api/sessions/link", link) == (410, "link_expired")
    assert await server.refusal("POST", "/api/sessions", ACCOUNT) == (401, "wrong_password")
    assert (await sign_in(server, password="ace of hearts")).id == (await server.get("/api/me", by=here))["id"]


async def test_a_guest_has_no_password_to_change(server):
    change = {"old": "", "new": "ace of hearts"}
    assert await server.refusal("PUT", "/api/me/password", change, by=await server.guest()) == (409, "no_password")


async def test_a_link_is_spent_once_and_only_by_naming_its_profile(server):
    olga = await account(server)
    link = await link_for(server, olga)
    preview = await server.ask("POST", "/api/sessions/link/preview", link)
    assert preview == {"id": olga.id, "name": "Olga", "level": 1, "username": None}
    assert await server.refusal("POST", "/api/sessions/link", link | {"player": "other"}) == (400, "bad_request")

    use = link | {"password": "only an operator's link sets one"}
    answers = dict(await asyncio.gather(*(server.request("POST", "/api/sessions/link", use) for _ in range(2))))
    assert answers[410]["code"] == "link_expired"
    assert (await server.get("/api/me", by=Guest(**answers[200])))["id"] == (await sign_in(server)).id


async def test_a_link_lasts_ten_minutes_or_until_the_next_is_made(serve):
    server = await serve(clock := ManualClock())
    guest = await server.guest()
    replaced, link = await link_for(server, guest), await link_for(server, guest)
    assert await server.refusal("POST", "/api/sessions/link", replaced) == (410, "link_expired")
    clock.advance(599)
    await server.ask("POST", "/api/sessions/link/preview", link)
    clock.advance(1)
    assert await server.refusal("POST", "/api/sessions/link", link) == (410, "link_expired")
