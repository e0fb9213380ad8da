"""What a socket is told of a game. Cards come from `durak.game.knowledge` alone, so nothing hidden slips in."""

from typing import Any, TypeVar

from msgspec.structs import astuple, replace

from durak.game import Game, Result, knowledge
from durak.game.cards import texts_in
from durak.protocol import position as p
from durak.protocol import state as s
from durak.protocol.advice import AdvisedMove
from durak.table.deal import Deal, last_bout_of
from durak.table.decisions import can_claim, can_gather
from durak.table.judging import is_rated, is_walkover
from durak.table.outcome import Outcome
from durak.table.room import Room

P = TypeVar("P", bound=p.GamePosition)


def game_state(game: Game, game_id: str) -> p.GamePosition:
    """A position as a spectator sees it."""
    return _position(p.GamePosition, game, game_id, knowledge.board(game), last_bout_of(game))


def spectators_state(room: Room, deal: Deal, now: float, warming_up: bool) -> s.GameState:
    live = {"clock": None, "paused": False, "done": False, "warming_up": warming_up}
    game = _position(
        s.GameState,
        deal.game,
        deal.id,
        deal.board,
        deal.last_bout,
        practice=deal.practice,
        hinted=deal.hinted,
        commitment=deal.commitment,
        **live,
    )
    game.last_moves = deal.recent
    game.rated, game.duel, game.seat_given = is_rated(room, deal), deal.duel, deal.seat_given
    game.turn, game.paused_by, game.absent = room.turn, deal.paused_by, tuple(deal.absent)
    if room.turn is not None:
        game.paused = deal.paused_by is not None or not room.can_act(room.turn)
        game.clock = _clock(room, now)
    if deal.outcome:
        game.result = _result(room, deal, deal.outcome)
    return game


def players_state(public: s.GameState, room: Room, deal: Deal, seat: int, passed_ahead: bool) -> s.GameState:
    game = replace(public)
    game.seat, game.done = seat, seat in deal.done
    if deal.hint:
        game.hint, game.advice = deal.hint.move, [AdvisedMove(*astuple(move)) for move in deal.hint.advice]
    own_hand = deal.players[seat] == room.at(seat).player  # not for somebody who sat down after the game
    if own_hand:
        game.hand, game.legal_moves, game.refusals = knowledge.hand(deal.game, seat)
    if game.result and deal.outcome:
        game.legal_moves = []
        return game
    if deal.can_pass_ahead(seat):
        game.can_pass_ahead, game.passed_ahead = not passed_ahead, passed_ahead
    if not (deal.practice or deal.dealt.first_release):
        own, walkover = deal.attendance[seat], is_walkover(deal, seat, gone=range(len(room.seats)))
        game.standing = s.Standing(own.decisions, own.missed, room.at(seat).timeouts, walkover)
        game.can_claim = can_claim(room, seat)
    return game


def memory_of(game: Game) -> s.Memory:
    past = knowledge.memory(game)
    known = [list(texts_in(cards)) for cards in past.known]
    return s.Memory(knowledge.history(game), list(texts_in(past.discards)), known, past.numbers())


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


def _position(
    kind: type[P], game: Game, game_id: str, board: knowledge.Board, last_bout: p.LastBout | None, **more: Any
) -> P:
    return kind(
        id=game_id,
        bout=board.bout,
        hand_sizes=board.hand_sizes,
        table=board.table,
        trump=game.trump.value,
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
        last_bout=last_bout,
        result=bare_result(game.result) if game.result else None,
        seat=None,
        hand=(),
        legal_moves=[],
        refusals={},
        last_moves=[],
        hint=None,
        **more,
    )


def _result(room: Room, deal: Deal, outcome: Outcome) -> p.GameResult:
    changes = [(deal.ratings or {}).get(seat.player or "") for seat in outcome.seats] if outcome.rated else []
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
    )


def _clock(room: Room, now: float) -> s.Clock | None:
    if not room.has_clock or (total := room.settings.turn_seconds) is None:
        return None
    return s.Clock(max(0, round((total - room.waited(now)) * 1000)), total * 1000, room.turn_running)
