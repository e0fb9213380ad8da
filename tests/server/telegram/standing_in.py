"""A Bot API on loopback, which refuses what https://core.telegram.org/bots/api says that Telegram refuses."""

import asyncio
import hashlib
import hmac
import json
import re
import time
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from itertools import count
from types import SimpleNamespace
from urllib.parse import urlencode

from aiohttp import web
from aiohttp.test_utils import TestServer

from durak.server.telegram.bot import failures, pace, polling, sender
from tests.server.visiting import eventually

TOKEN = "4242:stand-in_SECRET"
BOT = {"id": 4242, "is_bot": True, "first_name": "Durak", "username": "durak_bot", "has_main_web_app": True}
GROUP, SUPERGROUP = -100, -1_001_234_567_890
SPEED = 50  # a second of Telegram's limits passes this many times faster


def quicken(monkeypatch):
    for name in "IN_A_CHAT", "IN_A_GROUP", "IN_ALL":
        most, seconds = getattr(pace, name)
        monkeypatch.setattr(pace, name, (most, seconds / SPEED))
    # As it closes, aiogram gives TLS a quarter of a second. The stand-in has no TLS.
    no_pause = SimpleNamespace(TimeoutError=TimeoutError, sleep=lambda _: asyncio.sleep(0))
    monkeypatch.setattr("aiogram.client.session.aiohttp.asyncio", no_pause)
    monkeypatch.setattr(sender, "ROUND_SECONDS", 0.02)
    monkeypatch.setattr(polling, "PAUSE_SECONDS", 0.02)
    monkeypatch.setattr(failures, "FIRST_PAUSE_SECONDS", 0.02)
    monkeypatch.setattr(failures, "LONGEST_PAUSE_SECONDS", 0.1)
    monkeypatch.setattr("durak.server.telegram.bot.LEASE_CHECK_SECONDS", 0.02)
    monkeypatch.setattr("durak.server.notifications.sender.POLL_SECONDS", 0.02)


def person(number, name, **fields):
    return {"id": 7_000_000_000 + number, "is_bot": False, "first_name": name} | fields


def init_data(user, *, token=TOKEN, age=0, **fields):
    signed = {"auth_date": int(time.time() - age), "user": json.dumps(user, ensure_ascii=False), "signature": "c2ln"}
    signed |= fields
    key = hmac.new(b"WebAppData", token.encode(), hashlib.sha256).digest()
    lines = "\n".join(f"{name}={signed[name]}" for name in sorted(signed))
    return urlencode(signed | {"hash": hmac.new(key, lines.encode(), hashlib.sha256).hexdigest()})


def start_parameter(message):
    """Of the message's button."""
    return message["reply_markup"]["inline_keyboard"][0][0]["url"].partition("?startapp=")[2]


class Refusal(Exception):
    def __init__(self, status, description, **parameters):
        self.body = {"ok": False, "error_code": status, "description": description, "parameters": parameters}


