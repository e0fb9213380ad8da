"""One game at a table, with what the room has to remember about it beyond the cards."""

from dataclasses import dataclass

from durak.fairness import commitment
from durak.game import Game, knowledge
from durak.game.move_text import read_move
from durak.protocol.position import LastBout, PlayedMove
from durak.table.dealing import game_of
from durak.table.events import Dealt, Hinted, Moved, Shuffle
from durak.table.outcome import Outcome
from durak.table.table import Table

RECENT_MOVES = 3


def last_bout_of(game: Game) -> LastBout | None:
    last = knowledge.last_bout(game)
    return None if last is None else LastBout(*last)


@dataclass(slots=True)
class Attendance:
    """How much of a game one person has played themselves."""

    came: bool  # connected at some time since the deal
    decisions: int = 0  # moves that were chosen from more than one
    missed: int = 0  # those of them that a bot or the clock made
    last_own_bout: int = 0


class Deal:
    def __init__(self, dealt: Dealt, table: Table, at: float) -> None:
        seats = [table.at(number) for number in range(len(table.seats))]
        self.dealt = dealt
        self.id = dealt.game
        self.game: Game = game_of(dealt, len(seats))
        self.players = [seat.player for seat in seats]
        people = len(seats) - self.players.count(None)
        self.practice = people == 1 and not table.hostless
        self.duel = people == len(seats) == 2 and not dealt.first_release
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
        self.hint: Hinted | None = None
        self.hinted = self.seat_given = False
        # A table with no host may deal to somebody who came while it waited, and has lost their connection since.
        self.attendance = [Attendance(s.connected or (table.hostless and s.came and not s.left)) for s in seats]
        # Seats that were given up before going out, in order.
        self.leavers = [number for number, seat in enumerate(seats) if seat.left]
        # The numbers of the moves that were made in a person's place.
        self.bot_moves: list[int] = []
        self.clock_moves: list[int] = []
        self.gathered_by: int | None = None
        self.ended_seq: int | None = None
        self.outcome: Outcome | None = None
        # By player, the rating before and after. It is no part of the log, and is read once the game is stored.
        self.ratings: dict[str, tuple[int, int]] | None = None

    @property
    def absent(self) -> list[int]:
        """The seats of people who have not been connected since the deal."""
        if self.dealt.first_release:
            return []
        return [number for number, player in enumerate(self.players) if player and not self.attendance[number].came]

    def play(self, event: Moved, seq: int, at: float) -> bool:
        """Plays the move, and says whether `position_version` grew. A move that raises has changed nothing."""
        move, bout, by_person = read_move(event.move), self.board.bout, self.players[event.seat] is not None
        had_choice = by_person and len(self.game.legal_moves(event.seat)) > 1
        self.game.play(move.move, event.seat)
        self.board = knowledge.board(self.game)
        self.moves += 1
        self.moved_at = at
        self.hint = None
        if by_person:
            self._count(event, had_choice, bout)
        played = PlayedMove(self.moves, event.seat, move.text, "player" if event.by == "auto" else event.by)
        self.recent = [*self.recent[1 - RECENT_MOVES :], played]
        kind, new_bout = move.kind, self.board.bout != bout
        if kind in ("cover", "take"):
            self.answered_seq, self.answered_at = seq, at
        if new_bout or self.game.result:
            self.done.clear()
            self.last_bout = last_bout_of(self.game)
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
        asking = bool(board.table) and board.turn not in (board.defender, seat) and self.outcome is None
        return asking and self.game.rules.throw_in_order == "turns" and seat in self.awaited_throwers()

    def replace_player(self, seat: int, player: str) -> None:
        self.players[seat], self.attendance[seat], self.seat_given = player, Attendance(came=True), True
        self.done.discard(seat)

    def limit_times(self, latest: float) -> None:
        self.moved_at, self.changed_at = min(self.moved_at, latest), min(self.changed_at, latest)
        self.answered_at, self.resumed_at = min(self.answered_at, latest), min(self.resumed_at, latest)

    def _count(self, event: Moved, had_choice: bool, bout: int) -> None:
        attendance = self.attendance[event.seat]
        attendance.decisions += had_choice
        if event.by in ("player", "auto"):
            attendance.last_own_bout = bout
        else:
            attendance.missed += had_choice
            (self.bot_moves if event.by == "bot" else self.clock_moves).append(self.moves)
