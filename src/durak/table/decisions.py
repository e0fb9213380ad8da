"""Who may do what, and when. Each function gives the events of a command, or raises `Refused`, and changes nothing."""

from durak import bots
from durak.game import Game, IllegalMove, View
from durak.game.move_text import read_move
from durak.protocol import commands as c
from durak.protocol.errors import Refused
from durak.table import events as e
from durak.table import hosting, waits
from durak.table.caller import Caller, Circumstances
from durak.table.deal import Deal
from durak.table.room import Room


def decide(room: Room, caller: Caller, command: c.Command, circumstances: Circumstances) -> list[e.Event]:
    """For every command but a hint, which needs a bot."""
    seat = room.seat_of(caller.player)
    if isinstance(command, c.Sit):
        return hosting.sit(room, caller, command.seat)
    if isinstance(command, c.AutoPass):
        return [] if seat is None else [e.Arrived(seat, command.on, caller.socket)]
    if seat is None:
        raise Refused("not_seated")
    match command:
        case c.Play():
            return [_move(room, seat, command)]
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
    events: list[e.Event] = [e.Left(seat)]
    last, deal = len(room.people()) == 1, room.deal if room.status == "playing" else None
    if room.hostless and room.status == "waiting" and (last or room.purpose == "paired"):
        events.append(e.CalledOff())
    # A practice game that is left just stops. In any other, those who went out have XP to collect, and leavers a loss.
    elif deal and last and (not deal.practice or seat in deal.board.out or deal.dealt.first_release):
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
    return deal.game.view(seat)


def can_gather(room: Room) -> bool:
    lost_durok = room.status == "finished" and room.after_loss and room.settings.preset == "durok"
    return lost_durok and room.deal is not None and room.deal.gathered_by is None


def can_claim(room: Room, seat: int) -> bool:
    deal = room.deal
    running = deal is not None and deal.duel and room.status == "playing" and deal.paused_by is None
    return running and room.at(1 - seat).stand_in


def _move(room: Room, seat: int, command: c.Play) -> e.Moved:
    deal = _present_bout(room, command.game, command.bout)
    if deal.paused_by is not None:
        raise Refused("paused")
    try:
        read = read_move(command.move)
    except IllegalMove as illegal:
        raise Refused(illegal.code, str(illegal)) from None
    except ValueError as error:
        raise Refused("bad_move", str(error)) from None
    if command.seq is not None and command.seq < deal.answered_seq and read.kind == "pass":
        raise Refused("stale_pass")
    return e.Moved(seat, read.text, "player")  # the rules judge it when it is applied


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
    return [e.Paused(seat, on)] if on == (_playing(room).paused_by is None) else []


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
