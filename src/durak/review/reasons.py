"""Why one move was worse than another, where the player's own view shows it."""

from durak.bots.choices import is_endgame
from durak.game import Move, View
from durak.game.cards import bit_of, cards_in, set_of
from durak.game.core.bits import CardSet, SeatSet, ranks_of
from durak.game.core.legal import beaters
from durak.game.core.state import State
from durak.game.determinize import determinize
from durak.review.verdicts import Reason, ReasonCode


def reason_for(view: View, played: Move, better: Move | None) -> Reason | None:
    """`better` is None where it was best to wait."""
    state = determinize(view)
    spent, instead = _laid_down(played), _laid_down(better)
    trumps_spent = 0 if instead & state.trumps else spent & state.trumps
    alike = better is not None and (better.kind, better.target) == (played.kind, played.target)
    covering = played.kind == "cover"

    opened = _opened(state, _known(view, state, state.throwers), spent) if covering else 0
    if better and better.kind == "cover" and _opened(state, _known(view, state, state.throwers), instead):
        opened = 0
    answers = 0
    if alike and played.kind == "attack" and not view.taking:
        held = _known(view, state, 1 << state.defender)
        answers = 0 if _beating(state, held, instead) else _beating(state, held, spent)
    same_suit = alike and covering and bool(spent & state.trumps) == bool(instead & state.trumps)

    candidates: dict[ReasonCode, int] = {
        "trump-given": trumps_spent if view.taking else 0,
        "trump-spent": trumps_spent if alike else 0,
        "opened-rank": opened,
        "high-cover": instead if same_suit and instead < spent else 0,
        "known-cover": answers,
        "kept-card": instead if view.taking and played.kind == "pass" else 0,
    }
    return next((Reason(code, str(cards_in(cards)[0])) for code, cards in candidates.items() if cards), None)


def _laid_down(move: Move | None) -> CardSet:
    return set_of(move.cards) if move and move.kind not in ("show", "swap") else 0


def _known(view: View, state: State, seats: SeatSet) -> CardSet:
    """The cards that these seats are known to hold. In an endgame, whatever is unseen is in the other hand."""
    hands = state.hands if is_endgame(state) else [set_of(cards) for cards in view.known]
    return sum(hand for seat, hand in enumerate(hands) if seats >> seat & 1)


def _opened(state: State, held: CardSet, cover: int) -> CardSet:
    """The cards of `held` that only this cover lets in."""
    if not state.covers_open_ranks or state.attacks.bit_count() >= state.limit:
        return 0
    return held & ranks_of(cover) & ~ranks_of(state.table)


def _beating(state: State, held: CardSet, attacks: CardSet) -> CardSet:
    cards = 0
    for card in cards_in(attacks):
        cards |= held & beaters(state, bit_of(card))
    return cards
