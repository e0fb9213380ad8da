"""One deal of a match, played from every seat."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from time import process_time
from typing import Literal

from durak import records
from durak.arena.entrants import BotFailure, Entrant, running_bots, trace_of
from durak.arena.programs import Program, ProgramFault
from durak.bots import Bot
from durak.bots.asking import seats_to_ask
from durak.game import Game, Move, Result, Rules
from durak.game.cards import quoted
from durak.records.reading import MAX_NAME_LENGTH


@dataclass(frozen=True, slots=True)
class Match:
    a: Entrant
    b: Entrant
    rules: Rules
    players: int
    seed: int
    records: Literal["files", "lines"] | None = None

    @property
    def sides(self) -> int:
        """How many games a deal gives: A plays it once from each seat, or as each team."""
        return 2 if self.rules.has_teams(self.players) else self.players

    def seed_for(self, *purpose: object) -> int:
        """A seed that depends on nothing but the match and its purpose, so on no order of play."""
        return random.Random(repr((self.seed, *purpose))).getrandbits(63)

    def warm_up(self) -> None:
        self.a.warm_up()
        self.b.warm_up()


@dataclass(slots=True)
class Clock:
    """The time of some decisions: CPU time, or for a program real time."""

    count: int = 0
    seconds: float = 0.0
    longest: float = 0.0

    def add(self, other: Clock) -> None:
        self.count += other.count
        self.seconds += other.seconds
        self.longest = max(self.longest, other.longest)


@dataclass(slots=True)
class Timing:
    decisions: Clock = field(default_factory=Clock)
    choices: Clock = field(default_factory=Clock)  # the decisions that had more than one answer

    def add(self, other: Timing) -> None:
        self.decisions.add(other.decisions)
        self.choices.add(other.choices)


@dataclass(frozen=True, slots=True)
class Deal:
    results: tuple[Result, ...]  # in the nth, A had seat n, or that seat's team
    timing_a: Timing
    timing_b: Timing
    records: tuple[str, ...]


def play_deal(match: Match, number: int) -> Deal:
    timing_a, timing_b = Timing(), Timing()
    results, texts = [], []
    with running_bots():
        for side in range(match.sides):
            random.seed(match.seed_for("shared", number, side))  # for bots that use the `random` module as it is
            seats, names = [], []
            for seat in range(match.players):
                entrant, timing = (match.a, timing_a) if seat % match.sides == side else (match.b, timing_b)
                bot = entrant.create(match.seed_for("bot", number, side, seat), seat)
                names.append(entrant.label[-MAX_NAME_LENGTH:])
                seats.append(Contender(seat, bot, timing, f"{entrant.label}, in seat {seat} of deal {number + 1},"))
            game = Game(match.rules, match.players, seed=match.seed_for("deal", number))
            results.append(play_out(game, seats))
            if match.records:
                metadata = {"bots": list(range(match.players))}
                texts.append(records.dumps(game, players=names, metadata=metadata, one_line=match.records == "lines"))
    return Deal(tuple(results), timing_a, timing_b, tuple(texts))


def play_out(game: Game, seats: Sequence[Contender]) -> Result:
    watchful = [each.seat for each in seats if each.catches]
    while (result := game.result) is None:
        for seat in seats_to_ask(game, watchful):
            if seats[seat].act(game):
                break
    return result


@dataclass(frozen=True, slots=True)
class Contender:
    seat: int
    bot: Bot
    timing: Timing
    who: str

    @property
    def catches(self) -> bool:
        return bool(getattr(self.bot, "catches", False))

    def act(self, game: Game) -> bool:
        """Asks the bot and plays its move. Returns False if it waits."""
        view = game.view(self.seat)
        start = process_time()
        try:
            move = self.bot.choose(view)
        except ProgramFault as fault:
            raise self._failure(game, str(fault)) from None
        except (Exception, SystemExit) as error:
            raise self._failure(game, f"crashed.\n\n{trace_of(error)}") from error
        seconds = self.bot.seconds if isinstance(self.bot, Program) else process_time() - start
        clock = Clock(1, seconds, seconds)
        self.timing.decisions.add(clock)
        if len(view.legal_moves) + len(view.cheating_moves) > 1 or self.seat != game.turn:
            self.timing.choices.add(clock)

        if move is None:
            if self.seat == game.turn:
                answer = "answered wait" if isinstance(self.bot, Program) else "returned None"
                raise self._failure(game, f"{answer} on its own turn. A bot may wait only out of turn.")
            return False
        try:
            game.play(move, self.seat)
        except ValueError as error:
            shown = quoted(str(move) if isinstance(move, Move) else move)
            raise self._failure(game, f"made the illegal move {shown}. {error}") from error
        return True

    def _failure(self, game: Game, what: str) -> BotFailure:
        moves = ", ".join(map(str, game.legal_moves(self.seat)))
        latest = ", ".join(map(str, game.history[-6:])) or "none"
        return BotFailure(f"{self.who} {what}\n\n{game}\nLatest moves: {latest}\nLegal moves: {moves}")
