"""Keeps a bot account online: it answers challenges, and goes to the tables that it is given."""

import asyncio
import math
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import quote

from durak.arena.entrants import Entrant
from durak.client.connections import PASSING, Server, Socket
from durak.client.cutting import Cutter
from durak.client.sitting import Sitting
from durak.client.table import new_id
from durak.client.thinking import Thinker
from durak.game import Rules
from durak.game.cards import quoted
from durak.game.rules import as_rules, house_rules, whole_number
from durak.protocol import lobby, tournaments
from durak.protocol.bots import LADDER_PRESET, BotDescription, BotRules
from durak.protocol.errors import Error, Refused

USUAL_GAMES, MOST_GAMES = 4, 20
MOST_WAITING = 20  # tables that wait for a rematch. With the games, they stay within a player's 50 sockets
LADDER_SECONDS = 5


def describe(author: str, about: str, rules: Sequence[Rules | str], ladder: bool) -> BotDescription:
    listed = list(dict.fromkeys(map(as_rules, [rules] if isinstance(rules, Rules | str) else rules)))
    if ladder and listed and as_rules(LADDER_PRESET) not in listed:
        raise ValueError(f"The ladder is played under {LADDER_PRESET}, so list that among the rules")
    return BotDescription(author, about, [BotRules(each.name, house_rules(each)) for each in listed], ladder)


