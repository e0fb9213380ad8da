"""Gives every change of a player's chance an owner: their own moves, the moves of others, or the cards.

With good play a move leaves its player's chance as it was, so whatever a move loses is an error, and goes to the other
side. What is left of a change is luck: the cards that were drawn, and those that the others turned out to hold.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from durak.game import Game
from durak.review.deals import hides_nothing
from durak.review.verdicts import Breakdown, Decision, Moment, Owner, cost_of


@dataclass(frozen=True, slots=True)
class Step:
    """One move, and what it brought to light."""

    seat: int
    cheats: bool  # a false move that was never taken back
    hid_nothing: bool  # the position before it
    drawn: list[list[str]]  # by seat


def steps_of(game: Game) -> list[Step]:
    position, steps = game.rewound(), []
    false = {each.at for each in game.false_moves if each.fate in ("stood", "open")}
    for at, (seat, move) in enumerate(game.history):
        talon = () if move.kind in ("swap", "catch") else position.talon
        hid_nothing = hides_nothing(position.view(seat))
        position.play(move, seat)
        drawn = [[str(card) for card in hand if card in talon] for hand in position.hands]
        steps.append(Step(seat, at in false, hid_nothing, drawn))
    return steps


class Swings:
    """`decisions` holds those of every seat. The numbers in `stand_ins` are those that a player did not make."""

    def __init__(self, game: Game, decisions: Sequence[Decision], stand_ins: Collection[int]) -> None:
        self._decisions, self._stand_ins, self._steps = decisions, stand_ins, steps_of(game)
        self._sides = 2 if game.rules.has_teams(len(game.hands)) else len(game.hands)

    def breakdown(self, seat: int, outcome: float | None) -> Breakdown:
        """`outcome` is None if the game was not played out, since the step to it is then no turn of the cards."""
        own = [each for each in self._decisions if each.seat == seat and each.number not in self._stand_ins]
        last = len(self._steps)
        ends = [(each.number, each.chance) for each in own] + ([] if outcome is None else [(last + 1, outcome)])
        even = 1 - 1 / self._sides
        starts = [(0, even), *((each.number, each.chance_after) for each in own)]
        totals: dict[Owner, float] = {"own": -sum(map(cost_of, own)), "others": 0.0, "cards": 0.0}
        deal, swings = 0.0, []
        for (since, before), (until, after) in zip(starts, ends, strict=False):
            parts = self._parts(seat, since, until, before, after)
            if not since:
                deal = parts.pop("cards")
            elif after != before:
                swing = Moment(
                    min(until, last), seat, "swing", before, after, since, self._error_at(seat, since, until)
                )
                swing.owner = max(parts, key=lambda owner: parts[owner] * (after - before))
                swing.drawn = [card for step in self._steps[since - 1 : until - 1] for card in step.drawn[seat]]
                swings.append(swing)
            for owner, part in parts.items():
                totals[owner] += part
        end = starts[-1][1] if outcome is None else outcome
        luck = min(max((deal + totals["cards"]) / (end - even), 0), 1) if end != even else 0
        numbers = (even, deal, totals["cards"], totals["own"], totals["others"], end, luck)
        even, deal, cards, own_play, others, end, luck = (round(each, 3) + 0.0 for each in numbers)  # never -0.0
        return Breakdown(even, deal, cards, own_play, others, end, luck, swings)

    def _parts(self, seat: int, since: int, until: int, before: float, after: float) -> dict[Owner, float]:
        """Shares out the change between the decisions with those numbers."""
        given = sum(self._given(seat, before, each) for each in self._decisions if since < each.number < until)
        parts: dict[Owner, float] = {"cards": 0.0, "others": given, "own": 0.0}
        rest = after - before - given
        parts[self._owner_of_rest(seat, since, until, rest) if since else "cards"] += rest
        return parts

    def _given(self, seat: int, chance: float, decision: Decision) -> float:
        """What another's error adds to this seat's chance. Of several rivals, those in most danger gain most."""
        if (decision.seat - seat) % self._sides == 0:
            return -cost_of(decision)
        return cost_of(decision) * (1 if self._sides == 2 else min((1 - chance) / (decision.chance or 1), 1))

    def _owner_of_rest(self, seat: int, since: int, until: int, rest: float) -> Owner:
        """Of the part of a change that no judged move explains."""
        steps = self._steps[since - 1 : until - 1]
        if cheating := [step for step in steps if step.cheats]:
            return "own" if cheating[0].seat == seat else "others"
        if all(step.seat == seat and not any(step.drawn) for step in steps):
            return "own"
        if steps[0].hid_nothing:  # so somebody erred, though too deeply for the solver to say where
            return "own" if rest < 0 else "others"
        return "cards"

    def _error_at(self, seat: int, since: int, until: int) -> int | None:
        errors = [each for each in self._decisions if since < each.number < until and each.seat != seat and each.mark]
        errors = [each for each in errors if each.number not in self._stand_ins]
        return max(errors, key=cost_of).number if errors else None
