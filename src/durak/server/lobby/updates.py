"""Sends each lobby socket what has changed.

One loop reads the database for all of them, so states never overtake each other, and a busy server reads in batches.
What concerns a player goes out at once. The counts and the open tables go round at a fixed rate, whatever the crowd.
"""

import asyncio
from contextlib import suppress
from typing import cast

from msgspec import UNSET, Raw, json

from durak.protocol.errors import Refused
from durak.protocol.http import RoomSummary
from durak.protocol.lobby import LobbyState, Seeking
from durak.server.lobby import reading, site, topics
from durak.server.lobby.members import LobbyClient, Members
from durak.server.lobby.reading import Fresh, OwnState, Stale
from durak.server.rooms import open_tables, summary_of
from durak.server.web.context import AppContext

PAUSE_SECONDS = 0.05  # between reads
RETRY_SECONDS = 1
SITE_SECONDS = 1  # between looks at the games and the open tables, which announce nothing
CHECK_SECONDS = 3  # between looks at the players' states, since a message can be lost and an offer can run out
BROADCAST_SECONDS, BROADCAST_SOCKETS = 0.1, 100
NOTHING = OwnState()

Answers = list[tuple[LobbyClient, str | None]]  # each with the id of a command, or None for the join


class Updates:
    def __init__(self, context: AppContext) -> None:
        self._context = context
        self.members = Members(context, self._on_news)
        self._stale, self._must_read, self._must_broadcast = Stale(), asyncio.Event(), asyncio.Event()
        self._answers: Answers = []
        self._online = self._playing = 0
        self._seeking: list[Seeking] = []
        self._tables = b"[]"
        self._site_version = self._tables_version = 1
        context.topics.subscribe(topics.SEEKS, lambda _: self._must_read.set())
        self.loops = (
            self._keep_reading,
            self._keep_broadcasting,
            self._keep_watching_the_site,
            self._keep_checking_players,
            self.members.keep_repairing,
        )

    async def welcome(self, client: LobbyClient) -> None:
        await self.members.add(client)
        if len(self.members.everyone) == 1:  # nobody was here to keep it fresh for
            await self._read_site()
        self._stale.online = True
        self.answer(client, None)

    def answer(self, client: LobbyClient, command: str | None) -> None:
        """Acknowledges a command with a state that is read after this call."""
        self._answers.append((client, command))
        self._on_news(client.player, topics.STATE)

    def follow(self, client: LobbyClient, people: bool, room: str | None) -> None:
        if client.leave_chat:
            client.leave_chat()
        client.follows_people, client.chat_room = people, room
        client.people = client.chat = None
        client.leave_chat = None
        if room:
            client.leave_chat = self._context.topics.subscribe(topics.of_chat(room), lambda _: self._on_chat(client))
        self._on_news(client.player, topics.PEOPLE)

    def player_changed(self, player: str) -> None:
        """For a new name, a ban or a deletion."""
        for client in self.members.everyone:
            if client.has_heard_of(player):
                self._on_news(client.player, topics.BOTH)

    async def _keep_reading(self) -> None:
        while await self._must_read.wait():
            self._must_read.clear()
            stale, self._stale = self._stale, Stale()
            answers, self._answers = self._answers, []
            if self.members.everyone:
                self._deliver(await self._read(stale), answers)
            await asyncio.sleep(PAUSE_SECONDS)

    async def _keep_broadcasting(self) -> None:
        while await self._must_broadcast.wait():
            self._must_broadcast.clear()
            clients = list(self.members.everyone)
            for start in range(0, len(clients), BROADCAST_SOCKETS):
                for client in clients[start : start + BROADCAST_SOCKETS]:
                    if client.own and client.site_version != self._site_version:
                        self._send_state(client, client.own)
                await asyncio.sleep(BROADCAST_SECONDS)

    async def _keep_watching_the_site(self) -> None:
        while True:
            await asyncio.sleep(SITE_SECONDS)
            if self.members.everyone:
                with suppress(Refused):
                    await self._read_site()
                self._stale.online = True
                self._must_read.set()

    async def _keep_checking_players(self) -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            if self.members.by_player:
                with suppress(Refused):
                    concerned = await self._context.database.read(reading.concerned)
                    for client in self.members.everyone:
                        if client.player in concerned or client.own != NOTHING:
                            self._on_news(client.player, topics.STATE)

    def _on_news(self, player: str, news: str) -> None:
        self._must_read.set()
        if player and news != topics.PEOPLE:
            self._stale.own.add(player)
        if news != topics.STATE:
            for client in self.members.by_player.get(player, ()):
                if client.follows_people:
                    self._stale.people.add(player)
                self._on_chat(client)  # a block or a new name changes it too

    def _on_chat(self, client: LobbyClient) -> None:
        if client.chat_room:
            self._stale.chats.add((client.player, client.chat_room))
            self._must_read.set()

    async def _read(self, stale: Stale) -> Fresh:
        while True:
            with suppress(Refused):
                return await self._context.database.read(reading.read, stale, self._context.clock.now())
            await asyncio.sleep(RETRY_SECONDS)

    async def _read_site(self) -> None:
        now = self._context.clock.now()
        playing, rows = await self._context.database.read(
            lambda connection: (site.count_playing(connection, now), open_tables(connection, now))
        )
        tables = json.encode(list(map(summary_of, rows)))
        if (playing, tables) != (self._playing, self._tables):
            self._tables_version += tables != self._tables
            self._playing, self._tables = playing, tables
            self._site_changed()

    def _site_changed(self) -> None:
        self._site_version += 1
        self._must_broadcast.set()

    def _deliver(self, fresh: Fresh, answers: Answers) -> None:
        counts = self._online if fresh.online is None else fresh.online, fresh.seeking
        if counts != (self._online, self._seeking):
            self._online, self._seeking = counts
            self._site_changed()
        sockets = self.members.by_player
        for player, people in fresh.people.items():
            for client in sockets.get(player, ()):
                if client.follows_people and client.people != people:
                    client.people = people
                    client.send(people)
        for (player, room), chat in fresh.chats.items():
            for client in sockets.get(player, ()):
                if client.chat_room == room and client.chat != chat:
                    client.chat = chat
                    client.send(chat)
        for client, command in answers:
            self._send_state(client, fresh.own.get(client.player, NOTHING), command)
        for player, own in fresh.own.items():
            for client in sockets.get(player, ()):
                if client.own not in (None, own):  # None until its join is answered
                    self._send_state(client, own)

    def _send_state(self, client: LobbyClient, own: OwnState, ack: str | None = None) -> None:
        has_tables = client.tables_version == self._tables_version
        client.own, client.site_version, client.tables_version = own, self._site_version, self._tables_version
        state = LobbyState(
            online=self._online,
            playing=min(self._playing, self._online),
            seeking=self._seeking,
            seek=own.seek,
            room=own.room,
            challenges=own.challenges,
            invitations=own.invitations,
            sent=own.sent,
            ack=ack,
            tables=UNSET if has_tables else cast(list[RoomSummary], Raw(self._tables)),
        )
        client.send(state)
