"""The options of a table, and the presets. Each option is described once, as a field of `Rules`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import Any, Literal, SupportsIndex, get_args

from durak.game.cards import Card, bit_of, parse_suit, quoted, set_of_suit
from durak.game.core.bits import MAX_PLAYERS, highest_cards
from durak.game.core.legal import beaters
from durak.game.core.state import State
from durak.game.read_only import ReadOnly

Option = int | str | bool
# The headings under which the browser offers the options, in its order.
Group = Literal["throwIn", "transfer", "trumps", "deal", "end", "cheating"]
# What a table must have for an option to make a difference there. `web/src/game/options.ts` tests each.
Need = Literal["throwIns", "sixAttacks", "transfers", "talon", "drawingOrder", "evenSeats", "honesty"]

USUAL_PLAYERS: Mapping[str, int] = ReadOnly(
    {"classic": 2, "foursome": 4, "transfer": 2, "durok": 5, "traditional": 2, "modern": 2, "simple": 2}
)
"""The usual size of the table, by preset."""


def check_choice(what: str, value: object, choices: Iterable[object]) -> None:
    for choice in choices:
        # The types must match too, or 1 would pass for True.
        if isinstance(value, type(choice)) and value == choice and isinstance(value, bool) == isinstance(choice, bool):
            return
    raise ValueError(f"{quoted(value)} is not a valid {what}. Choose from {', '.join(map(str, choices))}")


def whole_number(value: object) -> int | None:
    """A plain int for an integer of any kind, such as NumPy's, and None for anything else, such as True or 2.0."""
    if type(value) is int:
        return value
    return value.__index__() if isinstance(value, SupportsIndex) and not isinstance(value, bool) else None


