"""Keeps tournaments moving. It remembers nothing that matters, so any server can take over from one that dies."""

import asyncio
import logging
from contextlib import suppress
from random import SystemRandom

from aiohttp import web
from sqlalchemy import Connection

from durak.protocol.errors import Refused
from durak.protocol.tournaments import FEWEST_ENTRANTS
from durak.server.tournaments import entries, rounds, store
from durak.server.tournaments.seating import Seats, seat_round
from durak.server.web.context import AppContext
from durak.table.dealing import checked_rules
from durak.table.outcome import CalledOff, Outcome

logger = logging.getLogger("durak.tournaments")

POLL_SECONDS = 1.0


def topic_of(code: str) -> str:
    return f"tournament:{code}"


class Director:
    def __init__(self, context: AppContext) -> None:
        self._context, self._database, self._now = context, context.database, context.clock.now
        self._loop = asyncio.get_running_loop()
        self._with_results: set[str] = set()
        self._has_results = asyncio.Event()

    def announce(self, code: str) -> None:
        self._context.topics.publish(topic_of(code))

    async def start_now(self, code: str, by: str) -> None:
        """The organiser's wish: the first round, or the next without its break."""
        entries.check_organiser(await self._database.read(store.find, code), by)
        await self._close_round(code)
        while True:
            seen = await self._database.read(store.load, code)
            if seen.row.phase in ("round", "finished"):
                raise Refused("round_in_progress" if seen.row.phase == "round" else "tournament_over")
            if seen.row.phase == "waiting" and len(seen.entrants) < FEWEST_ENTRANTS:
                raise Refused("too_few_entrants")
            if await self._open_round(seen):
                return

    async def drop_player(self, player: str) -> None:
        for code in await self._database.read(store.unfinished_codes, player):
            await self._database.write(rounds.drop_player, code, player, self._now())
            self.announce(code)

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
        """Ends breaks, and closes any round whose server died just after the last game."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if self._context.peers.holds_lease("tournaments"):
                with suppress(Refused):
                    for code in await self._database.read(rounds.due, self._now()):
                        await self._move_on(code)

    def _note_result(self, code: str) -> None:
        self._with_results.add(code)
        self._has_results.set()

    async def _move_on(self, code: str) -> None:
        try:
            await self._close_round(code)
            while True:
                seen = await self._database.read(store.load, code)
                break_over = seen.row.phase == "break" and seen.row.phase_at + seen.row.break_seconds <= self._now()
                if not break_over or await self._open_round(seen):
                    return
        except Refused:
            pass  # the database is away, and the next poll tries again
        except Exception:  # one tournament must not stop the others
            logger.exception("A tournament could not go on")

    async def _close_round(self, code: str) -> None:
        await self._database.write(rounds.close_round, code, self._now())
        self.announce(code)

    async def _open_round(self, seen: store.Stored) -> bool:
        # Outside the transaction, which moves at other tables share.
        tables = await asyncio.to_thread(_seat, seen)
        away_seconds = self._context.config.away_seconds
        opened = await self._database.write(rounds.open_round, seen, tables, away_seconds, self._now())
        self.announce(seen.row.code)
        return opened


def _seat(seen: store.Stored) -> list[Seats]:
    active, settings = [entrant.number for entrant in seen.entrants if entrant.active], store.settings_of(seen.row)
    if len(active) < 2:
        return []
    teams = checked_rules(settings).has_teams(settings.seats)
    return seat_round(active, settings.seats, teams, [stored.table for stored in seen.tables], SystemRandom())


DIRECTOR = web.AppKey("tournament_director", Director)
