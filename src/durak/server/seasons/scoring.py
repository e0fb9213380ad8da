"""A season's table, from its evenings' results. The work grows with the number of results, and no faster."""

from collections.abc import Iterable, Mapping, Sequence
from heapq import heappop, heappush, nlargest
from typing import NamedTuple

from durak.protocol.bots import is_bot_account
from durak.protocol.http import Face
from durak.server.tournaments import Result


class Total(NamedTuple):
    player: str | None
    name: str
    face: Face | None
    banned: bool
    points: int


def points_by_player(results: Mapping[str, Sequence[Result]]) -> dict[str, dict[str, int]]:
    """Each one's points in each of their evenings. Nothing ties the evenings of a deleted profile together."""
    earned: dict[str, dict[str, int]] = {}
    for code, evening in results.items():
        for result in evening:
            if result.player and not is_bot_account(result.player):  # a season ranks people
                earned.setdefault(result.player, {})[code] = result.points
    return earned


def totals(results: Mapping[str, Sequence[Result]], best: int | None) -> list[Total]:
    """Best first, with the banned still among them."""
    known = {result.player: result for evening in results.values() for result in evening}
    table = []
    for player, earned in points_by_player(results).items():
        who, points = known[player], sum(nlargest(best or len(earned), earned.values()))
        table.append(Total(player, who.name, who.face, who.banned, points))
    return sorted(table, key=lambda total: (-total.points, total.name, total.player))


def running_totals(earned: Iterable[int], best: int | None) -> list[int]:
    """One player's points in the season after each evening."""
    counted: list[int] = []
    totals = [0]
    for points in earned:
        heappush(counted, points)
        dropped = heappop(counted) if best and len(counted) > best else 0
        totals.append(totals[-1] + points - dropped)
    return totals[1:]
