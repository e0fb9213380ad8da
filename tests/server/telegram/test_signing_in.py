"""Who a Telegram user is on the site."""

import asyncio
import io
import json
import time
from zipfile import ZipFile

import pytest
from aiogram.utils.web_app import check_webapp_signature

from durak.protocol.errors import Refused
from durak.server.db.schema import metadata
from durak.server.telegram.accounts import MOST_SESSIONS
from durak.server.telegram.launch import checked_user
from tests.databases import query
from tests.server.moderation.helpers import action, appointed
from tests.server.telegram.helpers import ANNA, BORIS, VERA, connecting, launch, launching, on_sqlite, tied_by
from tests.server.telegram.standing_in import GROUP, TOKEN, Refusal, init_data, person
from tests.server.visiting import Guest

DAY = 24 * 3600


def test_launch_data_is_checked_as_aiogram_checks_it():
    data = init_data(person(1, "Аня & Co = 100% +\n🃏"), age=DAY - 60, start_param="r_ACDEFH")
    assert check_webapp_signature(TOKEN, data)
    assert checked_user(data, TOKEN, time.time()).first_name == "Аня & Co = 100% +\n🃏"


WRONG = {
    "empty": lambda: "",
    "no query": lambda: "%%%&&&=",
    "another bot's": lambda: init_data(ANNA, token="1:other"),
    "changed": lambda: init_data(ANNA).replace("7000000001", "7000000002"),
    "unsigned": lambda: init_data(ANNA).partition("&hash=")[0],
    "a hash in Cyrillic": lambda: init_data(ANNA).partition("&hash=")[0] + "&hash=дурак",
    "a second user": lambda: init_data(ANNA) + '&user={"id":5}',
    "over a day old": lambda: init_data(ANNA, age=DAY + 60),
    "no date": lambda: init_data(ANNA, auth_date="soon"),
    "no user": lambda: init_data({}),
    "an id too large": lambda: init_data({"id": 2**70}),
}


@pytest.mark.parametrize("kind", WRONG)
def test_wrong_launch_data_is_refused(kind):
    with pytest.raises(Refused) as refusal:
        checked_user(WRONG[kind](), TOKEN, time.time())
    assert refusal.value.code == "bad_init_data"


async def test_one_user_is_one_player_with_a_bounded_number_of_sessions(server, database):
    sessions = await asyncio.gather(*(launch(server, ANNA) for _ in range(4)))
    assert len({session.id for session in sessions}) == 1 and (await launch(server, BORIS)).id != sessions[0].id
    await server.ask("PATCH", "/api/me", {"name": "Ace"}, by=sessions[0])
    for _ in range(MOST_SESSIONS):
        latest = await launch(server, ANNA | {"first_name": "Annie"}, zone="Mars/Olympus")
    assert (await server.get("/api/me", by=latest))["name"] == latest.name == "Ace"
    assert query(database, f"SELECT count(*) FROM tokens WHERE player = '{latest.id}'") == [(MOST_SESSIONS,)]
    forged = {"init_data": init_data(ANNA, token="1:other")}
    assert await server.refusal("POST", "/api/sessions/telegram", forged) == (401, "bad_init_data")


@on_sqlite
async def test_the_name_obeys_the_sites_rules(server, database):
    await server.ask(
        "PUT", "/api/site/banned-words", {"words": ["toad"]}, by=await appointed(server, database, "owner")
    )

    async def name(number, first, **fields):
        return (await launch(server, person(number, first, **fields))).name

    assert await name(1, " Anna\u202e", last_name="Karenina") == "Anna Karenina"
    assert await name(2, "Anna", last_name="Arkadyevna Karenina-Oblonskaya") == "Anna"
    assert await name(3, "A" * 64) == "A" * 24
    assert await name(4, "Anna", last_name="Toad") == "Anna"
    assert "oad" not in await name(5, "Big Toad")
    made_up = await name(6, "\u3164", language_code="ru")
    assert not made_up.isascii() and len(made_up.split()) > 1


