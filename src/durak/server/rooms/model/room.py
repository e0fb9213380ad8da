"""The state of a room, and what each event does to it."""

from typing import assert_never

from durak.protocol import state
from durak.server.rooms.model import events as e
from durak.server.rooms.model.deal import Deal
from durak.server.rooms.model.dealing import rules_of
from durak.server.rooms.model.judging import outcome_of
from durak.server.rooms.model.seat import Seat
from durak.server.rooms.model.table import Table

MINUTE, HOUR, DAY = 60, 3600, 86400
LISTED_WHILE_WAITING = 2 * HOUR
LISTED_WHILE_IDLE = 30 * MINUTE
KEPT_BETWEEN_GAMES = DAY
KEPT_IN_A_GAME = 30 * DAY
TIMEOUTS_BEFORE_STAND_IN = 2
FIRST_LESSON = ("6S 8D 9C 10C 10D 6H", "6C AD QS KS 8C 7H")  # the learner's hand and the talon, in the first release


class Room(Table):
    def __init__(self, code: str, first: e.Entry) -> None:
        opened = first.events[0]
        assert isinstance(opened, e.Opened)
        super().__init__(code, opened.purpose or guess_purpose(first.events), opened.settings, opened.host)
        self.seq = 0
        self.revision = 0  # grows with every change but a plain move
        self.status: state.RoomStatus = "waiting"
        self._configure(opened.settings)
        self.deal: Deal | None = None
        self.turn: int | None = None
        self._applied = bytearray()  # a set of strings would take 15 times the memory, for as long as they play on
        self.next_dealer: Seat | None = None
        self.after_loss = False
        self.emote: tuple[int, e.Emoted] | None = None  # with its seq
        self.waiting_since = self.active_at = first.at
        self.clock_left = 0.0  # as of `active_at`
        self.has_clock = self.clock_running = False
        self.apply(first)

    @property
    def closed(self) -> bool:
        """Whether everyone has left."""
        return self.host is None

    def can_act(self, number: int) -> bool:
        """Whether the server may move for this seat. It does so only while somebody else is there to see it."""
        seat = self.at(number)
        return self.has_company(number) or (seat.connected and not seat.stand_in)

    @property
    def listed_until(self) -> float | None:
        if self.settings.private or self.closed or self.status != "waiting" or None not in self.seats:
            return None
        return min(self.waiting_since + LISTED_WHILE_WAITING, self.active_at + LISTED_WHILE_IDLE)

    @property
    def expires_at(self) -> float:
        if self.deal and self.status == "playing":
            return self.deal.dealt_at + KEPT_IN_A_GAME
        return self.active_at + (0 if self.closed else KEPT_BETWEEN_GAMES)

    def has_expired(self, now: float) -> bool:
        return self.host is None or self.expires_at <= now

    def has_applied(self, command: str) -> bool:
        return _fingerprint(command) in self._applied

    def apply(self, entry: e.Entry) -> None:
        """Takes the next step. If its first event is an illegal move, that raises and the room stays as it was."""
        turn_seconds = self.settings.turn_seconds or 0
        spent = entry.at - self.active_at if self.clock_running and entry.at > self.active_at else 0.0
        clock_left, revision = self.clock_left - spent, self.revision
        for event in entry.events:
            if isinstance(event, e.Moved):
                if self._move(event, entry.at):
                    clock_left = turn_seconds
                continue
            self._happen(event, entry.at)
            self.revision += 1
            if isinstance(event, e.Dealt):
                clock_left = turn_seconds
            elif isinstance(event, e.Interrupted):
                clock_left = self.clock_left
        self.seq += 1
        self.active_at = entry.at
        self.clock_left = clock_left if clock_left > 0 else 0.0
        if self.revision != revision:
            self.has_clock = self.status == "playing" and bool(self.settings.turn_seconds) and len(self.people()) > 1
        turn = self.turn
        self.clock_running = (
            turn is not None and self.has_clock and not self.at(turn).played_by_bot and self.has_company(turn)
        )
        if entry.command:
            self._applied += _fingerprint(entry.command)

    def _move(self, event: e.Moved, at: float) -> bool:
        """Says whether a new turn has begun."""
        deal, seat = self._dealt(), self.at(event.seat)
        changed = deal.play(event, self.seq + 1, at)
        turn, self.turn = self.turn, deal.board.turn
        if seat.stand_in or event.by == "clock" or deal.game.result:
            self.revision += 1
        if event.by == "player":
            seat.timeouts, seat.stand_in = 0, False
        if deal.game.result:
            self._finish(deal, at)
        elif event.by == "clock" and event.seat not in deal.game.out:
            seat.timeouts += 1
            seat.stand_in = seat.timeouts >= TIMEOUTS_BEFORE_STAND_IN
        return changed or self.turn != turn

    def _finish(self, deal: Deal, at: float) -> None:
        deal.outcome = outcome = outcome_of(self, deal, at)
        deal.ended_seq = self.seq + 1
        self.status = "finished"
        self.games += 1
        for number, ended in enumerate(outcome.seats):
            seat = self.at(number)
            seat.duraks += ended.lost
            seat.chips += ended.chips
            seat.stand_in, seat.timeouts = False, 0
        self.next_dealer = self.seats[outcome.next_dealer]
        self.after_loss = bool(outcome.losers)

    def _happen(self, event: e.Event, at: float) -> None:
        match event:
            case e.Opened() | e.Moved():
                pass
            case e.Configured(settings):
                self._configure(settings)
            case e.Sat(number, player):
                former = self.former.pop(player, Seat())
                self.seats[number] = Seat(player, away_since=at, duraks=former.duraks, chips=former.chips)
            case e.BotSat(number, bot):
                self._seat_bot(number, bot)
            case e.Swapped(number, other):
                self.seats[number], self.seats[other] = self.seats[other], self.seats[number]
            case e.Left(number, removed):
                self._leave(number, removed)
            case e.HostPassed(number):
                self.host = self.at(number).player
            case e.Arrived():
                self._arrive(event, at)
            case e.Departed(number):
                self.at(number).socket, self.at(number).away_since = None, at
            case e.Interrupted(lost_server):
                for _, seat in self.people():
                    seat.socket, seat.away_since = None if seat.server == lost_server else seat.socket, at
            case e.StoodIn(number):
                self.at(number).stand_in = True
            case e.Dealt():
                self.status = "playing"
                self.deal = Deal(event, [seat.player if seat else None for seat in self.seats], at)
                self.turn = self.deal.game.turn
            case e.SaidDone(number, on):
                (self._dealt().done.add if on else self._dealt().done.discard)(number)
            case e.Hinted(move):
                self._dealt().hint, self._dealt().hinted = move, True
            case e.Emoted():
                self.emote = self.seq + 1, event
            case e.Gathered(number):
                self._dealt().gathered_by, self.next_dealer = number, self.at(number)
            case e.Reopened():
                self.status, self.deal, self.waiting_since = "waiting", None, at
                self.seats = [None if seat is None or seat.left else seat for seat in self.seats]
            case _:
                assert_never(event)

    def _dealt(self) -> Deal:
        assert self.deal is not None
        return self.deal

    def _configure(self, settings: e.Settings) -> None:
        self.settings = settings
        self.rules = rules_of(settings.preset, settings.options)
        self.seats += [None] * (settings.seats - len(self.seats))
        # A smaller table loses its empty seats first and then its bots, from the last seat back.
        while len(self.seats) > settings.seats:
            spare = [(seat is None, number) for number, seat in enumerate(self.seats) if not (seat and seat.player)]
            del self.seats[max(spare)[1]]

    def _seat_bot(self, number: int, bot: str | None) -> None:
        before = self.seats[number]
        if bot and before and before.bot:
            before.bot = bot
            return
        self.seats[number] = Seat(bot=bot) if bot else None
        if before and before is self.next_dealer:
            self.next_dealer = self.seats[number]

    def _arrive(self, event: e.Arrived, at: float) -> None:
        seat = self.at(event.seat)
        if not self.has_company(None):
            # The table wakes up, and everyone gets their full time to come back to it.
            for _, other in self.people():
                other.away_since = at
        if seat.stand_in:
            seat.stand_in, seat.timeouts = False, 0
        seat.socket, seat.auto_pass = event.socket, event.auto_pass

    def _leave(self, number: int, removed: bool) -> None:
        seat = self.at(number)
        assert seat.player is not None
        if self.status == "playing" and (seat.stand_in or number not in self._dealt().game.out):
            self._dealt().leavers.append(number)
        seat.left, seat.socket, seat.stand_in = True, None, False
        self.former[seat.player] = seat
        if removed:
            self.removed.add(seat.player)
        if self.status == "waiting":
            self.seats[number] = None
        if seat.player == self.host:
            heirs = sorted(
                self.people(), key=lambda heir: (not heir[1].connected, (heir[0] - number) % len(self.seats))
            )
            self.host = heirs[0][1].player if heirs else None


def guess_purpose(opening: list[e.Event]) -> e.Purpose:
    """For a room whose maker did not say, from its first entry."""
    opened, last = opening[0], opening[-1]
    assert isinstance(opened, e.Opened)
    if isinstance(last, e.Dealt) and isinstance(last.cards, e.Layout):
        position = last.cards.position
        return "lesson" if (position.hands[0], position.talon) == FIRST_LESSON else "position"
    bots = sum(isinstance(event, e.BotSat) and event.bot is not None for event in opening)
    return "practice" if bots == opened.settings.seats - 1 else "friends"


def _fingerprint(command: str) -> bytes:
    """It differs from process to process, and is never stored."""
    return hash(command).to_bytes(8, "little", signed=True)
