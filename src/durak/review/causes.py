"""Facts of the player's own view that speak for one move over another."""

from durak.game import Move, View
from durak.game.cards import cards_in, members, set_of
from durak.game.core.bits import CardSet, SeatSet, ranks_of
from durak.game.core.legal import beaters
from durak.game.core.state import State
from durak.review.deals import seen_in, unseen_in
from durak.review.verdicts import Cause, CauseCode


def cause_for(view: View, played: Move, better: Move | None) -> Cause | None:
    """The first that fits. `better` is None where it was best to wait."""
    state = seen_in(view)
    if played.kind == "cover" and better:
        candidates = _of_cover(view, state, played, better)
    else:
        candidates = _of_others(view, state, played, better)
    return next((Cause(code, str(cards_in(cards)[0])) for code, cards in candidates.items() if cards), None)


def _of_cover(view: View, state: State, played: Move, better: Move) -> dict[CauseCode, CardSet]:
    spent, instead = _laid_down(played), _laid_down(better)
    alike = better.target == played.target
    held = _known(state, state.throwers)
    let_in, let_in_instead = _let_in(state, spent), _let_in(state, instead) if better.target else 0
    same_suit = alike and bool(spent & state.trumps) == bool(instead & state.trumps)
    hand = set_of(view.hand)
    hopeless = sum(1 << card for card in members(state.uncovered) if not hand & beaters(state, card))
    return {
        "trump-spent": spent & state.trumps if alike and not instead & state.trumps else 0,
        "opened-rank": 0 if held & let_in_instead else held & let_in,
        "high-cover": instead if same_suit and instead < spent else 0,
        "cannot-finish": hopeless if better.kind == "take" else 0,
        "trump-kept": spent & state.trumps if better.kind == "take" else 0,
        "matching-cover": instead if better.target and let_in and not let_in_instead else 0,
    }


def _of_others(view: View, state: State, played: Move, better: Move | None) -> dict[CauseCode, CardSet]:
    spent, instead = _laid_down(played), _laid_down(better)
    trumps_spent = 0 if instead & state.trumps else spent & state.trumps
    alike = better is not None and better.kind == played.kind
    to_be_covered = better is not None and better.kind == "attack" and not view.taking
    held = _known(state, 1 << state.defender)
    one_for_one = alike and played.kind == "attack" and spent.bit_count() == instead.bit_count() == 1
    hand = set_of(view.hand)
    is_lead = one_for_one and not view.table and state.limit > 1 and state.throwers & 1 << state.attacker
    may_be_held = held if held.bit_count() == view.hand_sizes[view.defender] else held | unseen_in(state)
    return {
        "trump-given": trumps_spent if view.taking else 0,
        "trump-spent": trumps_spent if alike else 0,
        "known-cover": _beating(state, held, spent)
        if alike and to_be_covered and not _beating(state, held, instead)
        else 0,
        "kept-card": instead if view.taking and played.kind == "pass" else 0,
        "unbeatable": instead if to_be_covered and not _beating(state, may_be_held, instead) else 0,
        "pair": hand & ranks_of(instead) & ~instead if is_lead and hand & ranks_of(spent) == spent else 0,
        "lower-card": instead if one_for_one and view.talon_size and _is_lower_plain(state, instead, spent) else 0,
    }


def _laid_down(move: Move | None) -> CardSet:
    return set_of(move.cards) if move and move.kind not in ("show", "swap") else 0


def _known(state: State, seats: SeatSet) -> CardSet:
    """The cards that these seats are known to hold."""
    return sum(hand for seat, hand in enumerate(state.hands) if seats >> seat & 1)


def _let_in(state: State, cover: CardSet) -> CardSet:
    """The cards that only this cover allows to be thrown in."""
    if not state.covers_open_ranks or state.attacks.bit_count() >= state.limit:
        return 0
    return ranks_of(cover) & ~ranks_of(state.table)


def _beating(state: State, held: CardSet, attacks: CardSet) -> CardSet:
    cards = 0
    for card in members(attacks):
        cards |= held & beaters(state, card)
    return cards


def _is_lower_plain(state: State, card: CardSet, other: CardSet) -> bool:
    return not (card | other) & state.trumps and ranks_of(card) < ranks_of(other)
