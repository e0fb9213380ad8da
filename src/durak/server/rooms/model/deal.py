"""One game at a table, with what the room has to remember about it beyond the cards."""

from typing import Any

from durak.fairness import commitment
from durak.game import Game, glance
from durak.protocol.state import GameState, LastBout, PlayedMove
from durak.server.rooms.model.dealing import game_of
from durak.server.rooms.model.events import Dealt, Moved, Shuffle

RECENT_MOVES = 3
_BLANK: dict[str, Any] = {
    **dict.fromkeys(["seat", "turn", "last_bout", "clock", "hint", "commitment", "result"]),
    **dict.fromkeys(["bout", "talon_size", "discard_size", "attacker", "defender", "limit"], 0),
    **dict.fromkeys(["hand", "hand_sizes", "table", "throwers", "passed", "out", "legal_moves", "last_moves"], ()),
    **dict.fromkeys(["taking", "paused", "warming_up", "practice", "hinted", "done"], False),
    "refusals": {},
}


def last_bout_of(game: Game) -> LastBout | None:
    last = glance.last_bout(game)
    return None if last is None else LastBout(*last)


def lasting_state(game: Game, game_id: str) -> GameState:
    """The public facts that no move changes. The other fields are blank, for `views` to fill in on a copy."""
    return GameState(
        id=game_id,
        trump=game.trump.value,
        trump_card=str(game.trump_card) if game.trump_card else None,
        dealer=game.dealer,
        **_BLANK,
    )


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
        self.lasting = lasting_state(self.game, self.id)
        self.board = glance.board(self.game)
        self.moves = len(self.game.history)
        self.recent: list[PlayedMove] = []
        self.last_bout = last_bout_of(self.game)
        self.dealt_at = self.moved_at = at
        # A stir is any change of the position but a pass within a bout. Bots think anew after each.
        self.position_version = 0
        self.changed_at = at
        # The latest cover or take, from which passes count.
        self.answered_seq = 0
        self.answered_at = at
        self.done: set[int] = set()
        self.hint: str | None = None
        self.hinted = False
        self.quitters: list[int] = []  # seats that left before going out, or that a stand-in finished, in order
        self.gathered_by: int | None = None
        self.ended_seq: int | None = None

    def play(self, event: Moved, seq: int, at: float) -> bool:
        """Plays the move, and says whether it stirred. A move that raises has changed nothing."""
        move, bout = glance.read_move(event.move), self.board.bout
        self.game.play(move.move, event.seat)
        self.board = glance.board(self.game)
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
