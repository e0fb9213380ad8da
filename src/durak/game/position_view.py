"""`View.from_position`. The unknown cards are filled in, and the bout so far is played in a real game.

So the rules themselves judge the table, and the view is an ordinary one but for its forgotten discards.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from durak.game import knowledge, setup
from durak.game.base_game import BaseGame
from durak.game.bout_search import BLANK_HAND, BoutSearch, Owed, Script
from durak.game.cards import Card, CardTuple, bit_of, cards_in, set_of, set_of_suit
from durak.game.core.bits import ALL_CARDS, ATTACK, KIND, PASS, SHOW, TAKE, cover_move
from durak.game.core.bout import begin_bout
from durak.game.core.legal import beaters
from durak.game.core.state import State
from durak.game.impossible import ImpossiblePosition
from durak.game.knowledge import AnyView
from durak.game.moves import Move
from durak.game.position import Position
from durak.game.refusals import IllegalMove
from durak.game.result import seats_in


def view_of(position: Position, kind: type[AnyView]) -> AnyView:
    for card in position.shown:
        fits = card.suit == position.trump and any(attack.rank == card.rank for attack, _ in position.table)
        if not (fits and position.rules.show_trump) or card in (*position.face_up, *position.discards):
            raise _not_shown(card)
    game = _mid_bout(position) if position.table else _before_lead(position)
    return replace(knowledge.view(game, position.seat, kind), discards=CardTuple(sorted(position.discards)))


def _before_lead(position: Position) -> BaseGame:
    if position.taking or position.passed:
        message = f"The table is empty, so nobody can have {'said take' if position.taking else 'passed'}"
        raise ImpossiblePosition("empty-table", message)
    game = _opening(position, position.attacker, [])
    _check_drawn(position, position.sizes)
    return game


def _mid_bout(position: Position) -> BaseGame:
    state = _blank_state(position, 1 << position.attacker)
    setup.check_sides(state)
    begin_bout(state, position.attacker)
    for attack, cover in position.table:
        if cover and not position.rules.cheating and not set_of([cover]) & beaters(state, bit_of(attack)):
            message = f"{cover} does not beat {attack}"
            raise ImpossiblePosition("does-not-beat", message, card=str(cover), target=str(attack))
    if position.taking and all(cover for _, cover in position.table):
        raise ImpossiblePosition("nothing-to-take", "Every attack card is covered, so the defender can't be taking")
    plain = _plain_script(position, state.defender)
    if len(position.table) > (limit := _opening(position, position.attacker, plain)._state.limit):
        message = f"The table has {len(position.table)} attack cards, but the limit of this bout is {limit}"
        raise ImpossiblePosition("over-limit", message, count=len(position.table), limit=limit)
    _check_drawn(position, position.sizes, sum(2 if cover else 1 for _, cover in position.table))
    with_more_passes = None
    for leader, script in _scripts(position):
        with suppress(ValueError):
            game = _played(position, leader, script)
            if set(seats_in(game._state.passed)) == position.passed:
                return game
            with_more_passes = with_more_passes or game
    # A short hand shows who threw a card in, and so that those before them have passed, even if nobody said so.
    if with_more_passes and position.talon_size:
        return with_more_passes
    # No honest moves lay this table. The plainest story shows what is in the way, unless that is only a false card.
    if position.shown:
        raise _not_shown(position.shown[0])
    game = _played(position, position.attacker, plain)
    if set(seats_in(game._state.passed)) != position.passed:
        raise _no_order()
    if not position.rules.cheating:
        _check_drawn(position, knowledge.opening(game).hand_sizes)
    return game


def _no_order() -> ImpossiblePosition:
    return ImpossiblePosition("no-order", "No order of moves leads to this table with that attacker and those passes")


def _not_shown(card: Card) -> ImpossiblePosition:
    return ImpossiblePosition("not-shown", f"{card} can't have been shown in this bout", card=str(card))


def _lacking(position: Position, sizes: Sequence[int]) -> Owed:
    """How far each hand falls short of what it drew before this bout. With no talon left, it may have drawn less."""
    return tuple(max(position.rules.hand_size - size, 0) if position.talon_size else 0 for size in sizes)


def _check_drawn(position: Position, sizes: Sequence[int], played: int = 0) -> None:
    """`played` is how many cards have left the hands since they were filled."""
    if sum(lacking := _lacking(position, sizes)) > played:
        seat, full = lacking.index(max(lacking)), position.rules.hand_size
        message = f"Seat {seat} has too few cards: while there is a talon, everyone draws up to {full} after each bout"
        raise ImpossiblePosition("has-not-drawn", message, seat=seat, limit=full)


def _blank_state(position: Position, also_in: int) -> State:
    state = position.empty.copy()
    state.trumps, state.hands = set_of_suit(position.trump), [BLANK_HAND] * state.players
    state.talon_size, state.talon = position.talon_size, [0] * (position.talon_size + 1)
    state.discards, state.no_transfer_bout = BLANK_HAND, 0  # whether it is a first bout is left to the real game
    state.playing = also_in | sum(1 << seat for seat, size in enumerate(position.sizes) if size or position.talon_size)
    return state


def _scripts(position: Position) -> Iterator[tuple[int, Script]]:
    """Each with its leader. After a transfer that is not the attacker."""
    pairs = {bit_of(attack): set_of([cover] if cover else []) for attack, cover in position.table}
    passed = sum(1 << seat for seat in position.passed)
    search = BoutSearch(pairs, position.attacker, position.taking, passed, set_of(position.shown))
    players = len(position.sizes)
    empty = sum(1 << seat for seat, size in enumerate(position.sizes) if not size)
    for in_order in True, False:
        # With no talon, an empty hand went out either earlier or in this bout.
        for went_out in [0, *(1 << seat for seat in seats_in(0 if position.talon_size else empty))]:
            state = _blank_state(position, 1 << position.attacker | went_out)
            lacking = enumerate(_lacking(position, position.sizes))
            owed = tuple(count or (state.playing & empty) >> seat & 1 for seat, count in lacking)
            for back in range(players if position.rules.transfer else 1):
                leader = (position.attacker - back) % players
                if state.teams or state.playing >> leader & 1:
                    for script in search.scripts(state, leader, owed, in_order):
                        yield leader, script


def _plain_script(position: Position, defender: int) -> Script:
    """The attacker plays every card, and each is answered in turn."""
    script: Script = []
    for attack, cover in sorted(position.table, key=lambda pair: pair[1] is None):
        script.append((position.attacker, ATTACK | set_of([attack])))
        if cover:
            script.append((defender, cover_move(bit_of(attack), set_of([cover]))))
        elif position.taking and (defender, TAKE) not in script:
            script.append((defender, TAKE))
    return script


def _opening(position: Position, leader: int, script: Script) -> BaseGame:
    """The game before the bout, when each card of the script was still in its player's hand."""
    state = position.empty.copy()
    unknown = iter(cards_in(state.deck & ~set_of([*position.listed, *position.shown])))
    hands = [list(seen) for seen in position.seen]
    for seat, move in script:
        if move & KIND == SHOW:  # whoever showed a card that is listed nowhere still holds it
            hands[seat] += cards_in(move & ALL_CARDS & ~set_of(position.listed))
    for hand, size in zip(hands, position.sizes, strict=True):
        if len(hand) > size:
            raise _not_shown(hand[-1])
        hand += islice(unknown, size - len(hand))
    for seat, move in script:
        if move & KIND != SHOW:
            hands[seat] += cards_in(move & ALL_CARDS)
    talon = [*islice(unknown, position.talon_size - len(position.face_up)), *position.face_up]
    setup.lay_out(state, hands, talon, position.trump, position.trump_card)
    # Once the trump card has been drawn, everyone can follow it, but this player may have lost track.
    state.public_cards &= set_of(position.listed)
    state.public_cards |= set_of(card for cards in position.known for card in cards)
    state.swappable &= ~state.public_cards  # a known card is taken to have been picked up from the table
    setup.seat_players(state, leader)
    return BaseGame._starting(position.rules, state)


def _played(position: Position, leader: int, script: Script) -> BaseGame:
    game = _opening(position, leader, script)
    state, players = game._state, len(position.sizes)
    for seat, move in script:
        if move != PASS or state.hands[seat]:
            _play(game, seat, move)
    for seat in sorted(position.passed, key=lambda seat: (seat - position.attacker) % players):
        if not state.passed >> seat & 1:
            _play(game, seat, PASS)
    if state.attacker != position.attacker:
        raise _no_order()
    return game


def _play(game: BaseGame, seat: int, code: int) -> None:
    move = Move(code)
    try:
        game.play(move, seat)
    except IllegalMove as refusal:
        message = f"Seat {seat} can't have played '{move}'. {refusal}"
        raise ImpossiblePosition(
            "illegal-move", message, seat=seat, move=str(move), rule=refusal.code, limit=game._state.limit
        ) from None
    if game.result or not game._state.table:
        message = f"The {'game' if game.result else 'bout'} would have ended when seat {seat} played '{move}'"
        raise ImpossiblePosition("game-over" if game.result else "bout-over", message)
