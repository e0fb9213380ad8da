"""XP and levels."""

from datetime import UTC, datetime
from math import isqrt


def level_start(level: int) -> int:
    return 50 * level * (level - 1)


def level_at(xp: int) -> int:
    return (1 + isqrt(1 + 4 * (xp // 50))) // 2


def month_of(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).strftime("%Y-%m")
