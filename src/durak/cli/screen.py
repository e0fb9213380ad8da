"""What `durak play` prints."""

import re
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from durak.cli.files import printable
from durak.game import Card, Catch, FalseMove, Move, Suit, View
from durak.game.cards import format_cards, with_symbol
from durak.game.display import role_of
from durak.game.seating import team_number

with suppress(ImportError):  # Windows has none, and its console edits lines by itself
    import readline  # noqa: F401

COLOURS = {Suit.CLUBS: "bold green", Suit.DIAMONDS: "bold yellow", Suit.HEARTS: "bold red", Suit.SPADES: "bold blue"}
CARD = re.compile(r"\b((?:10|[2-9JQKA])[CDHS])\b")


class Screen:
    def __init__(self, names: Sequence[str]) -> None:
        self._names, self._console = [printable(name) for name in names], Console(highlight=False)

    def say(self, text: str, style: str = "", cards: bool = True) -> None:
        self._console.print(self._text(text, style, cards), soft_wrap=True)

    def ask(self, prompt: str) -> str:
        try:
            return input(prompt).strip()
        except UnicodeDecodeError:
            return "\N{REPLACEMENT CHARACTER}"

    def pause(self, seconds: float) -> None:
        if self._console.is_terminal:
            time.sleep(seconds)

    def waiting(self, reason: str) -> AbstractContextManager[Any]:
        return self._console.status(reason) if self._console.is_terminal else nullcontext()

    def show_position(self, view: View, choices: Sequence[Move | None]) -> None:
        talon = f"talon {view.talon_size}, ending with {view.trump_card}" if view.talon_size else "talon empty"
        self.say("")
        self.say(f"Bout {view.bout}, trumps {view.trump.name.lower()}, {talon}", "bold")
        grid = Table.grid(padding=(0, 2))
        for seat, size in enumerate(view.hand_sizes):
            if seat != view.seat:
                partner = " (your partner)" if team_number(view.rules, len(self._names), seat) == 0 else ""
                held = "" if seat in view.out else f"{size} card{'s' * (size != 1)}"
                about = ", ".join(filter(None, [held, role_of(view, seat), "caught cheating" * (seat in view.caught)]))
                grid.add_row(self._text(self._names[seat] + partner, cards=False), about)
        pairs = [f"{attack}/{cover}" if cover else str(attack) for attack, cover in view.table]
        grid.add_row("Table", self._text("  ".join(pairs) or "empty"))
        # Trumps last, as most people hold them.
        hand = sorted(view.hand, key=lambda card: (card.suit == view.trump, card))
        grid.add_row("Your hand", self._text(format_cards(hand)))
        self._console.print(grid)
        if view.last_look:
            self.say("The bout is ending: this is the last chance to catch a card.", "dim")
        numbered = [self._text(f"{number:>2}. {move or 'wait'}") for number, move in enumerate(choices, 1)]
        self._console.print(Columns(numbered, padding=(0, 3), equal=True))

    def show_move(self, before: View, after: View, catches: Sequence[Catch]) -> None:
        """The last move, and what followed from it."""
        seat, move = after.history[-1]
        self.say(f"{self._names[seat]}: {move}")
        if move.kind == "catch":
            self._show_catch(catches[-1])
        if (bout := after.last_bout) and before.table and not after.table:
            cards = [card for pair in bout.table for card in pair if card]
            taker = f"{self._names[bout.defender]} picked up"
            self.say(f"{taker if bout.taken else 'Discarded:'} {format_cards(cards)}", "dim")
            if drawn := [card for card in after.hand if card not in before.hand and card not in cards]:
                self.say(f"You drew {format_cards(drawn)}", "dim")
        for seat in after.out[len(before.out) :]:
            self.say(f"{self._names[seat]} went out.", "dim")

    def _show_catch(self, catch: Catch) -> None:
        if catch.right:
            self.say(f"{self._names[catch.laid_by]} cheated! {catch.card} goes back, with every card after it.", "bold")
        else:
            self.say(f"{catch.card} is a true card. {self._names[catch.seat]} can't catch again in this bout.", "bold")

    def show_false_moves(self, moves: Sequence[FalseMove]) -> None:
        for false in moves:
            if false.fate == "stood":
                self.say(f"{self._names[false.seat]} got away with: {false.move}")

    def show_result(self, view: View) -> None:
        assert view.result
        losers, names = view.result.losers, " and ".join(self._names[seat] for seat in view.result.losers)
        self.say("")
        if not losers:
            self.say("A draw.", "bold")
        elif view.seat in losers:
            self.say("You are the durak." if len(losers) == 1 else "Your team loses.", "bold red")
        else:
            self.say(f"{names} is the durak." if len(losers) == 1 else "Your team wins.", "bold green")

    def _text(self, text: str, style: str = "", cards: bool = True) -> Text:
        """Colours each card that the text names. Output that has no suit symbols gets their letters."""
        encoding, line = self._console.encoding, Text()
        for place, part in enumerate(CARD.split(printable(text)) if cards else [printable(text)]):
            if place % 2:
                card = Card.parse(part)
                line.append(with_symbol(card) if encoding.startswith("utf") else part, COLOURS[card.suit])
            else:
                line.append(part.encode(encoding, "replace").decode(encoding), style)
        return line
