"""Sends each lobby socket what has changed.

One loop reads the database for all of them, so states never overtake each other, and a busy server reads in batches.
What concerns a player goes out at once. The overview of the site goes round at a fixed rate, whatever the crowd.
"""

import asyncio
from contextlib import suppress
from dataclasses import replace

from durak.protocol.errors import Refused
from durak.protocol.lobby import LobbyFollow
from durak.server.lobby import reading, topics
from durak.server.lobby.client import LobbyClient
from durak.server.lobby.members import Members
from durak.server.lobby.overview import Overview
from durak.server.lobby.reading import Fresh, OwnState, Stale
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
        self._overview, self._members_only = Overview(), False
        context.topics.subscribe(topics.SEEKS, lambda _: self._must_read.set())
        context.topics.subscribe(topics.PRESENCE, self._on_sighting)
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

    def follow(self, client: LobbyClient, follows: LobbyFollow) -> None:
        if client.leave_chat:
            client.leave_chat()
        client.follow(follows)
        client.leave_chat = None
        if follows.chat:
            topic = topics.of_chat(follows.chat)
            client.leave_chat = self._context.topics.subscribe(topic, lambda _: self._on_chat(client))
        self._on_news(client.player, topics.EVERYTHING)

    def player_changed(self, player: str) -> None:
        """For a new name, a ban or a deletion."""
        self._on_sighting(player)
        for client in self.members.everyone:
            if client.chat and any(line.player == player for line in client.chat.lines):
                self._on_chat(client)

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
                    if client.own:
                        client.show_state(client.own, self._overview, self._context.clock.now())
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
                        if client.player in concerned or (client.own and client.own.is_pending):
                            self._on_news(client.player, topics.STATE)

    def _on_news(self, player: str, news: str) -> None:
        self._must_read.set()
        if player:
            self._stale.own.add(player)
        if news == topics.EVERYTHING:
            for client in self.members.by_player.get(player, ()):
                if client.follows.people:
                    self._stale.people.add(player)
                self._on_chat(client)  # a block changes it too

    def _on_sighting(self, player: str) -> None:
        if player:
            self._stale.sighted.add(player)
            self._must_read.set()

    def _on_chat(self, client: LobbyClient) -> None:
        if client.follows.chat:
            self._stale.chats.add((client.player, client.follows.chat))
            self._must_read.set()

    async def _read(self, stale: Stale) -> Fresh:
        context = self._context
        while True:
            with suppress(Refused):
                return await context.database.read(reading.read, stale, self._members_only, context.clock.now())
            await asyncio.sleep(RETRY_SECONDS)

    async def _read_site(self) -> None:
        context = self._context
        site = await context.database.read(reading.read_site, context.peers.server, context.clock.now())
        self._show(replace(self._overview, playing=site.playing, tables=site.tables))
        lists_change, self._members_only = site.members_only != self._members_only, site.members_only
        for client in self.members.everyone:
            if lists_change:
                self._on_news(client.player, topics.EVERYTHING)
            elif client.own and client.own.busy != site.busy.get(client.player):
                self._on_news(client.player, topics.STATE)

    def _show(self, overview: Overview) -> None:
        if overview != self._overview:
            self._overview = overview
            self._must_broadcast.set()

    def _deliver(self, fresh: Fresh, answers: Answers) -> None:
        self._show(replace(self._overview, online=fresh.online or self._overview.online, seeks=fresh.seeks))
        sockets, now = self.members.by_player, self._context.clock.now()
        for player, people in fresh.people.items():
            for client in sockets.get(player, ()):
                client.show_people(people)
        if fresh.sighted:
            for client in self.members.everyone:
                client.show_sightings(fresh.sighted, self._members_only)
        for (player, _), chat in fresh.chats.items():
            for client in sockets.get(player, ()):
                client.show_chat(chat)
        own_sockets = [client for player in fresh.own for client in sockets.get(player, ())]
        for client in own_sockets:
            client.blocks = fresh.blocks[client.player]
        for client, command in answers:
            client.show_state(fresh.own.get(client.player, NOTHING), self._overview, now, command)
        for client in own_sockets:
            if client.own:
                client.show_state(fresh.own[client.player], self._overview, now)
