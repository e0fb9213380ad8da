"""What a seat may know. Every fact that leaves a game for a player is listed here, so a new one is secret until it is.

Everyone may know `board`, `last_bout` and `memory`. Only its own seat may know a `hand`. `view` puts the four together
as objects. They also come one by one, with cards as text, because a server needs only some of them after each move.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from durak.game.bouts import Pairs, read_bout, read_table, table_after
from durak.game.cards import CARD_BY_TEXT, TEXT_BY_MASK, cards_in, texts_in
from durak.game.core.bits import CardSet
from durak.game.core.legal import out_of_turn
from durak.game.listing import moves_of
from durak.game.move_text import plays_as_text, text_of
from durak.game.moves import Play
from durak.game.referee import card_refusal, refused_alike
from durak.game.result import seats_in, seats_out
from durak.game.view import Bookkeeping, Opening, View

if TYPE_CHECKING:
    from durak.game.game import Game


@dataclass(slots=True)
class Board:
    """What anyone sees who looks at the table now."""

    bout: int
    hand_sizes: list[int]
    table: Pairs
    trump_card: str | None
    talon_size: int
    discard_size: int
    attacker: int
    defender: int
    taking: bool
    limit: int
    throwers: tuple[int, ...]
    passed: tuple[int, ...]
    out: tuple[int, ...]
    turn: int | None


class Memory(NamedTuple):
    """What someone knows besides, who has watched from the start and forgets nothing."""

    opening: Opening
    history: tuple[Play, ...]
    discards: CardSet
    known: list[CardSet]  # by seat
    bookkeeping: Bookkeeping

    def numbers(self) -> list[int]:
        """The opening and the bookkeeping, as the protocol's `memory.bookkeeping` carries them.

        The first release's client takes exactly six numbers of bookkeeping. Under its rules the others are all zero.
        """
        opening, bookkeeping = self.opening, self.bookkeeping if any(self.bookkeeping[6:]) else self.bookkeeping[:6]
        return [*opening.hand_sizes, opening.talon_size, opening.attacking_seat, *bookkeeping]


class Hand(NamedTuple):
    cards: tuple[str, ...]
    legal_moves: list[str]
    refusals: dict[str, str]  # the reason code for each card that no legal move uses


def board(game: Game) -> Board:
    state = game._state
    return Board(
        state.bout,
        list(map(int.bit_count, state.hands)),
        table_after(game._history[game._bout_start :]) if state.table else [],
        TEXT_BY_MASK.get(state.trump_card),
        state.talon_size,
        state.discards.bit_count(),
        state.attacker,
        state.defender,
        bool(state.taking),
        state.limit,
        seats_in(state.throwers),
        seats_in(state.passed),
        seats_out(state),
        None if game.result else state.turn,
    )


def last_bout(game: Game) -> tuple[Pairs, int, int, bool] | None:
    """Its table, attacker and defender, and whether it was taken."""
    if game._last_bout is None:
        return None
    start, attacker, defender = game._last_bout
    table = table_after(game._history[start : game._bout_start])
    return table, attacker, defender, None in dict(table).values()


def memory(game: Game) -> Memory:
    state = game._state
    return Memory(
        game._opening,
        game.history,
        state.discards,
        [cards & state.public_cards for cards in state.hands],
        Bookkeeping(
            state.public_cards,
            state.began_bout,
            state.leader,
            state.defending_seat,
            state.idle_bouts,
            state.out_order,
            state.no_transfer_bout,
            state.shown_this_bout,
            state.swappable,
            state.swapped_card,
        ),
    )


def history(game: Game, start: int = 0) -> list[tuple[int, str]]:
    """Each seat and move as text, from the move at index `start` on."""
    return plays_as_text(game._history[start:])


def hand(game: Game, seat: int) -> Hand:
    state, moves = game._state, []
    cards = useless = state.hands[seat]
    texts, has_turn = texts_in(cards), seat == state.turn
    if has_turn or out_of_turn(state) >> seat & 1:
        for move in game.legal_moves() if has_turn else moves_of(state, seat):
            moves.append(text_of(move._code).text)
            useless &= ~move._code
    refusals: dict[str, str] = {}
    for group in refused_alike(state, useless) if has_turn and seat == state.defender else (useless,):
        if group and (code := card_refusal(state, seat, group & -group)):
            for text in texts if group == cards else texts_in(group):
                refusals[text] = code
    return Hand(texts, moves, refusals)


def view(game: Game, seat: int | None) -> View:
    now, last, past = board(game), last_bout(game), memory(game)
    return View(
        seat=seat,
        rules=game.rules,
        hand=() if seat is None else cards_in(game._state.hands[seat]),
        legal_moves=() if seat is None else game.legal_moves(seat),
        hand_sizes=tuple(now.hand_sizes),
        table=read_table(now.table),
        trump=game.trump,
        trump_card=CARD_BY_TEXT[now.trump_card] if now.trump_card else None,
        talon_size=now.talon_size,
        attacker=now.attacker,
        defender=now.defender,
        taking=now.taking,
        limit=now.limit,
        turn=now.turn,
        bout=now.bout,
        throwers=now.throwers,
        passed=now.passed,
        out=now.out,
        last_bout=read_bout(*last) if last else None,
        result=game.result,
        discards=cards_in(past.discards),
        known=tuple(map(cards_in, past.known)),
        history=past.history,
        _opening=past.opening,
        _bookkeeping=past.bookkeeping,
    )
