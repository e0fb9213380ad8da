"""What the bot does with an update. Its answers go through the outbox, so no update waits for another's answer."""

from collections.abc import Callable

from aiogram.types import ChatMemberRestricted, ChatMemberUpdated, Message, Update
from aiohttp import web

from durak.game import USUAL_PLAYERS
from durak.locales import catalogue
from durak.protocol.commands import MAX_SEATS
from durak.protocol.errors import Refused
from durak.protocol.http import NewRoom
from durak.server import site
from durak.server.rooms import ROOMS
from durak.server.telegram import accounts, group, newcomers, outbox, tables
from durak.server.telegram.launch import User
from durak.server.telegram.outbox import Place, Post, words
from durak.server.telegram.state import STATE
from durak.server.web import limits
from durak.server.web.context import CONTEXT

# Commands beyond these are ignored, since a group takes only 20 messages a minute.
COMMANDS_OF_A_USER = limits.Rate(5, 60)
COMMANDS_OF_A_CHAT = limits.Rate(12, 60)
STALE_SECONDS = 10 * 60  # Telegram keeps commands while no server runs, and nobody wants yesterday's table
GROUP_COMMANDS = ("durak", "top", "tie", "start", "help")


def is_talk(update: Update) -> bool:
    """Whether it is an ordinary message. Telegram sends those to a bot that is a group's administrator."""
    if (message := update.message) is None:
        return False
    is_command = (message.text or "").startswith("/") and not message.forward_origin
    return not (
        is_command or message.migrate_to_chat_id or message.migrate_from_chat_id or message.write_access_allowed
    )


class Commands:
    def __init__(self, app: web.Application, wake_sender: Callable[[], None]) -> None:
        self._app, self._context, self._database = app, app[CONTEXT], app[CONTEXT].database
        self._wake_sender = wake_sender

    async def handle(self, update: Update) -> None:
        """For an update that is not `is_talk`."""
        if update.my_chat_member:
            await self._note_membership(update.my_chat_member)
        elif message := update.message:
            if message.migrate_to_chat_id:
                await self._database.write(group.migrate, message.chat.id, message.migrate_to_chat_id)
            elif message.migrate_from_chat_id:
                await self._database.write(group.migrate, message.migrate_from_chat_id, message.chat.id)
            elif message.write_access_allowed:
                await self._database.write(accounts.set_notify_of_user, message.chat.id, True)
            else:
                await self._obey(message)
        self._wake_sender()

    async def _note_membership(self, change: ChatMemberUpdated) -> None:
        bot = change.new_chat_member
        if bot.status in ("left", "kicked") or (isinstance(bot, ChatMemberRestricted) and not bot.is_member):
            if change.chat.type == "private":
                await self._database.write(accounts.set_notify_of_user, change.chat.id, False)
            else:
                await self._database.write(group.note_removal, change.chat.id)

    async def _obey(self, message: Message) -> None:
        first, *arguments = (message.text or "").split()
        name, _, addressee = first[1:].lower().partition("@")
        private, sender, now = message.chat.type == "private", message.from_user, self._context.clock.now()
        if sender is None or addressee not in ("", (self._app[STATE].username or "").lower()):
            return
        if private and name in ("start", "stop"):
            await self._database.write(accounts.set_notify_of_user, sender.id, name == "start")
        if not (private or name in GROUP_COMMANDS) or now - message.date.timestamp() > STALE_SECONDS:
            return
        self._context.limiter.spend(COMMANDS_OF_A_USER, str(sender.id))
        self._context.limiter.spend(COMMANDS_OF_A_CHAT, str(message.chat.id))
        user = User(sender.id, sender.first_name, sender.last_name, sender.language_code)
        place = Place(message.chat.id, message.message_thread_id if message.is_topic_message else None)
        language = newcomers.language_of(user)
        try:
            if private:
                text = words(language, "stopped" if name == "stop" else "welcome")
                reply: Post | None = Post(text, words(language, "play"))
            else:
                reply = await self._in_group(message, user, place, name, arguments)
        except Refused as refusal:
            if refusal.code == "banned":
                return  # a ban is not the group's business
            reply = Post(catalogue(language).get(f"errors.{refusal.code}", refusal.message))
        if reply:
            await self._database.write(outbox.queue, place, reply, now + outbox.REPLY_SECONDS)

    async def _in_group(
        self, message: Message, user: User, place: Place, name: str, arguments: list[str]
    ) -> Post | None:
        language = newcomers.language_of(user)
        ties = name == "tie" or (name == "start" and arguments == ["tie"])  # as a link that adds the bot sends it
        if name == "top":
            return await self._database.read(tables.tally, place.chat, language)
        if name != "durak" and not ties:
            return Post(words(language, "help"))
        if message.sender_chat:
            return Post(words(language, "anonymous"))
        if ties:
            return await self._tie(user, place, message.chat.title or "")
        return await self._open_table(user, place, arguments)

    async def _tie(self, user: User, place: Place, title: str) -> Post:
        account, language = await self._database.read(accounts.of_user, user.id), newcomers.language_of(user)
        if account is None or account.role != "owner":
            return Post(words(language, "tie.refused"))
        await self._database.write(group.tie, place, title, account, self._context.clock.now())
        return Post(f"{words(language, 'tie.done')}\n{words(language, 'help')}", words(language, "play"))

    async def _open_table(self, user: User, place: Place, arguments: list[str]) -> Post | None:
        """Returns what to say if there is no table. A table's own message is written from the room."""
        language, rules = newcomers.language_of(user), await self._database.read(site.settings)
        seats = USUAL_PLAYERS[rules.preset]
        if arguments and arguments[0].isdecimal():  # any other words are talk, as in "/durak anyone?"
            seats = int(arguments[0][:9])
        if not 2 <= seats <= MAX_SEATS:
            return Post(words(language, "seats", most=MAX_SEATS))
        host = await newcomers.account_of(self._app, user, f"chat {place.chat}", seen_in=place.chat)
        order = NewRoom(preset=rules.preset, seats=seats, private=True, options=rules.options)
        room = await self._app[ROOMS].create(host.player, order)
        await self._database.write(tables.add, room, place, language)
        return None
