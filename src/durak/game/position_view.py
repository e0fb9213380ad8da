"""`View.from_position`. The unknown cards are filled in, and the bout so far is played in a real game.

So the rules themselves judge the table, and the view is an ordinary one but for its forgotten discards.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from durak.game import knowledge, setup
from durak.game.base_game import BaseGame
from durak.game.bout_search import BLANK_HAND, BoutSearch, Script
from durak.game.cards import CardTuple, bit_of, cards_in, set_of, set_of_suit
from durak.game.core.bits import ALL_CARDS, ATTACK, PASS, TAKE, cover_move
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
    game = _mid_bout(position) if position.table else _before_lead(position)
    return replace(knowledge.view(game, position.seat, kind), discards=CardTuple(sorted(position.discards)))


def _before_lead(position: Position) -> BaseGame:
    if position.taking or position.passed:
        message = f"The table is empty, so nobody can have {'said take' if position.taking else 'passed'}"
        raise ImpossiblePosition("empty-table", message)
    return _opening(position, position.attacker, [])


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
    for leader, script in _scripts(position):
        with suppress(ValueError):
            return _played(position, leader, script)
    return _played(position, position.attacker, plain)  # raises, and names the rule that is in the way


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
    search = BoutSearch(pairs, position.attacker, position.taking, sum(1 << seat for seat in position.passed))
    players = len(position.sizes)
    empty = sum(1 << seat for seat, size in enumerate(position.sizes) if not size)
    for in_order in True, False:
        # With no talon, an empty hand went out either earlier or in this bout.
        for went_out in [0, *(1 << seat for seat in seats_in(0 if position.talon_size else empty))]:
            state = _blank_state(position, 1 << position.attacker | went_out)
            for back in range(players if position.rules.transfer else 1):
                leader = (position.attacker - back) % players
                if state.teams or state.playing >> leader & 1:
                    for script in search.scripts(state, leader, state.playing & empty, in_order):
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
    unknown = iter(cards_in(state.deck & ~set_of(position.listed)))
    hands = [
        [*seen, *islice(unknown, size - len(seen))] for seen, size in zip(position.seen, position.sizes, strict=True)
    ]
    for seat, move in script:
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
    if (state.attacker, set(seats_in(state.passed))) != (position.attacker, position.passed):
        raise ImpossiblePosition(
            "no-order", "No order of moves leads to this table with that attacker and those passes"
        )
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
