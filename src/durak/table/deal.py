"""One game at a table, with what the room has to remember about it beyond the cards."""

from dataclasses import dataclass

from durak.fairness import commitment
from durak.game import Game, Move, knowledge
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
        self.cheating = self.game.rules.cheating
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
        # Counts the moves, apart from wrong calls and passes that leave the bout going. Bots think again when it grows.
        self.position_version = 0
        self.changed_at = at
        # With cheating: since when the table has been in view as it is, and by index in the history, when a card came.
        self.shown_at = at
        self.laid_at: dict[int, float] = {}
        # The latest cover, take or right call. Each one cancels the passes made so far.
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
        game, seat, before, move = self.game, event.seat, self.board, Move.parse(event.move)
        kind = move.kind
        counts = self.players[seat] is not None and not before.last_look
        had_choice = counts and kind != "catch" and len(game.legal_moves(seat)) > 1
        game.play(move, seat)
        self.board = knowledge.board(game)
        self.moves += 1
        if counts:
            self._count(event, had_choice, before.bout)
        played = PlayedMove(self.moves, seat, event.move, "player" if event.by == "auto" else event.by)
        self.recent = [*self.recent[1 - RECENT_MOVES :], played]
        if kind == "catch" and not game.catches[-1].right:
            return False  # nothing has moved, so no wait starts again
        self.moved_at, self.hint = at, None
        if kind == "cover" or kind == "take" or kind == "catch":
            self.answered_seq, self.answered_at = seq, at
            self.passed_ahead.clear()
        if self.board.bout != before.bout or game.result:
            self.done.clear()
            self.passed_ahead.clear()
            self.laid_at.clear()
            self.last_bout = last_bout_of(game)
        elif kind == "pass":
            return False
        if self.cheating:
            self.laid_at[self.moves - 1] = at
        self.position_version += 1
        self.changed_at = self.shown_at = at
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
        if self.outcome or board.last_look:
            return False
        return seat in self.awaited_throwers() and seat not in self.game.out_of_turn().throwers

    def replace_player(self, seat: int, player: str) -> None:
        self.players[seat], self.attendance[seat], self.seat_given = player, Attendance(), True
        self._barely_played.add(seat)
        self.done.discard(seat)
        self.passed_ahead.discard(seat)

    def limit_times(self, latest: float) -> None:
        self.moved_at, self.changed_at = min(self.moved_at, latest), min(self.changed_at, latest)
        self.answered_at, self.resumed_at = min(self.answered_at, latest), min(self.resumed_at, latest)
        self.laid_at = {index: min(at, latest) for index, at in self.laid_at.items()}

    def note_arrival(self, table: Table, number: int) -> None:
        self.absent = tuple(other for other in self.absent if other != number)

    def note_pause(self, number: int, on: bool, at: float) -> None:
        self.paused_by = number if on else None
        self.resumed_at = self.shown_at = at
        self.attendance[number].pauses += on

    def note_stand_in(self, number: int) -> None:
        self.stood_in = [*(other for other in self.stood_in if other != number), number]

    def note_leaving(self, table: Table, number: int) -> None:
        if number not in self.board.out:
            self.leavers.append(number)

    def note_call(self, table: Table) -> None:
        """A right call can bring back somebody who had gone out, and who left when that cost them nothing."""
        gone = (number for number in range(len(self.players)) if table.at(number).left)
        self.leavers += [number for number in gone if number not in self.board.out and number not in self.leavers]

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
