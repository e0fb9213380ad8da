"""One row for each puzzle that a player has tried."""

from sqlalchemy import Connection, select, text

from durak.puzzles.progress import Try
from durak.server.db.schema.puzzles import puzzle_tries
from durak.server.players import row_of

# `missed` keeps its first value: knowing the answer makes a second attempt easy.
_note = text(
    "INSERT INTO puzzle_tries (player, puzzle, missed, solved, daily_on, tried_at)"
    " VALUES (:player, :puzzle, :missed, :solved, :daily_on, :now)"
    " ON CONFLICT (player, puzzle) DO UPDATE SET solved = puzzle_tries.solved OR excluded.solved,"
    " daily_on = COALESCE(excluded.daily_on, puzzle_tries.daily_on), tried_at = excluded.tried_at"
)


def note_try(connection: Connection, player: str, new: Try, now: float) -> list[Try]:
    row_of(connection, player)  # refuses a profile that has just been deleted
    connection.execute(_note, {"player": player, "now": now, **new._asdict()})
    return tries_of(connection, player)


def tries_of(connection: Connection, player: str) -> list[Try]:
    own = select(*puzzle_tries.c[Try._fields]).where(puzzle_tries.c.player == player)
    return [Try(*row) for row in connection.execute(own.order_by(puzzle_tries.c.tried_at))]
