"""How long does it take to seat a round of 256, and what do other tables notice?

A real server runs a tournament, whose entrants play every game, beside tables that each make 20 moves a second. A round
is timed from the organiser's request until every entrant has been told their table. The other tables' moves are timed
in the second before that, and from the request until the last entrant has been told.

    uv run --group dev python -m benchmarks.tournament_seating [--postgres]
"""

import argparse
import asyncio
import tempfile
import time
from contextlib import ExitStack
from statistics import median

from tests.databases import Cluster
from tests.server.tournaments.evenings import Evening, evening, is_between_rounds
from tests.server.visiting import Socket, Visitor, in_step
from tests.serving import ServerProcess

OTHER_TABLES, SECONDS_BETWEEN_MOVES = 10, 0.05

Moves = list[tuple[float, float]]  # when each was sent, and when it was acknowledged


async def keep_playing(sockets: list[Socket], moves: Moves) -> None:
    while True:
        await in_step(sockets)
        if sockets[0].game["result"]:
            await sockets[0].do("rematch")
            continue
        mover, sent = next(each for each in sockets if each.seat == each.game["turn"]), time.perf_counter()
        await mover.move(mover.game["legal_moves"][0])
        moves.append((sent, time.perf_counter()))
        await asyncio.sleep(SECONDS_BETWEEN_MOVES)


def delays(moves: Moves, start: float, end: float) -> str:
    waits = [1000 * (answered - sent) for sent, answered in moves if answered > start and sent < end]
    return f"{median(waits):6.0f} {max(waits):6.0f}" if waits else f"{'-':>6} {'-':>6}"


async def time_round(made: Evening, calls: list[Socket], others: list[list[Socket]], number: int) -> str:
    moves: Moves = []
    playing = [asyncio.create_task(keep_playing(sockets, moves)) for sockets in others]
    await asyncio.sleep(1.5)
    began = time.perf_counter()
    tables = (await made.do("next"))["tables"]
    for call in calls:
        await call.until(lambda call=call: call.messages[-1]["round"] == number)
    seated = time.perf_counter()
    await asyncio.sleep(0.5)
    for task in playing:
        task.cancel()
    for sockets in await asyncio.gather(*map(made.play, tables)):
        await asyncio.gather(*(socket.close() for socket in sockets))
    await made.until(is_between_rounds)
    return f"{seated - began:9.2f}   {delays(moves, began - 1, began)}   {delays(moves, began, seated)}"


async def measure(url: str, arguments: argparse.Namespace) -> None:
    print("                         other tables' moves, ms: median and worst")
    print("table  round  seated, s          before       meanwhile")
    async with Visitor(url) as server:
        others = [await server.table(2) for _ in range(OTHER_TABLES)]
        for size in arguments.seats:
            made = await evening(server, arguments.entrants, seats=size, rounds=arguments.rounds, turn_seconds=3600)
            calls = [await made.follow(guest, calls=True) for guest in made.guests.values()]
            for number in range(1, arguments.rounds + 1):
                print(f"{size:5}{number:7}  {await time_round(made, calls, others, number)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--entrants", type=int, default=256)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--postgres", action="store_true")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        database = {"database": stack.enter_context(Cluster(fsync=True)).url} if arguments.postgres else {}
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        process = stack.enter_context(ServerProcess(folder, pace=0, rate_limits="off", **database))
        asyncio.run(measure(process.url, arguments))


if __name__ == "__main__":
    main()
