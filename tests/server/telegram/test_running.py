"""Starting the bot, Telegram's limits and failures, and several servers."""

import asyncio
import logging
import subprocess
import sys
import threading
import time
from contextlib import AsyncExitStack

import pytest
from aiohttp import web

from durak.server.app import serving
from durak.server.config import Config
from durak.server.telegram import outbox, seen_updates
from durak.server.telegram.bot import LEASE
from durak.server.telegram.bot.pace import Pace
from durak.server.telegram.state import STATE
from durak.server.web.context import CONTEXT
from tests.databases import query
from tests.server.telegram.helpers import ANNA, BORIS, launch, launching, on_sqlite
from tests.server.telegram.standing_in import TOKEN, start_parameter
from tests.server.visiting import eventually, play_on

WITHOUT_A_TOKEN = """
import asyncio, sys
from durak.server.app import serving
from durak.server.config import Config

async def main():
    async with serving(Config(port=0, database=sys.argv[1], warm_up=False)):
        print([name for name in sys.modules if name.startswith(("aiogram", "durak.server.telegram"))])

asyncio.run(main())
"""


async def page_of(server):
    async with server.http.get("/r/ACDEFH") as response:
        return response.headers["Content-Security-Policy"].partition("frame-ancestors ")[2], await response.text()


def test_a_server_without_a_token_imports_nothing_of_telegram(tmp_path):
    assert subprocess.check_output([sys.executable, "-c", WITHOUT_A_TOKEN, tmp_path / "durak.db"], text=True) == "[]\n"


def test_the_settings_are_read_and_the_token_is_not_shown():
    config = Config.read({"DURAK_TELEGRAM_TOKEN": f" {TOKEN}\r\n", "DURAK_TELEGRAM_API": "http://127.0.0.1:1"})
    assert (config.telegram_token, config.telegram_api) == (TOKEN, "http://127.0.0.1:1")
    assert TOKEN not in repr(config)


@on_sqlite
async def test_only_telegram_may_frame_the_site_and_only_with_a_token(serve_bot, telegram, caplog):
    for token in None, "SECRET, but no token":
        server = await serve_bot(ready=False, telegram_token=token)
        framed_by, page = await page_of(server)
        assert framed_by == "'none'" and "telegram" not in page.lower()
        assert await server.refusal(*launching(ANNA)) == (404, "not_found")
    assert "DURAK_TELEGRAM_TOKEN is not a bot's token" in caplog.text and telegram.calls == []

    server = await serve_bot()
    framed_by, page = await page_of(server)
    assert framed_by == "https://web.telegram.org" and 'content="durak_bot"' in page and "SECRET" not in page
    async with server.http.get("/api/site") as response:
        assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]
    await eventually(lambda: "setChatMenuButton" in dict(telegram.calls))
    assert telegram.refused == []


@on_sqlite
async def test_a_site_without_https_or_with_a_refused_token_says_so_and_serves(serve_bot, telegram, caplog):
    server = await serve_bot(public_url="http://durak.example")
    assert "set DURAK_PUBLIC_URL" in caplog.text
    await launch(server, ANNA)
    telegram.token = "4242:another"
    telegram.say(ANNA, "/help")
    await eventually(lambda: server.app[STATE].revoked)
    assert await server.refusal(*launching(ANNA)) == (401, "bad_init_data")

    caplog.clear()
    server = await serve_bot(ready=False)
    await eventually(lambda: "it has refused DURAK_TELEGRAM_TOKEN" in caplog.text)
    await server.guest()


@on_sqlite
async def test_a_server_without_aiogram_names_the_extra(serve_bot, monkeypatch, caplog):
    monkeypatch.delitem(sys.modules, "durak.server.telegram.bot")
    monkeypatch.setitem(sys.modules, "aiogram", None)
    server = await serve_bot(ready=False)
    await eventually(lambda: ".[telegram]" in caplog.text)
    await launch(server, ANNA)


