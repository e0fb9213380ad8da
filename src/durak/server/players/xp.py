"""XP and levels."""

from datetime import UTC, datetime
from math import isqrt

from durak.protocol.bots import is_bot_account
from durak.protocol.position import Reward
from durak.table.outcome import Outcome

FOR_FINISHING = 10
FOR_EACH_BEATEN = 10
FOR_EACH_TIED = 5


def level_start(level: int) -> int:
    return 50 * level * (level - 1)


def level_at(xp: int) -> int:
    return (1 + isqrt(1 + 4 * (xp // 50))) // 2


def reward(outcome: Outcome, seat: int) -> Reward:
    """What a finished game earns the person who was dealt this seat."""
    if is_bot_account(outcome.seats[seat].player):
        return Reward(0, False, None)
    ranked = outcome.among_people
    if not outcome.shuffled:
        return Reward(0, ranked, "position")
    if seat in outcome.left or seat in outcome.absent or outcome.seats[seat].idle:
        return Reward(0, ranked, "absent")
    if outcome.hinted:
        return Reward(0, ranked, "hint")
    if outcome.seat_given:
        return Reward(0, ranked, "seat_given")
    if outcome.seats[seat].walkover:
        return Reward(0, ranked, "walkover")
    own, others = outcome.seats[seat].place, [outcome.seats[other].place for other in outcome.opponents(seat)]
    beaten, tied = sum(place > own for place in others), others.count(own)
    return Reward(FOR_FINISHING + FOR_EACH_BEATEN * beaten + FOR_EACH_TIED * tied, ranked, None)


def month_of(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).strftime("%Y-%m")
