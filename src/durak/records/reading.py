"""From a record to its game."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from durak.game import OPTIONS, Card, Game, IllegalMove, Result, Rules, Suit
from durak.game.cards import parse_cards, parse_suit, quoted
from durak.game.leaving import result_with_leavers
from durak.game.rules import Option
from durak.records.errors import RecordError
from durak.records.fields import Fields
from durak.records.metadata import Metadata
from durak.records.text import MAX_BYTES, as_text

MAX_MOVES = 20_000
MAX_NAME_LENGTH = 100

_SEAT_AND_MOVE = re.compile(r"[\s\u200b\ufeff]*+(\d{1,9}+)[.:]?(.*)", re.DOTALL)


@dataclass(frozen=True)
class Record:
    """A game whose deal and moves have been checked against the rules. Its fields are the keys of its file."""

    players: tuple[str, ...] | None
    """Each seat's name."""
    salt: str | None
    commitment: str | None
    """The hash of the salt and the deck."""
    _game: Game = field(repr=False)
    metadata: Metadata = field(default_factory=dict, hash=False)
    """Anything else about the game, such as its `date`."""
    left: tuple[int, ...] = ()
    """The seats of those who left the game."""
    bot_moves: tuple[int, ...] = ()
    """The numbers, from 1, of the moves that a bot made in a person's place."""
    clock_moves: tuple[int, ...] = ()
    """The same for the moves that the clock made."""
    secret: str | None = None
    """The server's share of the shuffle."""
    cuts: tuple[str, ...] = ()
    """With a secret: each seat's share of the shuffle, or "" for none."""
    dealer_by_lot: bool = False
    """Whether the secret and the cuts also drew the dealer."""

    @property
    def result(self) -> Result | None:
        """Unlike the game's own result, it takes account of who left."""
        return result_with_leavers(self._game, self.left)

    def game(self) -> Game:
        """The game after its last move, which gives every seat the views that it had. Each call gives a new one."""
        return self._game.copy()


def load(path: str | PathLike[str]) -> Record:
    """Opens a `.durak` file. Raises `RecordError`, a ValueError, if it is no sound record."""
    with Path(path).open("rb") as file:
        return loads(file.read(MAX_BYTES + 1))


def loads(text: str | bytes) -> Record:
    """Reads a record from its text, in TOML or JSON, or from the bytes of its file."""
    if not isinstance(text, str | bytes):
        raise ValueError(f"A record is text or bytes, not {type(text).__name__}. To open a file, use load")
    fields = Fields(as_text(text))
    moves = fields.texts("moves")
    if len(moves) > MAX_MOVES:
        raise fields.fault("moves", f"A record holds at most {MAX_MOVES:,} moves, not {len(moves):,}", "too-large")
    game = _position(fields, _rules(fields))
    if "deck" in fields:
        game = _dealt_from_deck(fields, game)
    names = _players(fields, len(game.hands))
    for number, line in enumerate(moves, 1):
        _play(game, number, line)
    rest: dict[str, Any] = {**fields.absences(len(game.hands), len(moves)), **_shuffle(fields, len(game.hands))}
    return Record(names, _salt(fields), _commitment(fields), game, fields.metadata(), **rest)


def read_hex(text: str, what: str, length: int) -> str:
    """A hash, a secret or a cut, as someone pasted it."""
    digits = "".join(text.split()).lower()
    if not re.fullmatch(f"[0-9a-f]{{{length}}}", digits):
        raise ValueError(f"{what} is {length} hexadecimal digits, not {quoted(text)}")
    return digits


def checked_cuts(cuts: Sequence[str], seats: int) -> tuple[str, ...]:
    if isinstance(cuts, str) or len(cuts) != seats:
        raise ValueError(f'There are {seats} hands, so cuts needs {seats} values, with "" for none')
    return tuple(cut and read_hex(cut, "A cut", 32) for cut in cuts)


def _rules(fields: Fields) -> Rules:
    with fields.errors_at("preset", "bad-rules"):
        preset = Rules.preset(fields.text("preset").lower()).name
    with fields.errors_at("options", "bad-rules"):
        return Rules.preset(preset, **{name: _option(name, value) for name, value in fields.table("options").items()})


def _option(name: str, value: Option) -> Option:
    spellings = {str(choice).lower(): choice for choice in OPTIONS.get(name, ())}
    return spellings.get(value.strip().lower(), value) if isinstance(value, str) else value


def _cards(fields: Fields, key: str, text: str) -> list[Card]:
    with fields.errors_at(key, "bad-card"):
        return parse_cards(text)


def _seat(fields: Fields, key: str, players: int) -> int:
    seat = fields.number(key)
    if not 0 <= seat < players:
        raise fields.fault(key, f"The {key} must be a seat from 0 to {players - 1}, not {seat}")
    return seat


