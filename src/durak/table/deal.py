"""One game at a table, with what the room has to remember about it beyond the cards."""

from dataclasses import dataclass

from durak.fairness import commitment
from durak.game import Game, knowledge
from durak.game.move_text import read_move
from durak.game.seating import opponents
from durak.protocol.position import LastBout, PlayedMove
from durak.table.dealing import game_of
from durak.table.events import Dealt, Hinted, Moved, Shuffle
from durak.table.outcome import Outcome
from durak.table.table import Table

RECENT_MOVES = 3
FEWEST_DECISIONS_JUDGED = 8  # with fewer, a short absence would already be over half of them
FIRST_BOUT_THAT_COUNTS = 3


def last_bout_of(game: Game) -> LastBout | None:
    last = knowledge.last_bout(game)
    return None if last is None else LastBout(*last)


@dataclass(slots=True)
class Attendance:
    """How much of a game one person has played themselves."""

    decisions: int = 0  # moves that were chosen from more than one
    missed: int = 0  # those of them that a bot or the clock made
    pauses: int = 0


class Deal:
    """A change to how leaving is judged must leave earlier games alone: see `old_logs`."""

    leaving_counts = True  # against the leaver, whatever the cards say
    ends_when_abandoned = True

    def __init__(self, dealt: Dealt, table: Table, at: float) -> None:
        seats = [table.at(number) for number in range(len(table.seats))]
        self.dealt = dealt
        self.id, self.rated = dealt.game, dealt.rated
        self.game: Game = game_of(dealt, len(seats))
        self.players = [seat.player for seat in seats]
        people = len(seats) - self.players.count(None)
        self.practice = people == 1 and not table.hostless
        self.duel = people == len(seats) == 2
        cards = dealt.cards
        self.salt = cards.salt if isinstance(cards, Shuffle) else None
        self.commitment = commitment(cards.deck.split(), cards.salt) if isinstance(cards, Shuffle) else None
        self.board = knowledge.board(self.game)
        self.moves = len(self.game.history)
        self.recent: list[PlayedMove] = []
        self.last_bout = last_bout_of(self.game)
        self.dealt_at = self.moved_at = at
        # Counts the moves, apart from passes that leave the bout going. When it grows, bots start thinking again.
        self.position_version = 0
        self.changed_at = at
        # The latest cover or take. Each one cancels the passes made so far.
        self.answered_seq = 0
        self.answered_at = at
        self.paused_by: int | None = None
        self.resumed_at = at
        self.done: set[int] = set()
        self.passed_ahead: set[int] = set()
        self.hint: Hinted | None = None
        self.hinted = self.seat_given = False
        self.attendance = [Attendance() for _ in seats]
        # People who have not been connected since the deal. A table with no host counts those who came while it waited.
        came = [seat.connected or (table.hostless and seat.came and not seat.left) for seat in seats]
        self.absent = tuple(number for number, player in enumerate(self.players) if player and not came[number])
        # People who have made no move of their own since the first bout that counts.
        self._barely_played = {number for number, player in enumerate(self.players) if player}
        self._opponents = [set(opponents(self.game.rules, len(seats), number)) for number in range(len(seats))]
        # Seats that were given up before going out, and seats that were handed to a bot. Both are in order.
        self.leavers = [number for number, seat in enumerate(seats) if seat.left]
        self.stood_in: list[int] = []
        # The numbers of the moves that were made in a person's place.
        self.bot_moves: list[int] = []
        self.clock_moves: list[int] = []
        self.gathered_by: int | None = None
        self.ended_seq: int | None = None
        self.outcome: Outcome | None = None

    def play(self, event: Moved, seq: int, at: float) -> bool:
        """Plays the move, and says whether `position_version` grew. A move that raises has changed nothing."""
        game, seat, bout, move = self.game, event.seat, self.board.bout, read_move(event.move)
        by_person = self.players[seat] is not None
        had_choice = by_person and len(game.legal_moves(seat)) > 1
        game.play(move.move, seat)
        self.board = knowledge.board(game)
        self.moves += 1
        self.moved_at = at
        self.hint = None
        if by_person:
            self._count(event, had_choice, bout)
        played = PlayedMove(self.moves, seat, move.text, "player" if event.by == "auto" else event.by)
        self.recent = [*self.recent[1 - RECENT_MOVES :], played]
        kind, new_bout = move.kind, self.board.bout != bout
        if kind == "cover" or kind == "take":
            self.answered_seq, self.answered_at = seq, at
            self.passed_ahead.clear()
        if new_bout or game.result:
            self.done.clear()
            self.passed_ahead.clear()
            self.last_bout = last_bout_of(game)
        if kind == "pass" and not new_bout:
            return False
        self.position_version += 1
        self.changed_at = at
        return True

    def awaited_throwers(self) -> list[int]:
        """Those who have yet to throw in or pass, in the order in which they are asked."""
        board = self.board
        asked = [seat for seat in board.throwers if board.hand_sizes[seat] and seat not in board.passed]
        return sorted(asked, key=lambda seat: (seat - board.attacker) % len(self.players))

    def can_pass_ahead(self, seat: int) -> bool:
        """Whether the throwers are being asked in turn, and this one's turn is still to come."""
        board = self.board
        if seat == board.turn or seat == board.defender or board.turn == board.defender or not board.table:
            return False
        return not self.outcome and seat in self.awaited_throwers() and seat not in self.game.out_of_turn().throwers

    def replace_player(self, seat: int, player: str) -> None:
        self.players[seat], self.attendance[seat], self.seat_given = player, Attendance(), True
        self._barely_played.add(seat)
        self.done.discard(seat)
        self.passed_ahead.discard(seat)

    def limit_times(self, latest: float) -> None:
        self.moved_at, self.changed_at = min(self.moved_at, latest), min(self.changed_at, latest)
        self.answered_at, self.resumed_at = min(self.answered_at, latest), min(self.resumed_at, latest)

    def note_arrival(self, table: Table, number: int) -> None:
        self.absent = tuple(other for other in self.absent if other != number)

    def note_stand_in(self, number: int) -> None:
        self.stood_in = [*(other for other in self.stood_in if other != number), number]

    def note_leaving(self, table: Table, number: int) -> None:
        if number not in self.board.out:
            self.leavers.append(number)

    def ends_without(self, number: int) -> bool:
        """Whether the game is lost at once if this person leaves."""
        return self.duel and number not in self.board.out

    def stops_without(self, number: int) -> bool:
        """Whether the game is dropped, with no result, if this person leaves."""
        return self.practice and number not in self.board.out

    def is_idle(self, number: int) -> bool:
        """Whether a bot or the clock has made over half of this person's decisions."""
        own = self.attendance[number]
        return 2 * own.missed > own.decisions >= FEWEST_DECISIONS_JUDGED

    def is_walkover(self, number: int, gone: set[int] | None = None) -> bool:
        """Whether every opponent is a person who has barely played, and is among those gone, if those are given."""
        return self._opponents[number] <= (self._barely_played if gone is None else self._barely_played & gone)

    def who_left(self, table: Table) -> list[int]:
        """The leavers, if the game ends now, from the first to leave. In a duel only the first is one."""
        stood_in = [number for number in self.stood_in if table.at(number).stand_in]
        left = list(dict.fromkeys([*self.leavers, *stood_in, *filter(self.is_idle, range(len(self.players)))]))
        return left[:1] if self.duel else left

    def _count(self, event: Moved, had_choice: bool, bout: int) -> None:
        attendance = self.attendance[event.seat]
        attendance.decisions += had_choice
        if event.by == "bot" or event.by == "clock":
            attendance.missed += had_choice
            (self.bot_moves if event.by == "bot" else self.clock_moves).append(self.moves)
        elif bout >= FIRST_BOUT_THAT_COUNTS:
            self._barely_played.discard(event.seat)
