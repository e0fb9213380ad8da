"""What will happen in a room if nobody acts, and when.

A bot's time depends on public facts alone. It thinks while it waits, so its thinking does not show either.
"""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from durak.game import Game, Move, View, knowledge
from durak.protocol.commands import DEFAULT_LEVEL
from durak.server.rooms.model import events as e
from durak.server.rooms.model.deal import Deal
from durak.server.rooms.model.room import Room

# In seconds, at a pace of 1.
BOT_WAIT = 1.0
AFTER_DEAL = 1.2
AFTER_BOUT = 1.0
BETWEEN_THROWERS = 0.15
ROOM_FOR_BOTS = 0.2  # at least this long for a free throw-in before a bot defends
ROOM_FOR_PEOPLE = 1.5
AUTO_PASS_ALONE = 0.6
AUTO_PASS_AMONG_PEOPLE = (0.8, 2.4)

PASS = Move.parse("pass")
TIME_OUT = e.Moved(-1, "", "clock")  # stands for `timed_out_move`, which is seldom needed


class Timing(NamedTuple):
    pace: float
    away_seconds: float


class Item(NamedTuple):
    due: float
    seat: int
    event: e.Event | None  # None for a bot's move, which is not known yet


def agenda(room: Room, timing: Timing) -> list[Item]:
    """Where two items are due together, the one listed first goes first."""
    if not room.has_company(None):
        return []
    if room.deal is None or (turn := room.turn) is None:
        return list(_new_host(room, timing))
    items, automatic = [], bool(room.deal.done)
    for number, seat in enumerate(room.seats):
        assert seat is not None
        if seat.auto_pass or seat.played_by_bot:
            automatic = True
        if not (seat.socket or seat.played_by_bot or number in room.deal.game.out):
            items.append(Item(seat.away_since + timing.away_seconds, number, e.StoodIn(number)))
    if automatic:
        items += _moves(room, room.deal, timing.pace)
    if room.clock_running:
        items.append(Item(room.active_at + room.clock_left, turn, TIME_OUT))
    return items


def bot_name(room: Room, number: int) -> str:
    return room.at(number).bot or DEFAULT_LEVEL


def bot_view(game: Game, seat: int) -> View:
    """What a bot decides on. Throwers all think at once, each as if those before it had passed."""
    if game.turn != game.defender:
        game = game.copy()
        while game.turn != seat:
            game.play(PASS)
    return game.view(seat)


def timed_out_move(game: Game) -> e.Moved:
    """A thrower passes, a defender takes, and a leader plays their lowest card, trumps last."""
    assert game.turn is not None
    if game.table:
        return e.Moved(game.turn, "take" if game.turn == game.defender else "pass", "clock")
    lowest = min(game.hands[game.turn], key=lambda card: (card.suit == game.trump, card))
    return e.Moved(game.turn, f"attack {lowest}", "clock")


def _new_host(room: Room, timing: Timing) -> Iterator[Item]:
    host = room.seat_of(room.host)
    if host is not None and not room.at(host).connected:
        heir = next(number for number, seat in room.people() if seat.connected)
        yield Item(room.at(host).away_since + timing.away_seconds, heir, e.HostPassed(heir))


def _moves(room: Room, deal: Deal, pace: float) -> Iterator[Item]:
    board = deal.board
    if not board.table:
        if _bot_plays(room, board.attacker):
            pause = AFTER_BOUT if deal.position_version else AFTER_DEAL
            yield Item(deal.changed_at + pace * (BOT_WAIT + pause), board.attacker, None)
        return
    asked = [seat for seat in board.throwers if board.hand_sizes[seat] and seat not in board.passed]
    asked.sort(key=lambda seat: (seat - board.attacker) % len(room.seats))
    if board.turn == board.defender:
        yield from _during_defence(room, deal, board, asked, pace)
    else:
        yield from _after_answer(room, deal, board, asked, pace)


def _during_defence(room: Room, deal: Deal, board: knowledge.Board, asked: list[int], pace: float) -> Iterator[Item]:
    wait = BOT_WAIT
    if room.rules.throw_in_order == "free" and len(board.table) < board.limit:
        for seat in asked:
            if _bot_plays(room, seat):
                yield Item(deal.changed_at + pace * wait, seat, None)
                wait += BETWEEN_THROWERS
        people = any(room.at(seat).connected and not room.at(seat).stand_in for seat in asked)
        wait = max(wait, BOT_WAIT + (ROOM_FOR_PEOPLE if people else ROOM_FOR_BOTS))
    if _bot_plays(room, board.defender):
        yield Item(deal.changed_at + pace * wait, board.defender, None)


def _after_answer(room: Room, deal: Deal, board: knowledge.Board, asked: list[int], pace: float) -> Iterator[Item]:
    """Every wait counts from the cover or take, so that they overlap."""
    soonest = deal.moved_at + pace * BETWEEN_THROWERS
    for seat in asked:
        may_move = seat == board.turn or room.rules.throw_in_order == "free"
        if _bot_plays(room, seat):
            due = max(soonest, deal.changed_at + pace * BOT_WAIT)
            yield Item(due if may_move else math.inf, seat, None)
        elif may_move and room.can_act(seat) and (wait := _auto_pass_wait(room, deal, seat)) is not None:
            yield Item(max(soonest, deal.answered_at + pace * wait), seat, e.Moved(seat, "pass", "auto"))


def _auto_pass_wait(room: Room, deal: Deal, seat: int) -> float | None:
    if seat not in deal.done and not (room.at(seat).auto_pass and len(deal.game.legal_moves(seat)) == 1):
        return None
    if seat in deal.done or len(room.people()) == 1:
        return AUTO_PASS_ALONE
    # Drawn from the secret salt: the same each time that it is asked for, and unknown to the table.
    return Random(f"{deal.salt} {deal.answered_seq} {seat}").uniform(*AUTO_PASS_AMONG_PEOPLE)


def _bot_plays(room: Room, seat: int) -> bool:
    return room.at(seat).played_by_bot and room.can_act(seat)
