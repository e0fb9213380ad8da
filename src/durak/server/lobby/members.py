"""The lobby's sockets on this server, and the rows that say that their players are online."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress

from durak.protocol.errors import Refused
from durak.server.lobby import presence, topics
from durak.server.lobby.client import LobbyClient
from durak.server.web.context import AppContext

REPAIR_SECONDS = 5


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
        before = self._in_view(player)
        self.by_player.setdefault(player, set()).add(client)
        if player not in self._unsubscribe:
            topic = topics.of_player(player)
            self._unsubscribe[player] = self._context.topics.subscribe(topic, lambda news: self._on_news(player, news))
        await self._store_change(player, before)

    async def set_in_view(self, client: LobbyClient, on: bool) -> None:
        before, client.in_view = self._in_view(client.player), on
        await self._store_change(client.player, before)

    async def remove(self, client: LobbyClient) -> None:
        self.everyone.discard(client)
        if client.leave_chat:
            client.leave_chat()
        if not (player := client.player):
            return
        before = self._in_view(player)
        self.by_player[player].remove(client)
        if not self.by_player[player]:
            del self.by_player[player]
            self._unsubscribe.pop(player)()
        with suppress(Refused):  # `keep_repairing` will try again
            await self._store_change(player, before)

    async def keep_repairing(self) -> None:
        """A write can fail, and the others delete the rows of a server that was frozen."""
        while True:
            await asyncio.sleep(REPAIR_SECONDS)
            with suppress(Refused):
                before = {player: self._in_view(player) for player in self.by_player}
                stored = await self._context.database.read(presence.on_server, self._context.peers.server)
                differ = {player for player, _ in before.items() ^ stored.items()}
                # Whoever changed during the read has a write of their own on its way.
                if wrong := [player for player in differ if before.get(player) == self._in_view(player)]:
                    await self._store(wrong)
                    self._tell_everyone(wrong)

    def _in_view(self, player: str) -> bool | None:
        """None for a player who is not here."""
        clients = self.by_player.get(player)
        return any(client.in_view for client in clients) if clients else None

    async def _store_change(self, player: str, before: bool | None) -> None:
        if (after := self._in_view(player)) != before:
            await self._store([player])
            if None in (before, after):
                self._tell_everyone([player])

    async def _store(self, players: Collection[str]) -> None:
        here = {player: in_view for player in players if (in_view := self._in_view(player)) is not None}
        gone = [player for player in players if player not in here]
        challenged = await self._context.database.write(presence.store, self._context.peers.server, here, gone)
        topics.tell(self._context, challenged)

    def _tell_everyone(self, players: Collection[str]) -> None:
        for player in players:
            self._context.topics.publish(topics.PRESENCE, player)
