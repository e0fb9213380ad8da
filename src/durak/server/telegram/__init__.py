"""Play from Telegram: the site as a Mini App, tables in groups, and notifications in private chats.

`app` imports this package only if the server has a bot's token. Only `bot/` imports aiogram and calls Telegram. The
rest reads and writes the database, so signing in and playing go on while Telegram is down.
"""

import asyncio
import logging
from functools import partial
from importlib import import_module

from aiohttp import web

from durak.server import notifications
from durak.server.events import PlayerChanged, TableChanged, TournamentAnnounced, TournamentEnded, TournamentStarted
from durak.server.telegram import evenings, outbox, page, routes, seen_updates, tables
from durak.server.telegram.private_chats import PrivateChats
from durak.server.telegram.state import STATE, TOKEN_FORMAT, State
from durak.server.web.context import CONTEXT
from durak.table import Outcome

__all__ = ["setup"]

logger = logging.getLogger("durak.telegram")

NOT_A_TOKEN = "Telegram is off: DURAK_TELEGRAM_TOKEN is not a bot's token. @BotFather gives one like 123456:ABC-DEF."
NO_HTTPS = "Telegram opens only HTTPS sites. Serve this one over HTTPS, and set DURAK_PUBLIC_URL to that address."
NO_AIOGRAM = "The Telegram bot is off, because aiogram is missing. In the clone, run: pip install '.[telegram]'"


def setup(app: web.Application) -> None:
    context, events = app[CONTEXT], app[CONTEXT].events
    if not TOKEN_FORMAT.fullmatch(token := context.config.telegram_token or ""):
        logger.warning(NOT_A_TOKEN)
        return
    public_url = context.config.public_url or ""
    app[STATE] = state = State(token, public_url if public_url.startswith("https:") else None)
    if state.https_url is None:
        logger.warning(NO_HTTPS)
    app.add_routes(routes.routes)
    page.setup(app)
    app[notifications.WAYS].append(PrivateChats(context))
    events.in_commit(TableChanged, tables.note_change)
    events.in_commit(Outcome, tables.note_outcome)
    events.after_commit(PlayerChanged, lambda event: tables.note_new_name(context.database, event.player))
    for kind in TournamentAnnounced, TournamentStarted, TournamentEnded:
        events.in_commit(kind, partial(evenings.tell_group, context.limiter))
    context.cleaners.update(
        telegram_tables=tables.delete_closed,
        telegram_outbox=outbox.delete_old,
        telegram_updates=seen_updates.delete_old,
    )
    context.loops.append(partial(_run_bot, app))


async def _run_bot(app: web.Application) -> None:
    try:
        # Importing aiogram takes seconds, which no table should wait for.
        bot = await asyncio.to_thread(import_module, "durak.server.telegram.bot")
    except ModuleNotFoundError:
        logger.warning(NO_AIOGRAM)
    else:
        await bot.run(app)
