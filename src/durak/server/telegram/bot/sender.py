"""Sends the outbox and keeps the tables' messages up to date, one message at a time in each chat."""

import asyncio
import logging
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from aiogram import Bot
from aiogram.exceptions import (
    TelegramBadRequest,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramRetryAfter,
)
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, MessageEntity
from aiohttp import ClientConnectorError
from sqlalchemy import Connection, Row

from durak.protocol.errors import Refused
from durak.server.tasks import finish_if_cancelled, wait_at_most
from durak.server.telegram import accounts, group, outbox, tables
from durak.server.telegram.bot.failures import FAILURES, Failures
from durak.server.telegram.bot.pace import Pace
from durak.server.telegram.outbox import Post
from durak.server.telegram.state import State
from durak.server.web.context import AppContext

logger = logging.getLogger("durak.telegram")

ROUND_SECONDS = 0.5
# Even in plain text, Telegram makes a link of a word with an @name, a /command, a #tag, a host or a phone number.
_LINK_LIKE = re.compile(r"\S*(?:[@/#$+]\w|\w[.。]\w|://)\S*")


class Sender:
    def __init__(self, context: AppContext, state: State, bot: Bot, failures: Failures) -> None:
        self._database, self._clock = context.database, context.clock
        self._state, self._bot, self._failures = state, bot, failures
        self._pace, self._woken = Pace(), asyncio.Event()

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as sending:
            while True:
                with suppress(Refused):
                    posts, changed = await self._database.read(_waiting, self._clock.now())
                    jobs = [(row.chat, partial(self._show_table, row.room)) for row in changed]
                    for chat, job in [*jobs, *((row.chat, partial(self._send_post, row)) for row in posts)]:
                        if self._pace.begin(chat, time.monotonic()):
                            sending.create_task(finish_if_cancelled(self._attempt(chat, job)))
                await wait_at_most(self._woken, ROUND_SECONDS)
                self._woken.clear()

    async def _attempt(self, chat: int, job: Callable[[], Awaitable[None]]) -> None:
        hold_seconds = 0.0
        try:
            try:
                await job()
            except TelegramMigrateToChat as moved:
                await self._database.write(group.migrate, chat, moved.migrate_to_chat_id)
        except FAILURES as error:
            hold_seconds = self._failures.note(error)
        except Refused:
            pass  # the database has logged its failure
        except Exception:
            logger.exception("A Telegram message failed")
            hold_seconds = 60
        self._pace.end(chat, time.monotonic(), hold_seconds)

    async def _send_post(self, row: Row[Any]) -> None:
        if not await self._database.write(outbox.take, row.id):
            return
        content = self._content(Post(row.text, row.button, row.path))
        try:
            await self._bot.send_message(row.chat, message_thread_id=row.thread, **content)
        except (TelegramBadRequest, TelegramForbiddenError) as error:
            await self._note_refusal(row.chat, error)
        except FAILURES as error:
            # A notification that may have arrived is not sent again. A group had better hear twice than never.
            never_arrived = isinstance(error, TelegramRetryAfter) or isinstance(error.__cause__, ClientConnectorError)
            if never_arrived or row.chat < 0:
                await self._database.write(outbox.put_back, row)
            raise

    async def _show_table(self, room: str) -> None:
        # It is read again, since the round may have read it before the last message to this chat was noted.
        table = await self._database.read(tables.find, room)
        if table is None or table.shown == table.revision:
            return
        content = self._content(await self._database.read(tables.post_of, table, self._clock.now()))
        message = table.message
        try:
            if message is None:
                sent = await self._bot.send_message(table.chat, message_thread_id=table.thread, **content)
                message = sent.message_id
            else:
                await self._bot.edit_message_text(chat_id=table.chat, message_id=message, **content)
        except (TelegramBadRequest, TelegramForbiddenError) as error:
            await self._note_refusal(table.chat, error)
        await self._database.write(tables.note_shown, table, message)

    async def _note_refusal(self, chat: int, error: TelegramBadRequest | TelegramForbiddenError) -> None:
        """Sending it again would not help."""
        if isinstance(error, TelegramForbiddenError) or "chat not found" in error.message:
            if chat > 0:
                await self._database.write(accounts.set_notify_of_user, chat, False)
            else:
                await self._database.write(group.note_removal, chat)
        elif "message is not modified" not in error.message and "message to edit not found" not in error.message:
            cause = error.message.replace(self._state.token.partition(":")[2], "…")
            logger.warning("Telegram refused a message", extra={"cause": cause})

    def _content(self, post: Post) -> dict[str, Any]:
        """With no parse mode nothing is markup, and Telegram makes no link of what is marked as code."""
        entities = [
            MessageEntity(type="code", offset=_utf16_length(post.text[: word.start()]), length=_utf16_length(word[0]))
            for word in _LINK_LIKE.finditer(post.text)
        ]
        # A group's buttons can't be `web_app` ones. A link to the bot's Mini App works in every chat.
        button = InlineKeyboardButton(text=post.button, url=self._state.link_to(post.path)) if post.button else None
        return {
            "text": post.text,
            "entities": entities or None,
            "link_preview_options": LinkPreviewOptions(is_disabled=True),
            "reply_markup": InlineKeyboardMarkup(inline_keyboard=[[button]]) if button else None,
        }


def _waiting(connection: Connection, now: float) -> tuple[Sequence[Row[Any]], Sequence[Row[Any]]]:
    return outbox.next_of_each_chat(connection, now), tables.out_of_date(connection)


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
