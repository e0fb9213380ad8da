"""Reviews wait for live bots, are made once, and are limited."""

import asyncio
import json
from contextlib import AsyncExitStack
from ipaddress import ip_network

import pytest

from durak import bots, records
from durak.review.reviewer import Reviewer
from durak.server.coach.queue import REVIEWS
from durak.server.web import limits
from tests.game.playing import position
from tests.server.visiting import eventually


@pytest.fixture(autouse=True)
def judged(monkeypatch):
    """Gains an item for each decision that is judged."""
    bots.warm_up()
    steps, step = [], Reviewer.step
    monkeypatch.setattr(Reviewer, "step", lambda self: (steps.append(self), step(self)))
    return steps


def ending(card="7C", **extras):
    return records.dumps(position("6C AS", card, moves=f"0 attack 6C, 1 cover 6C with {card}"), **extras)


async def review(server, text):
    async with server.http.post("/api/reviews", data=text) as response:
        return [json.loads(line) async for line in response.content]


@pytest.fixture
def busy_bot(monkeypatch):
    """Keeps a live bot thinking until the event is set."""
    release = asyncio.Event()

    async def think(_, view):
        await release.wait()
        return view.legal_moves[0]

    async def occupy(server):
        view = position("6C AS", "7C").view(0)
        monkeypatch.setattr(server.context.pool, "_in_time", think)
        thinking = asyncio.create_task(server.context.pool.choose("master", view))
        await eventually(lambda: server.context.pool.pending)
        return release, thinking

    return occupy


async def test_a_review_reports_progress_and_ends_with_its_verdicts(server):
    *progress, last = await review(server, ending())
    assert progress and all(line["review"] is None for line in progress)
    assert last["done"] == last["total"] == len(last["review"]["decisions"]) == 2
    assert last["review"]["decisions"][0]["mark"] == "blunder"


async def test_a_game_is_reviewed_once_whoever_asks_and_across_a_restart(serve, judged):
    server = await serve()
    together = await asyncio.gather(review(server, ending()), review(server, ending(players=["A", "B"])))
    later = await review(await serve(), ending().upper())
    assert together[0][-1] == together[1][-1] == later[0]
    assert len(judged) == 2


async def test_reviews_queue_behind_a_live_bot_and_the_queue_has_an_end(server, busy_bot, judged, monkeypatch):
    monkeypatch.setattr(limits, "MAX_QUEUED_REVIEWS", 2)
    release, thinking = await busy_bot(server)
    async with (
        server.http.post("/api/reviews", data=ending("7C")) as first,
        server.http.post("/api/reviews", data=ending("8C")) as second,
    ):
        for ahead, response in [(0, first), (1, second)] * 2:
            assert json.loads(await response.content.readline())["ahead"] == ahead
        assert (await review(server, ending("9C")))[0]["code"] == "reviews_busy"
        assert judged == []
        release.set()
        await thinking
        assert json.loads((await second.read()).splitlines()[-1])["review"]


async def test_one_address_neither_fills_the_queue_nor_keeps_others_waiting(serve, busy_bot, judged, monkeypatch):
    monkeypatch.setattr(limits, "MAX_REVIEWS_OF_AN_ADDRESS", 3)
    server = await serve(trusted_proxies=(ip_network("127.0.0.1"),))
    release, thinking = await busy_bot(server)
    async with AsyncExitStack() as stack:

        async def ask(address, card):
            asking = server.http.post("/api/reviews", data=ending(card), headers={"X-Forwarded-For": address})
            response = await stack.enter_async_context(asking)
            return response, json.loads(await response.content.readline())

        greedy = [await ask("203.0.113.9", card) for card in ("7C", "8C", "9C", "JC")]
        assert [line.get("ahead", line.get("code")) for _, line in greedy] == [0, 1, 2, "reviews_busy"]
        other, line = await ask("203.0.113.10", "QC")
        assert line["ahead"] == 0
        release.set()
        await asyncio.gather(thinking, other.read(), greedy[2][0].read())
    covers = [str(reviewer._game.history[-1].move)[-2:] for reviewer in judged]
    assert covers[:3] == ["7C", "QC", "7C"] and covers[-2:] == ["9C", "9C"]


async def test_a_review_is_dropped_when_the_last_who_wants_it_hangs_up(server, busy_bot, judged):
    release, thinking = await busy_bot(server)
    abandoned, leaving, staying = [await server.http.post("/api/reviews", data=ending(c)) for c in ("7C", "8C", "8C")]
    abandoned.close()
    leaving.close()
    await eventually(lambda: [job.followers for job in server.app[REVIEWS]._jobs.values()] == [1])
    release.set()
    await thinking
    assert json.loads((await staying.read()).splitlines()[-1])["review"]
    assert len(judged) == 2


async def test_a_review_that_takes_too_much_work_is_stopped(server, judged, monkeypatch):
    monkeypatch.setattr(limits, "MAX_REVIEW_CPU_SECONDS", 0)
    assert (await review(server, ending()))[-1]["problem"]["code"] == "too_long_to_review"
    assert len(judged) == 1


async def test_new_reviews_are_rate_limited_and_cached_ones_are_not(serve, monkeypatch):
    monkeypatch.setattr(limits, "REVIEWS", limits.Rate(1, 3600))
    server = await serve(rate_limits=True)
    assert (await review(server, ending("7C")))[-1]["review"]
    assert (await review(server, ending("8C")))[0]["code"] == "rate_limited"
    assert (await review(server, ending("7C")))[-1]["review"]


async def test_a_bad_record_or_an_overlong_game_is_refused(server, monkeypatch):
    monkeypatch.setattr(limits, "MAX_REVIEWED_MOVES", 1)
    assert (await review(server, "hello"))[0]["code"] == "bad_record"
    assert (await review(server, ending()))[0]["code"] == "too_long_to_review"
