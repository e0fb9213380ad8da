"""Moves and their text."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from durak.game.cards import (
    CARDS,
    Card,
    bit_of,
    cards_in,
    first_repeated,
    format_cards,
    parse_cards,
    quoted,
    set_of,
    words_in,
)
from durak.game.core.bits import (
    ALL_CARDS,
    ATTACK,
    CATCH,
    COVER,
    KIND,
    MAX_PLAYERS,
    PASS,
    SHOW,
    SWAP,
    TAKE,
    TARGET_SHIFT,
    TRANSFER,
    MoveCode,
    cover_move,
    target_of,
)
from durak.game.refusals import refuse

Kind = Literal["attack", "cover", "transfer", "take", "pass", "show", "swap", "catch"]
_KINDS: dict[int, Kind] = {
    ATTACK: "attack",
    COVER: "cover",
    TRANSFER: "transfer",
    TAKE: "take",
    PASS: "pass",
    SHOW: "show",
    SWAP: "swap",
    CATCH: "catch",
}
_CODES: dict[str, int] = {kind: code for code, kind in _KINDS.items()}
# The text of each move that `legal_move` has made, both ways. Servers and records read and write one at every move.
_legal_texts: dict[MoveCode, str] = {}
_legal_by_text: dict[str, Move] = {}


class _Shared:
    """Of a legal move: its entry in a history, by seat. All games share these, so that playing allocates nothing.

    Each entry holds the move itself. As a dataclass's field, it would send `dataclasses.asdict` round in a circle.
    """

    __slots__ = ("_plays",)
    _plays: tuple[Play, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Move(_Shared):
    """One move. Take it from `legal_moves`, or read it from text:

    >>> move = Move.parse("Cover 6♠ with 9♠")
    >>> str(move), move.kind, str(move.target)
    ('cover 6S with 9S', 'cover', '6S')
    """

    _code: MoveCode

    def __post_init__(self) -> None:
        if type(self._code) is not int or self._code & KIND not in _KINDS:
            raise ValueError(f"Moves come from legal_moves() or Move.parse(text), not from Move({quoted(self._code)})")

    @property
    def kind(self) -> Kind:
        """The first word of its text. An "attack" is a lead or a throw-in."""
        return _KINDS[self._code & KIND]

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that the player lays down, shows or swaps."""
        return cards_in(self._code & ALL_CARDS)

    @property
    def target(self) -> Card | None:
        """The attack card that a cover lies on, or the card that a catch calls."""
        return CARDS[target_of(self._code)] if self._code & KIND in (COVER, CATCH) else None

    @staticmethod
    def parse(text: str) -> Move:
        """Reads a move, which need not be legal in any game. Raises a ValueError that quotes what can't be read.

        The forms are `attack 4C 4D`, `cover 6S with 9S`, `transfer 6H`, `show 6H`, `swap 6H`, `catch 9S`, `take` and
        `pass`, with cards as `Card.parse` reads them.
        """
        if type(text) is str and (legal := _legal_by_text.get(text)):
            return legal
        first, *rest = words_in(text) or [""]
        kind = _CODES.get(first.lower())
        if kind is None:
            raise ValueError(f"{quoted(first)} is not a move. Begin with one of: {', '.join(_CODES)}")
        if kind in (TAKE, PASS):
            if rest:
                raise ValueError(f"Nothing follows {_KINDS[kind]!r}, but here {quoted(' '.join(rest))} does")
            return Move(kind)
        if kind == COVER:
            sides = [word.lower() for word in rest]
            split = sides.index("with") if "with" in sides else len(rest)
            targets, covers = parse_cards(" ".join(rest[:split])), parse_cards(" ".join(rest[split + 1 :]))
            if len(targets) != 1 or len(covers) != 1:
                raise ValueError(f"Can't read {quoted(text)}. A cover is written like 'cover 6S with 9S'")
            return Move(cover_move(bit_of(targets[0]), set_of(covers)))
        cards = parse_cards(" ".join(rest))
        if not cards:
            raise ValueError(f"{quoted(text)} names no card. Write it like '{_KINDS[kind]} 6S'")
        if kind in (SHOW, SWAP, CATCH) and len(cards) > 1:
            raise ValueError(f"{quoted(text)} names several cards. Write it like '{_KINDS[kind]} 6S'")
        if repeated := first_repeated(cards):
            raise refuse("repeated-card", card=repeated)
        return Move(kind | (bit_of(cards[0]) << TARGET_SHIFT if kind == CATCH else set_of(cards)))

    def __str__(self) -> str:
        if text := _legal_texts.get(self._code):
            return text
        if self.kind == "cover":
            return f"cover {self.target} with {self.cards[0]}"
        return f"{self.kind} {self.target or format_cards(self.cards)}".rstrip()

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"

    def __reduce__(self) -> tuple[type[Move], tuple[int]]:
        return Move, (self._code,)


class MoveTuple(tuple[Move, ...]):
    """A tuple of moves, in which `in` also finds a move by its text, as `play` does."""

    __slots__ = ()

    def __contains__(self, move: object) -> bool:
        return tuple.__contains__(self, Move.parse(move) if isinstance(move, str) else move)


NO_MOVES = MoveTuple()


@cache
def legal_move(code: MoveCode) -> Move:
    """Makes each move once. It is only for moves that some game allows, of which there are about ten thousand."""
    move = Move(int(code))
    object.__setattr__(move, "_plays", tuple(Play(seat, move) for seat in range(MAX_PLAYERS)))
    _legal_texts[move._code] = text = str(move)
    _legal_by_text[text] = move
    return move


class Play(NamedTuple):
    """An entry of a game's history."""

    seat: int
    move: Move

    def __str__(self) -> str:
        return f"{self.seat} {self.move}"
