"""From a game that has just ended to its one outcome.

A game that the first release dealt is judged as it was then: by the cards alone, whoever left.
"""

from collections.abc import Collection

from msgspec import json

from durak.game import Result, knowledge
from durak.game.leaving import result_with_leavers
from durak.game.seating import opponents, team_number
from durak.protocol.position import Ending
from durak.table.deal import Deal
from durak.table.outcome import Outcome, SeatOutcome
from durak.table.play import Play
from durak.table.table import Table

FIRST_BOUT_THAT_COUNTS = 3


def outcome_of(table: Table, deal: Deal, ending: Ending, at: float, claimant: int | None = None) -> Outcome:
    game, size, old = deal.game, len(deal.players), deal.dealt.first_release
    left, absent = _leavers(table, deal, claimant), deal.absent
    result = game.result if old else result_with_leavers(game, left)
    assert result is not None
    chips = _chips(result, unpaid=[] if old else left, absent=absent) if table.settings.stake else [0] * size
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
            walkover=not old and is_walkover(deal, number, gone=[*left, *absent]),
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
        absent=tuple(absent),
        ending=ending,
        next_dealer=left[0] if left and size == 2 and not old else game.next_deal()[0],
        shuffled=deal.commitment is not None,
        hinted=deal.hinted,
        seat_given=deal.seat_given,
        rated=is_rated(table, deal),
        first_release=old,
        play=json.encode(play).decode(),
    )


def is_rated(table: Table, deal: Deal) -> bool:
    if deal.dealt.first_release:
        return not table.settings.private and None not in deal.players
    return deal.dealt.rated


def is_walkover(deal: Deal, seat: int, gone: Collection[int]) -> bool:
    """Whether every opponent is a person among those gone, whose last own move came before the third bout."""
    return all(
        other in gone and deal.players[other] and deal.attendance[other].last_own_bout < FIRST_BOUT_THAT_COUNTS
        for other in opponents(deal.game.rules, len(deal.players), seat)
    )


def _leavers(table: Table, deal: Deal, claimant: int | None) -> list[int]:
    """Those who gave up their game come first, in the order in which they did."""
    if claimant is not None:
        return [1 - claimant]
    left = [*deal.leavers, *(number for number, seat in table.people() if seat.stand_in)]
    if not deal.dealt.first_release:
        left += [number for number, own in enumerate(deal.attendance) if 2 * own.missed > own.decisions]
    return list(dict.fromkeys(left))


def _chips(result: Result, unpaid: list[int], absent: list[int]) -> list[int]:
    """Each loser pays one chip to each of the others. The absent neither pay nor are paid."""
    seats = [seat for seat in range(len(result.places)) if seat not in absent]
    payers = [seat for seat in seats if seat in result.losers]
    payees = [seat for seat in seats if seat not in result.losers and seat not in unpaid]
    return [
        -len(payees) if seat in payers else len(payers) if seat in payees else 0 for seat in range(len(result.places))
    ]
