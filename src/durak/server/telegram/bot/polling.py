"""Long polling. aiogram's `Dispatcher` is not used, because it logs the text of errors, which can hold the token."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from aiogram import Bot
from aiogram.exceptions import ClientDecodeError, TelegramConflictError
from aiogram.types import Update

from durak.protocol.errors import Refused
from durak.server.tasks import finish_if_cancelled
from durak.server.telegram import seen_updates
from durak.server.telegram.bot.commands import Commands, is_talk
from durak.server.telegram.bot.failures import FAILURES, Failures
from durak.server.web.context import AppContext

logger = logging.getLogger("durak.telegram")

POLL_SECONDS = 25
PAUSE_SECONDS = 1.0  # while the database is down, or a Bot API answers at once with nothing
KINDS = ["message", "my_chat_member"]


async def poll(context: AppContext, bot: Bot, commands: Commands, failures: Failures) -> None:
    offset: int | None = None
    while True:
        began = asyncio.get_running_loop().time()
        try:
            updates = await _next_updates(bot, offset)
        except FAILURES as error:
            await asyncio.sleep(failures.note(error))
            continue
        failures.clear()
        # All before these is confirmed. An offset is not kept, since after a quiet week the ids may start lower.
        offset = None
        with suppress(Refused):
            for update in updates:
                if not is_talk(update):
                    await finish_if_cancelled(_handle_once(context, commands, update))
                offset = update.update_id + 1
        if offset is None:
            await asyncio.sleep(began + PAUSE_SECONDS - asyncio.get_running_loop().time())


async def _next_updates(bot: Bot, offset: int | None) -> list[Update]:
    try:
        return await bot.get_updates(
            offset, timeout=POLL_SECONDS, allowed_updates=KINDS, request_timeout=2 * POLL_SECONDS
        )
    except TelegramConflictError as error:
        if "webhook" not in error.message:
            raise
        await bot.delete_webhook()  # left by whatever used this bot before
        return []
    except ClientDecodeError as error:
        # One message that aiogram can't read would otherwise hold up all those behind it, for a day.
        if not isinstance(error.data, dict) or not isinstance(results := error.data.get("result"), list):
            raise
        return [_readable(each) for each in results]


def _readable(update: dict[str, Any]) -> Update:
    try:
        return Update.model_validate(update)
    except ValueError:
        return Update(update_id=update["update_id"])


async def _handle_once(context: AppContext, commands: Commands, update: Update) -> None:
    if not await context.database.write(seen_updates.note, update.update_id, context.clock.now()):
        return
    try:
        await commands.handle(update)
    except Refused:
        pass  # too many commands, or a failure that the database has logged
    except Exception:
        logger.exception("A Telegram update failed")
