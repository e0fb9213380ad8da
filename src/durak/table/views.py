"""What a socket is told of a game. Cards come from `durak.game.knowledge` alone, so nothing hidden slips in."""

from typing import Any, TypeVar

from msgspec.structs import astuple, replace

from durak.game import Game, Result, knowledge
from durak.game.cards import texts_in
from durak.protocol import position as p
from durak.protocol import state as s
from durak.protocol.advice import AdvisedMove
from durak.table.deal import Deal, last_bout_of
from durak.table.decisions import can_claim, can_gather, has_used_pauses
from durak.table.outcome import Outcome
from durak.table.room import Room

P = TypeVar("P", bound=p.GamePosition)


def game_state(game: Game, game_id: str, seat: int | None = None) -> p.GamePosition:
    """A position as that seat sees it, or a spectator."""
    position = _position(p.GamePosition, game, knowledge.board(game), last_bout_of(game), id=game_id, last_moves=[])
    position.result = replace(bare_result(game.result), false_moves=false_moves_of(game)) if game.result else None
    if seat is not None:
        position.seat = seat
        _show_hand(position, game, seat)
    return position


def spectators_state(room: Room, deal: Deal, now: float, warming_up: bool) -> s.GameState:
    total = room.settings.turn_seconds if room.has_clock else None
    clock = None
    if total:
        clock = s.Clock(max(0, round((total - room.waited(now)) * 1000)), total * 1000, room.turn_running)
    game = _position(
        s.GameState,
        deal.game,
        deal.board,
        deal.last_bout,
        id=deal.id,
        last_moves=deal.recent,
        clock=clock,
        paused=room.is_stopped,
        paused_by=deal.paused_by,
        warming_up=warming_up,
        practice=deal.practice,
        hinted=deal.hinted,
        done=False,
        commitment=deal.commitment,
        rated=deal.rated,
        duel=deal.duel,
        absent=deal.absent,
        seat_given=deal.seat_given,
    )
    if deal.outcome:
        game.turn, game.last_look, game.result = None, False, _result(room, deal, deal.outcome)
    return game


def players_state(public: s.GameState, room: Room, deal: Deal, seat: int) -> s.GameState:
    game, holder = replace(public, seat=seat, done=seat in deal.done), room.at(seat)
    if deal.hint:
        game.hint, game.advice = deal.hint.move, [AdvisedMove(*astuple(move)) for move in deal.hint.advice]
    if deal.players[seat] == holder.player:  # not for somebody who sat down after the game
        _show_hand(game, deal.game, seat)
    if deal.outcome:
        game.legal_moves = []
        return game
    if deal.cheating:
        game.cheating_moves = knowledge.cheating_moves(deal.game, seat)
    if deal.can_pass_ahead(seat):
        game.passed_ahead = seat in deal.passed_ahead
        game.can_pass_ahead = not game.passed_ahead
    if deal.leaving_counts and not deal.practice:
        own = deal.attendance[seat]
        idle = own.missed > 0 and deal.is_idle(seat)
        game.standing = s.Standing(own.decisions, own.missed, holder.timeouts, deal.is_walkover(seat), idle)
        game.can_claim = room.has_bots and can_claim(room, seat)
        game.pauses_used = own.pauses > 0 and has_used_pauses(deal, seat)
    return game


def memory_of(game: Game) -> s.Memory:
    past = knowledge.memory(game)
    known = [list(texts_in(cards)) for cards in past.known]
    return s.Memory(knowledge.history(game), list(texts_in(past.discards)), known, past.numbers())


def false_moves_of(game: Game) -> list[p.FalseMove]:
    """Only for a game that has ended: finding them is the game."""
    return [p.FalseMove(false.at + 1, false.seat, str(false.move), false.fate) for false in game.false_moves]


def bare_result(result: Result) -> p.GameResult:
    """As if no room stood around it."""
    return p.GameResult(
        losers=list(result.losers),
        out=list(result.out),
        places=list(result.places),
        chips=None,
        reward=None,
        next_dealer=0,
        can_gather=False,
        gathered_by=None,
        epaulettes=result.epaulettes,
    )


def _position(kind: type[P], game: Game, board: knowledge.Board, last_bout: p.LastBout | None, **more: Any) -> P:
    """The public facts."""
    position = kind(
        seat=None,
        bout=board.bout,
        hand=(),
        hand_sizes=board.hand_sizes,
        table=board.table,
        trump=game.trump,
        trump_card=board.trump_card,
        talon_size=board.talon_size,
        discard_size=board.discard_size,
        dealer=game.dealer,
        attacker=board.attacker,
        defender=board.defender,
        taking=board.taking,
        limit=board.limit,
        throwers=board.throwers,
        passed=board.passed,
        out=board.out,
        turn=board.turn,
        legal_moves=[],
        refusals={},
        last_bout=last_bout,
        hint=None,
        result=None,
        **more,
    )
    if game.rules.cheating:
        position.caught, position.mistaken, position.last_look = board.caught, board.mistaken, board.last_look
        for call in game.catches[-1:]:
            position.last_catch = p.Catch(call.at + 1, call.seat, str(call.card), call.laid_by, call.right)
    return position


def _show_hand(position: p.GamePosition, game: Game, seat: int) -> None:
    hand = knowledge.hand(game, seat)
    position.hand, position.legal_moves, position.refusals = hand.cards, hand.legal_moves, hand.refusals


def _result(room: Room, deal: Deal, outcome: Outcome) -> p.GameResult:
    changes = [outcome.ratings.get(seat.player or "") for seat in outcome.seats] if outcome.rated else []
    return p.GameResult(
        losers=outcome.losers,
        out=list(deal.board.out),
        places=[seat.place for seat in outcome.seats],
        chips=[seat.chips for seat in outcome.seats] if room.settings.stake else None,
        reward=None,
        next_dealer=room.next_dealer or 0,
        can_gather=can_gather(room),
        gathered_by=deal.gathered_by,
        left=sorted(outcome.left),
        absent=list(outcome.absent),
        ending=outcome.ending,
        ratings=[p.RatingChange(*change) if change else None for change in changes],
        epaulettes=sum(seat.epaulettes for seat in outcome.seats),
        false_moves=false_moves_of(deal.game),
    )
