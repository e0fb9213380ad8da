"""The bot as a second way to send notifications."""

from aiohttp import web

from tests.databases import query
from tests.server.lobby.helpers import enter
from tests.server.notifications.conftest import service  # noqa: F401
from tests.server.telegram.helpers import ANNA, BORIS, VERA, launch, on_sqlite
from tests.server.telegram.standing_in import Refusal, person
from tests.server.visiting import eventually

ALLOWS = {"allows_write_to_pm": True}


async def challenge(server, *guests, name="Olga"):
    challenger = await enter(server, await server.guest(name))
    for guest in guests:
        await challenger.do("challenge", player=guest.id, preset="classic")


async def notify_of(server, guest):
    return (await server.get("/api/me/telegram", by=guest))["notify"]


async def test_only_those_who_allow_it_are_told_and_nobody_twice(service, server, telegram):  # noqa: F811
    russian = person(4, "Ира", language_code="ru")
    telegram.started |= {user["id"] for user in (ANNA, BORIS, VERA, russian)}
    silent, pushed = await launch(server, BORIS), await launch(server, VERA | ALLOWS)
    device = await service.subscribe(server, pushed)
    await challenge(server, silent, pushed, await launch(server, russian | ALLOWS), await launch(server, ANNA | ALLOWS))
    await telegram.shows("Olga challenges you\nYou have two minutes to accept.", ANNA["id"])
    await telegram.shows("Olga вызывает вас на игру", russian["id"])
    assert (await device.gets())["title"] == "Olga challenges you"
    await telegram.answer_to(ANNA, "/help")
    assert [len(telegram.texts(user["id"])) for user in (ANNA, russian, BORIS, VERA)] == [1, 1, 0, 0]


@on_sqlite
async def test_the_chat_and_the_site_both_turn_it_on_and_off(server, telegram):
    anna = await launch(server, ANNA)
    await telegram.answer_to(ANNA, "/start", None)
    assert await notify_of(server, anna)
    assert "Notifications are off" in (await telegram.answer_to(ANNA, "/stop", None))["text"]
    assert not await notify_of(server, await launch(server, ANNA | ALLOWS))
    await server.ask("PATCH", "/api/me/telegram", {"notify": True}, by=anna)
    await telegram.shows("Your notifications will come here", ANNA["id"])
    telegram.remove_bot(ANNA, ANNA["id"])
    await telegram.settled()
    assert not await notify_of(server, anna)


@on_sqlite
async def test_a_user_who_has_blocked_the_bot_is_tried_once(server, telegram, database):
    anna = await launch(server, ANNA | ALLOWS)
    telegram.blocked.add(ANNA["id"])
    await challenge(server, anna)
    await eventually(lambda: query(database, "SELECT notify FROM telegram_users") == [(False,)])
    await challenge(server, anna)
    await eventually(lambda: query(database, "SELECT send_by FROM notices") == [(None,), (None,)])
    await telegram.answer_to(BORIS, "/help")
    assert telegram.refused == ["Forbidden: bot was blocked by the user"]


@on_sqlite
async def test_a_notification_is_sent_again_only_if_it_cannot_have_arrived(server, telegram):
    anna = await launch(server, ANNA | ALLOWS)
    telegram.started.add(ANNA["id"])
    telegram.failures["sendMessage"] += [web.Response(status=504), Refusal(429, "Too Many Requests", retry_after=1)]
    await challenge(server, anna, name="Doubtful")
    await eventually(lambda: len(telegram.failures["sendMessage"]) == 1)
    await challenge(server, anna, name="Delayed")
    await telegram.shows("Delayed", ANNA["id"])
    _, refused, accepted = (at for method, at in telegram.calls if method == "sendMessage")
    assert accepted - refused >= 1 and len(telegram.texts(ANNA["id"])) == 1