@on_sqlite
async def test_people_sign_in_and_play_while_telegram_fails_or_hangs(serve_bot, telegram, caplog):
    caplog.set_level(logging.DEBUG)
    telegram.failures["getMe"] += [
        web.Response(status=502, text=f"No way to /bot{TOKEN}/getMe"),
        web.Response(body=b"\xff"),
    ]
    telegram.failures["sendMessage"].append(web.Response(status=502))
    telegram.webhook = True
    telegram.answering.clear()
    server = await serve_bot(ready=False)
    anna = await launch(server, ANNA)
    assert await server.refusal("POST", "/api/me/telegram/link", by=anna) == (503, "telegram_unreachable")
    telegram.answering.set()
    code = start_parameter(await telegram.answer_to(ANNA, "/durak")).removeprefix("r_")
    assert "Telegram can't be reached" in caplog.text

    telegram.answering.clear()
    sockets = [await server.join(code, anna), await server.join(code, await launch(server, BORIS))]
    await sockets[0].do("start")
    await play_on(sockets)
    telegram.answering.set()
    await telegram.shows("last game")
    assert len(telegram.texts()) == 1


async def test_an_update_that_comes_twice_counts_once_even_after_a_restart(serve_bot, telegram, database):
    await serve_bot()
    update = telegram.say(ANNA, "/durak")
    await telegram.shows("At the table")
    await eventually(lambda: query(database, "SELECT shown FROM telegram_tables") == [(1,)])
    await serve_bot()
    telegram.repeat(update)
    await telegram.answer_to(ANNA, "/help")
    assert len(query(database, "SELECT * FROM rooms")) == 1 and len(telegram.texts()) == 2


@on_sqlite
async def test_a_burst_in_a_group_arrives_whole_and_within_the_rate(server, telegram):
    for _ in range(25):
        telegram.say(ANNA, "/top")
    await eventually(lambda: len(telegram.texts()) == 25)
    assert telegram.refused == []


def test_the_pace_is_one_a_second_in_a_chat_twenty_a_minute_in_a_group_and_thirty_a_second_in_all():
    def times_sent(chats, seconds):
        pace, times = Pace(), []
        for now in (quarter / 4 for quarter in range(4 * seconds)):
            for chat in chats:
                if pace.begin(chat, now):
                    pace.end(chat, now)
                    times.append(now)
        return times

    assert times_sent([1], 30) == list(range(30))
    assert times_sent([-1], 62) == [*range(20), 60, 61]
    assert times_sent(range(1, 100), 2) == [0] * 30 + [1] * 30


@pytest.mark.parametrize("database", [pytest.param("postgresql", marks=pytest.mark.postgresql)], indirect=True)
async def test_one_of_two_servers_polls_and_the_other_takes_over(telegram, database):
    config = Config(port=0, database=database, warm_up=False, telegram_token=TOKEN, telegram_api=telegram.url)
    async with AsyncExitStack() as first, AsyncExitStack() as second:
        peers = {stack: (await stack.enter_async_context(serving(config)))[CONTEXT].peers for stack in (first, second)}
        await eventually(lambda: all(len(each.alive) == 2 for each in peers.values()))
        await asyncio.sleep(0.05)  # on this one loop, each server's next look at the lease comes before it ends
        await telegram.answer_to(ANNA, "/help")
        await telegram.answer_to(ANNA, "/help")
        telegram.refused.clear()
        for _ in range(2):
            await telegram.answer_to(ANNA, "/help")
        assert telegram.refused == []
        await next(stack for stack in peers if peers[stack].holds_lease(LEASE)).aclose()
        await telegram.answer_to(ANNA, "/durak")
        assert len(telegram.texts()) == 5


@on_sqlite
@pytest.mark.parametrize(("module", "step"), [(seen_updates, "note"), (outbox, "take")])
async def test_a_server_that_stops_halfway_through_a_command_loses_no_answer(
    telegram, serve_bot, monkeypatch, module, step
):
    await serve_bot()
    reached, real = threading.Event(), getattr(module, step)

    def slow(*arguments):
        reached.set()
        time.sleep(0.3)
        return real(*arguments)

    monkeypatch.setattr(module, step, slow)
    telegram.say(ANNA, "/help")
    await eventually(reached.is_set)
    await serve_bot()
    await eventually(telegram.texts)
