"""Several real servers on one real PostgreSQL are one site, whatever happens to any of them."""

import asyncio
import json
import os
import signal
import time
from contextlib import contextmanager

import pytest

from durak import Game, Rules
from durak.fairness import hashed, new_value
from tests.databases import connect as connect_to
from tests.databases import query
from tests.server.regulars import audit, club_playing
from tests.server.visiting import eventually, in_step, play_on
from tests.serving import ForkedServer

pytestmark = pytest.mark.postgresql

WAITING = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
# Makes each commit to the log wait, at its very last moment, for a lock that the test holds.
SLOW_COMMITS = """
    CREATE FUNCTION wait() RETURNS trigger AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END'
        LANGUAGE plpgsql;
    CREATE CONSTRAINT TRIGGER wait AFTER INSERT ON log INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION wait();
    SELECT pg_advisory_lock(1)
"""


@pytest.fixture
def database(postgres):
    return postgres.emptied()


@pytest.fixture
def processes(server_process):
    started = [server_process(pace=0, rate_limits="off") for _ in range(2)]
    yield started
    assert not any('"stack"' in process.output() for process in started)


@pytest.fixture
async def servers(processes, connect):
    return [await connect(process.url) for process in processes]


async def split_table(servers, people=2, **fields):
    """The host is on the first server, and everyone else on the second."""
    (host,) = await servers[0].table(1, start=False, **{"seats": people, "stake": True} | fields)
    sockets = [host] + [await servers[1].join(host.code) for _ in range(people - 1)]
    await host.do("start")
    await in_step(sockets)
    return sockets


async def up_to_the_last_move(sockets, database):
    """Returns the socket that is about to end the game, and its command."""
    entries = query(database, f"SELECT entry FROM log WHERE room = '{sockets[0].code}'")
    (cards,) = [event["cards"] for (text,) in entries for event in json.loads(text)["events"] if "cards" in event]
    game = Game.from_deck("classic", 2, deck=cards["deck"], dealer=cards["dealer"], attacker=cards["attacker"])
    while True:
        mover, move = sockets[game.turn], game.legal_moves()[0]
        game.play(move)
        if game.result:
            return mover, mover.here(type="move", id="last", move=str(move))
        await mover.move(str(move))
        await in_step(sockets)


def write_without_notice(database, socket, *events):
    entry = json.dumps({"at": time.time(), "events": events})
    query(database, f"INSERT INTO log VALUES ('{socket.code}', {socket.seq + 1}, '{entry}')")


@contextmanager
def log_locked(database):
    with connect_to(database) as holder:
        holder.execute("BEGIN; LOCK TABLE log IN EXCLUSIVE MODE")
        yield


async def until_waiting(database, writers=1):
    with connect_to(database) as watcher:
        await eventually(lambda: watcher.execute(WAITING).fetchone()[0] >= writers)


