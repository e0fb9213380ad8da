"""From a game that has just ended to its one outcome."""

from msgspec import json

from durak.game import knowledge
from durak.game.seating import team_number
from durak.server.outcome import Outcome, SeatOutcome
from durak.server.rooms.model.deal import Deal
from durak.server.rooms.model.play import Play
from durak.server.rooms.model.table import Table


def outcome_of(table: Table, deal: Deal, at: float) -> Outcome:
    result, size = deal.game.result, len(deal.players)
    assert result is not None
    seats = tuple(
        SeatOutcome(
            player=player,
            bot=table.at(number).bot,
            side=number if (team := team_number(deal.game.rules, size, number)) is None else team,
            place=result.places[number],
            lost=number in result.losers,
            chips=result.chips[number] if table.settings.stake else 0,
        )
        for number, player in enumerate(deal.players)
    )
    return Outcome(
        game=deal.id,
        room=table.code,
        purpose=table.purpose,
        at=at,
        private=table.settings.private,
        seats=seats,
        left=(*deal.leavers, *(number for number, seat in table.people() if seat.stand_in)),
        next_dealer=deal.game.next_deal()[0],
        shuffled=deal.commitment is not None,
        hinted=deal.hinted,
        rated=not table.settings.private and None not in deal.players,
        play=json.encode(Play(deal.dealt, size, knowledge.history(deal.game))).decode(),
    )
