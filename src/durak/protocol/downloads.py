"""A site's public games, offered by the month."""

from msgspec import Struct


class MonthOfGames(Struct):
    month: str
    """Such as 2027-01, in UTC. The present month holds the games so far."""
    games: int


class Downloads(Struct):
    months: list[MonthOfGames]
    """Those that have games, the latest first."""
