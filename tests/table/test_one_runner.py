"""The server and offline play run a table alike."""

import json
from itertools import count
from random import Random

import pytest

from durak import fairness
from durak.table import dealing
from tests.databases import query
from tests.offline.calling import Tab
from tests.server.visiting import ManualClock

ORDER = {"preset": "classic", "seats": 4, "private": True, "bots": ["greedy"] * 3, "start": True}


def seed_the_deals(monkeypatch):
    numbers = count()
    for module, name in ((fairness, "new_secret"), (fairness, "new_salt"), (dealing, "_new_id")):
        monkeypatch.setattr(module, name, lambda: f"{next(numbers):064x}")


def steps(log, player):
    """The times and events, but for the arrival, where the two name their sockets."""
    entries = [json.loads(json.dumps(entry).replace(f'"{player}"', '"PLAYER"')) for entry in log]
    return [(round(entry["at"], 6), entry["events"]) for entry in entries if entry["events"][-1]["type"] != "arrived"]


def play_offline(order):
    """Returns the log, and each command with its time and the `seq` that it found."""
    tab, random, script = Tab(order, auto_pass=True), Random(1), []

    def send(kind, **fields):
        script.append((tab.now, tab.state["seq"], kind, fields))
        tab.send(kind, **fields)

    while tab.state["room"]["games"] < 1 or tab.game["result"] or tab.game["bout"] < 3:
        here = {"game": tab.game["id"], "bout": tab.game["bout"]}
        if tab.game.get("can_pass_ahead"):
            send("move", move="pass", **here)
        elif tab.next_tick is not None:
            tab.tick()
        elif tab.game["result"]:
            send("rematch")
        elif tab.game["table"] and random.random() < 0.2:
            send("done", **here)
        else:
            send("move", move=random.choice(tab.game["legal_moves"]), **here)
    send("emote", emote="good_game")
    return json.loads(tab.saved)["log"], script


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_the_same_commands_at_the_same_times_give_the_same_log(serve, database, monkeypatch):
    seed_the_deals(monkeypatch)
    offline, script = play_offline(ORDER)
    kinds = {event["type"] for entry in offline for event in entry["events"]}
    assert kinds >= {"passed_ahead", "said_done", "moved", "dealt"}

    seed_the_deals(monkeypatch)
    server = await serve(clock := ManualClock(now=1000.0), pace=1)
    host = await server.guest()
    me = await server.join(await server.room(host, turn_seconds=60, **ORDER), host, auto_pass=True)
    for at, seq, kind, fields in script:
        while me.seq < seq:
            seen = me.seq
            clock.advance(await clock.next_wait())
            await me.until(lambda seen=seen: me.seq > seen)
        assert clock.now() == pytest.approx(at)
        await me.do(kind, **fields)
    await serve(database=f"{database}2")  # a clean stop leaves every entry in the log
    stored = [json.loads(text) for (text,) in query(database, "SELECT entry FROM log ORDER BY seq")]
    assert steps(stored, host.id) == steps(offline, "me")
