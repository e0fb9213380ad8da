"""What is said of a puzzle, and of moves in it. It does no I/O, so offline play runs it too."""

from durak.game import IllegalMove
from durak.protocol.errors import Refused
from durak.protocol.http import Position
from durak.protocol.puzzles import Puzzle, PuzzleAnswer, PuzzleMoves
from durak.puzzles.attempts import Attempt, attempt
from durak.puzzles.progress import Try, day_earned
from durak.puzzles.puzzle import OPTIONS, shipped
from durak.table.frames import frames_of
from durak.table.views import game_state


def read_id(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text) in shipped()):
        raise Refused("not_found", f"The puzzles are numbered from 1 to {len(shipped())}.")
    return int(text)


def described(number: int) -> Puzzle:
    puzzle = shipped()[number]
    position = Position(puzzle.hands, "", puzzle.trump, puzzle.attacker, puzzle.opening, puzzle.seat)
    return Puzzle(number, puzzle.preset, OPTIONS[puzzle.preset], position, puzzle.level, puzzle.length)


def answer(number: int, asked: PuzzleMoves) -> PuzzleAnswer:
    game, verdict, shown_from, best = _attempt(number, asked.moves)
    seat = shipped()[number].seat
    state = game_state(game, f"puzzle-{number}", seat if best else None)
    state.seat, state.hint = seat, str(best) if best and asked.hint else None
    return PuzzleAnswer(verdict, list(map(str, game.history)), frames_of(game), shown_from, state, None)


def try_of(number: int, asked: PuzzleMoves, result: PuzzleAnswer, now: float) -> Try | None:
    """What there is to remember, which is nothing while the solver is winning unaided."""
    if result.verdict == "winning" and not asked.hint:
        return None
    solved = result.verdict == "solved"
    return Try(number, missed=not solved, solved=solved, daily_on=day_earned(number, now) if solved else None)


def _attempt(number: int, moves: list[str]) -> Attempt:
    try:
        return attempt(shipped()[number], moves)
    except IllegalMove as illegal:
        raise Refused(illegal.code, str(illegal)) from None
    except ValueError as error:
        raise Refused("bad_move", str(error)) from None
