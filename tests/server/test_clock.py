import asyncio
import time

from durak.server.clock import Clock


async def test_an_alarm_rings_on_time_though_the_clock_is_set_back(monkeypatch):
    clock, rung, real_time = Clock(), asyncio.Event(), time.time
    clock.alarm().set(clock.now() + 0.01, rung.set)
    monkeypatch.setattr(time, "time", lambda: real_time() - 600)
    async with asyncio.timeout(30):
        await rung.wait()
    assert clock.now() < real_time() - 599
