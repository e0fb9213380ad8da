"""All that the page can ask, as JSON in and JSON out. `web/src/offline/calls.ts` is the other end."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct, ValidationError, convert, json

from durak.offline import saved
from durak.offline.room import FinishedGame, OfflineRoom, first_entry
from durak.protocol import commands as c
from durak.protocol.errors import Problem, Refused
from durak.protocol.http import NewRoom
from durak.protocol.puzzles import Puzzle, PuzzleAnswer, PuzzleMoves, PuzzleProgress
from durak.protocol.state import State
from durak.puzzles import answers
from durak.puzzles.progress import Try, daily_puzzle, day_of, progress_of
from durak.table.room import Room

_rooms: dict[str, OfflineRoom] = {}


class Step(Struct):
    state: State | None  # None if there is nothing new to show
    saved: str | None  # to be stored before the state is shown
    finished: FinishedGame | None
    next_tick: float | None


class PuzzleStep(Struct):
    answer: PuzzleAnswer
    tries: list[Try]  # to be stored


def call(name: str, arguments: str, now: float) -> str:
    """Answers with `{"value": …}` or `{"problem": …}`."""
    try:
        reply: dict[str, object] = {"value": CALLS[name](now, **json.decode(arguments))}
    except Refused as refusal:
        reply = {"problem": Problem(refusal.code, refusal.message)}
    except ValidationError as error:
        reply = {"problem": Problem("bad_request", str(error))}
    return json.encode(reply).decode()


def open_room(now: float, code: str, name: str, auto_pass: bool, stored: str | None, order: object) -> Step:
    if stored is not None:
        room, log = saved.loads(code, stored)
    else:
        log = [first_entry(convert(order, NewRoom), now)]
        room = Room.opened(code, log[0])
    _rooms.clear()  # a tab shows one table at a time
    _rooms[code] = OfflineRoom(room, log, name, auto_pass, now)
    return _step(_rooms[code], now, changed=True)


def command(now: float, code: str, message: object) -> Step:
    table, read = _room(code), convert(message, c.ClientMessage)
    if not isinstance(read, c.Command):
        raise Refused("bad_message")
    seq = table.room.seq
    table.handle(read, now)
    return _step(table, now, table.room.seq != seq, read.id)


def tick(now: float, code: str) -> Step:
    table = _room(code)
    seq = table.room.seq
    table.tick(now)
    return _step(table, now, table.room.seq != seq)


def puzzle(now: float, id: str) -> Puzzle:
    return answers.described(daily_puzzle(day_of(now)) if id == "daily" else answers.read_id(id))


def puzzle_progress(now: float, tries: object) -> PuzzleProgress:
    return progress_of(convert(tries, list[Try]), now)


def puzzle_moves(now: float, id: int, body: object, tries: object) -> PuzzleStep:
    number, asked, known = answers.read_id(str(id)), convert(body, PuzzleMoves), convert(tries, list[Try])
    answer = answers.answer(number, asked)
    if new := answers.try_of(number, asked, answer, now):
        known = _with_try(known, new)
        answer.progress = progress_of(known, now)
    return PuzzleStep(answer, known)


def _with_try(tries: list[Try], new: Try) -> list[Try]:
    """As `server.puzzles.store.note_try`: only the first attempt can be missed."""
    first = next((each for each in tries if each.puzzle == new.puzzle), new)
    daily_on = first.daily_on if new.daily_on is None else new.daily_on
    merged = first._replace(solved=first.solved or new.solved, daily_on=daily_on)
    return [*(each for each in tries if each is not first), merged]


def _room(code: str) -> OfflineRoom:
    if code not in _rooms:
        raise Refused("room_not_found")
    return _rooms[code]


def _step(table: OfflineRoom, now: float, changed: bool, ack: str | None = None) -> Step:
    return Step(
        state=table.state(now, ack) if changed or ack else None,
        saved=saved.dumps(table.room, table.log) if changed else None,
        finished=table.finished_game() if changed else None,
        next_tick=table.next_tick(now),
    )


CALLS: dict[str, Callable[..., Any]] = {
    each.__name__: each for each in (open_room, command, tick, puzzle, puzzle_progress, puzzle_moves)
}
