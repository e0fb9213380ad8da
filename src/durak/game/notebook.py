"""A game, or a view of one, as HTML for a notebook. It holds no text of a user's, so nothing needs escaping."""

from collections.abc import Sequence

from durak.game.base_view import BaseView
from durak.game.cards import Card, Suit, with_symbol
from durak.game.display import role_of, verdict_of

# Notebooks drop style sheets from output that they don't trust, so every style is inline.
FELT = "display:inline-block;padding:10px 14px;border-radius:10px;background:#1f5c43;color:#fff;font:14px sans-serif"
CARD = (
    "display:inline-block;box-sizing:border-box;width:36px;height:48px;margin:2px;border:1px solid #567;"
    "border-radius:5px;font:bold 14px/46px sans-serif;text-align:center;vertical-align:top"
)
BACK = f'<span title="hidden" style="{CARD};background:#39598c"></span>'


def draw_html(view: BaseView, hands: Sequence[Sequence[Card]]) -> str:
    """Lays out the public facts of `view`, with these cards of each hand face up and the rest face down."""
    rows = []
    for seat, (cards, size) in enumerate(zip(hands, view.hand_sizes, strict=True)):
        label = f"{'▶ ' if seat == view.turn else ''}Seat {seat} {role_of(view, seat)}"
        rows.append(_row(label, "".join(map(_face, cards)) + BACK * (size - len(cards))))
    pairs = (
        _face(attack) + (_face(cover, "margin:10px 2px 2px -6px") if cover else "") for attack, cover in view.table
    )
    rows.append(_row("Table", "".join(f'<span style="margin-right:10px">{pair}</span>' for pair in pairs)))
    if view.talon_size and view.trump_card:
        rows.append(_row(f"Talon: {view.talon_size}", BACK * (view.talon_size > 1) + _face(view.trump_card)))
    heading = f"Bout {view.bout} · trumps {view.trump.name.lower()} · {len(view.discards)} discarded"
    if view.result:
        heading += f" · <b>{verdict_of(view.result)}</b>"
    return f'<div style="{FELT}"><div style="margin-bottom:6px">{heading}</div>{"".join(rows)}</div>'


def _row(label: str, cards: str) -> str:
    return (
        '<div style="display:flex;align-items:center;min-height:52px">'
        f'<span style="flex:0 0 130px">{label}</span><span>{cards}</span></div>'
    )


def _face(card: Card, style: str = "") -> str:
    colour = "#c1121f" if card.suit in (Suit.DIAMONDS, Suit.HEARTS) else "#111"
    return f'<span title="{card}" style="{CARD};background:#fff;color:{colour};{style}">{with_symbol(card)}</span>'
