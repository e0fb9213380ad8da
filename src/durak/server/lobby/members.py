"""The lobby's sockets on this server, and the rows that say that their players are online."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress

from sqlalchemy import Connection as Transaction

from durak.protocol.errors import Refused
from durak.protocol.lobby import Chat, People
from durak.server.lobby import people, presence, topics
from durak.server.lobby.reading import OwnState
from durak.server.web.connection import Connection
from durak.server.web.context import AppContext

REPAIR_SECONDS = 5


class LobbyClient(Connection):
    player = ""  # for a socket that only listens
    follows_people = False
    chat_room: str | None = None
    leave_chat: Callable[[], None] | None = None
    # What it was last sent. A socket hears of a change only if it may see it, so its timing gives nothing away.
    own: OwnState | None = None
    site_version = tables_version = 0
    people: People | None = None
    chat: Chat | None = None

    def has_heard_of(self, player: str) -> bool:
        known = [person.id for person in self.people.people] if self.people else []
        known += [line.player for line in self.chat.lines] if self.chat else []
        return player in known


class Members:
    def __init__(self, context: AppContext, on_news: Callable[[str, str], None]) -> None:
        """`on_news` gets a player who is here, and a message from their topic."""
        self._context, self._on_news = context, on_news
        self._unsubscribe: dict[str, Callable[[], None]] = {}
        self.everyone: set[LobbyClient] = set()
        self.by_player: dict[str, set[LobbyClient]] = {}

    async def add(self, client: LobbyClient) -> None:
        self.everyone.add(client)
        if not (player := client.player):
            return
        self.by_player.setdefault(player, set()).add(client)
        if player not in self._unsubscribe:
            topic = topics.of_player(player)
            self._unsubscribe[player] = self._context.topics.subscribe(topic, lambda news: self._on_news(player, news))
            await self._store([player])

    async def remove(self, client: LobbyClient) -> None:
        self.everyone.discard(client)
        if client.leave_chat:
            client.leave_chat()
        if not (player := client.player):
            return
        self.by_player[player].remove(client)
        if not self.by_player[player]:
            del self.by_player[player]
            self._unsubscribe.pop(player)()
            with suppress(Refused):  # `keep_repairing` will try again
                await self._store([player])

    async def keep_repairing(self) -> None:
        """A write can fail, and the others delete the rows of a server that was frozen."""
        while True:
            await asyncio.sleep(REPAIR_SECONDS)
            with suppress(Refused):
                before = set(self.by_player)
                stored = await self._context.database.read(presence.on_server, self._context.peers.server)
                # Whoever came or went during the read has a write of their own on its way.
                if wrong := (stored ^ before) - (before ^ self.by_player.keys()):
                    await self._store(wrong)

    async def _store(self, players: Collection[str]) -> None:
        context = self._context
        arrived = [player for player in players if player in self.by_player]
        gone = [player for player in players if player not in self.by_player]

        def change(transaction: Transaction) -> tuple[list[str], list[str]]:
            challenged = presence.store(transaction, context.peers.server, arrived, gone)
            return challenged, people.online_acquaintances(transaction, players, context.clock.now())

        challenged, acquaintances = await context.database.write(change)
        topics.tell(context, challenged)
        topics.tell(context, acquaintances, topics.PEOPLE)
