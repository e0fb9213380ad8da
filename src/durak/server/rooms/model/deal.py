"""One game at a table, with what the room has to remember about it beyond the cards."""

from durak.fairness import commitment
from durak.game import Game, knowledge
from durak.game.move_text import read_move
from durak.protocol.state import LastBout, PlayedMove
from durak.server.outcome import Outcome
from durak.server.rooms.model.dealing import game_of
from durak.server.rooms.model.events import Dealt, Moved, Shuffle

RECENT_MOVES = 3


def last_bout_of(game: Game) -> LastBout | None:
    last = knowledge.last_bout(game)
    return None if last is None else LastBout(*last)


class Deal:
    def __init__(self, dealt: Dealt, players: list[str | None], at: float) -> None:
        self.dealt = dealt
        self.id = dealt.game
        self.game: Game = game_of(dealt, len(players))
        self.players = players
        self.practice = sum(player is not None for player in players) == 1
        cards = dealt.cards
        self.salt = cards.salt if isinstance(cards, Shuffle) else None
        self.commitment = commitment(cards.deck.split(), cards.salt) if isinstance(cards, Shuffle) else None
        self.board = knowledge.board(self.game)
        self.moves = len(self.game.history)
        self.recent: list[PlayedMove] = []
        self.last_bout = last_bout_of(self.game)
        self.dealt_at = self.moved_at = at
        # It grows with every move but a pass within a bout. Bots think anew each time.
        self.position_version = 0
        self.changed_at = at
        # The latest cover or take, from which passes count.
        self.answered_seq = 0
        self.answered_at = at
        self.done: set[int] = set()
        self.hint: str | None = None
        self.hinted = False
        self.leavers: list[int] = []  # seats that were given up before going out, in order
        self.gathered_by: int | None = None
        self.ended_seq: int | None = None
        self.outcome: Outcome | None = None

    def play(self, event: Moved, seq: int, at: float) -> bool:
        """Plays the move, and says whether `position_version` grew. A move that raises has changed nothing."""
        move, bout = read_move(event.move), self.board.bout
        self.game.play(move.move, event.seat)
        self.board = knowledge.board(self.game)
        self.moves += 1
        self.moved_at = at
        self.hint = None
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
