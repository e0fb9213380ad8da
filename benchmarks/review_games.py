"""The games on which reviews are measured, and a file that keeps what has been worked out, so that a run can resume."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from msgspec import Raw, json

from durak import Game, Move, View, bots
from durak.bots.choices import score_of
from durak.game.internal import state_of

T = TypeVar("T")

# Each with its preset and number of seats.
TABLES = {"classic": ("classic", 2), "transfer": ("transfer", 2), "modern": ("modern", 2), "four": ("classic", 4)}
QUICK_MASTER = "master@0.02"


class FirstLegalMove:
    def choose(self, view: View) -> Move | None:
        return view.legal_moves[0] if view.seat == view.turn else None


class Kept:
    """Results by name, as lines of JSON in a file. With no file they are kept only in memory."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        lines = path.read_bytes() if path and path.exists() else b""
        self._results = dict(json.Decoder(tuple[str, Raw]).decode_lines(lines))

    def get(self, name: str, kind: type[T], work: Callable[[], T]) -> T:
        if name not in self._results:
            self._results[name] = result = Raw(json.encode(work()))
            if self._path:
                with self._path.open("ab") as file:
                    file.write(json.encode((name, result)) + b"\n")
        return json.decode(self._results[name], type=kind)


def bot_for(name: str, seed: int) -> bots.Bot:
    level, _, effort = name.partition("@")
    return FirstLegalMove() if level == "first" else bots.create(level, seed=seed, effort=float(effort or 1))


def play_on(game: Game, names: Sequence[str], seed: int, waiting: int | None = None) -> Game:
    """Throwers are asked before the defender answers, as in the arena. The seat `waiting` lets its first chance go."""
    seats = len(names)
    seated = [bot_for(name, seed * seats + seat) for seat, name in enumerate(names)]
    while (turn := game.turn) is not None:
        throwers = [(game.attacker + step) % seats for step in range(seats)] if turn == game.defender else []
        for seat in [*(seat for seat in throwers if seat not in (turn, waiting) and game.legal_moves(seat)), turn]:
            if move := seated[seat].choose(game.view(seat)):
                game.play(move, seat)
                break
        waiting = None
    return game


def played(kept: Kept, table: str, names: Sequence[str], seed: int) -> Game:
    """The first name has seat 0, and the last every other seat."""
    game = Game(*TABLES[table], seed=seed)
    seated = [names[0], *names[-1:] * (len(game.hands) - 1)]

    def moves() -> list[tuple[int, str]]:
        return [(seat, str(move)) for seat, move in play_on(game.copy(), seated, seed).history]

    for seat, move in kept.get(f"game {table} {'-'.join(names)} {seed}", list[tuple[int, str]], moves):
        game.play(move, seat)
    return game


def outcome_of(game: Game, seat: int) -> float:
    return score_of(state_of(game), seat)
