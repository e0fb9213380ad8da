"""The options of a table, and the presets."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, Literal, SupportsIndex

from durak.game.cards import quoted
from durak.game.core.bits import MAX_PLAYERS, highest_cards
from durak.game.core.state import State

Option = int | str | bool

OPTIONS: Mapping[str, tuple[Option, ...]] = MappingProxyType(
    {
        "deck": (24, 32, 36, 52),
        "hand_size": (5, 6),
        "lead": ("single", "rank", "sets"),
        "throw_in_ranks": ("table", "attack"),
        "throw_in_order": ("turns", "free"),
        "throwers": ("all", "neighbours", "nearest", "attacker", "none"),
        "throw_in_after_take": (True, False),
        "transfer": (True, False),
        "teams": (True, False),
        "refill": ("defender-last", "clockwise"),
        "redeal": (True, False),
        "last_defence": (True, False),
        "five_until_discard": (True, False),
        "next_lead": ("lowest-trump", "left-of-dealer", "right-of-dealer"),
        "transfer_cards": ("one", "rank"),
        "first_bout_transfer": (True, False),
        "show_trump": (True, False),
        "swap_trump": (True, False),
        "spades_apart": (True, False),
    }
)
USUAL_PLAYERS: Mapping[str, int] = MappingProxyType(
    {"classic": 2, "foursome": 4, "transfer": 2, "durok": 5, "traditional": 2, "modern": 2, "simple": 2}
)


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


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A table's options. The defaults are those of `classic`.

    >>> Rules.preset("durok", transfer=True).deck
    52

    `name` is the preset that they started from. Rules with the same options are equal, whatever their names.
    """

    name: str = field(default="classic", compare=False)
    deck: Literal[24, 32, 36, 52] = 36
    hand_size: Literal[5, 6] = 6
    lead: Literal["single", "rank", "sets"] = "single"
    throw_in_ranks: Literal["table", "attack"] = "table"
    throw_in_order: Literal["turns", "free"] = "turns"
    throwers: Literal["all", "neighbours", "nearest", "attacker", "none"] = "all"
    throw_in_after_take: bool = True
    transfer: bool = False
    teams: bool = False
    refill: Literal["defender-last", "clockwise"] = "defender-last"
    redeal: bool = False
    last_defence: bool = True
    five_until_discard: bool = False
    next_lead: Literal["lowest-trump", "left-of-dealer", "right-of-dealer"] = "lowest-trump"
    transfer_cards: Literal["one", "rank"] = "one"
    first_bout_transfer: bool = True
    show_trump: bool = False
    swap_trump: bool = False
    spades_apart: bool = False

    def __post_init__(self) -> None:
        check_choice("preset", self.name, USUAL_PLAYERS)
        for option, choices in OPTIONS.items():
            check_choice(f"value of {option}", getattr(self, option), choices)

    @staticmethod
    def preset(name: str = "", /, **options: Option) -> Rules:
        """A preset, with any options changed on top of it."""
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


PRESETS: Mapping[str, Rules] = MappingProxyType(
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


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.preset(rules)


def empty_state(rules: Rules, players: int | None) -> State:
    """A table under these rules, before any card is dealt."""
    players = USUAL_PLAYERS[rules.name] if players is None else players
    rules.check_players(players)
    players = int(players)
    return State(
        players=players,
        deck=highest_cards(rules.deck),
        hand_size=rules.hand_size,
        lead=OPTIONS["lead"].index(rules.lead),
        covers_open_ranks=rules.throw_in_ranks == "table",
        free_throw_ins=rules.throw_in_order == "free",
        who_throws=OPTIONS["throwers"].index(rules.throwers),
        throw_in_after_take=rules.throw_in_after_take,
        transfer=rules.transfer,
        teams=rules.has_teams(players),
        defender_draws_last=rules.refill == "defender-last",
        redeal=rules.redeal,
        last_defence=rules.last_defence,
        five_until_discard=rules.five_until_discard,
        transfer_several=rules.transfer_cards == "rank",
        no_transfer_bout=0 if rules.first_bout_transfer else 1,
        show_trump=rules.show_trump,
        swap_trump=rules.swap_trump,
        spades_apart=rules.spades_apart,
        hands=[0] * players,
    )


def house_rules(rules: Rules) -> dict[str, Option]:
    """The options that differ from their preset's."""
    usual = PRESETS[rules.name].options()
    return {option: value for option, value in rules.options().items() if value != usual[option]}


# What the first release did not know. Its client and its reader of records refuse any of these.
LATER_PRESETS = ("modern", "simple")
LATER_OPTIONS = ("transfer_cards", "first_bout_transfer", "show_trump", "swap_trump", "spades_apart")
LATER_VALUES = (("deck", 32), ("throwers", "attacker"), ("throwers", "none"), ("next_lead", "right-of-dealer"))


def first_release_knows(rules: Rules) -> bool:
    changed = house_rules(rules).items()
    return rules.name not in LATER_PRESETS and not any(
        option in LATER_OPTIONS or (option, value) in LATER_VALUES for option, value in changed
    )


def options_to_send(rules: Rules) -> dict[str, Option]:
    """The options as messages and logs hold them: a later one is left out where it has its preset's value."""
    changed = house_rules(rules)
    return {name: value for name, value in rules.options().items() if name not in LATER_OPTIONS or name in changed}
