"""Nobody is seated twice or left out, every game counts once, and the tournament finishes, with real processes."""

import asyncio
import random
from collections import Counter
from contextlib import suppress
from itertools import cycle

import aiohttp
import pytest

from tests.databases import query
from tests.server.tournaments.evenings import evening
from tests.serving import SharedClock

ENTRANTS, ROUNDS, MOST_KILLS = 8, 3, 6
SETTINGS = {"pace": 0, "rate_limits": "off", "away_seconds": 120}
DOWN = (ConnectionError, aiohttp.ClientError)


async def attend(servers, path, guest):
    """Plays at every table that the tournament gives this entrant, through whichever server is up."""
    for server in cycle(servers):
        with suppress(*DOWN):
            tournament = await server.get(path, by=guest)
            if tournament["status"] == "finished":
                return
            for table, game in zip(tournament["tables"], tournament["games"], strict=True):
                if guest.id in table["players"] and not game["points"]:
                    await play_alone(await server.join(table["room"], guest))
        await asyncio.sleep(0.1)


async def play_alone(socket):
    def must_act():
        return socket.state and socket.game and (socket.game["result"] or socket.game["turn"] == socket.seat)

    await socket.until(must_act)
    while not socket.game["result"]:
        await socket.ask("move", **socket.here(move=socket.game["legal_moves"][0]))
        await socket.until(must_act)
    await socket.close()


async def press_next(server, made):
    """An impatient organiser, who races the end of each break."""
    while True:
        with suppress(*DOWN):
            _, answer = await server.request("POST", f"{made.path}/next", by=made.organiser)
            if answer["code"] == "tournament_over":
                return
        await asyncio.sleep(0.05)


async def keep_crashing(processes, tasks):
    chance, kills = random.Random(1), 0
    while kills < MOST_KILLS and (await asyncio.wait(tasks, timeout=chance.uniform(0.1, 1)))[1]:
        process = chance.choice(processes)
        process.kill()
        await asyncio.to_thread(process.start)
        kills += 1
    await asyncio.gather(*tasks)
    return kills


async def audit(made, database, rounds):
    final = await made.read()
    assert (final["status"], final["round"]) == ("finished", rounds)
    player_of = {each["entrant"]: each["player"] for each in final["standings"]}
    points, listed = Counter(), []
    for number in range(1, rounds + 1):
        games = (await made.server.get(f"{made.path}/rounds/{number}"))["games"]
        at_tables = [player_of[entrant] for game in games for entrant in game["entrants"] if entrant]
        assert sorted(at_tables) == sorted(made.guests)
        listed += [game["game"] for game in games]
    assert sorted(listed) == sorted(game for (game,) in query(database, "SELECT id FROM games"))
    assert query(database, "SELECT count(*) FROM rooms") == [(len(listed),)]
    seats = query(database, "SELECT game, seat, player, place FROM game_players")
    for game, seat, player, own in seats:
        others = [place for same, other, _, place in seats if same == game and other != seat]
        points[player] += (sum(place > own for place in others) + others.count(own) / 2) / len(others)
    for each in final["standings"]:
        assert each["points"] == pytest.approx(points[each["player"]])
        assert (await made.server.get(f"/api/players/{each['player']}"))["games"] == rounds


async def run_through_crashes(processes, connect, database):
    servers = [await connect(process.url) for process in processes]
    made = await evening(servers[0], ENTRANTS, seats=3, rounds=ROUNDS, break_seconds=1, turn_seconds=600)
    work = [press_next(server, made) for server in servers for _ in range(2)]
    for guest, step in zip(made.guests.values(), cycle([1, -1])):
        work.append(attend(servers[::step], made.path, guest))
    kills = await keep_crashing(processes, list(map(asyncio.create_task, work)))
    await audit(made, database, ROUNDS)
    assert kills > 0 and not any('"stack"' in process.output() for process in processes)


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_tournament_finishes_through_kill_9_at_random_moments(server_process, connect, database):
    await run_through_crashes([server_process(**SETTINGS)], connect, database)


@pytest.mark.postgresql
@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
async def test_two_servers_race_to_start_each_round_and_are_killed(server_process, connect, database):
    await run_through_crashes([server_process(**SETTINGS) for _ in range(2)], connect, database)


async def test_a_round_that_everyone_has_abandoned_finishes_after_a_crash(server_process, connect):
    process = server_process(clock=(clock := SharedClock()), **SETTINGS)
    made = await evening(await connect(process.url), 4, rounds=1)
    await asyncio.gather(*map(made.sit, (await made.do("next"))["tables"]))
    process.kill()
    clock.set(clock.now() + 60)  # the dead server's hold on its rooms has run out
    process.settings["away_seconds"] = 0.2
    await asyncio.to_thread(process.start)
    assert (await made.until(lambda tournament: tournament["status"] == "finished"))["round"] == 1
