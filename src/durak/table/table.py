"""What lasts in a room from game to game: its settings, who sits where, and their tally."""

from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b

from durak.game import Rules
from durak.protocol.bots import is_bot_account
from durak.table import events as e
from durak.table.dealing import rules_of
from durak.table.seat import Seat

COMMANDS_KEPT = 1000  # of those before the present game, to recognise one that is sent again
FINGERPRINT_BYTES = 8


def allows_rating(purpose: e.Purpose, settings: e.Settings) -> bool:
    wanted = settings.rated if purpose == "tournament" else not settings.private
    # With cheating, a script would never miss a false card.
    return wanted and settings.turn_seconds is not None and not rules_of(settings.preset, settings.options).cheating


@dataclass(eq=False)
class Table:
    """A snapshot saves every field, so each must be a type that msgspec can write."""

    code: str
    purpose: e.Purpose
    settings: e.Settings
    host: str | None
    tournament: str | None = None
    arrive_seconds: float = 0.0
    seq: int = 0  # counts the entries of the log
    public_seq: int = 0  # counts those that everyone is told of, and is the `seq` that sockets see
    games: int = 0
    seats: list[Seat | None] = field(default_factory=list)
    former: dict[str, Seat] = field(default_factory=dict)  # so that getting up and sitting down again wipes no debt
    former_bots: Seat = field(default_factory=Seat)  # the sum of their tallies
    removed: set[str] = field(default_factory=set)
    absent_host: str | None = None  # who gets the role back on return
    closed: bool = False  # everyone has left, or the table was called off
    called_off: bool = False
    after_loss: bool = False
    waiting_since: float = 0.0
    active_at: float = 0.0
    emote: tuple[int, e.Emoted] | None = None  # with its public seq
    emoted_by: str | None = None
    notice: tuple[int, e.Configured | e.SeatGiven] | None = None
    applied: bytearray = field(default_factory=bytearray)  # 8 bytes a command: a set of ids would take 15 times that

    @property
    def rules(self) -> Rules:
        return rules_of(self.settings.preset, self.settings.options)

    @property
    def hostless(self) -> bool:
        return self.purpose in ("paired", "tournament")

    @property
    def allows_rating(self) -> bool:
        """By the settings and the seats. `shuffling.next_game` and the daily limit ask for more."""
        only_people = all(seat.is_person and not is_bot_account(seat.player) for seat in self.seats if seat)
        return only_people and allows_rating(self.purpose, self.settings)

    @property
    def next_dealer(self) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat and seat.deals_next), None)

    def people(self) -> list[tuple[int, Seat]]:
        return [(number, seat) for number, seat in enumerate(self.seats) if seat and seat.is_person]

    def seat_of(self, player: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat and player and seat.player == player and not seat.left:
                return number
        return None

    def vacated_by(self, player: str) -> int | None:
        """The seat that they gave up, while it still shows them or a bot holds it for them."""
        for number, seat in enumerate(self.seats):
            if seat and (seat.holds_for == player or (seat.left and seat.player == player)):
                return number
        return None

    def at(self, number: int) -> Seat:
        seat = self.seats[number]
        assert seat is not None
        return seat

    def has_applied(self, command: str) -> bool:
        return _fingerprint(command) in self.applied

    def note_command(self, command: str) -> None:
        self.applied += _fingerprint(command)

    def forget_old_commands(self) -> None:
        del self.applied[: -COMMANDS_KEPT * FINGERPRINT_BYTES]


@lru_cache(maxsize=1)  # a command is looked for, and then noted
def _fingerprint(command: str) -> bytes:
    return blake2b(command.encode(), digest_size=FINGERPRINT_BYTES).digest()
