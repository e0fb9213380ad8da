"""A table of one person and bots. It does for the room's model what `server.rooms.live` does on a server."""

import math
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct

from durak import records
from durak.bots.plain.levels import BOTS, Hinter
from durak.game import IllegalMove
from durak.protocol import commands as c
from durak.protocol.errors import Refused
from durak.protocol.http import NewRoom
from durak.protocol.state import State
from durak.table import agenda, decisions, hosting, table_views, views
from durak.table import events as e
from durak.table.caller import Caller, Circumstances
from durak.table.room import Room

PLAYER, SOCKET = "me", "browser:0"  # stored logs hold both
TIMING = agenda.Timing(pace=1.0, away_seconds=math.inf)


class FinishedGame(Struct):
    id: str
    at: float
    preset: str
    seat: int
    losers: list[int]
    record: str


class BotsChoice(NamedTuple):
    move: str | None  # None to wait
    not_before: float


def first_entry(order: NewRoom, now: float) -> e.Entry:
    if not (order.start or order.position):
        raise Refused("seats_empty")
    if not set(order.bots) <= set(BOTS):
        raise Refused("unknown_bot", f"Offline, choose from {', '.join(BOTS)}.")
    return e.Entry(now, hosting.open_room(PLAYER, order))


class OfflineRoom:
    def __init__(self, room: Room, log: list[e.Entry], name: str, auto_pass: bool, now: float) -> None:
        """Seats the player again. The time for which the app was closed counts for nothing."""
        self.room, self.log = room, log
        self._name, self._caller = name, Caller(PLAYER, SOCKET, auto_pass)
        self._passes_ahead: dict[int, int] = {}
        self._choices: dict[int, BotsChoice] = {}  # by seat, for the present position
        self._commit([e.Interrupted(), *hosting.join(room, self._caller)], now)

    def handle(self, command: c.Command, now: float) -> None:
        deal = self.room.deal
        match self._decide(command, now):
            case [e.Moved(seat, "pass")] if deal and deal.can_pass_ahead(seat):
                self._passes_ahead[seat] = deal.answered_seq
            case events:
                self._commit(events, now)

    def tick(self, now: float) -> None:
        """Lets one bot think, or does the one thing that is due, so that a player's move never waits behind many."""
        item = self._next_item()
        if item is None or self.room.deal is None:
            return
        if item.event is None:
            bot = BOTS[agenda.bot_name(self.room, item.seat)]()
            move = bot.choose(agenda.bot_view(self.room.deal.game, item.seat))
            self._choices[item.seat] = BotsChoice(str(move) if move else None, now + TIMING.pace * agenda.BOT_WAIT)
        elif item.due <= now:
            self._commit(item.event(self.room) if callable(item.event) else [item.event], now)

    def next_tick(self) -> float | None:
        item = self._next_item()
        return None if item is None or item.due == math.inf else item.due

    def state(self, now: float, ack: str | None) -> State:
        room, deal, seat = self.room, self.room.deal, self.room.seat_of(PLAYER)
        assert deal is not None
        game = views.spectators_state(room, deal, now, warming_up=False)
        if seat is not None:
            game = views.players_state(game, room, deal, seat, self._passes_ahead.get(seat) == deal.answered_seq)
        game.commitment = None  # a device's promise to itself proves nothing
        shared = table_views.room_state(room, {PLAYER: self._name}, watchers=0)
        return State(room.seq, table_views.for_player(shared, room, seat, []), game, ack, None)

    def finished_game(self) -> FinishedGame | None:
        """The game that the latest entry ended, unless it was the lesson."""
        room, deal = self.room, self.room.deal
        if deal is None or deal.outcome is None or deal.ended_seq != room.seq or room.purpose == "lesson":
            return None
        names = [seat.name for seat in table_views.room_state(room, {PLAYER: self._name}, 0).seats if seat]
        record = records.dumps(deal.game, players=names)
        seat = deal.players.index(PLAYER)
        return FinishedGame(deal.id, room.active_at, room.settings.preset, seat, deal.outcome.losers, record)

    def _decide(self, command: c.Command, now: float) -> list[e.Event]:
        if isinstance(command, c.Reopen):
            raise Refused("fixed_table")  # nobody could come to a waiting room
        if not isinstance(command, c.Hint):
            return decisions.decide(self.room, self._caller, command, Circumstances(now, math.inf, lambda _: None))
        if move := Hinter().choose(decisions.hint_view(self.room, PLAYER)):
            return [e.Hinted(str(move))]
        raise Refused("no_hint")

    def _commit(self, events: list[e.Event], now: float) -> None:
        entry, position = e.Entry(now, events), self._position()
        try:
            self.room.apply(entry)
        except IllegalMove as illegal:  # which leaves the room as it was
            raise Refused(illegal.code, str(illegal)) from None
        self.log.append(entry)
        if self._position() != position:
            self._choices.clear()

    def _position(self) -> tuple[str, int] | None:
        deal = self.room.deal
        return (deal.id, deal.position_version) if deal else None

    def _next_item(self) -> agenda.Item | None:
        """A bot that has yet to think comes first. One that chose to wait drops out."""
        items = []
        for item in agenda.agenda(self.room, TIMING):
            if item.event is not None:
                items.append(item)
            elif (choice := self._choices.get(item.seat)) is None:
                return item._replace(due=0.0)
            elif choice.move:
                items.append(agenda.with_bots_move(self.room, item, *choice))
        items += agenda.pass_made_ahead(self.room, self._passes_ahead, TIMING.pace)
        return min(items, key=attrgetter("due"), default=None)
