"""The bot's private chats, as a way to deliver the site's notifications."""

from sqlalchemy import Connection

from durak.protocol.notifications import NoticeText
from durak.server.telegram import accounts, outbox
from durak.server.telegram.outbox import Place, Post, words
from durak.server.web.context import AppContext


class PrivateChats:
    def __init__(self, context: AppContext) -> None:
        self._context = context

    async def deliver(self, player: str, text: NoticeText, seconds: int) -> bool:
        return await self._context.database.write(_queue, player, text, self._context.clock.now() + seconds)


def set_notify(connection: Connection, player: str, on: bool, now: float) -> None:
    """The bot confirms it. If Telegram won't let it write, that turns it off again."""
    if (account := accounts.of_player(connection, player)) is None:
        return
    accounts.set_notify(connection, player, on)
    if on and not account.notify:
        confirmation = Post(words(account.language, "notifying"))
        outbox.queue(connection, Place(account.telegram_id), confirmation, now + outbox.REPLY_SECONDS, player)


def _queue(connection: Connection, player: str, text: NoticeText, send_by: float) -> bool:
    if (account := accounts.of_player(connection, player)) is None or not account.notify:
        return False
    post = Post(f"{text.title}\n{text.body}", words(account.language, "open"), text.path)
    outbox.queue(connection, Place(account.telegram_id), post, send_by, player)
    return True
