"""A whole season on real server processes, whose clock the test moves."""

import asyncio
import multiprocessing
import time
from collections import Counter
from contextlib import ExitStack
from datetime import datetime
from types import SimpleNamespace

from durak.server import clock
from tests.databases import query
from tests.server.tournaments.evenings import MINUTE, Evening, evening, is_between_rounds, seated, standing
from tests.serving import ForkedServer, _AsPopen, _serve

PROCESSES = multiprocessing.get_context("forkserver")
# Berlin's clocks go forward on 28 March, and it is 19:00 there each time.
STARTS = [f"2027-{day}:00:00+00:00" for day in ("03-19T18", "03-26T18", "04-02T17", "04-09T17")]


class ServerInAnotherTime(ForkedServer):
    def __init__(self, folder, offset, **settings):
        super().__init__(folder, pace=0, rate_limits="off", **settings)
        self.offset = offset

    def _launch(self, variables):
        process = PROCESSES.Process(target=serve_with_offset, args=(self.offset, variables, self._log))
        process.start()
        return _AsPopen(process)


def serve_with_offset(offset, variables, log):
    clock.time = SimpleNamespace(time=lambda: time.time() + offset.value, monotonic=time.monotonic)
    _serve(variables, log)


async def test_four_weekly_evenings_with_a_no_show_a_latecomer_a_crash_and_a_deleted_profile(
    tmp_path, database, connect
):
    offset = PROCESSES.RawValue("d")

    def move_to(start, seconds=0):
        offset.value = datetime.fromisoformat(start).timestamp() + seconds - time.time()

    move_to(STARTS[0], -60 * MINUTE)
    with ExitStack() as stack:
        copies = range(2 if database.startswith("postgresql") else 1)
        processes = [
            stack.enter_context(ServerInAnotherTime(tmp_path / str(n), offset, database=database)) for n in copies
        ]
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
