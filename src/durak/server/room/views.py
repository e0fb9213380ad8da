"""What a socket is sent. Cards come from a `View` alone, so that nothing hidden can slip in."""

from collections.abc import Mapping

from durak.game import Result, View
from durak.game.bouts import Table
from durak.protocol import state as s
from durak.server.room.deal import Deal
from durak.server.room.decisions import can_gather
from durak.server.room.model import Room
from durak.server.room.rewards import reward

BOT_NAME = "Elektronik"


def game_state(view: View, game_id: str) -> s.GameState:
    """A position by itself, as if no room stood around it."""
    last, result = view.last_bout, view.result
    return s.GameState(
        id=game_id,
        seat=view.seat,
        bout=view.bout,
        hand=list(map(str, view.hand)),
        hand_sizes=list(view.hand_sizes),
        table=_pairs(view.table),
        trump=view.trump.value,
        trump_card=str(view.trump_card) if view.trump_card else None,
        talon_size=view.talon_size,
        discard_size=len(view.discards),
        dealer=None,
        attacker=view.attacker,
        defender=view.defender,
        taking=view.taking,
        limit=view.limit,
        throwers=list(view.throwers),
        passed=list(view.passed),
        out=list(view.out),
        turn=view.turn,
        legal_moves=list(map(str, view.legal_moves)),
        refusals={str(card): code for card, code in view.refusals().items()},
        last_moves=[],
        last_bout=s.LastBout(_pairs(last.table), last.attacker, last.defender, last.taken) if last else None,
        clock=None,
        paused=False,
        warming_up=False,
        practice=False,
        hint=None,
        hinted=False,
        done=False,
        commitment=None,
        result=_bare_result(result) if result else None,
    )


def live_game_state(room: Room, deal: Deal, seat: int | None, now: float, memory: bool) -> s.GameState:
    view = deal.game.view(seat)
    game = game_state(view, deal.id)
    game.dealer = deal.game.dealer
    game.last_moves = list(deal.recent)
    game.practice, game.hinted, game.commitment = deal.practice, deal.hinted, deal.commitment
    game.hint = None if seat is None else deal.hint
    game.done = seat in deal.done
    if view.turn is not None:
        game.paused = not room.can_act(view.turn)
        game.clock = _clock(room, now)
    if game.result and view.result:
        game.result.chips = list(view.result.chips) if room.settings.stake else None
        game.result.reward = None if seat is None else reward(deal, seat)
        game.result.next_dealer = room.seats.index(room.next_dealer)
        game.result.can_gather, game.result.gathered_by = can_gather(room), deal.gathered_by
    if memory:
        game.memory = _memory(view)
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
    left = room.clock_left - (now - room.active_at if room.clock_running else 0)
    return s.Clock(max(0, round(left * 1000)), room.settings.turn_seconds * 1000, room.clock_running)


def _pairs(table: Table) -> list[s.Pair]:
    return [(str(attack), str(cover) if cover else None) for attack, cover in table]


def _memory(view: View) -> s.Memory:
    opening = view._opening
    return s.Memory(
        history=[(seat, str(move)) for seat, move in view.history],
        discards=list(map(str, view.discards)),
        known=[list(map(str, cards)) for cards in view.known],
        bookkeeping=[*opening.hand_sizes, opening.talon_size, opening.attacking_seat, *view._bookkeeping],
    )
