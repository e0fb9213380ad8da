"""Finds what the log has yet to learn about who is connected, and about times when nobody served the room."""

from durak.server.rooms.live.audience import Audience
from durak.server.web.context import AppContext
from durak.table import events as e
from durak.table.room import Room

CLOCK_SKEW_SECONDS = 5  # servers may differ by this much; more means that the clock was set back


class Presence:
    def __init__(self, context: AppContext, audience: Audience) -> None:
        self._context, self._audience = context, audience
        self.pending = True  # the log may disagree with the sockets

    def invalidate(self) -> None:
        """The sockets or the servers may have changed."""
        self.pending = True

    async def missing_events(self, room: Room) -> list[e.Event]:
        """The caller commits them. If that fails the room is loaded again, which invalidates."""
        self.pending = False  # before the wait below, so that a server lost during it is not missed
        if room.has_expired(self._context.clock.now()):
            return []
        servers = {seat.server for _, seat in room.people() if seat.server}
        events: list[e.Event] = [e.Interrupted(lost) for lost in await self._context.peers.dead_among(servers)]
        if not events and self.was_interrupted(room, self._context.clock.now()):
            events.append(e.Interrupted())
        for number, seat in room.people():
            client = self._audience.players.get(seat.player or "")
            if client is None:
                if seat.server == self._context.peers.server:
                    events.append(e.Departed(number))
            # A socket that the log has named and then replaced must not take its seat back.
            elif seat.socket != client.id and not (seat.socket and client.arrived):
                events.append(client.caller.arrival(number))
        return events

    def was_interrupted(self, room: Room, now: float) -> bool:
        if self._context.database.failed_at > room.active_at and (room.runs_unattended or room.present):
            return True
        return now < room.active_at - CLOCK_SKEW_SECONDS
