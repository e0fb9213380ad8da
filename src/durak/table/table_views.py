"""What a socket is told of the table, apart from the game."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple, cast

from msgspec import convert
from msgspec.structs import replace

from durak.fairness import hashed
from durak.game.seating import team_number
from durak.protocol import state as s
from durak.protocol.commands import EmoteName, Settings
from durak.table import events as e
from durak.table import hosting, waits
from durak.table.room import Room

BOT_NAME = "Elektronik"


class Person(NamedTuple):
    """How somebody is shown. The log holds only their id."""

    name: str = ""
    face: str | None = None


def room_state(room: Room, names: Mapping[str, Person], watchers: int) -> s.RoomState:
    """The part that is the same for everyone."""
    return s.RoomState(
        code=room.code,
        status=room.status,
        host=room.seat_of(room.host),
        seat=None,
        seats=_seats(room, names),
        settings=wire_settings(room.settings),
        rules=room.rules.options(),
        games=room.games,
        watchers=watchers,
        emote=room.emote and s.Emoted(room.emote[0], room.emote[1].seat, cast(EmoteName, room.emote[1].emote)),
        purpose=room.purpose,
        tournament=room.tournament,
        called_off=room.called_off,
        rated=room.allows_rating,
        absent_host=room.seat_of(room.absent_host),
        former=_former(room, names),
        notice=room.notice and _notice(*room.notice),
        shuffle=_shuffle(room),
    )


def for_player(shared: s.RoomState, room: Room, seat: int | None, watching: Iterable[s.Spectator]) -> s.RoomState:
    gives_seats = seat == shared.host and room.settings.private
    spectators = [one for one in watching if hosting.can_be_given_a_seat(room, one.player)] if gives_seats else []
    return replace(shared, seat=seat, spectators=spectators)


def spectators_rights(room: Room, player: str) -> tuple[bool, bool]:
    """Their `can_sit` and `removed`."""
    return room.seat_of(player) is None and hosting.seat_for(room, player) is not None, player in room.removed


def waits_of(room: Room, now: float, away_seconds: float) -> s.Waits | None:
    if room.has_clock and not room.anyone_away:
        return None
    away = [_ms(waits.until_gone(room, number, now, away_seconds)) for number in range(len(room.seats))]
    found = s.Waits(
        deal_ms=_ms(waits.until_anyone_deals(room, now)),
        stand_in_ms=_ms(waits.until_idle(room, now, away_seconds)),
        away_ms=away if away.count(None) < len(away) else [],
        arrive_ms=_ms(waits.until_start(room, now)),
    )
    return None if found == s.Waits() else found


def bot_title(nth: int) -> str:
    return BOT_NAME if nth == 1 else f"{BOT_NAME} {nth}"


def wire_settings(settings: e.Settings) -> Settings:
    return convert(settings, Settings, from_attributes=True)


def _seats(room: Room, names: Mapping[str, Person]) -> list[s.SeatState | None]:
    seats: list[s.SeatState | None] = []
    bots = 0
    for number, seat in enumerate(room.seats):
        if seat is None:
            seats.append(None)
            continue
        bots += seat.player is None
        person = names.get(seat.player, Person()) if seat.player else Person(bot_title(bots))
        seats.append(
            s.SeatState(
                name=person.name,
                face=person.face,
                player=seat.player,
                bot=seat.bot,
                team=team_number(room.rules, len(room.seats), number),
                away=seat.is_person and not seat.connected,
                stand_in=seat.stand_in or (seat.left and room.status == "playing"),
                left=seat.left,
                duraks=seat.duraks,
                chips=seat.chips,
                epaulettes=seat.epaulettes,
                ready=seat.ready,
            )
        )
    return seats


def _former(room: Room, names: Mapping[str, Person]) -> list[s.FormerPlayer]:
    return [
        s.FormerPlayer(
            names.get(seat.player, Person()).name if seat.player else BOT_NAME, seat.player, seat.duraks, seat.chips
        )
        for seat in [*room.former.values(), room.former_bots]
        if seat.chips and seat not in room.seats
    ]


def _shuffle(room: Room) -> s.Shuffle | None:
    """Of the secret only its hash leaves the server, until the game is over."""
    if waiting := room.shuffle:
        return s.Shuffle(waiting.game, hashed(waiting.secret), waiting.sealed, waiting.dealer)
    deal = room.deal if room.status == "playing" else None
    if deal and isinstance(cards := deal.dealt.cards, e.Shuffle) and (cut := cards.cut):
        return s.Shuffle(deal.id, hashed(cut.secret), cut.sealed, None if cut.dealer_by_lot else cards.dealer)
    return None


def _notice(seq: int, event: e.Configured | e.SeatGiven) -> s.Notice:
    return (
        s.Notice(seq, "seat_given", event.seat) if isinstance(event, e.SeatGiven) else s.Notice(seq, "settings", None)
    )


def _ms(seconds: float | None) -> int | None:
    """Rounded up, so that a client which waits this long is never too early."""
    return None if seconds is None else math.ceil(seconds * 1000)
