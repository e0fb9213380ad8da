"""A player on a server."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Self

from durak.arena.entrants import DEFAULT_TIMEOUT, Entry, read_entries
from durak.bots import Bot
from durak.client.connections import Server, Socket
from durak.client.cutting import Cut, Cutter
from durak.client.online import USUAL_GAMES, Online, describe
from durak.client.table import NO_NEXT_GAME, Table, command_for, new_id, path_of, view_to_decide
from durak.game import Result, Rules
from durak.protocol import commands
from durak.protocol.errors import Refused
from durak.protocol.state import ServerMessage, State


class Client:
    """One player on one server, for use with `async with`. It cuts the deck by itself at every table.

    It signs up as a guest, or with `bot` as a bot account, unless it is given the `token` of an earlier client. A
    members-only site asks for an `invitation`.

    A refusal raises `Refused`. A lost connection is made again for up to `patience` seconds, and then raises
    `ConnectionError`. A table with a rule that this pydurak does not know raises ValueError.
    """

    def __init__(
        self,
        url: str,
        *,
        name: str | None = None,
        token: str | None = None,
        patience: float = 60,
        bot: bool = False,
        invitation: str | None = None,
    ) -> None:
        self.token = token
        """Keep it secret, and pass it next time to be the same player."""
        self._url, self._name, self._patience, self._bot, self._invitation = url, name, patience, bot, invitation
        self._cutter = Cutter()
        self._reported: set[str] = set()  # the games whose result `play` has returned

    async def __aenter__(self) -> Self:
        self._server = server = Server(self._url, self.token or "")
        if not self.token:
            path, body = "/api/bots" if self._bot else "/api/players", {"name": self._name}
            try:
                session = await server.request("POST", path, body | {"invitation": self._invitation})
            except BaseException:
                await server.close()
                raise
            self.token = server.token = session["token"]
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._server.close()

    @property
    def cuts(self) -> Mapping[str, Cut]:
        """The latest 1,000 cuts that this client has opened, by the id of their game."""
        return self._cutter.opened

    async def create_room(self, preset: str = "classic", seats: int = 2, private: bool = True, **fields: Any) -> str:
        """Opens a room as its host, and returns its code. `fields` are the other ones of `POST /api/rooms`."""
        order = {"preset": preset, "seats": seats, "private": private, "sealed": self._cutter.seal(), **fields}
        return str((await self._server.request("POST", "/api/rooms", order))["code"])

    async def play(self, code: str, bot: Bot) -> Result:
        """Takes a seat, lets the bot play one game in a thread, and returns its result. Call it again for the rematch.

        `code` may be an invite link. As the host, the client deals as soon as every seat is filled.
        """
        return await self._server.connected(path_of(code), ServerMessage, partial(self._play, bot), self._patience)

    async def stay_online(
        self,
        bot: Entry,
        *,
        rules: Sequence[Rules | str] = (),
        games: int = USUAL_GAMES,
        timeout: float = DEFAULT_TIMEOUT,  # noqa: ASYNC109 (it is for each decision)
        author: str = "",
        about: str = "",
        ladder: bool = False,
        tournament: str | None = None,
        report: Callable[[str], object] = print,
    ) -> None:
        """Keeps a bot account online until it is cancelled, as `durak bot` does, however long the server is away.

        `bot` is anything that the arena takes. A class gets a new instance for each game, and an object is called from
        one thread for each of its games. It accepts challenges and rematches under the `rules`, or else under any
        without cheating, for up to `games` at a time. It plays for the `ladder` and the `tournament` even beyond that.

        A bot that raises, answers illegally or takes over `timeout` seconds loses that game. `report` gets a line for
        each game, and the text of each failure. A ban raises `Refused`.
        """
        description = describe(author, about, rules, ladder)
        online = Online(self._server, self._cutter, read_entries([bot], timeout)[0], games, timeout, report)
        await online.run(description, self._name, tournament)

    async def _play(self, bot: Bot, socket: Socket) -> Result:
        table = Table(socket, self._cutter)
        await table.join(self._server.token)
        while True:
            state = await table.next_state(self._reported)
            if state.room.called_off:
                raise Refused("room_expired", "This table was called off, since somebody did not come.")
            if state.room.seat is None:
                raise Refused("room_full" if state.room.status == "waiting" else "not_waiting")
            if (game := state.game) and (result := game.result) and game.id not in self._reported:
                self._reported.add(game.id)
                return Result(tuple(result.losers), tuple(result.out), tuple(result.places), result.epaulettes)
            if state.room.host is None and table.refusal and table.refusal.code in NO_NEXT_GAME:
                raise Refused(table.refusal.code, "There is no rematch at this table.")
            if view := view_to_decide(state, getattr(bot, "catches", False)):
                command: commands.Command | None = command_for(await asyncio.to_thread(bot.choose, view), view, state)
            else:
                command = _towards_a_deal(state)
            if command:
                await table.send(command)


def _towards_a_deal(state: State) -> commands.Command | None:
    room = state.room
    if room.shuffle or room.status == "playing" or None in room.seats or room.seat is None:
        return None
    if room.seat == room.host:
        return commands.Rematch(new_id()) if state.game else commands.Start(new_id())
    own = room.seats[room.seat]
    return commands.Ready(new_id()) if state.game and own and not own.ready else None
