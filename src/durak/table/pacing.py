"""When bots move, and when a pass is made for a person.

A bot's time depends on public facts alone. It thinks while it waits, so its thinking does not show either.
"""

import math
from collections.abc import Iterator
from random import Random

from durak.game import Move, View
from durak.protocol.commands import DEFAULT_LEVEL
from durak.table import events as e
from durak.table.deal import Deal
from durak.table.room import Room
from durak.table.timing import Item

# In seconds, at a pace of 1.
BOT_WAIT = 1.0
AFTER_DEAL = 1.2
AFTER_BOUT = 1.0
BETWEEN_THROWERS = 0.15
# Where throw-ins are free, a bot defends this much later, to give the throwers time.
TIME_FOR_BOTS = 0.2
TIME_FOR_PEOPLE = 1.5
AUTO_PASS_ALONE = 0.6
AUTO_PASS_AMONG_PEOPLE = (0.8, 2.4)

PASS = Move.parse("pass")


def moves(room: Room, deal: Deal, pace: float) -> Iterator[Item]:
    board = deal.board
    if not board.table:
        if bot_plays(room, board.attacker):
            pause = AFTER_BOUT if deal.position_version else AFTER_DEAL
            yield Item(deal.changed_at + pace * (BOT_WAIT + pause), board.attacker, None)
        return
    if board.turn == board.defender:
        yield from _during_defence(room, deal, pace)
    else:
        yield from _after_answer(room, deal, pace)


def with_bots_move(room: Room, item: Item, move: str | None, not_before: float) -> Item:
    """A bot's item, given the move that it chose, or None while it is still thinking."""
    # A thrower thinks as if those before it had passed, but may swap the trump only in its own turn.
    early = move and Move.parse(move).kind == "swap" and room.turn != item.seat
    due = math.inf if early else max(item.due, not_before)
    return Item(due, item.seat, e.Moved(item.seat, move, "bot") if move else None)


def bot_name(room: Room, number: int) -> str:
    return room.at(number).bot or DEFAULT_LEVEL


def bot_view(room: Room, seat: int) -> View:
    """What a bot decides on. Throwers all think at once, each as if those before it had passed."""
    assert room.deal is not None
    game = room.deal.game
    if game.turn not in (game.defender, seat):
        game = game.copy()
        while game.turn != seat:
            game.play(PASS)
    return game.view(seat)


def _during_defence(room: Room, deal: Deal, pace: float) -> Iterator[Item]:
    if not room.has_bots:
        return
    wait, defender = BOT_WAIT, deal.board.defender
    if throwers := deal.game.out_of_turn().throwers:
        for seat in throwers:
            if bot_plays(room, seat):
                yield Item(deal.changed_at + pace * wait, seat, None)
                wait += BETWEEN_THROWERS
        people = any(room.at(seat).connected and not room.at(seat).stand_in for seat in throwers)
        wait = max(wait, BOT_WAIT + (TIME_FOR_PEOPLE if people else TIME_FOR_BOTS))
    if bot_plays(room, defender):
        yield Item(deal.changed_at + pace * wait, defender, None)


def _after_answer(room: Room, deal: Deal, pace: float) -> Iterator[Item]:
    """Every wait counts from the cover or take, so that they overlap."""
    soonest, out_of_turn = deal.moved_at + pace * BETWEEN_THROWERS, deal.game.out_of_turn().throwers
    for seat in deal.awaited_throwers():
        may_move = seat == room.turn or seat in out_of_turn
        if may_move and seat in deal.passed_ahead and not _can_swap(room, seat):
            yield Item(soonest, seat, e.Moved(seat, "pass", "player"))
        elif bot_plays(room, seat):
            due = max(soonest, deal.changed_at + pace * BOT_WAIT)
            yield Item(due if may_move else math.inf, seat, None)
        elif may_move and room.can_act(seat) and (wait := _auto_pass_wait(room, deal, seat)) is not None:
            yield Item(max(soonest, deal.answered_at + pace * wait), seat, e.Moved(seat, "pass", "auto"))


def _auto_pass_wait(room: Room, deal: Deal, seat: int) -> float | None:
    automatic = room.at(seat).auto_pass and room.purpose != "lesson"  # a lesson has the learner press Pass
    if seat not in deal.done and not (automatic and len(deal.game.legal_moves(seat)) == 1):
        return None
    if _can_swap(room, seat):
        return None
    if seat in deal.done or len(room.people()) == 1:
        return AUTO_PASS_ALONE
    # Drawn from the secret salt: the same each time that it is asked for, and unknown to the table.
    return Random(f"{deal.salt} {deal.answered_seq} {seat}").uniform(*AUTO_PASS_AMONG_PEOPLE)


def _can_swap(room: Room, seat: int) -> bool:
    """Whether this thrower could swap the trump once it is their turn. No pass is made for them then."""
    return room.rules.swap_trump and any(move.kind == "swap" for move in bot_view(room, seat).legal_moves)


def bot_plays(room: Room, seat: int) -> bool:
    return room.at(seat).played_by_bot and room.can_act(seat)