class Telegram:
    def __init__(self):
        self.token, self.webhook = TOKEN, False
        self.messages = defaultdict(list)  # the bot's, by chat, each as it now reads
        self.members = {GROUP: {}}  # the groups that the bot is in, each with the status of its users
        self.started, self.blocked, self.migrated = set(), set(), {}
        self.calls, self.refused = [], []
        self.failures = defaultdict(list)  # by method: what its next calls get in place of an answer
        self.answering = asyncio.Event()  # clear it, and every call hangs
        self.answering.set()
        self.updates, self._ids, self._news, self._poll = [], count(1000), asyncio.Event(), None
        self._sent = []

    def update(self, **content):
        self.updates.append(update := {"update_id": next(self._ids), **content})
        self._news.set()
        return update

    def repeat(self, update):
        self._news.set()
        self.updates.append(update | {"repeated": True})

    def say(self, user, text, chat=GROUP, **fields):
        """Without a chat, they write in private."""
        if chat is None:
            self.started.add(chat := user["id"])
        message = {"message_id": next(self._ids), "date": int(time.time()), "chat": _chat(chat), "from": user}
        return self.update(message=message | ({"text": text} if text else {}) | fields)

    def remove_bot(self, user, chat):
        before, after = {"user": BOT, "status": "member"}, {"user": BOT, "status": "kicked", "until_date": 0}
        change = {"chat": _chat(chat), "from": user, "date": 1, "old_chat_member": before, "new_chat_member": after}
        self.update(my_chat_member=change)

    def migrate(self):
        self.members[SUPERGROUP], self.migrated[GROUP] = self.members.pop(GROUP), SUPERGROUP

    def texts(self, chat=GROUP):
        return [message["text"] for message in self.messages[chat]]

    async def shows(self, text, chat=GROUP):
        await eventually(lambda: any(text in each for each in self.texts(chat)))
        return next(message for message in reversed(self.messages[chat]) if text in message["text"])

    async def answer_to(self, user, text, chat=GROUP, **fields):
        posted = self.messages[chat or user["id"]]
        before = len(posted)
        self.say(user, text, chat, **fields)
        await eventually(lambda: len(posted) > before)
        return posted[before]

    async def settled(self):
        """Returns once the bot has confirmed every update."""
        await eventually(lambda: not self.updates)

    async def handle(self, request):
        method, form = request.match_info["method"], dict(await request.post())
        self.calls.append((method, time.monotonic()))
        await self.answering.wait()
        try:
            if request.match_info["token"] != self.token:
                raise Refusal(401, "Unauthorized")
            if self.failures[method]:
                if isinstance(failure := self.failures[method].pop(0), web.Response):
                    return failure
                raise failure
            return web.json_response({"ok": True, "result": await getattr(self, method)(**form)})
        except Refusal as refusal:
            self.refused.append(refusal.body["description"])
            return web.json_response(refusal.body, status=refusal.body["error_code"])

    async def getMe(self):
        return BOT

    async def deleteWebhook(self):
        self.webhook = False
        return True

    async def setMyCommands(self, commands, scope, language_code="en"):
        for each in json.loads(commands):
            if not (re.fullmatch("[a-z0-9_]{1,32}", each["command"]) and 1 <= len(each["description"]) <= 256):
                raise Refusal(400, "Bad Request: BOT_COMMAND_INVALID")
        if len(language_code) != 2:
            raise Refusal(400, "Bad Request: invalid language code specified")
        return True

    async def setChatMenuButton(self, menu_button):
        if not json.loads(menu_button)["web_app"]["url"].startswith("https://"):
            raise Refusal(400, "Bad Request: only HTTPS links are allowed")
        return True

    async def getUpdates(self, timeout, allowed_updates, offset=0):  # noqa: ASYNC109
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        self.updates[:] = [each for each in self.updates if each["update_id"] >= int(offset) or each.get("repeated")]
        self._news.set()
        self._poll, self._news = (poll := object()), (news := asyncio.Event())
        with suppress(TimeoutError):
            async with asyncio.timeout(0 if self.updates else int(timeout)):
                await news.wait()
        if self._poll is not poll:
            raise Refusal(409, "Conflict: terminated by other getUpdates request")
        for each in self.updates:
            each.pop("repeated", None)
        return [each for each in self.updates if each.keys() & set(json.loads(allowed_updates))]

    async def getChatMember(self, chat_id, user_id):
        self._check_chat(int(chat_id))
        if (status := self.members[int(chat_id)].get(int(user_id))) is None:
            raise Refusal(400, "Bad Request: user not found")
        return {"status": status, "user": person(0, "Member") | {"id": int(user_id)}, "until_date": 0}

    async def sendMessage(self, chat_id, message_thread_id=None, **content):
        message = {"message_id": next(self._ids), "thread": message_thread_id, **self._checked(int(chat_id), **content)}
        self.messages[int(chat_id)].append(message)
        return {"message_id": message["message_id"], "date": 1, "chat": _chat(int(chat_id))}

    async def editMessageText(self, chat_id, message_id, **content):
        content = self._checked(int(chat_id), **content)
        message = next((each for each in self.messages[int(chat_id)] if each["message_id"] == int(message_id)), None)
        if message is None:
            raise Refusal(400, "Bad Request: message to edit not found")
        if message == message | content:
            raise Refusal(400, "Bad Request: message is not modified")
        message.update(content)
        return {"message_id": message["message_id"], "date": 1, "chat": _chat(int(chat_id))}

    def _check_chat(self, chat):
        if chat in self.migrated:
            description = "Bad Request: group chat was upgraded to a supergroup chat"
            raise Refusal(400, description, migrate_to_chat_id=self.migrated[chat])
        if chat in self.blocked:
            raise Refusal(403, "Forbidden: bot was blocked by the user")
        if chat > 0 and chat not in self.started:
            raise Refusal(403, "Forbidden: bot can't initiate conversation with a user")
        if chat < 0 and chat not in self.members:
            raise Refusal(403, "Forbidden: bot was kicked from the group chat")

    def _checked(self, chat, text, link_preview_options, entities="[]", reply_markup="null"):
        """It takes no `parse_mode`, so a message that could hold markup fails the test."""
        self._check_chat(chat)
        now, units = time.monotonic(), text.encode("utf-16-le")
        limits = [(None, 30, 1), (chat, 1, 1)] + [(chat, 20, 60)] * (chat < 0)
        for where, most, seconds in limits:
            if sum(at > now - seconds / SPEED and where in (None, to) for at, to in self._sent) >= most:
                raise Refusal(429, "Too Many Requests: too fast", retry_after=1)
        self._sent.append((now, chat))
        if not text.strip() or len(text) > 4096:
            raise Refusal(400, "Bad Request: message text is empty or too long")
        spans = [(2 * each["offset"], 2 * (each["offset"] + each["length"])) for each in json.loads(entities)]
        if any(end > len(units) for _, end in spans):
            raise Refusal(400, "Bad Request: ENTITY_BOUNDS_INVALID")
        for row in (markup := json.loads(reply_markup))["inline_keyboard"] if reply_markup != "null" else ():
            if "web_app" in row[0] and chat < 0:
                raise Refusal(400, "Bad Request: BUTTON_TYPE_INVALID")
            if not re.fullmatch(r"https://t\.me/durak_bot\?startapp(=[A-Za-z0-9_-]{1,64})?", row[0]["url"]):
                raise Refusal(400, "Bad Request: BUTTON_URL_INVALID")
        code = [units[start:end].decode("utf-16-le") for start, end in spans]
        return {"text": text, "code": code, "reply_markup": markup if reply_markup != "null" else None}


def _chat(chat):
    kind = "private" if chat > 0 else "supergroup" if chat == SUPERGROUP else "group"
    return {"id": chat, "type": kind} | ({"title": "Friday <b>club</b>"} if chat < 0 else {})


@asynccontextmanager
async def standing_in():
    telegram, app = Telegram(), web.Application()
    app.router.add_post("/bot{token}/{method}", telegram.handle)
    async with TestServer(app) as server:
        telegram.url = str(server.make_url(""))
        yield telegram
