"""The bot itself, through aiogram. Every server asks Telegram who the bot is, but only one polls and sends."""

import asyncio
import logging
from functools import partial

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    ChatMemberRestricted,
    MenuButtonWebApp,
    User,
    WebAppInfo,
)
from aiohttp import web

from durak import locales
from durak.protocol.errors import Refused
from durak.server.tasks import running
from durak.server.telegram import group
from durak.server.telegram.bot.commands import Commands
from durak.server.telegram.bot.failures import FAILURES, Failures
from durak.server.telegram.bot.polling import poll
from durak.server.telegram.bot.sender import Sender
from durak.server.telegram.outbox import words
from durak.server.telegram.state import STATE, State
from durak.server.web.context import CONTEXT, AppContext

logger = logging.getLogger("durak.telegram")

LEASE = "telegram"
LEASE_CHECK_SECONDS = 0.5
TOKEN_CHECK_SECONDS = 60  # for a server that does not poll, and so would not learn that the token was revoked
REQUEST_SECONDS = 20
MEMBER_CHECK_SECONDS = 8  # a newcomer's browser waits for it
NO_MINI_APP = (
    "The Telegram bot's buttons can't open the site yet. In @BotFather, enable its Mini App with this address."
)


async def run(app: web.Application) -> None:
    context, state = app[CONTEXT], app[STATE]
    api = TelegramAPIServer.from_base(context.config.telegram_api)
    # A session reads the list of certificates as it is made.
    async with await asyncio.to_thread(AiohttpSession, api=api, timeout=REQUEST_SECONDS) as session:
        bot, failures = Bot(state.token, session), Failures(state)
        if (me := await _identify(bot, state, failures)) is None:
            return
        state.username, state.is_member = me.username, partial(_is_member, context, bot)
        if not me.has_main_web_app:
            logger.warning(NO_MINI_APP, extra={"address": state.https_url})
        logger.info("The Telegram bot is ready", extra={"bot": me.username})
        while not state.revoked:
            if context.peers.holds_lease(LEASE):
                sender = Sender(context, state, bot, failures)
                jobs = _set_menus(bot, state), poll(context, bot, Commands(app, sender.wake), failures), sender.run()
                async with running(*jobs):
                    await _until_lease_changes(context, state, held=True)
            else:
                async with running(_watch_token(bot, state, failures)):
                    await _until_lease_changes(context, state, held=False)


async def _identify(bot: Bot, state: State, failures: Failures) -> User | None:
    """None if Telegram refuses the token."""
    while not state.revoked:
        try:
            me = await bot.get_me()
        except FAILURES as error:
            await asyncio.sleep(failures.note(error))
        else:
            failures.clear()
            return me
    return None


async def _watch_token(bot: Bot, state: State, failures: Failures) -> None:
    while True:
        await asyncio.sleep(TOKEN_CHECK_SECONDS)
        await _identify(bot, state, failures)


async def _until_lease_changes(context: AppContext, state: State, held: bool) -> None:
    while context.peers.holds_lease(LEASE) == held and not state.revoked:  # noqa: ASYNC110
        await asyncio.sleep(LEASE_CHECK_SECONDS)


async def _set_menus(bot: Bot, state: State) -> None:
    """The commands work without their menu, so a failure is left for the next start."""
    try:
        for language in {tag.partition("-")[0] for tag in locales.languages()}:
            commands = [
                BotCommand(command=name, description=words(locales.best_language([language]), f"menu.{name}"))
                for name in ("durak", "top")
            ]
            await bot.set_my_commands(commands, BotCommandScopeAllGroupChats(), None if language == "en" else language)
        if state.https_url:
            button = MenuButtonWebApp(text="Durak", web_app=WebAppInfo(url=state.https_url))
            await bot.set_chat_menu_button(menu_button=button)
    except FAILURES as error:
        logger.warning("Telegram did not take the bot's menus", extra={"cause": type(error).__name__})


async def _is_member(context: AppContext, bot: Bot, chat: int, user: int) -> bool:
    try:
        try:
            member = await bot.get_chat_member(chat, user, request_timeout=MEMBER_CHECK_SECONDS)
        except TelegramMigrateToChat as moved:
            await context.database.write(group.migrate, chat, moved.migrate_to_chat_id)
            member = await bot.get_chat_member(moved.migrate_to_chat_id, user, request_timeout=MEMBER_CHECK_SECONDS)
    except (TelegramBadRequest, TelegramForbiddenError):
        return False  # the group has never seen this user, or the bot is no longer in it
    except FAILURES:
        raise Refused("telegram_unreachable") from None
    return member.is_member if isinstance(member, ChatMemberRestricted) else member.status not in ("left", "kicked")
