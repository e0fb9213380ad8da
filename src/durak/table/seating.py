"""What happens to the seats and their tally as people and bots move and games end. The chips always add up to zero."""

from durak.table import events as e
from durak.table.outcome import Outcome
from durak.table.seat import Seat
from durak.table.table import Table


def configure(table: Table, settings: e.Settings) -> None:
    table.settings = settings
    table.seats += [None] * (settings.seats - len(table.seats))
    # A smaller table loses its empty seats first and then its bots, from the last seat back.
    while len(table.seats) > settings.seats:
        spare = [(seat is None, number) for number, seat in enumerate(table.seats) if not (seat and seat.player)]
        _retire(table, table.seats.pop(max(spare)[1]))


def sit(table: Table, number: int, player: str, at: float) -> Seat:
    seat = table.former.pop(player, None) or Seat(player)
    if (held := table.vacated_by(player)) is not None and (holder := table.at(held)) is not seat:
        holder.holds_for = None
        _pass_on(holder, seat)
    _retire(table, table.seats[number])
    table.seats[number] = seat
    seat.left, seat.away_since = False, at
    return seat


def seat_bot(table: Table, number: int, bot: str | None) -> None:
    before = table.seats[number]
    if bot and before and before.bot:
        before.bot = bot
        return
    table.seats[number] = seat = Seat(bot=bot) if bot else None
    if seat and before:
        seat.holds_for = before.player
        _pass_on(before, seat)
    else:
        _retire(table, before)


def give_seat(table: Table, number: int, player: str, at: float) -> None:
    """The tally goes with the seat, since it is most likely the same person in another browser."""
    before, seat = table.at(number), sit(table, number, player, at)
    _pass_on(before, seat)
    seat.duraks += before.duraks
    seat.epaulettes += before.epaulettes


def leave(table: Table, event: e.Left, vacate: bool) -> None:
    """Unless it is vacated, the seat goes on showing them, as a game that they were dealt into needs."""
    seat = table.at(event.seat)
    assert seat.player is not None
    seat.left, seat.socket, seat.stand_in, seat.timeouts, seat.last_number = True, None, False, 0, event.seat
    seat.sealed = ""
    if table.games or not vacate:
        table.former[seat.player] = seat
    if vacate:
        table.seats[event.seat] = None
    if event.removed:
        table.removed.add(seat.player)
    if seat.player == table.absent_host and not event.freed:
        table.absent_host = None
    people = table.people()
    table.closed = not people
    if seat.player == table.host:
        people.sort(key=lambda heir: (not heir[1].connected, (heir[0] - event.seat) % len(table.seats)))
        pass_host(table, people[0][1].player if people else None, until_return=event.freed)


def pass_host(table: Table, heir: str | None, until_return: bool) -> None:
    if until_return:
        table.absent_host = table.absent_host or table.host
    if heir == table.absent_host:
        table.absent_host = None
    table.host = heir


def forget_requests(table: Table) -> None:
    for seat in filter(None, table.seats):
        seat.ready = False


def count_result(table: Table, outcome: Outcome) -> None:
    table.games += 1
    table.after_loss = bool(outcome.losers)
    for number, ended in enumerate(outcome.seats):
        seat = table.at(number)
        seat.duraks += ended.lost and number not in outcome.absent
        seat.chips += ended.chips
        seat.epaulettes += ended.epaulettes
        seat.stand_in, seat.timeouts = False, 0
    name_dealer(table, outcome.next_dealer)


def name_dealer(table: Table, number: int | None) -> None:
    dealer = None if number is None else table.at(number)
    for seat in filter(None, [*table.seats, *table.former.values()]):
        seat.deals_next = seat is dealer


def _pass_on(before: Seat, after: Seat) -> None:
    """The chips and the duty to deal."""
    after.chips += before.chips
    after.deals_next |= before.deals_next
    before.chips, before.deals_next = 0, False


def _retire(table: Table, bot: Seat | None) -> None:
    if bot and bot.bot:
        table.former_bots.duraks += bot.duraks
        _pass_on(bot, table.former[bot.holds_for] if bot.holds_for else table.former_bots)
