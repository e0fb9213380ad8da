"""The puzzles that are shipped. `python -m training.puzzles` mines them."""

import csv
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from durak.game import Game, Rules
from durak.game.internal import state_of

FILE = Path(__file__).with_name("puzzles.csv")
# With throw-ins out of turn, "the one winning move" would depend on who is quicker.
OPTIONS: dict[str, dict[str, bool | int | str]] = {"classic": {}, "transfer": {"throw_in_order": "turns"}}
SHORTEST_BY_LEVEL = (2, 3, 4, 5, 6)


def rules_for(preset: str) -> Rules:
    return Rules.preset(preset, **OPTIONS[preset])


@dataclass(frozen=True)
class Puzzle:
    """The start of a bout, and the moves from there to the position that is asked about."""

    preset: str
    trump: str
    first_hand: str
    second_hand: str
    attacker: int
    moves: str  # such as "0 attack 6C;1 take"
    length: int  # how many moves the win takes against the best defence, passes aside

    @property
    def level(self) -> int:
        return bisect_right(SHORTEST_BY_LEVEL, self.length)

    @property
    def hands(self) -> list[str]:
        return [self.first_hand, self.second_hand]

    @property
    def opening(self) -> list[str]:
        return self.moves.split(";") if self.moves else []

    @property
    def seat(self) -> int:
        """The solver's."""
        return state_of(self.game()).turn

    def game(self) -> Game:
        rules = rules_for(self.preset)
        game = Game.from_position(rules, hands=self.hands, talon="", trump=self.trump, attacker=self.attacker)
        for line in self.opening:
            seat, move = line.split(" ", 1)
            game.play(move, int(seat))
        return game


@cache
def shipped() -> dict[int, Puzzle]:
    """By id, which is the row's number. Links and players' progress hold ids, so rows are only ever added."""
    with FILE.open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return {
        number: Puzzle(preset, trump, first, second, int(attacker), moves, int(length))
        for number, (preset, trump, first, second, attacker, moves, length) in enumerate(rows, 1)
    }
