"""The ways in which a position can be impossible, as codes that can be put into any language."""

from typing import Literal

Impossibility = Literal[
    "listed-twice",
    "not-in-deck",
    "too-many-cards",
    "too-many-known",
    "no-trump-card",
    "wrong-trump-card",
    "has-not-drawn",
    "one-side",
    "attacker-out",
    "empty-table",
    "does-not-beat",
    "nothing-to-take",
    "over-limit",
    "illegal-move",
    "bout-over",
    "game-over",
    "no-order",
    "not-shown",
]


class ImpossiblePosition(ValueError):
    """A position that could be read, but that no game can reach. `blanks` holds what its sentence names."""

    def __init__(self, code: Impossibility, message: str, **blanks: str | int) -> None:
        super().__init__(code, message)
        self.code, self.blanks = code, blanks

    def __str__(self) -> str:
        return str(self.args[1])
