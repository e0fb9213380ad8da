"""`durak advise`"""

import re
from collections.abc import Sequence
from typing import Annotated

import typer

from durak.cli.files import UNUSABLE, stop
from durak.cli.options import OptionFlags, RulesFlag, read_rules
from durak.game import Card, View
from durak.game.cards import parse_cards, parse_suit, quoted
from durak.review import Advice, analyse

TABLE_HELP = "The attack cards, each with its cover after a slash: '6C/8C 8D'."
KNOWN_HELP = "Cards that you remember to be in a hand, as SEAT=CARDS: '1=AS 9D'. Repeatable."


def advise(
    *,
    rules: RulesFlag = "classic",
    option: OptionFlags = None,
    hand: Annotated[str, typer.Option(metavar="CARDS", help="Your cards: '7C 10h Q♠ 6п'.")],
    trump: Annotated[str | None, typer.Option(metavar="SUIT", help="Trumps.", show_default="the trump card's")] = None,
    trump_card: Annotated[str | None, typer.Option(metavar="CARD", help="The card face up under the talon.")] = None,
    hand_sizes: Annotated[str, typer.Option(metavar="N,N", help="How many cards each seat holds, clockwise.")],
    talon_size: Annotated[int, typer.Option(help="With its face-up card.")],
    attacker: Annotated[int, typer.Option(help="The seat that leads, or that transferred last.")],
    seat: Annotated[int, typer.Option(help="Yours. Seats count from 0.")] = 0,
    table: Annotated[list[str] | None, typer.Option(metavar="PAIRS", help=TABLE_HELP)] = None,
    taking: Annotated[bool, typer.Option("--taking", help="The defender has said take.")] = False,
    passed: Annotated[list[str] | None, typer.Option(metavar="SEATS", help="The seats that have passed.")] = None,
    shown: Annotated[str, typer.Option(metavar="CARDS", help="A trump that was shown in this bout.")] = "",
    known: Annotated[list[str] | None, typer.Option(metavar="SEAT=CARDS", help=KNOWN_HELP)] = None,
    discards: Annotated[list[str] | None, typer.Option(metavar="CARDS", help="Those that you remember.")] = None,
    seed: Annotated[int | None, typer.Option(help="Repeats the figures.", show_default="random")] = None,
    effort: Annotated[float, typer.Option(help="Scales the work. Four times as much halves the errors.")] = 1.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the moves as JSON.")] = False,
) -> None:
    """List the moves of any position with their chances. What you leave out is unknown.

    A position that is impossible or can't be read ends with status 2.
    """
    # Imported late, so that the other commands start without them.
    from msgspec import json
    from rich.console import Console

    from durak.protocol.advice import AdvisedMove, AdvisedMoves

    try:
        view = View.from_position(
            read_rules(rules, option),
            hand=hand,
            trump=_read_trump(trump, trump_card),
            trump_card=trump_card,
            hand_sizes=_read_numbers(hand_sizes, "--hand-sizes"),
            talon_size=talon_size,
            attacker=attacker,
            seat=seat,
            table=_read_table(" ".join(table or [])),
            taking=taking,
            passed=_read_numbers(" ".join(passed or []), "--passed"),
            shown=shown,
            known=_read_known(known or []),
            discards=" ".join(discards or []),
        )
        with Console(stderr=True).status("Thinking. The very first time takes longer"):
            moves = analyse(view, seed=seed, effort=effort)
    except ValueError as error:
        stop(str(error), UNUSABLE)
    if as_json:
        typer.echo(json.format(json.encode(AdvisedMoves(list(map(AdvisedMove.of, moves))))))
    else:
        typer.echo(
            f"{view}\n\n{_describe(moves) if moves else f'You have no move: it is the turn of seat {view.turn}.'}"
        )


def _read_trump(trump: str | None, trump_card: str | None) -> str:
    if trump is not None:
        return parse_suit(trump)
    if trump_card is None:
        raise ValueError("Name trumps with --trump-card, or with --trump if the talon is empty")
    return Card.parse(trump_card).suit


def _read_numbers(text: str, flag: str) -> list[int]:
    if not re.fullmatch(r"[\[\]\s,\d]{0,100}", text):
        raise ValueError(f"{flag} takes numbers with commas or spaces between them, not {quoted(text)}")
    return list(map(int, re.findall(r"\d+", text)))


def _read_table(text: str) -> list[tuple[Card, Card | None]]:
    """A slash joins the card before it to the card after it, wherever the spaces are."""
    first, *after_slashes = map(parse_cards, text.split("/"))
    pairs: list[tuple[Card, Card | None]] = [(card, None) for card in first]
    for cards in after_slashes:
        if not pairs or pairs[-1][1]:
            raise ValueError(f"Each attack card has one cover at most, as in '6C/8C 8D', not {quoted(text)}")
        pairs[-1:] = [(pairs[-1][0], cards[0] if cards else None), *((card, None) for card in cards[1:])]
    return pairs


def _read_known(entries: list[str]) -> dict[int, list[Card]]:
    known: dict[int, list[Card]] = {}
    for entry in entries:
        if not (match := re.fullmatch(r"\s*(\d\d?)\s*[=:](.*)", entry, re.DOTALL)):
            raise ValueError(f"--known takes a seat and its cards, as in '1=AS 9D', not {quoted(entry)}")
        known.setdefault(int(match[1]), []).extend(parse_cards(match[2]))
    return known


def _describe(moves: Sequence[Advice]) -> str:
    names = [str(advice.move or "wait") for advice in moves]
    lines = ["The chance of not being the durak, with one standard error. A draw counts as a half."]
    for name, advice in zip(names, moves, strict=True):
        notes = f"proved {advice.forced}" if advice.forced else f"+/- {100 * advice.error:.1f}"
        notes += "  too close to call" if advice.close else ""
        lines.append(f"  {name:{max(map(len, names))}} {advice.chance:6.1%}  {notes}")
    return "\n".join(lines)
