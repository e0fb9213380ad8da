"""Rooms on the bare runner, with no server: people send commands and read states as JSON, and a test moves the time."""

import math
from itertools import count

from msgspec import ValidationError, convert, json

from durak import bots
from durak.protocol import commands as c
from durak.protocol.errors import Refused
from durak.protocol.http import NewRoom
from durak.protocol.state import State
from durak.table import events as e
from durak.table import hosting, hostless, table_views, views
from durak.table.caller import Caller
from durak.table.old_logs import read_entry
from durak.table.room import Room
from durak.table.runner import Runner
from durak.table.timing import Timing

AWAY_SECONDS = 60
RATED = {"private": False, "turn_seconds": 600}


class Tables:
    """At a pace of 0, bots and automatic passes move before a command returns. `greedy` answers for every bot."""

    def __init__(self, pace=0):
        self.now, self.pace = 1000.0, pace
        self.runners, self.logs, self.sockets = {}, {}, {}
        self.choose = bots.create("greedy").choose
        self._numbers = count()

    def guest(self):
        return f"guest{next(self._numbers)}"

    def room(self, host, **fields):
        order = {"preset": "classic", "seats": 2, "private": True, "turn_seconds": None} | fields
        return self.open(hosting.open_room(host, convert(order, NewRoom)))

    def hostless(self, purpose, seats, arrive_seconds=30, **fields):
        settings = e.Settings("classic", len(seats), private=False)
        order = hostless.Seating(
            purpose=purpose, settings=settings, seats=seats, arrive_seconds=arrive_seconds, **fields
        )
        return self.open(hostless.open_room(order))

    def open(self, events):
        code = f"ROOM{next(self._numbers)}"
        self.logs[code] = [json.encode(e.Entry(self.now, events))]
        self.restart(code)
        return code

    def restart(self, code):
        """Reads the room again from its stored log."""
        first, *entries = map(read_entry, self.logs[code])
        timing = Timing(self.pace, AWAY_SECONDS)
        self.runners[code] = Runner(Room.opened(code, first), timing, lambda player: self.sockets.get((code, player)))
        for entry in entries:
            self.runners[code].follow(entry)

    def join(self, code, guest=None, **fields):
        caller = Caller(guest or self.guest(), f"test:{next(self._numbers)}", **fields)
        self.sockets[code, caller.player] = caller
        self.commit(code, hosting.join(self.runners[code].room, caller))
        caller.sealed = ""
        return Person(self, code, caller)

    def table(self, people=2, *, start=True, **fields):
        """The people at a new table, with the host first."""
        code = self.room(host := self.guest(), **{"seats": people} | fields)
        seated = [self.join(code, host)] + [self.join(code) for _ in range(people - 1)]
        if start:
            seated[0].do("start")
        return seated

    def leader_and_defender(self, **fields):
        return sorted(self.table(2, **fields), key=lambda person: person.seat != person.game["turn"])

    def practice(self, hands, bot="greedy", auto_pass=False, position=(), **fields):
        """One person against bots, from a set position with hearts as trumps."""
        position = {"hands": hands, "talon": "", "trump": "H", "attacker": 0, **dict(position)}
        code = self.room(
            host := self.guest(), seats=len(hands), bots=[bot] * (len(hands) - 1), position=position, **fields
        )
        return self.join(code, host, auto_pass=auto_pass)

    def among_people(self, hands, talon="", **fields):
        """A person in every seat, from a set position with hearts as trumps, where seat 0 leads."""
        people = self.table(len(hands), start=False, **fields)
        rules, layout = people[0].model.rules, e.Layout(e.Position(hands, talon, "H", 0))
        self.commit(people[0].code, [e.Dealt("game", rules.name, rules.options(), layout, e.JUDGING_VERSION)])
        return people

    def commit(self, code, events):
        self.logs[code].append(json.encode(self.runners[code].apply(events, self.now)))
        self.advance(0)

    def next_wait(self):
        return self._next_alarm()[0] - self.now

    def advance(self, seconds):
        """Everything that falls due on the way happens at its own time."""
        until = self.now + seconds
        while (alarm := self._next_alarm())[0] <= until:
            self.now, runner = max(self.now, alarm[0]), self.runners[alarm[1]]
            self.logs[alarm[1]].append(json.encode(runner.apply(runner.due(self.now), self.now)))
        self.now = until

    def _next_alarm(self):
        for runner in self.runners.values():
            runner.plan(self.now)
            for question in runner.questions:
                runner.answer(question, self.choose(question.view) if question.view.legal_moves else None)
        return min(((runner.plan(self.now), code) for code, runner in self.runners.items()), default=(math.inf, None))


class Person:
    def __init__(self, tables, code, caller):
        self.tables, self.code, self.caller, self.guest = tables, code, caller, caller.player
        self._state = None, None

    model = property(lambda self: self.tables.runners[self.code].room)
    room = property(lambda self: self.state["room"])
    game = property(lambda self: self.state["game"])
    seat = property(lambda self: self.model.seat_of(self.guest))
    seq = property(lambda self: self.model.public_seq)

    @property
    def state(self):
        room, now, seat = self.model, self.tables.now, self.seat
        if self._state[0] != (room, room.seq, now):
            about = table_views.room_state(room, {}, 0)
            about.seat, (about.can_sit, about.removed) = seat, table_views.spectators_rights(room, self.guest)
            game = room.deal and views.spectators_state(room, room.deal, now, warming_up=False)
            if game and seat is not None:
                game = views.players_state(game, room, room.deal, seat)
            state = State(room.public_seq, about, game, None, table_views.waits_of(room, now, AWAY_SECONDS))
            self._state = (room, room.seq, now), json.decode(json.encode(state))
        return self._state[1]

    def do(self, type, **fields):
        command = convert({"type": type, "id": "1", **fields}, c.ClientMessage)
        self.tables.commit(self.code, self.tables.runners[self.code].decide(self.caller, command, self.tables.now))
        return self.state

    def refusal(self, type, **fields):
        return refusal_of(self.do, type, **fields)

    def here(self, **fields):
        """The fields that aim a command at the present bout."""
        return {"game": self.game["id"], "bout": self.game["bout"]} | fields

    def move(self, move, **fields):
        return self.do("move", **self.here(move=move, **fields))

    def goes_away(self):
        self.tables.commit(self.code, [e.Departed(self.seat)])

    def is_stood_in_for(self):
        self.goes_away()
        self.tables.advance(AWAY_SECONDS)
        assert self.room["seats"][self.seat]["stand_in"]


def refusal_of(action, *arguments, **keywords):
    try:
        action(*arguments, **keywords)
    except Refused as refusal:
        return refusal.code
    except ValidationError:
        return "unreadable"
    raise AssertionError("It was not refused")


def takes_all(game):
    return game["legal_moves"][-1]


def play_on(people, choose=lambda game: game["legal_moves"][0], until=lambda game: game["result"]):
    """Plays these people's turns until the game is over, or until it gets to a position."""
    while not until(people[0].game):
        (mover,) = [person for person in people if person.seat == person.model.turn]
        mover.move(choose(mover.game))


def chips(person):
    return [seat["chips"] if seat else None for seat in person.room["seats"]]
