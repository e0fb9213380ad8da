"""When bots and automatic passes move, on a clock that the test controls."""

import asyncio
import threading

import pytest

from durak import Game, bots
from durak.protocol.http import NewRoom
from durak.server.bots import pool as botpool
from durak.server.bots.pool import BotPool
from durak.table import events as e
from durak.table.agenda import Timing, agenda
from durak.table.hosting import open_room
from durak.table.room import Room
from tests.server.visiting import ManualClock, eventually, play_on


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
async def server(serve, clock):
    return await serve(clock, pace=1)


async def practice(server, hands, preset="classic", bot="greedy", auto_pass=False, **position):
    host = await server.guest()
    position = {"hands": hands, "talon": "", "trump": "H", "attacker": 0} | position
    code = await server.room(host, preset=preset, seats=len(hands), bots=[bot] * (len(hands) - 1), position=position)
    return await server.join(code, host, auto_pass=auto_pass)


async def next_move(clock, socket):
    """How long it took, and what it was."""
    began, seen = clock.now(), socket.seq
    clock.advance(await clock.next_wait())
    await socket.until(lambda: socket.seq > seen)
    move = socket.game["last_moves"][-1]
    return round(clock.now() - began, 3), f"{move['seat']} {move['move']}"


async def test_a_bot_takes_as_long_with_nothing_to_think_about_as_with_a_choice(server, clock):
    helpless = await practice(server, ["6C 9S", "7D 8D KS"])
    await helpless.move("attack 6C")
    assert await next_move(clock, helpless) == (1.0, "1 take")
    spoilt = await practice(server, ["6C 9S", "7C 8C KH"])
    await spoilt.move("attack 6C")
    assert await next_move(clock, spoilt) == (1.0, "1 cover 6C with 7C")


@pytest.mark.parametrize(("last_hand", "move"), [("JS QS", "4 pass"), ("6S QS", "4 attack 6S")])
async def test_throwers_think_at_once_so_a_large_table_does_not_drag(server, clock, last_hand, move):
    me = await practice(server, ["6C 9S", "7C 8C", "AS AD", "KS KD", last_hand], bot="greedy")
    await me.move("attack 6C")
    await next_move(clock, me)
    await me.move("pass")
    assert [await next_move(clock, me) for _ in range(3)] == [(1.0, "2 pass"), (0.15, "3 pass"), (0.15, move)]


async def test_the_last_cover_stays_in_view_before_a_bot_leads(server, clock):
    me = await practice(server, ["6C 9S", "7C 8C"])
    await me.move("attack 6C")
    await next_move(clock, me)
    await me.move("pass")
    assert await next_move(clock, me) == (2.0, "1 attack 8C")


async def test_with_free_throw_ins_bots_join_out_of_turn_and_a_defending_bot_leaves_people_time(server, clock):
    me = await practice(server, ["6C 6D 9S", "7C 8S 8D", "6S AD"], preset="transfer")
    await me.move("attack 6C")
    assert await next_move(clock, me) == (1.0, "2 attack 6S")
    wait, move = await next_move(clock, me)
    assert wait == 2.5 and move.startswith("1 cover")


async def test_automatic_pass_passes_only_with_nothing_to_add(server, clock):
    me = await practice(server, ["6C 6D 9S", "7C 8D KS"], auto_pass=True)
    await me.move("attack 6C")
    await next_move(clock, me)
    assert not clock.timers
    await me.move("attack 6D")
    await next_move(clock, me)
    assert await next_move(clock, me) == (0.6, "0 pass")
    assert me.game["last_moves"][-1]["by"] == "player"


async def test_done_passes_until_the_bout_ends(server, clock):
    me = await practice(server, ["6C 6D 9S", "7C 8D KS", "7S AD"])
    await me.move("attack 6C")
    assert (await me.do("done", **me.here()))["game"]["done"]
    moves = [(await next_move(clock, me))[1] for _ in range(6)]
    assert moves == ["1 cover 6C with 7C", "0 pass", "2 attack 7S", "1 cover 7S with KS", "0 pass", "2 pass"]
    assert not me.game["done"]


