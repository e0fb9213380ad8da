"""What a socket is sent. Cards come from `durak.game.knowledge` alone, so that nothing hidden can slip in."""

from collections.abc import Mapping
from typing import cast

from msgspec import convert
from msgspec.structs import replace

from durak.game import Game, Result, knowledge
from durak.game.cards import texts_in
from durak.game.rules import options_to_send
from durak.game.seating import team_number
from durak.protocol import state as s
from durak.protocol.commands import EmoteName, Settings
from durak.server.players.xp import reward
from durak.server.rooms.model import events as e
from durak.server.rooms.model.deal import Deal, last_bout_of
from durak.server.rooms.model.decisions import can_gather
from durak.server.rooms.model.room import Room

BOT_NAME = "Elektronik"


def game_state(game: Game, game_id: str) -> s.GameState:
    """A position as a spectator sees it, as if no room stood around it."""
    return _position(game, game_id, knowledge.board(game), last_bout_of(game))


def spectators_state(room: Room, deal: Deal, now: float, warming_up: bool) -> s.GameState:
    game = _position(deal.game, deal.id, deal.board, deal.last_bout)
    game.last_moves, game.warming_up = deal.recent, warming_up
    game.practice, game.hinted, game.commitment = deal.practice, deal.hinted, deal.commitment
    if game.turn is not None:
        game.paused = not (room.clock_running or room.can_act(game.turn))
        game.clock = _clock(room, now)
    if game.result and deal.outcome:
        game.result.chips = [seat.chips for seat in deal.outcome.seats] if room.settings.stake else None
        game.result.next_dealer = room.seats.index(room.next_dealer)
        game.result.can_gather, game.result.gathered_by = can_gather(room), deal.gathered_by
    return game


def players_state(public: s.GameState, deal: Deal, seat: int) -> s.GameState:
    game = replace(public)
    game.seat, game.hint, game.done = seat, deal.hint, seat in deal.done
    game.hand, game.legal_moves, game.refusals = knowledge.hand(deal.game, seat)
    if game.result and deal.outcome:
        game.result = replace(game.result, reward=reward(deal.outcome, seat))
    return game


def with_memory(game: s.GameState, deal: Deal) -> s.GameState:
    return replace(game, memory=_memory(deal.game))


def _position(game: Game, game_id: str, board: knowledge.Board, last_bout: s.LastBout | None) -> s.GameState:
    """The public facts. What concerns a seat or the room is blank."""
    return s.GameState(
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
        result=_bare_result(game.result) if game.result else None,
        seat=None,
        hand=(),
        legal_moves=[],
        refusals={},
        last_moves=[],
        clock=None,
        paused=False,
        warming_up=False,
        practice=False,
        hint=None,
        hinted=False,
        done=False,
        commitment=None,
    )


def seat_states(room: Room, names: Mapping[str, str]) -> list[s.SeatState | None]:
    seats: list[s.SeatState | None] = []
    bots = 0
    for number, seat in enumerate(room.seats):
        if seat is None:
            seats.append(None)
            continue
        bots += seat.player is None
        seats.append(
            s.SeatState(
                name=names.get(seat.player, "") if seat.player else bot_title(bots),
                player=seat.player,
                bot=seat.bot,
                team=team_number(room.rules, len(room.seats), number),
                away=seat.is_person and not seat.connected,
                stand_in=seat.stand_in or (seat.left and room.status == "playing"),
                left=seat.left,
                duraks=seat.duraks,
                chips=seat.chips,
            )
        )
    return seats


def bot_title(nth: int) -> str:
    return BOT_NAME if nth == 1 else f"{BOT_NAME} {nth}"


def room_state(room: Room, seats: list[s.SeatState | None], seat: int | None, watchers: int) -> s.RoomState:
    return s.RoomState(
        code=room.code,
        status=room.status,
        host=room.seat_of(room.host),
        seat=seat,
        seats=seats,
        settings=wire_settings(room.settings),
        rules=options_to_send(room.rules),
        games=room.games,
        watchers=watchers,
        emote=room.emote and s.Emoted(room.emote[0], room.emote[1].seat, cast(EmoteName, room.emote[1].emote)),
        purpose=room.purpose,
    )


def wire_settings(settings: e.Settings) -> Settings:
    return convert(settings, Settings, from_attributes=True)


def _bare_result(result: Result) -> s.GameResult:
    return s.GameResult(
        losers=list(result.losers),
        out=list(result.out),
        places=list(result.places),
        chips=None,
        reward=None,
        next_dealer=0,
        can_gather=False,
        gathered_by=None,
    )


def _clock(room: Room, now: float) -> s.Clock | None:
    if not room.has_clock or room.settings.turn_seconds is None:
        return None
    spent = now - room.active_at if room.clock_running and now > room.active_at else 0
    left = room.clock_left - spent
    return s.Clock(round(left * 1000) if left > 0 else 0, room.settings.turn_seconds * 1000, room.clock_running)


def _memory(game: Game) -> s.Memory:
    past = knowledge.memory(game)
    known = [list(texts_in(cards)) for cards in past.known]
    return s.Memory(knowledge.history(game), list(texts_in(past.discards)), known, past.numbers())
