"""A stored game as a record."""

from datetime import UTC, datetime

from durak import records
from durak.server.games.store import StoredGame
from durak.server.games.summaries import game_seats, leavers
from durak.table.dealing import game_of


def record_of_game(stored: StoredGame, one_line: bool = False) -> str:
    play = stored.play
    return records.dumps(
        game_of(play.dealt, play.players).rewound(),
        later_moves=[f"{seat} {move}" for seat, move in play.moves],
        players=[seat.name for seat in game_seats(stored)],
        metadata=_metadata(stored),
        **play.shuffle_fields(),
        left=leavers(stored) if play.notes_absences else (),  # or its result went by the cards alone
        bot_moves=play.bot_moves,
        clock_moves=play.clock_moves,
        one_line=one_line,
    )


def _metadata(stored: StoredGame) -> dict[str, object]:
    seats = stored.seats
    metadata = {
        "id": stored.play.dealt.game,
        "date": datetime.fromtimestamp(int(stored.finished_at), UTC),
        "player_ids": [seat.player or "" for seat in seats],
        "ratings": [(seat.player and seat.rating) or "" for seat in seats],
        "bots": [number for number, seat in enumerate(seats) if seat.bot or seat.bot_account],
    }
    # The code of a private tournament lets people in, and a replay's link gets passed around.
    return metadata | {"tournament": stored.tournament} if stored.tournament and not stored.private else metadata
