"""Runs one room. A command, a bot's answer or the time goes in. Entries, questions for bots and an alarm come out.

The server and offline play each put their own storage, clock and bots around it, in the same three steps:

1. Get events from `decide` for a command, from `due` when the alarm rings, or from `hosting.join`.
2. Hand them to `apply`, store the entry that it gives, and only then show the new state.
3. Call `plan`, set the alarm by it, and have a bot `answer` each of the `questions`.
"""

import math
from dataclasses import dataclass

from durak.game import IllegalMove, Move, View
from durak.protocol import commands as c
from durak.protocol.errors import Refused
from durak.table import decisions, looking, pacing
from durak.table import events as e
from durak.table.agenda import agenda
from durak.table.caller import Caller, Circumstances, FindSpectator
from durak.table.room import Room
from durak.table.timing import Item, Timing

OVERSLEPT_SECONDS = 3.0  # an alarm this late means that the process was frozen, or its machine asleep


@dataclass(slots=True, eq=False)
class Question:
    """What would this bot play?"""

    bot: str
    view: View
    asked_at: float
    """The move comes a full wait after this, or the bot's thinking would show. Put it off while the bot can't think."""
    answered: bool = False
    move: str | None = None


class Runner:
    def __init__(self, room: Room, timing: Timing, find_spectator: FindSpectator = lambda _: None) -> None:
        self.room = room
        self._timing, self._find_spectator = timing, find_spectator
        self._asked: dict[int, Question] = {}  # by seat, about one position
        self._position: tuple[str, int] | None = None

    @property
    def questions(self) -> list[Question]:
        """Those that wait for an answer, as of the last `plan`. Any other that is being worked on can be dropped."""
        return [question for question in self._asked.values() if not question.answered] if self._asked else []

    def decide(self, caller: Caller, command: c.Command, now: float) -> list[e.Event]:
        """Raises `Refused`. A hint needs a bot, so for that command ask one about `decisions.hint_view`."""
        circumstances = Circumstances(now, self._timing.away_seconds, self._find_spectator)
        return decisions.decide(self.room, caller, command, circumstances)

    def due(self, now: float) -> list[e.Event]:
        """The events of the one thing that is next, if its time has come."""
        item = self._next_item(now)
        if item is None or item.event is None or item.due > now:
            return []
        if now - max(item.due, self.room.active_at) > OVERSLEPT_SECONDS:
            return [e.Interrupted()]
        return item.event(self.room) if callable(item.event) else [item.event]

    def apply(self, events: list[e.Event], now: float, command: str | None = None) -> e.Entry:
        """An illegal move raises `Refused`, and leaves the room as it was."""
        try:
            self.follow(entry := e.Entry(now, events, command))
        except IllegalMove as illegal:
            raise Refused(illegal.code, str(illegal)) from None
        return entry

    def follow(self, entry: e.Entry) -> None:
        """Takes an entry that was made elsewhere, such as on another server."""
        self.room.apply(entry)
        if self._asked and e.Interrupted() in entry.events:
            # The waits begin again, since the clock may have been set back. The answers stay: on a slow device it was
            # the thinking that made the alarm late, and asking again would never end.
            for question in self._asked.values():
                question.asked_at = entry.at

    def plan(self, now: float) -> float:
        """Brings the `questions` up to date, and returns when to call `due`: infinity if only an answer can help."""
        item = self._next_item(now)
        return item.due if item and item.event else math.inf

    def answer(self, question: Question, move: Move | None) -> None:
        """None means that the bot waits, which it may only out of turn."""
        question.answered, question.move = True, str(move) if move else None

    def _next_item(self, now: float) -> Item | None:
        room, pace, first = self.room, self._timing.pace, None
        items = agenda(room, self._timing)
        if self._asked and (not items or self._position != self._position_now()):
            self._asked.clear()
        for item in items:
            if item.event is None:
                question = self._asked.get(item.seat) or self._ask(item.seat, now)
                if question.answered and question.move is None:
                    continue
                # A bot that is still thinking keeps its place, so that nothing overtakes it.
                item = pacing.with_bots_move(room, item, question.move, question.asked_at + pace * pacing.BOT_WAIT)
                if room.deal and room.deal.cheating:
                    looking.hold_back(item, room.deal, pace)
            if first is None or item.due < first.due:
                first = item
        return first

    def _ask(self, seat: int, now: float) -> Question:
        self._position = self._position_now()
        view = pacing.bot_view(self.room, seat)
        # A stand-in must not get the person whom it plays for caught.
        view = decisions.without_cheating(view) if self.room.at(seat).player else view
        self._asked[seat] = Question(pacing.bot_name(self.room, seat), view, now)
        return self._asked[seat]

    def _position_now(self) -> tuple[str, int] | None:
        deal = self.room.deal
        return (deal.id, deal.position_version) if deal else None
