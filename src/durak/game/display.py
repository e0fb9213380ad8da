"""A game, or a view of one, as text."""

from collections.abc import Sequence

from durak.game.base_view import BaseView
from durak.game.cards import format_cards
from durak.game.result import Result


def draw_table(view: BaseView, hands: Sequence[str]) -> str:
    """Lays out the public facts of `view`, with one text for each seat's hand."""
    talon = f"{view.talon_size} in the talon, ending with {view.trump_card}" if view.talon_size else "talon empty"
    lines = [f"Bout {view.bout}, trumps {view.trump.name.lower()}, {talon}, {len(view.discards)} discarded"]
    for seat, hand in enumerate(hands):
        lines.append(f"{'>' if seat == view.turn else ' '} {seat} {role_of(view, seat):8} {hand}".rstrip())
    pairs = [format_cards([attack]) if cover is None else f"{attack}/{cover}" for attack, cover in view.table]
    lines.append(f"Table: {' '.join(pairs) or 'empty'}" + ("" if view.result else f" (limit {view.limit})"))
    if view.result:
        lines.append(verdict_of(view.result))
    return "\n".join(lines)


def verdict_of(result: Result) -> str:
    losers = " and ".join(map(str, result.losers))
    return ["A draw", f"Seat {losers} is the durak", f"Seats {losers} lose"][min(len(result.losers), 2)]


def role_of(view: BaseView, seat: int) -> str:
    if seat in view.out:
        return "out"
    if view.result:
        return ""
    if seat == view.defender:
        return "takes" if view.taking else "defends"
    if seat in view.passed:
        return "passed"
    return "attacks" if seat == view.attacker else ""
