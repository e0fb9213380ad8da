"""What a socket is sent. Cards come from a glance or a view alone, so that nothing hidden can slip in."""

from collections.abc import Mapping

from msgspec.structs import replace

from durak.game import Game, Result, View, glance
from durak.protocol import state as s
from durak.server.rooms.model.deal import Deal, last_bout_of, lasting_state
from durak.server.rooms.model.decisions import can_gather
from durak.server.rooms.model.rewards import reward
from durak.server.rooms.model.room import Room

BOT_NAME = "Elektronik"


def game_state(game: Game, game_id: str) -> s.GameState:
    """A position as a spectator sees it, as if no room stood around it."""
    return _position(lasting_state(game, game_id), glance.board(game), last_bout_of(game), game.result)


def spectators_state(room: Room, deal: Deal, now: float, warming_up: bool) -> s.GameState:
    game = _position(deal.lasting, deal.board, deal.last_bout, deal.game.result)
    game.last_moves, game.warming_up = deal.recent, warming_up
    game.practice, game.hinted, game.commitment = deal.practice, deal.hinted, deal.commitment
    if game.turn is not None:
        game.paused = not (room.clock_running or room.can_act(game.turn))
        game.clock = _clock(room, now)
    if game.result and deal.game.result:
        game.result.chips = list(deal.game.result.chips) if room.settings.stake else None
        game.result.next_dealer = room.seats.index(room.next_dealer)
        game.result.can_gather, game.result.gathered_by = can_gather(room), deal.gathered_by
    return game


def players_state(public: s.GameState, deal: Deal, seat: int) -> s.GameState:
    game = replace(public)
    game.seat, game.hint, game.done = seat, deal.hint, seat in deal.done
    game.hand, game.legal_moves, game.refusals = glance.holding(deal.game, seat)
    if game.result:
        game.result = replace(game.result, reward=reward(deal, seat))
    return game


def with_memory(game: s.GameState, deal: Deal) -> s.GameState:
    return replace(game, memory=_memory(deal.game.view(None)))


def _position(
    lasting: s.GameState, board: glance.Board, last_bout: s.LastBout | None, result: Result | None
) -> s.GameState:
    game = replace(lasting)  # and then assigned to, which is much quicker than passing keywords
    game.bout, game.table, game.last_bout = board.bout, board.table, last_bout
    game.hand_sizes, game.talon_size, game.discard_size = board.hand_sizes, board.talon_size, board.discard_size
    game.attacker, game.defender, game.turn = board.attacker, board.defender, board.turn
    game.taking, game.limit = board.taking, board.limit
    game.throwers, game.passed, game.out = board.throwers, board.passed, board.out
    if result:
        game.result = _bare_result(result)
    return game


def seat_states(room: Room, names: Mapping[str, str]) -> list[s.SeatState | None]:
    teams = room.rules.has_teams(len(room.seats))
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
                team=number % 2 if teams else None,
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
        settings=room.settings,
        rules=room.rules.options(),
        games=room.games,
        watchers=watchers,
        emote=room.emote,
    )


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


def _memory(view: View) -> s.Memory:
    opening = view._opening
    return s.Memory(
        history=[(seat, str(move)) for seat, move in view.history],
        discards=list(map(str, view.discards)),
        known=[list(map(str, cards)) for cards in view.known],
        bookkeeping=[*opening.hand_sizes, opening.talon_size, opening.attacking_seat, *view._bookkeeping],
    )
