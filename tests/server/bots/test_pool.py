"""Bots that are slow, or many."""

import asyncio
import threading

import pytest

from durak import Game, bots
from durak.bots.base import BuiltInBot
from durak.bots.late import late_move
from durak.game.internal import code_of
from durak.server.bots import pool as botpool
from durak.server.bots.pool import BotPool
from tests.server.visiting import eventually

GAME = Game(seed=1)
VIEW = GAME.view(GAME.turn)


class SlowBot(BuiltInBot):
    """Stands in for the search. It finds the last move at once, and then thinks until it is let go."""

    def __init__(self):
        super().__init__()
        self.efforts, self.let_go = [], threading.Event()

    def create(self, name, effort):
        self.efforts.append(effort)
        return self

    def _decide(self, view, seat):
        self._best_so_far = view, code_of(view.legal_moves[-1])
        self.let_go.wait()
        return code_of(view.legal_moves[-1])


@pytest.fixture
def slow(monkeypatch):
    slow = SlowBot()
    monkeypatch.setattr(bots, "is_ready", lambda name: True)
    monkeypatch.setattr(bots, "create", slow.create)
    yield slow
    slow.let_go.set()


async def test_a_late_bot_plays_its_best_so_far_and_one_that_never_began_the_networks_choice(slow):
    pool = BotPool(threads=1)
    begun, queued = await asyncio.gather(pool.choose("master", VIEW), pool.choose("master", VIEW))
    assert begun == VIEW.legal_moves[-1] != queued == late_move(VIEW) and not pool.failing


async def test_under_load_bots_spend_less_effort_in_a_bounded_pool(slow, monkeypatch):
    monkeypatch.setattr(botpool, "DEADLINE", 1000)
    pool = BotPool(threads=1)
    decisions = asyncio.gather(*(pool.choose("novice", VIEW) for _ in range(20)))
    await eventually(lambda: pool.pending == 20 and slow.efforts)
    can_wait = asyncio.create_task(pool.in_background(lambda: len(slow.efforts)))
    assert len(slow.efforts) == 1
    slow.let_go.set()
    assert await decisions == [VIEW.legal_moves[-1]] * 20
    assert slow.efforts[1] <= 0.11 and await can_wait == 20
    await pool.choose("novice", VIEW)
    assert slow.efforts[-1] == 1
