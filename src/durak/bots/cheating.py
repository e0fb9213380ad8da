"""How Elektronik's levels cheat, and notice that others do: like people, and from their view alone."""

from random import Random
from typing import NamedTuple

from durak.game import Card, Move, Suit, View

RED = (Suit.DIAMONDS, Suit.HEARTS)
# The chances of cheating with a card that could be overlooked: to save a take or a trump, and to be rid of a low card.
FALSE_COVER, FALSE_THROW_IN = 0.3, 0.1


class Eye(NamedTuple):
    """The chances of noticing a false card, and the seconds that it takes: less than a table's three for a look."""

    glaring: float
    subtle: float
    quickest: float
    slowest: float


EYES = {
    "novice": Eye(0.35, 0.15, 1.8, 2.8),
    "casual": Eye(0.8, 0.45, 1.4, 2.6),
    "expert": Eye(0.97, 0.8, 1.1, 2.2),
    "master": Eye(1.0, 0.97, 0.9, 1.8),
}


class Noticed(NamedTuple):
    move: Move
    seconds: float  # after the card was laid
    laid_at: int  # the index in the history of the move that laid it


def notice(level: str, view: View) -> Noticed | None:
    """The catch that this level makes, if any. Other bots make none.

    A card is noticed or missed once and for all, however often this is asked. The lot is drawn from the cards that
    the bot began the bout with, which the others can't see.
    """
    calls = {move.target: move for move in view.cheating_moves if move.kind == "catch"}
    if not calls or level not in EYES:
        return None
    eye, laid = EYES[level], _laid(view)
    held = sorted([*view.hand, *(card for card, at in laid.items() if view.history[at].seat == view.seat)])
    for card, at in laid.items():
        move, before = view.history[at].move, [other for other, when in laid.items() if when < at]
        if card in calls and _is_false(move, before, view):
            lot = Random(f"{held} {at}")
            if lot.random() < (eye.subtle if _is_subtle(move, before) else eye.glaring):
                return Noticed(calls[card], lot.uniform(eye.quickest, eye.slowest), at)
    return None


def cheat_instead(honest: Move | None, view: View, random: Random) -> Move | None:
    """Now and then, a false move that does better than the honest one. Otherwise the honest one."""
    if honest is None:
        return None
    last_to_cover = sum(cover is None for _, cover in view.table) == 1
    if honest.kind == "pass":
        chance = FALSE_THROW_IN
    elif (honest.kind == "take" and last_to_cover) or (honest.kind == "cover" and honest.cards[0].suit == view.trump):
        chance = FALSE_COVER
    else:
        return honest
    on_table = list(_laid(view))
    spare = [move for move in view.cheating_moves if move.cards and move.cards[0].suit != view.trump]
    fitting = [move for move in spare if honest.target in (None, move.target) and _is_subtle(move, on_table)]
    if honest.kind == "pass" and view.talon_size:
        fitting = [move for move in fitting if move.cards[0].rank <= 11]
    return min(fitting, key=lambda move: move.cards) if fitting and random.random() < chance else honest


def _laid(view: View) -> dict[Card, int]:
    """Each card on the table, with the index of the move that last laid it, in that order."""
    left, laid = {card for pair in view.table for card in pair if card}, {}
    for at in reversed(range(len(view.history))):
        if not left:
            break
        move = view.history[at].move
        for card in left.intersection(move.cards if move.kind in ("attack", "cover", "transfer") else ()):
            laid[card] = at
            left.remove(card)
    return dict(reversed(laid.items()))


def _is_false(move: Move, before: list[Card], view: View) -> bool:
    """For a cover or a throw-in, with the cards that lay on the table when it was made."""
    if move.target:
        return not view.rules.beats(move.cards[0], move.target, view.trump)
    covers = [cover for _, cover in view.table] if view.rules.throw_in_ranks == "attack" else []
    return all(other.rank != move.cards[0].rank for other in before if other not in covers)


def _is_subtle(move: Move, before: list[Card]) -> bool:
    """Whether a false card could pass at a glance: a higher one of the same colour, or one of a near rank."""
    card, target = move.cards[0], move.target
    if target is None:
        return any(abs(other.rank - card.rank) <= 1 for other in before)
    if card.suit == target.suit:
        return target.rank - card.rank <= 2
    return card.rank > target.rank and (card.suit in RED) == (target.suit in RED)
