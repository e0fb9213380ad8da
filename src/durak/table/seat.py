"""Whoever holds a seat."""

from dataclasses import dataclass


@dataclass(slots=True, eq=False)
class Seat:
    """A person or a bot. It moves with them when they change places."""

    player: str | None = None
    bot: str | None = None
    socket: str | None = None  # "SERVER:NUMBER"
    away_since: float = 0.0
    auto_pass: bool = False
    sealed: str = ""  # their cut for the next shuffle
    stand_in: bool = False
    timeouts: int = 0  # since their last move
    left: bool = False  # gone, though the game that they were dealt into still shows them
    last_number: int = 0  # the seat that they left
    came: bool = False  # connected at some time
    ready: bool = False  # asked for the next game
    deals_next: bool = False
    holds_for: str | None = None  # for a bot: the person whose place and chips it took over
    duraks: int = 0
    chips: int = 0
    epaulettes: int = 0

    @property
    def connected(self) -> bool:
        return self.socket is not None

    @property
    def server(self) -> str | None:
        return self.socket and self.socket.partition(":")[0]

    @property
    def is_person(self) -> bool:
        return self.player is not None and not self.left

    @property
    def played_by_bot(self) -> bool:
        return self.stand_in or self.left or self.player is None
