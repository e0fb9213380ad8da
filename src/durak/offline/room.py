"""A table of one person and bots: the runner, with the plain bots and a log that the page stores."""

import math

from msgspec import Struct
from msgspec.structs import replace

from durak import records
from durak.bots.plain.levels import BOTS, Hinter
from durak.protocol import commands as c
from durak.protocol.errors import Refused
from durak.protocol.http import NewRoom
from durak.protocol.state import RoomState, State
from durak.table import decisions, hosting, table_views, views
from durak.table import events as e
from durak.table.caller import Caller
from durak.table.room import Room
from durak.table.runner import Runner
from durak.table.timing import Timing

PLAYER, SOCKET = "me", "browser:0"  # stored logs hold both
TIMING = Timing(pace=1.0, away_seconds=math.inf)


class FinishedGame(Struct):
    id: str
    at: float
    preset: str
    seat: int
    losers: list[int]
    record: str


def first_entry(order: NewRoom, now: float) -> e.Entry:
    if not (order.start or order.position):
        raise Refused("seats_empty")
    if not set(order.bots) <= set(BOTS):
        raise Refused("unknown_bot", f"Offline, choose from {', '.join(BOTS)}.")
    return e.Entry(now, hosting.open_room(PLAYER, replace(order, sealed=None)))


class OfflineRoom:
    """A device's promise to itself proves nothing, so it takes no cut and shows no commitment."""

    def __init__(self, room: Room, log: list[e.Entry], name: str, auto_pass: bool, now: float) -> None:
        """Seats the player again. The time for which the app was closed counts for nothing."""
        self.room, self.log = room, log
        self._runner = Runner(room, TIMING)
        self._name, self._caller = name, Caller(PLAYER, SOCKET, auto_pass)
        self._commit([e.Interrupted(), *hosting.join(room, self._caller)], now)

    def handle(self, command: c.Command, now: float) -> None:
        if isinstance(command, c.Reopen):
            raise Refused("fixed_table")  # nobody could come to a waiting room
        if isinstance(command, c.Hint):
            self._commit([self._hint()], now)
        elif not isinstance(command, c.Cut):
            self._commit(self._runner.decide(self._caller, command, now), now)

    def tick(self, now: float) -> None:
        """Lets one bot think, or does the one thing that is due, so that a player's move never waits behind many."""
        if questions := self._runner.questions:
            self._runner.answer(questions[0], BOTS[questions[0].bot]().choose(questions[0].view))
        elif events := self._runner.due(now):
            self._commit(events, now)

    def next_tick(self, now: float) -> float | None:
        alarm = self._runner.plan(now)
        return now if self._runner.questions else None if alarm == math.inf else alarm

    def state(self, now: float, ack: str | None) -> State:
        room, deal, seat = self.room, self.room.deal, self.room.seat_of(PLAYER)
        assert deal is not None
        game = views.spectators_state(room, deal, now, warming_up=False)
        if seat is not None:
            game = views.players_state(game, room, deal, seat)
        game.commitment = None
        return State(room.public_seq, replace(self._room_state(), seat=seat, shuffle=None), game, ack, None)

    def finished_game(self) -> FinishedGame | None:
        """The game that the latest entry ended, unless it was the lesson."""
        room, deal = self.room, self.room.deal
        if deal is None or deal.outcome is None or deal.ended_seq != room.seq or room.purpose == "lesson":
            return None
        record = records.dumps(deal.game, players=[seat.name for seat in self._room_state().seats if seat])
        seat = deal.players.index(PLAYER)
        return FinishedGame(deal.id, room.active_at, room.settings.preset, seat, deal.outcome.losers, record)

    def _room_state(self) -> RoomState:
        return table_views.room_state(self.room, {PLAYER: table_views.Person(self._name)}, watchers=0)

    def _hint(self) -> e.Hinted:
        if move := Hinter().choose(decisions.hint_view(self.room, PLAYER)):
            return e.Hinted(str(move))
        raise Refused("no_hint")

    def _commit(self, events: list[e.Event], now: float) -> None:
        self.log.append(self._runner.apply(events, now))
