"""The page's side of `durak.offline.calls`, with a clock that jumps to whatever is due."""

import json
from random import Random

from durak.offline.calls import call
from durak.protocol.errors import Refused

QUICK = {"preset": "classic", "seats": 2, "private": True, "bots": ["casual"], "start": True}


def ask(name_of_call, now=1000.0, **arguments):
    reply = json.loads(call(name_of_call, json.dumps(arguments), now))
    if "problem" in reply:
        raise Refused(**reply["problem"])
    return reply["value"]


class Tab:
    def __init__(self, order=None, stored=None, now=1000.0, auto_pass=False):
        self.now, self.finished = now, []
        self._call("open_room", name="Anna", auto_pass=auto_pass, stored=stored, order=order)

    @property
    def game(self):
        return self.state["game"]

    def send(self, kind, **fields):
        self._call("command", message={"type": kind, "id": "1", **fields})

    def move(self, move):
        self.send("move", game=self.game["id"], bout=self.game["bout"], move=move)

    def wait(self):
        """Until nothing more happens without the player."""
        while self.next_tick is not None:
            self.tick()

    def tick(self):
        self.now = max(self.now, self.next_tick)
        self._call("tick")

    def play(self, moves=10_000):
        random = Random(1)
        for _ in range(moves):
            self.wait()
            if self.game["result"]:
                return
            self.move(random.choice(self.game["legal_moves"]))

    def _call(self, name_of_call, **arguments):
        step = ask(name_of_call, self.now, code="ROOM", **arguments)
        self.next_tick = step["next_tick"]
        self.state, self.saved = step["state"] or self.state, step["saved"] or self.saved
        self.finished += filter(None, [step["finished"]])
