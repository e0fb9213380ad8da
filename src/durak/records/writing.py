"""From a game to its record."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import tomli_w

from durak.fairness import commitment
from durak.game import Game, knowledge
from durak.game.cards import format_cards
from durak.game.rules import house_rules
from durak.records.fields import ABSENCES, NEWEST_FORMAT, checked_numbers
from durak.records.metadata import checked_metadata
from durak.records.reading import checked_cuts, checked_names, read_hex, read_salt


def dumps(
    game: Game,
    *,
    players: Sequence[str] | None = None,
    salt: str | None = None,
    secret: str | None = None,
    cuts: Sequence[str] | None = None,
    dealer_by_lot: bool = False,
    metadata: Mapping[str, object] | None = None,
    left: Collection[int] = (),
    bot_moves: Collection[int] = (),
    clock_moves: Collection[int] = (),
    one_line: bool = False,
    later_moves: Sequence[str] = (),
) -> str:
    """The record of a game, finished or not. It holds every card, so keep it from those who are still playing.

    The arguments are the fields of a `Record`. With a `salt` of lower-case letters and digits, it also holds the
    commitment. With `one_line` it is a line of JSON, with its line end, for a file that `load_all` reads.

    `later_moves`, such as "0 attack 6S", follow the game's own and are written unchecked. They spare whoever has stored
    a game's moves from playing them again.
    """
    seats, history = len(game.hands), [*map(str, game.history), *later_moves]
    tables = {"options": house_rules(game.rules), "metadata": checked_metadata({} if metadata is None else metadata)}
    values: dict[str, Any] = {"format": NEWEST_FORMAT, "preset": game.rules.name}
    values |= {key: table for key, table in tables.items() if table}
    if players is not None:
        values["players"] = checked_names(players, seats)
    values |= opening_of(game) | _deal_of(game, salt) | _shuffle_of(game, secret, cuts, dealer_by_lot)
    absences = zip(ABSENCES, (left, bot_moves, clock_moves), strict=True)
    values |= {key: checked_numbers(key, value, seats, len(history)) for key, value in absences if value}
    moves = {"moves": history}
    if one_line:
        return json.dumps(values | moves, separators=(",", ":"), default=lambda date: date.isoformat()) + "\n"
    return "".join(f"{_line(*field)}\n" for field in values.items()) + tomli_w.dumps(moves, indent=2)


def opening_of(game: Game) -> dict[str, Any]:
    """The arguments of `Game.from_position` for the position before the first move."""
    start = game.rewound()
    return {
        "hands": [format_cards(hand) for hand in start.hands],
        "talon": format_cards(start.talon),
        "trump": start.trump.value,
        **({"trump_card": str(start.trump_card)} if start.trump_card and not start.talon else {}),
        # With teams, this may be a seat whose partner plays its turn.
        "attacker": knowledge.opening(start).attacking_seat,
    }


def _deal_of(game: Game, salt: str | None) -> dict[str, Any]:
    deal: dict[str, Any] = {} if game.dealer is None else {"dealer": game.dealer}
    if game.deck is not None:
        deal["deck"] = format_cards(game.deck)
    if salt is None:
        return deal
    if game.deck is None:
        raise ValueError("A game from a set position has no deck, so it can have no salt")
    if read_salt(salt) != salt:
        raise ValueError("Write the salt in lower case, since records are read in any letter case")
    return deal | {"salt": salt, "commitment": commitment(game.deck, salt)}


def _shuffle_of(game: Game, secret: str | None, cuts: Sequence[str] | None, by_lot: bool) -> dict[str, Any]:
    if secret is None:
        if cuts or by_lot:
            raise ValueError("Cuts and a lot for the dealer belong to a shuffle, so they need its secret")
        return {}
    if game.deck is None:
        raise ValueError("A game from a set position has no deck, so it can have no secret")
    seats = len(game.hands)
    cuts = checked_cuts([""] * seats if cuts is None else cuts, seats)
    return {"secret": read_hex(secret, "A secret", 64), "dealer_by_lot": bool(by_lot), "cuts": cuts}


def _line(key: str, value: object) -> str:
    """tomli_w would spread a list or a table over several lines."""
    if isinstance(value, dict):
        return f"{key} = {{ {', '.join(_line(*entry) for entry in value.items())} }}"
    if isinstance(value, list | tuple) and value:
        items = ", ".join(_line("_", item).removeprefix("_ = ") for item in value)
        return f"{_line(key, []).removesuffix('[]')}[{items}]"
    return tomli_w.dumps({key: value}).removesuffix("\n")