def option(default: Option, group: Group, needs: Need | None = None, picture: str | None = None) -> Any:
    """An option's entry. Its values are those of its type.

    With a `picture`, a switch has a section of the rules sheet while it is on. Hearts are trumps there, "9S/QS" is a
    covered card, and "L" stands for the deck's lowest rank.
    """
    return field(default=default, metadata={"group": group, "needs": needs, "picture": picture})


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A table's options, each of them a field. The defaults are those of `classic`, and the rules page explains them.

    >>> Rules.preset("durok", transfer=True).deck
    52

    `name` is the preset that they started from, which sets the usual number of players. Rules are frozen and hashable.
    They are equal when their options are, whatever their names.
    """

    name: str = field(default="classic", compare=False)
    deck: Literal[24, 32, 36, 52] = option(36, "deal")
    hand_size: Literal[5, 6] = option(6, "deal")
    teams: bool = option(False, "deal", needs="evenSeats")
    redeal: bool = option(False, "deal")
    refill: Literal["defender-last", "clockwise"] = option("defender-last", "deal", needs="drawingOrder")
    throwers: Literal["all", "neighbours", "nearest", "attacker", "none"] = option("all", "throwIn")
    lead: Literal["single", "rank", "sets"] = option("single", "throwIn")
    throw_in_ranks: Literal["table", "attack"] = option("table", "throwIn", needs="throwIns")
    throw_in_order: Literal["turns", "free"] = option("turns", "throwIn", needs="throwIns")
    throw_in_after_take: bool = option(True, "throwIn", needs="throwIns")
    five_until_discard: bool = option(False, "throwIn", needs="sixAttacks")
    transfer: bool = option(False, "transfer")
    show_trump: bool = option(False, "transfer", needs="transfers", picture="9S 9H")
    first_bout_transfer: bool = option(True, "transfer", needs="transfers")
    transfer_cards: Literal["one", "rank"] = option("one", "transfer", needs="transfers")
    swap_trump: bool = option(False, "trumps", needs="talon", picture="LH AH")
    spades_apart: bool = option(False, "trumps", picture="9S/10S KS")
    last_defence: bool = option(True, "end", needs="honesty")
    next_lead: Literal["lowest-trump", "left-of-dealer", "right-of-dealer"] = option("lowest-trump", "end")
    cheating: bool = option(False, "cheating", picture="9S/10C")

    def __post_init__(self) -> None:
        check_choice("preset", self.name, USUAL_PLAYERS)
        for option, choices in OPTIONS.items():
            check_choice(f"value of {option}", getattr(self, option), choices)

    @staticmethod
    def preset(name: str = "", /, **options: Option) -> "Rules":
        """A preset, with any options changed on top of it. A ValueError lists the choices for a wrong one."""
        # Options often come from a file or a request, and one called "name" must be refused like any unknown one.
        if name == "":
            name = str(options.pop("name", ""))
        check_choice("preset", name, PRESETS)
        for option in options:
            check_choice("option", option, OPTIONS)
        if not options:
            return PRESETS[name]
        changed: dict[str, Any] = PRESETS[name].options() | options
        return Rules(name=name, **changed)

    def options(self) -> dict[str, Option]:
        """Every option, with its value."""
        return {option: getattr(self, option) for option in OPTIONS}

    def check_players(self, players: int) -> None:
        """Raises ValueError unless this many can play under these rules."""
        if not 2 <= (whole_number(players) or 0) <= MAX_PLAYERS:
            raise ValueError(f"A table has 2 to {MAX_PLAYERS} players, not {quoted(players)}")
        if (needed := players * self.hand_size) > self.deck:
            raise ValueError(
                f"{players} players × {self.hand_size} cards need {needed} cards, but the deck has {self.deck}"
            )

    def has_teams(self, players: int) -> bool:
        """Whether even seats play odd seats at a table of this size."""
        return self.teams and players >= 4 and players % 2 == 0

    def beats(self, card: Card | str, other: Card | str, trump: str) -> bool:
        """Whether `card` can cover `other` when that suit is trumps.

        >>> Rules().beats("6H", "AS", "H"), Rules(spades_apart=True).beats("6H", "AS", "H")
        (True, False)
        """
        cover, attack = (bit_of(each if isinstance(each, Card) else Card.parse(each)) for each in (card, other))
        return bool(beaters(_with_trumps(self, trump), attack) >> cover & 1)


_OPTION_FIELDS = [each for each in fields(Rules) if each.metadata]
OPTIONS: Mapping[str, tuple[Option, ...]] = ReadOnly(
    {each.name: get_args(each.type) or (True, False) for each in _OPTION_FIELDS}
)
"""The values that each option can have."""

PRESETS: Mapping[str, Rules] = ReadOnly(
    {
        rules.name: rules
        for rules in (
            Rules(name="classic"),
            Rules(name="foursome", redeal=True),
            Rules(name="transfer", throw_in_order="free", transfer=True, teams=True),
            Rules(
                name="durok",
                deck=52,
                hand_size=5,
                lead="sets",
                throw_in_ranks="attack",
                throw_in_order="free",
                throw_in_after_take=False,
                refill="clockwise",
                last_defence=False,
                next_lead="left-of-dealer",
            ),
            Rules(name="traditional", lead="rank", five_until_discard=True, next_lead="left-of-dealer"),
            Rules(
                name="modern",
                lead="rank",
                throw_in_order="free",
                transfer=True,
                transfer_cards="rank",
                first_bout_transfer=False,
                five_until_discard=True,
                next_lead="left-of-dealer",
            ),
            Rules(name="simple", lead="rank", throwers="none"),
        )
    }
)
"""The rules of each preset, by its name."""


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.preset(rules)


def empty_state(rules: Rules, players: int | None) -> State:
    """A table under these rules, before any card is dealt."""
    players = USUAL_PLAYERS[rules.name] if players is None else players
    rules.check_players(players)
    return _empty_state(rules, int(players)).copy()


@lru_cache(maxsize=256)
def _empty_state(rules: Rules, players: int) -> State:
    # An option that is a switch or a number goes to the field of its own name.
    options = rules.options().items()
    alike = {name: value for name, value in options if isinstance(value, int) and name in State.__slots__}
    worked_out = {
        "deck": highest_cards(rules.deck),
        "lead": OPTIONS["lead"].index(rules.lead),
        "covers_open_ranks": rules.throw_in_ranks == "table",
        "free_throw_ins": rules.throw_in_order == "free",
        "who_throws": OPTIONS["throwers"].index(rules.throwers),
        "teams": rules.has_teams(players),
        "defender_draws_last": rules.refill == "defender-last",
        "last_defence": rules.last_defence or rules.cheating,  # or the cards that end a game could never be caught
        "transfer_several": rules.transfer_cards == "rank",
        "no_transfer_bout": 0 if rules.first_bout_transfer else 1,
    }
    values: dict[str, Any] = alike | worked_out
    return State(players=players, hands=[0] * players, **values)


@lru_cache(maxsize=256)
def _with_trumps(rules: Rules, trump: str) -> State:
    state = empty_state(rules, 2)
    state.trumps = set_of_suit(parse_suit(trump))
    return state


def house_rules(rules: Rules) -> dict[str, Option]:
    """The options that differ from their preset's."""
    usual = PRESETS[rules.name].options()
    return {option: value for option, value in rules.options().items() if value != usual[option]}


def option_entries() -> dict[str, dict[str, str | None]]:
    """Each option's `group`, `needs` and `picture`, for the browser."""
    return {each.name: dict(each.metadata) for each in _OPTION_FIELDS}