@contextmanager
def frozen(process):
    os.kill(process.process.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(process.process.pid, signal.SIGCONT)


async def assert_one_game_each(server, sockets, database):
    assert len(audit(database)[1]) == 1
    for socket in sockets:
        profile = await server.get(f"/api/players/{socket.guest.id}")
        assert profile["games"] == 1 and profile["xp"] in (10, 15, 20)


async def test_any_server_takes_any_player_and_they_share_one_site(servers, database):
    first, second = servers
    (waiting,) = await first.table(1, seats=2, private=False, start=False)
    assert await second.open_tables() == [waiting.code]
    sockets = host, friend = await split_table(servers, private=False)
    watcher = await second.join(host.code)
    await second.ask("PATCH", "/api/me", {"name": "Zoya"}, by=host.guest)
    await host.until(lambda: host.room["seats"][0]["name"] == "Zoya")
    await play_on(sockets)
    await watcher.until(lambda: watcher.game["result"])
    assert len((await first.get("/api/ranking"))["players"]) == 2
    assert await first.get("/api/ranking") == await second.get("/api/ranking")
    for path in (f"/api/games/{host.game['id']}", f"/api/players/{host.guest.id}/games"):
        here, there = [await server.get(path) | {"url": None} for server in servers]  # a link names its own server
        assert here == there and host.game["id"] in str(there)
    await assert_one_game_each(second, sockets, database)

    moved = await first.join(friend.code, friend.guest)
    assert await friend.ending() == ("replaced", 4000)
    await second.ask("DELETE", "/api/me", by=moved.guest)
    assert await moved.ending() == ("bad_token", 4000)
    await host.until(lambda: host.room["seats"][1]["left"] and not host.room["seats"][1]["name"])


@pytest.mark.parametrize("committed", [False, True], ids=["before the commit", "between commit and broadcast"])
async def test_a_server_killed_during_the_last_move_leaves_it_counted_once(processes, servers, database, committed):
    sockets = await split_table(servers)
    mover, command = await up_to_the_last_move(sockets, database)
    other, survivor = sockets[1 - mover.seat], servers[1 - mover.seat]
    with connect_to(database) as holder:
        holder.execute(SLOW_COMMITS if committed else "BEGIN; LOCK TABLE games")
        await mover.send(**command)
        await until_waiting(database)
        processes[mover.seat].kill()
    await other.until(lambda: other.room["seats"][mover.seat]["away"])
    assert "last" not in mover.answers and bool(other.game["result"]) == committed

    back = await survivor.join(mover.code, mover.guest)
    assert (await back.do(**command))["game"]["result"]
    await assert_one_game_each(survivor, sockets, database)


async def test_a_frozen_server_wakes_after_the_game_has_moved_on_and_changes_nothing(processes, servers, database):
    host, friend = await split_table(servers, seats=3, bots=[None, "greedy"], turn_seconds=600)
    await play_on([host, friend], until=lambda game: game["turn"] == 0)
    command = host.here(type="move", id="stuck", move=host.game["legal_moves"][0])
    with log_locked(database):
        await host.send(**command)
        await until_waiting(database)
        os.kill(processes[0].process.pid, signal.SIGSTOP)  # in its transaction, about to hold the room's next key
    with frozen(processes[0]):
        await host.send(**command | {"id": "late"})
        await friend.until(lambda: friend.room["seats"][0]["away"])
        back = await servers[1].join(host.code, host.guest)
        await back.do(**command)
        await play_on([back, friend])
        before = audit(database)
    assert await host.ending() == ("replaced", 4000)
    assert audit(database) == before and len(before[1]) == 1
    assert host.answers.get("late", {}).get("type") != "state"
    await play_on(await servers[0].table(2))


async def test_a_time_out_that_a_frozen_server_slept_through_happens_once(processes, servers, database):
    host, friend = await split_table(servers, turn_seconds=3)
    with frozen(processes[0]):
        await friend.until(lambda: friend.room["seats"][0]["away"])
        back = await servers[1].join(host.code, host.guest)
        await back.until(lambda: back.game["last_moves"])
        await friend.close()
        await back.until(lambda: back.room["seats"][1]["away"])
        moves = back.game["last_moves"]
    assert await host.ending() == ("replaced", 4000)
    assert moves[0]["by"] == "clock" and (await back.do("emote", emote="wow"))["game"]["last_moves"] == moves
    audit(database)


async def test_two_servers_take_racing_moves_inside_shared_commits(servers, database):
    position = {"hands": ["6C 6D AS", "7C 7D", "6S AD"], "talon": "", "trump": "H", "attacker": 0}
    deal = {"type": "dealt", "preset": "transfer", "options": Rules.preset("transfer").options(), "version": 3}
    deal["cards"] = {"type": "layout", "position": position | {"moves": ["0 attack 6C"]}}
    racers = []
    for number in range(12):
        host, defender, third = await servers[0].table(3, preset="transfer", start=False)
        write_without_notice(database, host, deal | {"game": f"game{number}"})
        rival = await servers[1].join(host.code, third.guest)
        await in_step([host, defender, rival])
        racers.append((host, rival))

    with log_locked(database):
        for host, rival in racers:
            await host.send(type="move", id="race", **host.here(move="attack 6D"))
            await rival.send(type="move", id="race", **rival.here(move="attack 6S"))
        await until_waiting(database, writers=2)
        for server in servers:
            await server.get("/healthz")  # so each has read what was sent before
    for pair in racers:
        for socket in pair:
            await socket.until(lambda socket=socket: "race" in socket.answers)
        assert sorted(socket.answers["race"].get("code", "played") for socket in pair) == ["limit-reached", "played"]
        await in_step(pair)
        assert pair[0].game["table"] == pair[1].game["table"] and len(pair[0].game["table"]) == 2
    ((moves, commits),) = query(database, "SELECT count(*), count(DISTINCT xmin::text) FROM log WHERE entry ~ ':race'")
    assert moves == len(racers) > commits
    audit(database)


async def test_a_missed_notification_is_made_up_for(servers, database):
    sockets = await split_table(servers)
    leader, defender = sorted(sockets, key=lambda socket: socket.seat != socket.game["turn"])
    lead = {"type": "moved", "seat": leader.seat, "move": leader.game["legal_moves"][0], "by": "player"}
    write_without_notice(database, leader, lead)
    await defender.move("take")  # legal only in the position that its server has not heard of
    await in_step(sockets)
    write_without_notice(database, leader, lead | {"move": "pass"})
    for socket in sockets:
        await socket.until(lambda socket=socket: socket.game["bout"] == 2)
    await play_on(sockets)
    await assert_one_game_each(servers[0], sockets, database)


async def test_while_postgresql_restarts_players_are_told_to_try_again(postgres, servers, database):
    sockets = await split_table(servers, turn_seconds=600)
    mover = sockets[sockets[0].game["turn"]]
    command = mover.here(id="again", move=mover.game["legal_moves"][0])
    async with club_playing(servers, database):
        await asyncio.to_thread(postgres.crash)
        answer = await mover.ask("move", **command)
        assert answer["code"] == "storage_failed" and "Try again" in answer["message"]
        assert await servers[0].refusal("GET", "/healthz") == (503, "storage_failed")
        seen, restarted = mover.seq, time.time()
        await asyncio.to_thread(postgres.start)
        await mover.until(lambda: mover.seq > seen)
        assert mover.game["clock"]["remaining_ms"] >= 1000 * (600 - (time.time() - restarted)) - 1
    assert len((await mover.do("move", **command))["game"]["table"]) == 1
    assert [await server.get("/healthz") for server in servers] == [{"status": "ok"}] * 2


@pytest.mark.parametrize("ending", ["stop", "kill"])
async def test_every_server_is_restarted_in_turn_during_play(processes, servers, database, ending):
    async with club_playing(servers, database) as club:
        for process in processes * 2:
            await asyncio.to_thread(getattr(process, ending))
            await club.every_table_moves()
            await asyncio.to_thread(process.start)


async def test_two_servers_start_together_on_a_database_that_needs_migrating(database, tmp_path, connect):
    from durak.server.db.postgres import MIGRATION_LOCK

    processes = [ForkedServer(tmp_path / name, database=database, pace=0) for name in ("first", "second")]
    try:
        with connect_to(database) as gate:
            gate.execute(f"SELECT pg_advisory_lock({MIGRATION_LOCK})")
            starting = asyncio.gather(*(asyncio.to_thread(process.start) for process in processes))
            await until_waiting(database, writers=2)
        await starting
        await play_on(await split_table([await connect(process.url) for process in processes]))
    finally:
        for process in processes:
            process.stop()


async def test_a_shuffle_that_a_killed_server_began_is_dealt_by_another(processes, servers):
    host, value = await servers[0].guest(), new_value()
    code = await servers[0].room(host, bots=["greedy"], start=True, sealed=hashed(value))
    shown = (await servers[0].join(code, watch=True)).room["shuffle"]
    processes[0].kill()
    me = await servers[1].join(code, host)
    await me.do("open_cut", value=value)
    await play_on([me])
    deal = await servers[1].get(f"/api/games/{shown['game']}/deal")
    assert (hashed(deal["secret"]), deal["cuts"]) == (shown["hash"], [value, ""])