def test_among_people_automatic_passes_wait_random_times_that_overlap():
    def waits():
        order = NewRoom("transfer", 3, True, bots=["greedy"] * 2)
        room = Room.opened("ROOM", e.Entry(0, [*open_room("a", order), e.Sat(1, "b"), e.Sat(2, "c")]))
        layout = e.Layout(e.Position(["6C 9S", "7C 8C", "AS AD"], "", "H", 0))
        room.apply(e.Entry(0, [e.Dealt("game", "transfer", {}, layout)]))
        room.apply(e.Entry(0, [e.Arrived(seat, True, f"server:{seat}") for seat in range(3)]))
        room.deal.salt = str(next(salts))
        room.apply(e.Entry(5, [e.Moved(0, "attack 6C", "player")]))
        room.apply(e.Entry(10, [e.Moved(1, "cover 6C with 7C", "player")]))
        return [item.due - 10 for item in agenda(room, Timing(1, 60)) if isinstance(item.event, e.Moved)]

    salts = iter(range(100))
    drawn = [wait for _ in range(50) for wait in waits()]
    assert len(set(drawn)) == 100 and 0.8 <= min(drawn) < 1 and 2.2 < max(drawn) <= 2.4


async def test_a_hint_is_a_legal_move_and_costs_the_games_xp(serve):
    bots.warm_up()
    server = await serve()
    (me,) = await server.table(1, seats=2, bots=["greedy"])
    watcher = await server.join(me.code)
    await me.until(lambda: me.game["turn"] == 0)
    assert (await me.do("hint"))["game"]["hint"] in me.game["legal_moves"]
    assert (await me.move(me.game["hint"]))["game"]["hint"] is None
    await play_on([me])
    assert me.game["result"]["reward"] == {"xp": 0, "ranked": False, "withheld": "hint"}
    assert (await server.get(f"/api/players/{me.guest.id}"))["xp"] == 0
    assert not any(state["game"]["hint"] for state in watcher.messages)
    assert await (await server.table(2))[0].refusal("hint") == "not_practice"


async def test_a_game_from_a_set_position_earns_no_xp(serve):
    me = await practice(server := await serve(), ["6C", "7D 8D"])
    await play_on([me])
    assert me.game["result"]["reward"]["withheld"] == "position"
    assert (await server.get(f"/api/players/{me.guest.id}"))["games"] == 0


async def test_the_table_says_when_a_bot_waits_to_be_compiled(serve, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr("durak.server.bots.warm_up.COMPILE", "print('[cache] a remark'); print(0.4)")
    monkeypatch.setattr(bots, "warm_up", compiled.wait)
    monkeypatch.setattr(bots, "is_ready", lambda name: compiled.is_set())
    server = await serve(warm_up=True)
    me = await practice(server, ["6C 9S", "7D 8D"], bot="random")
    assert await me.refusal("hint") == "bot_warming_up"
    position = {"hand": "6C", "trump": "S", "hand_sizes": [1, 1], "talon_size": 0, "attacker": 0}
    assert await server.refusal("POST", "/api/advice", position, by=me.guest) == (503, "bot_warming_up")
    await eventually(lambda: server.context.pool.progress)
    assert await server.get("/api/warm-up") == {"progress": 0.38}
    assert (await me.move("attack 6C"))["game"]["warming_up"]
    await play_on(await server.table(2))
    assert me.game["turn"] == 1
    compiled.set()
    await me.until(lambda: me.game["taking"])
    assert not me.game["warming_up"] and await server.get("/api/warm-up") == {"progress": 1}


class SlowBots:
    """Stands in for the search, with bots that think until they are let go."""

    def __init__(self, monkeypatch):
        self.efforts, self.let_go = [], threading.Event()
        self._create = bots.create
        monkeypatch.setattr(bots, "is_ready", lambda name: True)
        monkeypatch.setattr(bots, "create", self.create)

    def create(self, name, effort=1.0):
        if name == "greedy":
            return self._create(name)
        self.efforts.append(effort)
        return self

    def choose(self, view):
        self.let_go.wait()
        return view.legal_moves[-1]


@pytest.fixture
def slow(monkeypatch):
    slow = SlowBots(monkeypatch)
    yield slow
    slow.let_go.set()


async def test_a_bot_that_is_late_is_answered_for(slow):
    view = (game := Game(seed=1)).view(game.turn)
    assert await BotPool().choose("novice", view) == bots.create("greedy").choose(view) != view.legal_moves[-1]


async def test_under_load_bots_spend_less_effort_in_a_bounded_pool(slow, monkeypatch):
    monkeypatch.setattr(botpool, "DEADLINE", 1000)
    pool, view = BotPool(threads=1), (game := Game(seed=1)).view(game.turn)
    decisions = asyncio.gather(*(pool.choose("novice", view) for _ in range(20)))
    await eventually(lambda: pool.pending == 20 and slow.efforts)
    can_wait = asyncio.create_task(pool.in_background(lambda: len(slow.efforts)))
    assert len(slow.efforts) == 1
    slow.let_go.set()
    assert await decisions == [view.legal_moves[-1]] * 20
    assert slow.efforts[1] <= 0.11 and await can_wait == 20
    await pool.choose("novice", view)
    assert slow.efforts[-1] == 1
