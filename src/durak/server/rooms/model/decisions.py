"""Who may do what, and when. Each function gives the events of a command, or raises `Refused`, and changes nothing."""

from typing import NamedTuple

from msgspec import convert

from durak import bots
from durak.game import IllegalMove, View
from durak.game.move_text import read_move
from durak.game.seating import leader_after_loss
from durak.protocol import commands as c
from durak.protocol.errors import Refused
from durak.protocol.http import NewRoom
from durak.protocol.state import RoomStatus
from durak.server.rooms.model import dealing
from durak.server.rooms.model import events as e
from durak.server.rooms.model.deal import Deal
from durak.server.rooms.model.room import Room, guess_purpose


class Caller(NamedTuple):
    player: str
    socket: str
    auto_pass: bool

    def arrival(self, seat: int) -> e.Arrived:
        return e.Arrived(seat, self.auto_pass, self.socket)


def open_room(host: str, order: NewRoom) -> list[e.Event]:
    settings = convert(order, e.Settings, from_attributes=True)
    rules = dealing.checked_rules(settings)
    if len(order.bots) >= settings.seats:
        raise Refused("too_few_seats")
    position = order.position and convert(order.position, e.Position, from_attributes=True)
    layout = dealing.lay_out(rules, settings.seats, position) if position else None
    first = position.seat if position else 0
    opened = e.Opened(settings, host)
    events: list[e.Event] = [opened, e.Sat(first, host)]
    events += [e.BotSat((first + n) % settings.seats, _checked_bot(bot)) for n, bot in enumerate(order.bots, 1)]
    if order.start or layout:
        if sum(map(bool, order.bots)) < settings.seats - 1:
            raise Refused("seats_empty")
        events.append(layout or dealing.shuffle(rules, settings.seats, None, None))
    opened.purpose = "lesson" if layout and order.lesson else guess_purpose(events)
    return events


def join(room: Room, caller: Caller) -> list[e.Event]:
    """No events means that they watch."""
    if (seat := room.seat_of(caller.player)) is not None:
        return [caller.arrival(seat)]
    if room.status == "waiting" and None in room.seats and caller.player not in room.removed:
        return _sit(room, caller, None)
    return []


def decide(room: Room, caller: Caller, command: c.Command) -> list[e.Event]:
    """For every command but a hint, which needs a bot."""
    seat = room.seat_of(caller.player)
    if isinstance(command, c.Sit):
        return _sit(room, caller, command.seat)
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
        case c.Gather():
            if not can_gather(room):
                raise Refused("nothing_to_gather")
            return [e.Gathered(seat)]
    if caller.player != room.host:
        raise Refused("not_host")
    return _host_command(room, seat, command)


def leave(room: Room, seat: int) -> list[e.Event]:
    events: list[e.Event] = [e.Left(seat)]
    if room.deal and len(room.people()) == 1:
        # Nobody will see the rest, but those who went out have XP to collect, and those who quit a loss.
        game, bot = room.deal.game.copy(), bots.create("greedy")
        while (turn := game.turn) is not None:
            chosen = bot.choose(game.view(turn))
            assert chosen is not None
            game.play(chosen)
            events.append(e.Moved(turn, str(chosen), "bot"))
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


def _move(room: Room, seat: int, command: c.Play) -> e.Moved:
    deal = _present_bout(room, command.game, command.bout)
    try:
        read = read_move(command.move)
    except IllegalMove as illegal:
        raise Refused(illegal.code, str(illegal)) from None
    except ValueError as error:
        raise Refused("bad_move", str(error)) from None
    if command.seq is not None and command.seq < deal.answered_seq and read.kind == "pass":
        raise Refused("stale_pass")
    return e.Moved(seat, read.text, "player")  # the rules judge it when it is applied


def _sit(room: Room, caller: Caller, wanted: int | None) -> list[e.Event]:
    player = caller.player
    _require(room, "waiting")
    if player in room.removed:
        raise Refused("removed")
    own = room.seat_of(player)
    if wanted is not None:
        _check_seat(room, wanted)
        holder = room.seats[wanted]
        if holder and wanted != own and (holder.player or own is None):
            raise Refused("seat_taken")
    if own is not None:
        return [] if wanted is None else [e.Swapped(own, wanted)]
    if None not in room.seats:
        raise Refused("room_full")
    seat = room.seats.index(None) if wanted is None else wanted
    return [e.Sat(seat, player), caller.arrival(seat)]


def _host_command(room: Room, own: int, command: c.Command) -> list[e.Event]:
    _require(room, "finished" if isinstance(command, c.Rematch | c.Reopen) else "waiting")
    match command:
        case c.Start():
            if None in room.seats:
                raise Refused("seats_empty")
            return [_next_deal(room)]
        case c.Rematch():
            vacated = [number for number, seat in enumerate(room.seats) if seat and seat.left]
            return [*(e.BotSat(number, c.DEFAULT_LEVEL) for number in vacated), _next_deal(room)]
        case c.Reopen():
            return [e.Reopened()]
        case c.Configure():
            settings = convert(command.settings, e.Settings, from_attributes=True)
            dealing.checked_rules(settings)
            if len(room.people()) > settings.seats:
                raise Refused("too_few_seats")
            return [e.Configured(settings)]
        case c.SetBot():
            _check_seat(room, command.seat)
            if command.seat in dict(room.people()):
                raise Refused("seat_taken")
            return [e.BotSat(command.seat, _checked_bot(command.bot))]
        case c.Swap():
            _check_seat(room, command.seat)
            _check_seat(room, command.other)
            return [e.Swapped(command.seat, command.other)]
        case c.Remove():
            if command.seat == own or command.seat not in dict(room.people()):
                raise Refused("bad_seat", "Only another person can be removed.")
            return [e.Left(command.seat, removed=True)]
    raise AssertionError(f"No decision for {type(command).__name__}")


def _next_deal(room: Room) -> e.Dealt:
    players = len(room.seats)
    dealer = room.seats.index(room.next_dealer) if room.next_dealer and room.next_dealer in room.seats else None
    attacker = leader_after_loss(room.rules, players, dealer) if dealer is not None and room.after_loss else None
    return dealing.shuffle(room.rules, players, dealer, attacker)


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


def _require(room: Room, status: RoomStatus) -> None:
    if room.status != status:
        raise Refused(f"not_{status}")


def _check_seat(room: Room, number: int) -> None:
    if not 0 <= number < len(room.seats):
        raise Refused("bad_seat")


def _checked_bot(name: str | None) -> str | None:
    if name is not None and name not in bots.NAMES:
        raise Refused("unknown_bot", f"There is no such bot. Choose from {', '.join(bots.NAMES)}.")
    return name