def _position(fields: Fields, rules: Rules) -> Game:
    with fields.errors_at("hands", "bad-position"):
        rules.check_players(len(fields.texts("hands")))
    hands = [_cards(fields, "hands", hand) for hand in fields.texts("hands")]
    talon = _cards(fields, "talon", fields.text("talon"))
    with fields.errors_at("trump"):
        word = fields.text("trump")
        trump = Suit.__members__.get(word.upper()) or parse_suit(word)
    with fields.errors_at("trump_card", "bad-card"):
        trump_card = Card.parse(fields.text("trump_card")) if "trump_card" in fields else None
    attacker = _seat(fields, "attacker", len(hands))
    dealer = _seat(fields, "dealer", len(hands)) if "dealer" in fields else None
    with fields.errors_at(_key_at_fault(rules, hands, talon, trump, trump_card), "bad-position"):
        return Game.from_position(
            rules, hands=hands, talon=talon, trump=trump, attacker=attacker, trump_card=trump_card, dealer=dealer
        )


def _key_at_fault(rules: Rules, hands: list[list[Card]], talon: list[Card], trump: Suit, named: Card | None) -> str:
    """The key to point at, should the position turn out to be impossible."""
    held = [card for hand in hands for card in hand]
    for key, cards in (("hands", held), ("talon", held + talon)):
        if len(set(cards)) < len(cards) or any(card.rank <= 14 - rules.deck // 4 for card in cards):
            return key
    if named and (named.suit != trump or talon[-1:] not in ([], [named])):
        return "trump_card"
    return "trump" if talon and talon[-1].suit != trump else "hands"


def _dealt_from_deck(fields: Fields, position: Game) -> Game:
    """The same start, dealt from the record's deck. Without a `dealer`, it is whoever deals those hands."""
    deck, players = _cards(fields, "deck", fields.text("deck")), len(position.hands)
    for dealer in range(players) if position.dealer is None else [position.dealer]:
        with fields.errors_at("deck", "wrong-deck"):
            game = Game.from_deck(position.rules, players, deck=deck, dealer=dealer, attacker=position.attacker)
        if (game.hands, game.talon, game.trump) == (position.hands, position.talon, position.trump):
            if position.trump_card not in (None, game.trump_card):
                raise fields.fault("trump_card", f"The deck turns up {game.trump_card} as the trump card", "wrong-deck")
            return game
    part = "hands" if game.hands != position.hands else "talon" if game.talon != position.talon else "trump"
    raise fields.fault("deck", f"Dealing this deck does not give the record's {part}", "wrong-deck")


def _players(fields: Fields, seats: int) -> tuple[str, ...] | None:
    if "players" not in fields:
        return None
    with fields.errors_at("players"):
        return checked_names(fields.texts("players"), seats)


def checked_names(names: Sequence[str], seats: int) -> tuple[str, ...]:
    names = [names] if isinstance(names, str) else names
    if len(names) != seats:
        raise ValueError(f"There are {seats} hands, so players needs {seats} names, not {len(names)}")
    if not all(isinstance(name, str) and len(name) <= MAX_NAME_LENGTH for name in names):
        raise ValueError(f"A player's name is text of at most {MAX_NAME_LENGTH} characters")
    return tuple(names)


def _play(game: Game, number: int, line: str) -> None:
    try:
        parts = _SEAT_AND_MOVE.match(line)
        if parts is None:
            raise ValueError(f"{quoted(line)} does not begin with a seat. Write it like '0 attack 6S'")
        game.play(parts[2].strip(), int(parts[1]))
    except IllegalMove as error:
        raise RecordError(error.code, f"{error} The move is {quoted(line)}", move=number, part=line[:40]) from None
    except ValueError as error:
        raise RecordError("bad-move", str(error), move=number, part=line[:40]) from None


def _salt(fields: Fields) -> str | None:
    if "salt" not in fields:
        return None
    with fields.errors_at("salt"):
        return read_salt(fields.text("salt"))


def read_salt(text: str) -> str:
    """With no space in it, a salt can't be mistaken for part of the deck that follows it in the hash."""
    if not re.fullmatch(r"[0-9A-Za-z]{1,256}", text):
        raise ValueError(f"A salt is up to 256 Latin letters and digits, not {quoted(text)}")
    return text.lower()


def _commitment(fields: Fields) -> str | None:
    with fields.errors_at("commitment"):
        return read_hex(fields.text("commitment"), "A commitment", 64) if "commitment" in fields else None


def _shuffle(fields: Fields, seats: int) -> dict[str, Any]:
    if "secret" not in fields:
        for key in "cuts", "dealer_by_lot":
            if key in fields:
                raise fields.fault(key, f"The record has {key}, so it needs a secret too", "missing-key")
        return {}
    with fields.errors_at("secret"):
        secret = read_hex(fields.text("secret"), "A secret", 64)
    with fields.errors_at("cuts"):
        cuts = checked_cuts(fields.texts("cuts") if "cuts" in fields else [""] * seats, seats)
    return {"secret": secret, "cuts": cuts, "dealer_by_lot": fields.flag("dealer_by_lot")}
