"""The two or three moments that decided a game."""

from collections.abc import Sequence

from durak.review.verdicts import MARKS, Decision, Moment

LEAST_SWING = 0.02


def deciding_moments(decisions: Sequence[Decision], losers: Sequence[int]) -> list[Moment]:
    """The costliest errors and the widest swings, in the order played. The losers' errors count most."""
    candidates: list[tuple[float, range, Moment]] = []
    latest: dict[int, Decision] = {}
    for now in decisions:
        if now.mark:
            weight = (now.chance - now.chance_after) * (3 if now.seat in losers else 1.5)
            error = Moment(now.number, now.seat, "error", now.chance, now.chance_after)
            candidates.append((weight, range(now.number, now.number + 1), error))
        if (last := latest.get(now.seat)) and abs(change := now.chance - last.chance_after) >= LEAST_SWING:
            towards_the_result = (change < 0) == (now.seat in losers)
            swing = Moment(now.number, now.seat, "swing", last.chance_after, now.chance)
            weight = abs(change) * (0.5 if towards_the_result else 0.2)
            candidates.append((weight, range(last.number + 1, now.number + 1), swing))
        latest[now.seat] = now

    chosen: list[tuple[range, Moment]] = []
    for _, span, moment in sorted(candidates, key=lambda candidate: -candidate[0]):
        # One player's error also shows as a swing in the next player's chance, so overlapping moments count once.
        told = any(span.start < other.stop and other.start < span.stop for other, _ in chosen)
        most = 3 if abs(moment.after - moment.before) >= MARKS["mistake"] else 2
        if not told and len(chosen) < most:
            chosen.append((span, moment))
    return sorted((moment for _, moment in chosen), key=lambda moment: moment.number)
