"""Reads what is stored, whichever release wrote it. The rest of the package knows only today's form.

Events that lack a field are completed as they are read. A game is judged for ever as it was when it was dealt, so each
earlier `Dealt.version` has a kind of `Deal` here that keeps its ways.
"""

from typing import Any

from msgspec import Raw, ValidationError, convert, json

from durak.table.deal import Deal
from durak.table.events import Dealt, Entry
from durak.table.play import Play
from durak.table.table import Table

Json = dict[str, Any]

FIRST_LESSON = ("6S 8D 9C 10C 10D 6H", "6C AD QS KS 8C 7H")  # the learner's hand and the talon

_decode_entry, _decode_play = json.Decoder(Entry).decode, json.Decoder(Play).decode


def read_entry(text: str | Raw) -> Entry:
    try:
        return _decode_entry(text)
    except ValidationError:
        entry = json.decode(text, type=Json)
    events = convert(entry.get("events"), list[Json])
    for event in events:
        if event.get("type") == "dealt":
            _add_version(event)
        elif event.get("type") == "opened" and not event.get("purpose"):
            event["purpose"] = _purpose_of(events)
    return convert(entry | {"events": events}, Entry)


def read_play(text: str) -> Play:
    """A finished game, as `Outcome.play` stores it."""
    try:
        return _decode_play(text)
    except ValidationError:
        play = json.decode(text, type=Json)
    _add_version(play["dealt"])
    return convert(play, Play)


def _add_version(dealt: Json) -> None:
    dealt.setdefault("version", 1 if dealt.get("first_release", True) else 2)


def _purpose_of(first_entry: list[Json]) -> str:
    if position := first_entry[-1].get("cards", {}).get("position"):
        return "lesson" if (position["hands"][0], position["talon"]) == FIRST_LESSON else "position"
    bots = sum(event["type"] == "bot_sat" and event["bot"] is not None for event in first_entry)
    return "practice" if bots == first_entry[0]["settings"]["seats"] - 1 else "friends"


class Version2Deal(Deal):
    """Missing over half of any number of decisions made a leaver, and both players of a duel could be leavers."""

    ends_when_abandoned = False

    def is_idle(self, number: int) -> bool:
        return False

    def ends_without(self, number: int) -> bool:
        return self.duel

    def who_left(self, table: Table) -> list[int]:
        stood_in = [number for number, seat in table.people() if seat.stand_in]
        idle = [number for number, own in enumerate(self.attendance) if 2 * own.missed > own.decisions]
        return list(dict.fromkeys([*self.leavers, *stood_in, *(idle if self.leaving_counts else [])]))


class Version1Deal(Version2Deal):
    """The cards alone decided, whoever left. Every public game without a bot was rated."""

    leaving_counts = False

    def __init__(self, dealt: Dealt, table: Table, at: float) -> None:
        super().__init__(dealt, table, at)
        self.rated = not table.settings.private and None not in self.players
        self.duel, self.absent = False, ()

    def stops_without(self, number: int) -> bool:
        return False

    def note_arrival(self, table: Table, number: int) -> None:
        if table.at(number).stand_in:
            table.at(number).timeouts = 0

    def note_leaving(self, table: Table, number: int) -> None:
        if number not in self.board.out or table.at(number).stand_in:
            self.leavers.append(number)


def deal_of(dealt: Dealt, table: Table, at: float) -> Deal:
    return {1: Version1Deal, 2: Version2Deal}.get(dealt.version, Deal)(dealt, table, at)
