"""What becomes of a result when people leave the game. Tables and records both go by this."""

from collections.abc import Collection
from dataclasses import replace

from durak.game.game import Game
from durak.game.result import Result


def result_with_leavers(game: Game, left: Collection[int]) -> Result | None:
    """Leavers are placed last. Of two players the leaver is the durak, even if the cards were not played out."""
    result, seats = game.result, range(len(game.hands))
    if not left:
        return result
    if len(seats) == 2:
        places = tuple(2 if seat in left else 1 for seat in seats)
        if result and result.losers == tuple(left):
            return result
        return Result(tuple(sorted(left)), game.out, places)
    if result is None:
        return None
    stayed = [place for seat, place in enumerate(result.places) if seat not in left]
    if game.rules.has_teams(len(seats)):
        places = tuple(3 if seat in left else result.places[seat] for seat in seats)
    else:
        ranks = [1 + sum(other < place for other in stayed) for place in result.places]
        places = tuple(max(2, len(stayed) + 1) if seat in left else ranks[seat] for seat in seats)
    return replace(result, places=places)
