"""A whole season on real server processes, whose clock the test moves."""

import asyncio
from collections import Counter
from datetime import datetime

from tests.databases import query
from tests.server.tournaments.evenings import MINUTE, Evening, evening, is_between_rounds, seated, standing
from tests.serving import SharedClock

# Berlin's clocks go forward on 28 March, and it is 19:00 there each time.
STARTS = [f"2027-{day}:00:00+00:00" for day in ("03-19T18", "03-26T18", "04-02T17", "04-09T17")]


async def test_four_weekly_evenings_with_a_no_show_a_latecomer_a_crash_and_a_deleted_profile(
    server_process, database, connect
):
    clock = SharedClock()

    def move_to(start, seconds=0):
        clock.set(datetime.fromisoformat(start).timestamp() + seconds)

    move_to(STARTS[0], -60 * MINUTE)
    copies = range(2 if database.startswith("postgresql") else 1)
    processes = [server_process(clock=clock, pace=0, rate_limits="off") for _ in copies]
    server = await connect(processes[0].url)
    maker = await server.guest()
    season = (await server.ask("POST", "/api/seasons", {"name": "Spring"}, by=maker))["code"]
    plan = {"starts_at": "2027-03-19T19:00+01:00", "weekly_zone": "Europe/Berlin", "season": season, "rounds": 2}
    code = (await evening(server, 0, maker, **plan)).code
    *regulars, no_show, latecomer = guests = [await server.guest(name) for name in "ABCDNL"]
    expected = Counter()

    for week, start in enumerate(STARTS):
        made = Evening(server, code, maker)
        made.guests = {guest.id: guest for guest in guests}
        assert (await made.read())["starts_at"] == start
        for guest in guests:
            await made.do("join", guest)
        move_to(start, -5 * MINUTE)
        await made.check_in(*regulars)
        move_to(start)
        if week == 2:
            for process in processes:
                process.kill()
            await asyncio.gather(*(asyncio.to_thread(process.start) for process in processes))
            await made.until(lambda page: page["round"] or page["next_round_ms"] > 0)
            move_to(start, 5 * MINUTE)
        first = await made.until(lambda page: page["round"])
        assert seated(first) == sorted(guest.id for guest in regulars)
        await made.settle(first["tables"])
        if week == 1:
            await made.check_in(latecomer)
        await made.settle((await made.do("next", round=2))["tables"])
        final = await made.until(is_between_rounds)
        assert final["status"] == "finished" and standing(final, no_show)["place"] is None
        assert (standing(final, latecomer)["place"] is not None) == (week == 1)
        expected.update({each["player"]: each["points"] for each in final["standings"] if each["place"]})
        code = final["followed_by"]

    await server.ask("DELETE", "/api/me", by=regulars[0])
    del expected[regulars[0].id]
    page = await server.get(f"/api/seasons/{season}")
    assert {each["player"]: each["points"] for each in page["standings"]} == expected and len(expected) == 4
    assert [each["status"] for each in page["tournaments"]] == ["finished"] * 4 + ["waiting"]
    assert [page["tournaments"][0]["podium"][0][field] for field in ("player", "name", "points")] == [None, "", 2]
    assert query(database, "SELECT count(*) FROM rooms") == [(4 * 2 * 2 + 1,)]
    assert not any('"stack"' in process.output() for process in processes)
