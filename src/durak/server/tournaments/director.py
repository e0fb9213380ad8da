"""Keeps tournaments moving. It remembers nothing that matters, so any server can take over from one that dies."""

import asyncio
import logging
import time
from typing import Any

from aiohttp import web
from sqlalchemy import Connection, Row

from durak.protocol.errors import Refused
from durak.protocol.tournaments import CHECK_IN_SECONDS, TOO_FEW_WAIT_SECONDS
from durak.server.players import Player
from durak.server.rooms import RoomRegistry
from durak.server.tournaments import entries, lists, opening, organisers, rounds, store, times
from durak.server.web.context import AppContext
from durak.table import CalledOff, Outcome

logger = logging.getLogger("durak.tournaments")

POLL_SECONDS = 1.0
ASLEEP_SECONDS = 30  # so long a gap between two polls means that the machine slept
# A round that was due while the server was away waits this long for those who are missing.
ARRIVAL_SECONDS = 3 * 60
# One that is due just after the server has come back, or another has gone, waits for pages to connect again.
RECONNECT_SECONDS = 15


def topic_of(code: str) -> str:
    return f"tournament:{code}"


def announce(context: AppContext, code: str) -> None:
    """For after a commit that has changed a tournament: its open pages follow, on every server."""
    context.topics.publish(topic_of(code))


class Director:
    def __init__(self, context: AppContext, rooms: RoomRegistry) -> None:
        self._context, self._rooms = context, rooms
        self._database, self._events, self._now = context.database, context.events, context.clock.now
        self._loop = asyncio.get_running_loop()
        self._with_results: set[str] = set()
        self._has_results = asyncio.Event()
        self._up_since = self._sockets_lost_at = self._now()
        context.peers.on_lost.append(self._note_lost_servers)

    async def start_now(self, code: str, by: Player, number: int | None) -> None:
        """The first round, or the next without its break. Nothing happens if the round of that number has begun."""

        def authorise(connection: Connection) -> None:
            organisers.authorise(connection, store.find(connection, code), by, "start", self._now())

        await self._database.write(authorise)
        await self._close_round(code)
        while True:
            seen = await self._lineup(code)
            row = seen.stored.row
            if number is not None and number <= row.round:
                return
            if row.phase in ("round", "finished"):
                raise Refused("round_in_progress" if row.phase == "round" else "tournament_over")
            if len(seen.ready) < seen.fewest <= len(seen.entered):
                raise Refused("too_few_present")
            if row.phase == "waiting" and len(seen.entered) < seen.fewest:
                raise Refused("too_few_entrants")
            if await self._open_or_finish(seen):
                return

    async def remove(self, code: str, by: Player, player: str) -> None:
        await self._unseat(code, player, await self._database.write(entries.remove, code, by, player, self._now()))

    async def drop_player(self, player: str) -> None:
        for code in await self._database.read(lists.unfinished_codes, player):
            # Their other seats have been given up already, but a round may have opened since.
            room = await self._database.write(rounds.drop_player, self._events, code, player, self._now())
            await self._unseat(code, player, room)

    def game_finished(self, connection: Connection, outcome: Outcome) -> None:
        if outcome.tournament:
            rounds.record_game(connection, outcome)
            self._loop.call_soon_threadsafe(self._note_result, outcome.tournament)

    def table_called_off(self, connection: Connection, table: CalledOff) -> None:
        if table.tournament:
            rounds.record_forfeit(connection, table)
            self._loop.call_soon_threadsafe(self._note_result, table.tournament)

    async def follow_results(self) -> None:
        """A result is noted before its commit ends. What is written here is queued behind that commit, and sees it."""
        while await self._has_results.wait():
            self._has_results.clear()
            codes, self._with_results = self._with_results, set()
            await asyncio.gather(*map(self._close_round, codes), return_exceptions=True)  # `poll` tries again

    async def poll(self) -> None:
        while True:
            before = time.time()
            await asyncio.sleep(POLL_SECONDS)
            if time.time() - before > ASLEEP_SECONDS:
                self._up_since = self._sockets_lost_at = self._now()
            if self._context.peers.holds_lease("tournaments"):
                await self.do_what_is_due()

    async def do_what_is_due(self) -> None:
        """Starts evenings, ends breaks, and closes any round whose server died just after the last game."""
        try:
            codes = await self._database.read(rounds.due, self._now())
        except Refused:  # without its database the site is down, and the next poll tries again
            self._up_since = self._sockets_lost_at = self._now()
            return
        for code in codes:
            try:
                while not await self._move_on(code):
                    pass
            except Refused:
                pass
            except Exception:  # one tournament must not stop the others
                logger.exception("A tournament could not go on")

    async def _move_on(self, code: str) -> bool:
        """Takes the step that is due, if any. Returns False if it has to look again."""
        seen, now = await self._lineup(code), self._now()
        row = seen.stored.row
        planned, due = times.planned(row), times.due(row)
        if row.phase == "round":
            await self._close_round(code)
        elif row.phase == "waiting" and row.organiser_banned:  # while no server was running
            await self.drop_player(row.organiser)
        elif planned is None or due is None:
            pass
        elif now < planned:
            if row.phase == "waiting" and planned <= now + CHECK_IN_SECONDS:
                await self._database.write(opening.remind, code, now)
        elif due < (later := self._time_to_come_back(row, planned)):
            await self._database.write(rounds.delay, row, later)
            announce(self._context, code)
            return False
        elif now < due and seen.absent:
            pass
        elif len(seen.ready) >= seen.fewest or now >= due + TOO_FEW_WAIT_SECONDS or seen.is_deserted:
            return await self._open_or_finish(seen)
        return True

    def _time_to_come_back(self, row: Row[Any], planned: float) -> float:
        if planned < self._up_since:
            return self._up_since + ARRIVAL_SECONDS
        return self._sockets_lost_at + RECONNECT_SECONDS if row.phase_at < self._sockets_lost_at else planned

    def _note_lost_servers(self, _: set[str]) -> None:
        self._sockets_lost_at = self._now()

    def _note_result(self, code: str) -> None:
        self._with_results.add(code)
        self._has_results.set()

    async def _lineup(self, code: str) -> opening.Lineup:
        return await self._database.read(opening.lineup, code, self._context.peers.alive, self._now())

    async def _unseat(self, code: str, player: str, room: str | None) -> None:
        announce(self._context, code)
        if room:
            await self._rooms.leave(room, player)

    async def _close_round(self, code: str) -> None:
        await self._database.write(rounds.close_round, self._events, code, self._now())
        announce(self._context, code)

    async def _open_or_finish(self, seen: opening.Lineup) -> bool:
        if len(seen.ready) < seen.fewest:
            done = await self._database.write(opening.give_up, self._events, seen, self._now())
        else:
            tables, away = await asyncio.to_thread(opening.draw_tables, seen), self._context.config.away_seconds
            done = await self._database.write(opening.open_round, self._events, seen, tables, away, self._now())
        announce(self._context, seen.stored.row.code)
        return done


DIRECTOR = web.AppKey("tournament_director", Director)
