"""From a game that has just ended to its one outcome."""

from msgspec import json

from durak.game import Result, knowledge
from durak.game.leaving import result_with_leavers
from durak.game.seating import team_number
from durak.protocol.position import Ending
from durak.table.deal import Deal
from durak.table.luck import Luck, luck_in
from durak.table.outcome import Outcome, SeatOutcome
from durak.table.play import Play
from durak.table.table import Table


def outcome_of(table: Table, deal: Deal, ending: Ending, at: float, claimant: int | None = None) -> Outcome:
    game, size, absent = deal.game, len(deal.players), deal.absent
    left = deal.who_left(table) if claimant is None else [1 - claimant]
    losing = left if deal.leaving_counts else []
    result = result_with_leavers(game, losing)
    assert result is not None
    chips = _chips(result, unpaid=losing, absent=absent) if table.settings.stake else [0] * size
    lucks = luck_in(game) if deal.commitment else [Luck() for _ in range(size)]
    # A game can end with its last bout still on the table.
    last_defender = deal.last_bout.defender if deal.last_bout and not game.table else game.defender
    seats = tuple(
        SeatOutcome(
            player=player,
            bot=table.at(number).bot,
            side=number if (team := team_number(game.rules, size, number)) is None else team,
            place=result.places[number],
            lost=number in result.losers,
            chips=chips[number],
            epaulettes=result.epaulettes if number == last_defender else 0,
            walkover=deal.is_walkover(number, gone={*losing, *absent}),
            idle=deal.is_idle(number),
            luck=lucks[number],
        )
        for number, player in enumerate(deal.players)
    )
    play = Play(deal.dealt, size, knowledge.history(game), deal.bot_moves, deal.clock_moves, ending, result.epaulettes)
    return Outcome(
        game=deal.id,
        room=table.code,
        purpose=table.purpose,
        tournament=table.tournament,
        at=at,
        private=table.settings.private,
        seats=seats,
        left=tuple(left),
        absent=absent,
        ending=ending,
        next_dealer=losing[0] if losing and size == 2 else game.next_deal()[0],
        shuffled=deal.commitment is not None,
        hinted=deal.hinted,
        seat_given=deal.seat_given,
        rated=deal.rated,
        leaving_counts=deal.leaving_counts,
        play=json.encode(play).decode(),
    )


def _chips(result: Result, unpaid: list[int], absent: tuple[int, ...]) -> list[int]:
    """Each loser pays one chip to each of the others. The absent neither pay nor are paid."""
    seats = [seat for seat in range(len(result.places)) if seat not in absent]
    payers = [seat for seat in seats if seat in result.losers]
    payees = [seat for seat in seats if seat not in result.losers and seat not in unpaid]
    return [
        -len(payees) if seat in payers else len(payers) if seat in payees else 0 for seat in range(len(result.places))
    ]
