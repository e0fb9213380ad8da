"""Names the rule that a move breaks. `core.legal` alone decides what is legal; this only explains it.

A reason rests on the mover's own hand and on public facts, so a refusal gives nothing away.
"""

from durak.game.cards import CARDS, members
from durak.game.core.bits import (
    ALL_CARDS,
    ATTACK,
    CATCH,
    CLUBS,
    COVER,
    KIND,
    PASS,
    RANK_COUNT,
    SHOW,
    SPADES,
    SUIT_COUNT,
    SWAP,
    TAKE,
    TRANSFER,
    CardIndex,
    CardSet,
    MoveCode,
    count_of_rank,
    cover_move,
    lowest_bit,
    ranks_of,
    suit_of,
    target_of,
)
from durak.game.core.legal import beaters, lowest_trump, must_answer, swaps, throw_ins, transfer_room
from durak.game.core.seats import next_defender, side_of
from durak.game.core.state import ATTACKER, NOBODY, NONE, RANK, SINGLE, State
from durak.game.refusals import IllegalMove, refuse

_SUITS = [CLUBS << suit for suit in range(SUIT_COUNT)]


def refusal_of(state: State, seat: int, move: MoveCode) -> IllegalMove:
    """The error for a move that is not legal."""
    code = broken_rule(state, seat, move)
    assert code is not None, "the referee sees no fault in a move that is not listed"
    cards = move & ALL_CARDS
    return refuse(
        code,
        card=CARDS[lowest_bit(cards & ~state.hands[seat] or cards)] if cards else None,
        target=CARDS[target_of(move)] if move & KIND == COVER else None,
        limit=state.limit,
    )


def card_refusal(state: State, seat: int, card: CardSet) -> str | None:
    """Why a held card has no use now, judged by its likeliest use."""
    if card & swaps(state, seat) and not state.last_look:
        return None
    if seat != state.defender:
        return broken_rule(state, seat, ATTACK | card)
    if state.uncovered.bit_count() == 1 and not (state.transfer and card & ranks_of(state.attacks)):
        return broken_rule(state, seat, cover_move(lowest_bit(state.uncovered), card))
    targets = members(state.uncovered) or [0]
    # Against several attack cards, one of the card's own suit gives the most telling reason.
    targets.sort(key=lambda target: not card & suit_of(target))
    codes = [broken_rule(state, seat, cover_move(target, card)) for target in targets]
    if state.transfer and card & ranks_of(state.attacks):
        codes.insert(0, broken_rule(state, seat, TRANSFER | card))
        codes.append(broken_rule(state, seat, SHOW | card))
    return None if None in codes else codes[0]


def refused_alike(state: State, seat: int, cards: CardSet) -> list[CardSet]:
    """Splits a seat's useless cards into sets that `card_refusal` treats alike, so that it is asked once for each."""
    if not seat == state.defender == state.turn:
        return [cards]
    groups = [cards & ranks_of(state.attacks) if state.transfer else 0]
    cards ^= groups[0]
    for suit in _SUITS:
        if state.uncovered & suit:
            groups.append(cards & suit)
            cards &= ~suit
    return [*groups, cards]


def broken_rule(state: State, seat: int, move: MoveCode) -> str | None:
    kind, cards = move & KIND, move & ALL_CARDS
    if state.turn == NOBODY:
        return "game-over"
    if kind == CATCH:
        return "no-cheating"  # at a table that has it, `Cheating.check` judges a catch
    if state.last_look:
        return None if move == PASS and seat == state.turn else "last-look"
    if not state.playing >> seat & 1:
        return "you-are-out"
    if cards & ~state.hands[seat]:
        return "not-in-hand"
    if kind == SWAP:
        return _swap_fault(state, seat, cards)
    if not state.table:
        if seat != state.attacker:
            return "wait-for-lead"
        return _lead_fault(state, cards) if kind == ATTACK else "must-lead"
    if kind in (ATTACK, PASS):
        return _thrower_fault(state, seat, kind) or (_throw_in_fault(state, seat, cards) if cards else None)
    if seat != state.defender:
        return "not-the-defender"
    if kind in (TRANSFER, SHOW) and not state.transfer:
        return "no-transfers"
    if kind == SHOW and not state.show_trump:
        return "no-showing"
    if not must_answer(state):
        return "already-taking" if state.taking else "nothing-to-answer"
    if kind == TAKE:
        return None
    return _cover_fault(state, target_of(move), cards) if kind == COVER else _transfer_fault(state, kind, cards)