async def test_a_profile_is_connected_by_an_act_on_both_sides_and_disconnected_again(server):
    before, browser = await launch(server, ANNA), await server.guest("Veteran")
    assert await server.refusal("DELETE", "/api/me/telegram", by=before) == (409, "telegram_only")
    method, path, body = await connecting(server, ANNA, browser)
    assert await server.refusal(method, path, body | {"player": before.id}) == (400, "bad_request")
    assert await server.refusal(method, path, body | {"init_data": init_data(ANNA, age=2 * DAY)}) == (
        401,
        "bad_init_data",
    )
    assert not (await server.get("/api/me/telegram", by=browser))["connected"]

    connected, inside = await server.ask(method, path, body), await launch(server, ANNA)
    assert connected["id"] == inside.id == browser.id
    assert await server.refusal(method, path, body) == (410, "link_expired")
    assert await server.refusal("GET", "/api/me", by=before) == (401, "bad_token")
    assert await server.refusal(*await connecting(server, BORIS, browser)) == (409, "telegram_taken")

    socket = await server.join(await server.room(inside), inside)
    await server.ask("DELETE", "/api/me/telegram", by=browser)
    assert (await socket.ending())[0] == "bad_token"
    assert not (await server.get("/api/me/telegram", by=browser))["connected"]
    assert (await launch(server, ANNA)).id == before.id


@on_sqlite
async def test_connecting_another_profile_frees_one_that_a_browser_still_has(server):
    first, second = await server.guest(), await server.guest()
    for guest in first, first, second:
        await server.ask(*await connecting(server, ANNA, guest))
    assert [(await server.get("/api/me/telegram", by=each))["connected"] for each in (first, second)] == [False, True]


async def test_the_telegram_id_is_exported_and_goes_with_the_profile(server, database):
    anna = await launch(server, ANNA | {"allows_write_to_pm": True})
    async with server.http.get("/api/me/export", headers={"Authorization": f"Bearer {anna.token}"}) as response:
        profile = json.loads(ZipFile(io.BytesIO(await response.read())).read("profile.json"))
    assert profile["tables"]["telegram_users"][0]["telegram_id"] == ANNA["id"]
    await server.ask("DELETE", "/api/me", by=anna)
    stored = repr([query(database, f"SELECT * FROM {table}") for table in metadata.tables])
    assert str(ANNA["id"]) not in stored and anna.id not in stored
    assert (await launch(server, ANNA)).id != anna.id


@on_sqlite
async def test_a_ban_holds_for_the_telegram_user(server, telegram, database):
    anna, owner = await launch(server, ANNA), await appointed(server, database, "owner")
    await server.ask(*await connecting(server, ANNA, await server.guest()))
    await server.ask(*action(anna, "ban"), by=owner)
    assert await server.refusal(*launching(ANNA)) == (403, "banned")
    assert await server.refusal(*await connecting(server, ANNA, await server.guest())) == (403, "banned")
    telegram.say(ANNA, "/durak")
    await telegram.answer_to(BORIS, "/top")
    assert len(telegram.texts()) == 1 and query(database, "SELECT * FROM rooms") == []
    await server.ask(*action(anna, "unban"), by=owner)
    await launch(server, ANNA)


@on_sqlite
async def test_a_members_only_site_lets_in_its_groups_members_and_the_invited(server, telegram, database):
    owner, left, invited = await tied_by(server, telegram, database), person(4, "Left"), person(5, "Invited")
    await server.ask("PATCH", "/api/site", {"members_only": True}, by=owner)
    telegram.members |= {GROUP: {BORIS["id"]: "member", left["id"]: "left"}, -200: {}}
    for stranger in left, VERA:
        assert await server.refusal(*launching(stranger)) == (403, "members_only")
    assert (await telegram.answer_to(VERA, "/durak", -200))["text"] == "This site is for members only."
    assert "At the table: Vera" in (await telegram.answer_to(VERA, "/durak"))["text"]
    code = (await server.ask("POST", "/api/site/invitations", {"uses": 1}, by=owner))["code"]
    await launch(server, invited, invitation=code)

    telegram.failures["getChatMember"].append(Refusal(500, "Internal Server Error"))
    assert await server.refusal(*launching(BORIS)) == (503, "telegram_unreachable")
    telegram.migrate()
    assert Guest(**await server.ask(*launching(BORIS))).name == "Boris"
