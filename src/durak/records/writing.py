"""From a game to its record."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import tomli_w

from durak.fairness import commitment
from durak.game import Game
from durak.game.cards import format_cards
from durak.game.internal import opening_seen_in
from durak.game.rules import first_release_knows, house_rules
from durak.records.fields import ABSENCES, checked_numbers
from durak.records.metadata import checked_metadata
from durak.records.reading import checked_names, read_salt


def dumps(
    game: Game,
    *,
    players: Sequence[str] | None = None,
    salt: str | None = None,
    metadata: Mapping[str, object] | None = None,
    left: Collection[int] = (),
    bot_moves: Collection[int] = (),
    clock_moves: Collection[int] = (),
) -> str:
    """The record of a game, finished or not. It holds every card, so keep it from those who are still playing.

    With the `salt` of a fair deal, it also holds the commitment.
    """
    tables: dict[str, Mapping[str, object]] = {
        "options": house_rules(game.rules),
        "metadata": checked_metadata({} if metadata is None else metadata),
    }
    given = zip(ABSENCES, (left, bot_moves, clock_moves), strict=True)
    absences = {key: checked_numbers(key, value, len(game.hands), len(game.history)) for key, value in given if value}
    # The oldest format that can hold it, so that as many releases as possible open it.
    number = 1 if first_release_knows(game.rules) and not (metadata or absences) else 2
    lines = [_line("format", number), _line("preset", game.rules.name)]
    for key, table in tables.items():
        if table:
            lines.append(f"{key} = {{ {', '.join(_line(*entry) for entry in table.items())} }}")
    fields = {} if players is None else {"players": checked_names(players, len(game.hands))}
    fields |= opening_of(game)
    lines += [_line(*field) for field in (fields | _deal_of(game, salt) | absences).items()]
    return "\n".join(lines) + "\n" + tomli_w.dumps({"moves": list(map(str, game.history))}, indent=2)


def opening_of(game: Game) -> dict[str, Any]:
    """The arguments of `Game.from_position` for the position before the first move."""
    start = game.rewound()
    return {
        "hands": [format_cards(hand) for hand in start.hands],
        "talon": format_cards(start.talon),
        "trump": start.trump.value,
        **({"trump_card": str(start.trump_card)} if start.trump_card and not start.talon else {}),
        # With teams, this may be a seat whose partner plays its turn.
        "attacker": opening_seen_in(start.view(None)).attacking_seat,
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


def _line(key: str, value: object) -> str:
    if isinstance(value, list | tuple):
        return f"{key} = [{', '.join(_line('_', item).removeprefix('_ = ') for item in value)}]"
    return tomli_w.dumps({key: value}).removesuffix("\n")