class Online:
    def __init__(
        self,
        server: Server,
        cutter: Cutter,
        entrant: Entrant,
        games: int,
        timeout: float,
        report: Callable[[str], object],
    ) -> None:
        if not 1 <= (whole_number(games) or 0) <= MOST_GAMES:
            raise ValueError(f"A bot plays 1 to {MOST_GAMES} games at a time, not {quoted(games)}")
        self._server, self._entrant, self._games, self._report = server, entrant, games, report
        self._new_sitting = partial(Sitting, server, cutter, partial(Thinker, entrant, timeout), self._has_room, report)
        self._sittings: dict[str, Sitting] = {}  # by room
        self._rules: list[Rules] = []
        self._tasks = asyncio.TaskGroup()
        self._greeting = ""

    async def run(self, description: BotDescription, name: str | None, tournament: str | None) -> None:
        request = self._server.request
        self._rules = [Rules.preset(each.preset, **each.options) for each in description.rules]
        account = await request("PUT", "/api/me/bot", description)
        if name and name != account["name"]:
            try:
                account = await request("PATCH", "/api/me", {"name": name})
            except Refused as refusal:
                self._report(f"The bot keeps its name. {refusal}")
        page = await request("GET", f"/api/bots/{account['id']}/invite")
        self._greeting = f"{account['name']} is online. Challenge it at {page['url']}"
        await asyncio.to_thread(self._entrant.warm_up)
        entered = await self._enter(tournament) if tournament else None
        try:
            async with self._tasks:
                self._stay_connected("/api/lobby/socket", lobby.LobbyServerMessage, self._answer_offers)
                if entered:
                    path = f"/api/tournaments/{entered}/socket"
                    self._stay_connected(path, tournaments.TournamentServerMessage, self._follow_calls)
                if description.ladder:
                    self._tasks.create_task(self._ask_for_ladder_games())
        except* (Refused, ValueError) as errors:
            raise errors.exceptions[0] from None

    def _stay_connected(self, path: str, messages: Any, use: Callable[[Socket], Coroutine[Any, Any, None]]) -> None:
        self._tasks.create_task(self._server.connected(path, messages, use, math.inf))

    async def _enter(self, tournament: str) -> str | None:
        """Returns its code."""
        path = f"/api/tournaments/{quote(tournament, safe='')}"
        found = await self._server.request("GET", path)
        if found["status"] == "finished":  # so that the same command still works the next day
            self._report(f"The tournament {found['code']} is over.")
            return None
        if not self._plays(found["settings"]["preset"], found["settings"]["options"]):
            raise ValueError(f"The tournament {found['code']} is played under rules that the bot does not list")
        await self._server.request("POST", f"{path}/join")
        self._report(f"Entered the tournament {found['name'] or found['code']}.")
        return str(found["code"])

    async def _answer_offers(self, socket: Socket) -> None:
        await socket.send(lobby.LobbyJoin(self._server.token))
        state = await socket.receive()
        await self._return_to_tables()
        self._report(self._greeting)
        self._greeting = "Online again."
        answered: set[str] = set()
        while True:
            if state.room:
                self._sit(state.room)
            offers = [*state.challenges, *state.invitations]
            answered &= {offer.id for offer in offers}
            command = None
            if offer := next((each for each in offers if each.id not in answered), None):
                answered.add(offer.id)
                if (command := self._answer(offer)) is None:
                    continue
                await socket.send(command)
            state = await _next_state(socket, state, command)

    def _answer(self, offer: lobby.Offer) -> lobby.Accept | lobby.Decline | None:
        if not (self._has_room() and self._plays(offer.preset, offer.options)):
            return lobby.Decline(new_id(), offer.id)
        if offer.room:
            self._sit(offer.room)  # which is how an invitation is accepted
            return None
        return lobby.Accept(new_id(), offer.id)

    async def _return_to_tables(self) -> None:
        """Those of an earlier run, and one whose code was lost with the connection."""
        try:
            tables = (await self._server.request("GET", "/api/me/rooms"))["rooms"]
        except Refused as refusal:
            raise ConnectionError(refusal.message) if refusal.code in PASSING else refusal from None
        for table in tables:
            self._sit(table["code"], is_over=table["status"] == "finished")

    async def _follow_calls(self, socket: Socket) -> None:
        """It goes on after the end, since the organiser may add a round."""
        await socket.send(tournaments.Follow(self._server.token, calls=True))
        while True:
            if isinstance(call := await socket.receive(), tournaments.TableCall) and call.room:
                self._sit(call.room)

    async def _ask_for_ladder_games(self) -> None:
        while True:
            with suppress(Refused, ConnectionError):  # the lobby's socket tells of whatever lasts
                if room := (await self._server.request("POST", "/api/me/bot/ladder"))["room"]:
                    self._sit(room)
            await asyncio.sleep(LADDER_SECONDS)

    def _sit(self, code: str, is_over: bool = False) -> None:
        if code not in self._sittings:
            waiting = [sitting for sitting in self._sittings.values() if not sitting.is_playing]
            for sitting in waiting[:-MOST_WAITING]:
                sitting.stop_waiting()
            self._sittings[code] = self._new_sitting()
            self._tasks.create_task(self._stay_at(code, is_over))

    async def _stay_at(self, code: str, is_over: bool) -> None:
        try:
            await self._sittings[code].run(code, is_over)
        except (Refused, ValueError) as error:
            if not (isinstance(error, Refused) and error.code == "room_expired"):
                self._report(f"Left the table {code}. {error}")
        finally:
            del self._sittings[code]

    def _has_room(self) -> bool:
        return sum(sitting.is_playing for sitting in self._sittings.values()) < self._games

    def _plays(self, preset: str, options: dict[str, Any]) -> bool:
        try:
            rules = Rules.preset(preset, **options)
        except ValueError as error:
            self._report(f"Turned down a game with a rule that this pydurak does not know. Upgrade it. {error}")
            return False
        return rules in self._rules if self._rules else not rules.cheating


async def _next_state(
    socket: Socket, state: lobby.LobbyState, command: lobby.Accept | lobby.Decline | None
) -> lobby.LobbyState:
    """After a command, the one that answers it. The lobby names only the latest table, so none may overtake it."""
    while True:
        message = await socket.receive()
        if isinstance(message, lobby.LobbyState):
            state = message
            if command is None or state.ack == command.id:
                return state
        elif isinstance(message, Error):
            return state
