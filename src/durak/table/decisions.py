"""Who may do what, and when. Each function gives the events of a command, or raises `Refused`, and changes nothing."""

import copy
from dataclasses import replace

from durak import bots
from durak.game import Game, IllegalMove, Move, View
from durak.game.moves import NO_MOVES
from durak.protocol import commands as c
from durak.protocol.errors import Refused
from durak.table import events as e
from durak.table import hosting, shuffling, waits
from durak.table.caller import Caller, Circumstances
from durak.table.deal import Deal
from durak.table.room import Room

PAUSES_A_GAME = 2  # for each player


def decide(room: Room, caller: Caller, command: c.Command, circumstances: Circumstances) -> list[e.Event]:
    """For every command but a hint, which needs a bot."""
    seat = room.seat_of(caller.player)
    if seat is None:
        if isinstance(command, c.Sit):
            return hosting.sit(room, caller, command.seat)
        raise Refused("not_seated")
    match command:
        case c.Play():
            return [_move(room, seat, command)]
        case c.Sit():
            return hosting.sit(room, caller, command.seat)
        case c.AutoPass():
            return [e.Arrived(seat, command.on, caller.socket)]
        case c.Cut():
            return [e.Sealed(seat, command.sealed)]
        case c.OpenCut():
            return shuffling.open_cut(room, seat, command.value)
        case c.Done():
            _present_bout(room, command.game, command.bout)
            return [e.SaidDone(seat, command.on)]
        case c.Resume():
            return [caller.arrival(seat)]
        case c.Emote():
            return [e.Emoted(seat, command.emote)]
        case c.Leave():
            return leave(room, seat)
        case c.Resign():
            _require_duel(room)
            return [e.Resigned(seat)]
        case c.Claim():
            _require_duel(room)
            if not can_claim(room, seat):
                raise Refused("nothing_to_claim")
            return [e.Claimed(seat)]
        case c.StandIn():
            return _stand_in(room, seat, command.seat, circumstances)
        case c.Pause():
            return _pause(room, seat, command.on)
        case c.Ready():
            return hosting.ready(room, seat, command.on)
        case c.Gather():
            if not can_gather(room):
                raise Refused("nothing_to_gather")
            return [e.Gathered(seat)]
    return hosting.decide(room, seat, command, circumstances)


def leave(room: Room, seat: int) -> list[e.Event]:
    if room.shuffle:
        # The seats were fixed for those who have opened their cuts, so the game is dealt first.
        dealt, after = shuffling.deal_now(room), copy.deepcopy(room)
        after.apply(e.Entry(room.active_at, dealt))
        return [*dealt, *leave(after, seat)]
    events: list[e.Event] = [e.Left(seat)]
    last, deal = len(room.people()) == 1, room.deal if room.status == "playing" else None
    if room.hostless and room.status == "waiting" and (last or room.purpose == "paired"):
        events.append(e.CalledOff())
    # It is played out, since those who went out have XP to collect, and leavers a loss.
    elif deal and last and not (deal.stops_without(seat) or deal.ends_without(seat)):
        game = deal.game.copy()
        while game.turn is not None:
            events.append(move := _quick_bots_move(game))
            game.play(move.move)
    return events


def hint_view(room: Room, player: str) -> View:
    seat = room.seat_of(player)
    if seat is None:
        raise Refused("not_seated")
    deal = _playing(room)
    if not deal.practice:
        raise Refused("not_practice")
    if not deal.game.legal_moves(seat):
        raise Refused("no_hint")
    return without_cheating(deal.game.view(seat))


def without_cheating(view: View) -> View:
    """A bot that is given this makes only true moves."""
    return replace(view, cheating_moves=NO_MOVES) if view.cheating_moves else view


def can_gather(room: Room) -> bool:
    lost_durok = room.status == "finished" and not room.shuffle and room.after_loss and room.settings.preset == "durok"
    return lost_durok and room.deal is not None and room.deal.gathered_by is None


def can_claim(room: Room, seat: int) -> bool:
    deal = room.deal
    running = deal is not None and deal.duel and room.status == "playing" and deal.paused_by is None
    return running and room.at(1 - seat).stand_in


def has_used_pauses(deal: Deal, seat: int) -> bool:
    return not deal.practice and deal.attendance[seat].pauses >= PAUSES_A_GAME


def _move(room: Room, seat: int, command: c.Play) -> e.Moved | e.PassedAhead:
    deal = _present_bout(room, command.game, command.bout)
    if deal.paused_by is not None:
        raise Refused("paused")
    try:
        move = Move.parse(command.move)
        if deal.cheating and command.honest and move.cards:
            deal.game.copy().play(move, seat, honest=True)
    except IllegalMove as illegal:
        raise Refused(illegal.code, str(illegal)) from None
    except ValueError as error:
        raise Refused("bad_move", str(error)) from None
    if move.kind == "pass":
        if command.seq is not None and command.seq < deal.answered_seq:
            raise Refused("stale_pass")
        if deal.can_pass_ahead(seat):
            return e.PassedAhead(seat)
    return e.Moved(seat, str(move), "player")  # the rules judge it when it is applied


def _stand_in(room: Room, own: int, idle: int, circumstances: Circumstances) -> list[e.Event]:
    deal = _playing(room)
    if idle == own or idle not in dict(room.people()):
        raise Refused("bad_seat", "That must be the seat of another person.")
    if idle != room.turn or waits.until_idle(room, circumstances.now, circumstances.away_seconds) != 0:
        raise Refused("too_soon")
    # The overdue move is made at once, or a staller could take the seat back each time before the bot had moved.
    return [e.StoodIn(idle), _quick_bots_move(deal.game)]


def _quick_bots_move(game: Game) -> e.Moved:
    assert game.turn is not None
    return e.Moved(game.turn, str(bots.create("greedy").choose(game.view(game.turn))), "bot")


def _pause(room: Room, seat: int, on: bool) -> list[e.Event]:
    if room.hostless:
        raise Refused("fixed_table")
    if not room.settings.private:
        raise Refused("not_private")
    deal = _playing(room)
    if on != (deal.paused_by is None):
        return []
    if on and has_used_pauses(deal, seat):
        raise Refused("pauses_used")
    return [e.Paused(seat, on)]


def _require_duel(room: Room) -> None:
    if not _playing(room).duel:
        raise Refused("not_duel")


def _present_bout(room: Room, game: str, bout: int) -> Deal:
    if room.deal and room.deal.id != game:
        raise Refused("stale_game")
    deal = _playing(room)
    if deal.board.bout != bout:
        raise Refused("stale_bout")
    return deal


def _playing(room: Room) -> Deal:
    if room.deal is None or room.status != "playing":
        raise Refused("not_playing")
    return room.deal
