"""The state of a room, and what each event does to it."""

from dataclasses import dataclass, field
from typing import Self, assert_never

from durak.protocol.position import Ending
from durak.protocol.state import RoomStatus
from durak.table import events as e
from durak.table import seating
from durak.table.deal import Deal
from durak.table.judging import outcome_of
from durak.table.old_logs import deal_of
from durak.table.table import Table

MINUTE, HOUR, DAY = 60, 3600, 86400
LISTED_WHILE_WAITING = 2 * HOUR
LISTED_WHILE_IDLE = 30 * MINUTE
KEPT_BETWEEN_GAMES = DAY
KEPT_IN_A_GAME = 30 * DAY
ABANDONED_SECONDS = 15 * MINUTE  # on top of the time that the table's clock allows for a move
TIMEOUTS_BEFORE_STAND_IN = 2


@dataclass(eq=False)
class Room(Table):
    status: RoomStatus = "waiting"
    shuffle: e.Shuffled | None = None  # while a deal waits for its cuts
    cuts: list[str] = field(default_factory=list)  # those opened so far, by seat
    shuffled_at: float = 0.0
    began_seq: int = 0  # the entry that bound the people here to the latest game
    deal: Deal | None = None
    turn: int | None = None
    revision: int = 0  # grows with every change but a plain move
    # Every move asks for these, so `take_stock` works them out once for each revision.
    present: int = 0  # people who are connected
    anyone_away: bool = False
    has_bots: bool = False  # in seats of their own, or in people's
    has_auto_pass: bool = False
    has_clock: bool = False
    dealable_since: float | None = None  # since when the table has been full, or the game over
    turn_spent: float = 0.0  # how long the others have waited for this turn, as of `active_at`
    turn_running: bool = False
    is_stopped: bool = False  # until somebody returns, or ends the pause

    @classmethod
    def opened(cls, code: str, first: e.Entry) -> Self:
        event = first.events[0]
        assert isinstance(event, e.Opened)
        room = cls(code, event.purpose, event.settings, event.host, event.tournament, event.arrive_seconds)
        room.waiting_since = room.active_at = first.at
        room.apply(first)
        return room

    def is_awaited(self, number: int) -> bool:
        """Whether anybody waits for this seat: a person who is connected in another one, or a tournament."""
        return self.present > (self.at(number).socket is not None) or self.hostless

    def can_act(self, number: int) -> bool:
        """Whether the server may move for this seat. With a host, it does so only while somebody is there to see it."""
        seat = self.at(number)
        return self.is_awaited(number) or (seat.connected and not seat.stand_in)

    @property
    def in_game(self) -> bool:
        """From the shuffle to the result, when nobody changes seats."""
        return self.status == "playing" or self.shuffle is not None

    @property
    def runs_unattended(self) -> bool:
        """Whether its timers must run even if nobody is connected."""
        return self.hostless and (self.status == "waiting" or self.in_game) and not self.closed

    def waited(self, now: float) -> float:
        """How long the present turn has taken. Pauses and times when nobody was waiting don't count."""
        return self.turn_spent + now - self.active_at if self.turn_running and now > self.active_at else self.turn_spent

    def listed_until(self, away_seconds: float) -> float | None:
        if self.settings.private or self.closed or self.status != "waiting" or None not in self.seats:
            return None
        ends = [self.waiting_since + LISTED_WHILE_WAITING, self.active_at + LISTED_WHILE_IDLE]
        if not self.present:
            ends.append(max(seat.away_since for _, seat in self.people()) + away_seconds)
        return min(ends)

    @property
    def expires_at(self) -> float:
        if self.closed:
            return self.active_at
        deal = self.deal
        if deal is None or self.status != "playing":
            return self.active_at + KEPT_BETWEEN_GAMES
        # Friends may go on next week. Strangers won't, and whoever came back alone could then claim a rated game.
        if not (self.present or self.settings.private or self.hostless or deal.practice) and deal.ends_when_abandoned:
            return self.active_at + ABANDONED_SECONDS + (self.settings.turn_seconds or 0)
        return deal.dealt_at + KEPT_IN_A_GAME

    def has_expired(self, now: float) -> bool:
        return self.closed or self.expires_at <= now

    def apply(self, entry: e.Entry) -> None:
        """Takes the next step. If its first event is an illegal move, that raises and the room stays as it was."""
        at, revision, public = entry.at, self.revision, False
        spent = self.waited(at)
        for event in entry.events:
            if isinstance(event, e.Moved):
                public = True
                if self._move(event, at):
                    spent = 0.0
                continue
            public = public or type(event) not in e.PRIVATE
            self._happen(event, at)
            self.revision += 1
            if isinstance(event, e.Dealt):
                spent = 0.0
            elif isinstance(event, e.Interrupted):
                spent = self.turn_spent
        self.seq += 1
        self.public_seq += public
        self.active_at, self.turn_spent = at, spent
        if self.revision != revision:
            self.take_stock()
        self.update_timers()
        if entry.command:
            self.note_command(entry.command)

    def take_stock(self) -> None:
        people = [seat for _, seat in self.people()]
        self.present = sum(seat.connected for seat in people)
        self.anyone_away = self.present < len(people)
        self.has_bots = any(seat and seat.played_by_bot for seat in self.seats)
        self.has_auto_pass = any(seat.auto_pass for seat in people)
        timed = self.status == "playing" and bool(self.settings.turn_seconds)
        self.has_clock = timed and (self.hostless or len(people) > 1)
        self.dealable_since = None if self.in_game or None in self.seats else self.dealable_since or self.active_at

    def update_timers(self) -> None:
        turn, deal = self.turn, self.deal
        if turn is None or deal is None:
            self.turn_running = self.is_stopped = False
            return
        awaited, paused = self.is_awaited(turn), deal.paused_by is not None
        moves_by_itself = deal.board.last_look or (self.has_bots and self.at(turn).played_by_bot)
        self.turn_running = awaited and not paused and not moves_by_itself
        self.is_stopped = paused or not (awaited or self.can_act(turn))

    def begin_game(self, dealt: e.Dealt, at: float) -> None:
        if self.shuffle is None:
            self.began_seq = self.seq + 1
        self.status, self.shuffle, self.dealable_since = "playing", None, None
        self.deal = deal_of(dealt, self, at)
        self.turn = self.deal.game.turn
        seating.name_dealer(self, None)
        seating.forget_requests(self)
        self.forget_old_commands()

    def _move(self, event: e.Moved, at: float) -> bool:
        """Says whether a new turn has begun."""
        deal, seat = self._dealt(), self.at(event.seat)
        changed = deal.play(event, self.public_seq + 1, at)
        turn, self.turn = self.turn, deal.board.turn
        if deal.cheating and event.move.startswith("catch"):
            deal.note_call(self)
        if seat.stand_in or event.by == "clock" or self.turn is None:
            self.revision += 1
        if event.by == "player":
            seat.timeouts, seat.stand_in = 0, False
        if self.turn is None:
            self._finish("cards", at)
        elif event.by == "clock" and event.seat not in deal.board.out:
            seat.timeouts += 1
            if seat.timeouts >= TIMEOUTS_BEFORE_STAND_IN:
                self._stand_in(event.seat)
        return changed or self.turn != turn

    def _finish(self, ending: Ending, at: float, claimant: int | None = None) -> None:
        deal = self._dealt()
        deal.outcome = outcome = outcome_of(self, deal, ending, at, claimant)
        deal.ended_seq, deal.paused_by = self.seq + 1, None
        self.status, self.turn = "finished", None
        seating.count_result(self, outcome)

    def _happen(self, event: e.Event, at: float) -> None:
        match event:
            case e.Moved():
                pass
            case e.Opened(settings):
                seating.configure(self, settings)
            case e.Configured(settings):
                seating.configure(self, settings)
                self.notice, self.dealable_since = (self.public_seq + 1, event), None
            case e.Sat(number, player):
                seating.sit(self, number, player, at).ready = self.status == "waiting" and self.games > 0
            case e.BotSat(number, bot):
                seating.seat_bot(self, number, bot)
            case e.Swapped(number, other):
                self.seats[number], self.seats[other] = self.seats[other], self.seats[number]
            case e.SeatGiven(number, player):
                seating.give_seat(self, number, player, at)
                self.notice = self.public_seq + 1, event
                if self.status == "playing":
                    self._dealt().replace_player(number, player)
            case e.Left():
                self._leave(event, at)
            case e.Resigned(number):
                self._dealt().leavers.append(number)
                self._finish("resigned", at)
            case e.Claimed(number):
                self._finish("claimed", at, claimant=number)
            case e.HostPassed(number, until_return):
                seating.pass_host(self, self.at(number).player, until_return)
            case e.Arrived():
                self._arrive(event, at)
            case e.Departed(number):
                self._depart(number, at)
            case e.Interrupted(lost_server):
                self._interrupt(lost_server, at)
            case e.StoodIn(number):
                self._stand_in(number)
            case e.Paused(number, on):
                self._dealt().note_pause(number, on, at)
            case e.Readied(number, on):
                self.at(number).ready = on
            case e.Sealed(number, sealed):
                self._seal(number, sealed)
            case e.Shuffled():
                self._begin_shuffle(event, at)
            case e.CutOpened(number, value):
                self.cuts[number] = value
            case e.Dealt():
                self.begin_game(event, at)
            case e.CalledOff():
                self.closed = self.called_off = True
            case e.PassedAhead(number):
                self._dealt().passed_ahead.add(number)
            case e.SaidDone(number, on):
                (self._dealt().done.add if on else self._dealt().done.discard)(number)
            case e.Hinted():
                self._dealt().hint, self._dealt().hinted = event, True
            case e.Emoted():
                self.emote, self.emoted_by = (self.public_seq + 1, event), self.at(event.seat).player
            case e.Gathered(number):
                self._dealt().gathered_by = number
                seating.name_dealer(self, number)
            case e.Reopened():
                self.status, self.deal, self.waiting_since, self.dealable_since = "waiting", None, at, None
                self.seats = [None if seat is None or seat.left else seat for seat in self.seats]
            case _:
                assert_never(event)

    def _dealt(self) -> Deal:
        assert self.deal is not None
        return self.deal

    def _stand_in(self, number: int) -> None:
        self.at(number).stand_in = True
        self._dealt().note_stand_in(number)

    def _seal(self, number: int, sealed: str) -> None:
        # A client that connects again may not know yet that the shuffle has taken its cut up.
        if self.shuffle is None or self.shuffle.sealed[number] != sealed:
            self.at(number).sealed = sealed

    def _begin_shuffle(self, event: e.Shuffled, at: float) -> None:
        self.shuffle, self.cuts, self.shuffled_at, self.began_seq = event, [""] * len(event.sealed), at, self.seq + 1
        for _, seat in self.people():
            seat.sealed = ""

    def _arrive(self, event: e.Arrived, at: float) -> None:
        seat = self.at(event.seat)
        if not (self.hostless or any(other.connected for _, other in self.people())):
            # No timer ran while nobody was here, so the waits for people, their cuts and their look start again now.
            self.shuffled_at = at
            if self.deal:
                self.deal.shown_at = at
            for _, other in self.people():
                other.away_since = at
        if self.deal and self.status == "playing":
            self.deal.note_arrival(self, event.seat)
        if event.sealed:
            self._seal(event.seat, event.sealed)
        seat.socket, seat.auto_pass, seat.stand_in, seat.came = event.socket, event.auto_pass, False, True
        if seat.player == self.absent_host:
            seating.pass_host(self, seat.player, until_return=False)

    def _depart(self, number: int, at: float) -> None:
        seat = self.at(number)
        seat.socket, seat.away_since = None, at
        seat.ready &= self.status == "waiting"

    def _interrupt(self, lost_server: str | None, at: float) -> None:
        for number, seat in self.people():
            seat.away_since = at
            if seat.server == lost_server:
                self._depart(number, at)
        # The clock may have been set back, and no wait may count from a time that is now in the future.
        self.waiting_since = at if self.hostless else min(self.waiting_since, at)
        self.shuffled_at = at
        self.dealable_since = self.dealable_since and min(self.dealable_since, at)
        if self.deal:
            self.deal.limit_times(at)
            self.deal.shown_at = at

    def _leave(self, event: e.Left, at: float) -> None:
        deal = self.deal if self.status == "playing" else None
        if deal:
            deal.note_leaving(self, event.seat)
        self.at(event.seat).ready = False
        seating.leave(self, event, vacate=self.status == "waiting" and not self.hostless)
        if self.status == "finished":
            seating.forget_requests(self)  # the others asked for a rematch with this player in it
        elif deal and deal.ends_without(event.seat):
            self._finish("left", at)