def _lead_fault(state: State, cards: CardSet) -> str | None:
    shape = sorted(size for rank in range(RANK_COUNT) if (size := count_of_rank(cards, rank)))
    if state.lead == SINGLE and shape != [1]:
        return "lead-one-card"
    if len(shape) > 1 and state.lead == RANK:
        return "lead-one-rank"
    if len(shape) > 1 and shape not in ([2, 2], [2, 3]):
        return "lead-not-a-set"
    return "lead-over-limit" if sum(shape) > state.limit else None


def _thrower_fault(state: State, seat: int, kind: MoveCode) -> str | None:
    if seat == state.defender:
        return "defender-cannot-pass" if kind == PASS else "defender-cannot-attack"
    if not state.throwers >> seat & 1:
        if side_of(state, state.defender) >> seat & 1:
            return "partner-defends"
        return {NONE: "no-throw-ins", ATTACKER: "attacker-throws-alone"}.get(state.who_throws, "not-a-thrower")
    if not state.hands[seat]:
        return "no-cards"
    if state.passed >> seat & 1:
        return "already-passed"
    if must_answer(state) and (kind == PASS or not state.free_throw_ins):
        return "wait-for-defender"
    return None if state.free_throw_ins or seat == state.turn else "not-your-turn"


def _throw_in_fault(state: State, seat: int, cards: CardSet) -> str | None:
    if cards.bit_count() > 1:
        return "throw-in-one-card"
    if state.attacks.bit_count() >= state.limit:
        return "limit-reached"
    if cards & throw_ins(state, seat):
        return None
    return "rank-not-on-table" if state.covers_open_ranks else "rank-not-in-attack"


def _cover_fault(state: State, target: CardIndex, card: CardSet) -> str | None:
    if not state.uncovered >> target & 1:
        return "already-covered" if state.attacks >> target & 1 else "not-an-attack-card"
    if card & beaters(state, target):
        return None
    if state.trumps >> target & 1:
        return "needs-higher-trump"
    if card & suit_of(target):
        return "cover-too-low"
    return "needs-higher-spade" if state.spades_apart and SPADES >> target & 1 else "cover-wrong-suit"


def _transfer_fault(state: State, kind: MoveCode, cards: CardSet) -> str | None:
    """For a transfer or a show."""
    if state.bout == state.no_transfer_bout:
        return "transfer-in-first-bout"
    if state.table != state.uncovered:
        return "transfer-after-cover"
    if cards.bit_count() > 1 and not state.transfer_several:
        return "transfer-one-card"
    if cards & ~ranks_of(cards & -cards):
        return "transfer-one-rank"
    if not cards & ranks_of(state.attacks):
        return "transfer-wrong-rank"
    if kind == SHOW and not cards & state.trumps:
        return "show-needs-trump"
    if kind == SHOW and cards & state.shown_this_bout:
        return "already-shown"
    if transfer_room(state) >= (0 if kind == SHOW else cards.bit_count()):
        return None
    return "transfer-to-nobody" if next_defender(state) == NOBODY else "transfer-over-limit"


def _swap_fault(state: State, seat: int, card: CardSet) -> str | None:
    if not state.swap_trump:
        return "no-swaps"
    if card != lowest_trump(state):
        return "swap-needs-lowest-trump"
    if not state.talon_size:
        return "swap-without-talon"
    if not state.swappable:
        return "swap-after-play"
    return None if seat == state.turn else "swap-out-of-turn"
