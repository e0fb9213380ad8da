"""The flags that choose a table's rules."""

from typing import Annotated

import typer

from durak.game import OPTIONS, PRESETS, Rules
from durak.game.cards import quoted
from durak.game.rules import Option

RulesFlag = Annotated[str, typer.Option(help=f"A preset: {', '.join(PRESETS)}.")]
OptionFlags = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule, such as transfer=true. Repeatable.")
]
PlayersFlag = Annotated[int | None, typer.Option(help="The size of the table.", show_default="the preset's")]


def read_rules(preset: str, options: list[str] | None) -> Rules:
    return Rules.preset(preset, **dict(map(_read_option, options or [])))


def _read_option(text: str) -> tuple[str, Option]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ValueError(f"A house rule is written like transfer=true, not {quoted(text)}")
    name, value = name.strip().replace("-", "_"), value.strip()
    choices = {str(choice).lower(): choice for choice in OPTIONS.get(name, ())}
    return name, choices.get(value.lower(), value)
