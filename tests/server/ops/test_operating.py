import asyncio
import json
import logging
import re
from itertools import count
from unittest.mock import ANY

import aiohttp
import pytest
from typer.testing import CliRunner

from durak.cli import app
from durak.server.db import copying
from durak.server.errors import StartupError
from durak.server.ops.housekeeping import clean
from durak.server.ops.logs import JsonLines
from tests.databases import free_port, query
from tests.server.regulars import audit, club_playing
from tests.server.visiting import ManualClock, play_on

DAY = 86400
ROOM_COLUMNS = ("code FROM rooms", "room FROM log", "room FROM seats")
on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
on_postgresql = pytest.mark.parametrize(
    "database", [pytest.param("postgresql", marks=pytest.mark.postgresql)], indirect=True
)


async def durak(*arguments):
    ended = await asyncio.to_thread(CliRunner().invoke, app, list(map(str, arguments)))
    return ended.exit_code, ended.output


async def metrics(port):
    async with aiohttp.ClientSession() as http, http.get(f"http://127.0.0.1:{port}/metrics") as response:
        return {name: float(value) for name, value in re.findall(r"^(durak\S+) (\S+)$", await response.text(), re.M)}


async def test_sigterm_answers_what_it_has_applied_and_sends_everyone_to_reconnect(server_process, connect, database):
    process = server_process(pace=0)
    server = await connect(process.url)
    sockets = [socket for _ in range(10) for socket in await server.table(2)]
    movers = [socket for socket in sockets if socket.game["turn"] == socket.seat]
    for socket in movers:
        await socket.send(type="move", id="last", **socket.here(move=socket.game["legal_moves"][0]))
    await asyncio.to_thread(process.stop)
    assert process.process.poll() == 0
    assert {await socket.ending() for socket in sockets} == {(None, 1012)}
    commands, _ = audit(database)
    assert all((f"{socket.guest.id}:last" in commands) == ("last" in socket.answers) for socket in movers)
    lines = [json.loads(line) for line in process.output().splitlines() if line.startswith("{")]
    lines = [line for line in lines if line["event"] != "Slow commit"]  # which a busy machine may add
    assert [line["event"] for line in lines] == ["Started", "Draining", "Stopped"] and lines[1]["sockets"] == 20


def test_a_logged_error_gives_its_place_but_not_its_message():
    try:
        raise ValueError("holding AS and my-token")
    except ValueError as error:
        record = logging.makeLogRecord(
            {"msg": "A room failed\nmy-token", "exc_info": (ValueError, error, error.__traceback__)}
        )
    line = JsonLines().format(record)
    assert json.loads(line)["error"] == "ValueError" and "test_operating.py" in line and "my-token" not in line


@on_sqlite
async def test_metrics_are_on_their_own_port(serve):
    server = await serve(metrics_port=(port := free_port()))
    host, friend = await server.table(2)
    await host.refusal("start")
    await play_on([host, friend], until=lambda game: game["bout"] == 2)
    found = await metrics(port)
    assert (found["durak_tables"], found["durak_sockets"], found["durak_bot_queue"]) == (1, 2, 0)
    assert found["durak_move_seconds_count"] == host.game["last_moves"][-1]["number"]
    assert found['durak_refusals_total{code="not_waiting"}'] == 1
    assert found['durak_refusals_total{code="storage_failed"}'] == found['durak_refusals_total{code="internal"}'] == 0
    async with server.http.get("/metrics") as public:
        assert "durak_tables" not in await public.text()


@on_sqlite
async def test_a_backup_of_a_busy_server_is_whole_and_can_be_served(serve, database, tmp_path):
    server, backup = await serve(), tmp_path / "backup.db"
    async with club_playing([server], database) as club:
        assert await durak("db", "backup", backup, "--database", database) == (0, f"Backed up to {backup}\n")
    assert audit(backup)[0]
    assert await durak("db", "backup", backup, "--database", database) == (
        1,
        f"{backup} exists already. Choose another name.\n",
    )
    restored = await serve(database=str(backup))
    await play_on([await restored.join(regular.code, regular.guest) for regular in club.tables[0]])


async def test_a_backup_of_nothing_says_so_and_leaves_no_file(tmp_path):
    (tmp_path / "notes").write_text("not a database" * 100)
    for name, reason in [("missing.db", "There is no database"), ("notes", "not a database")]:
        status, output = await durak("db", "backup", tmp_path / "backup.db", "--database", tmp_path / name)
        assert status == 1 and reason in output
    assert [path.name for path in tmp_path.iterdir()] == ["notes"]


@on_postgresql
async def test_a_site_moves_from_sqlite_to_postgresql_with_its_games_going_on(serve, database, tmp_path, monkeypatch):
    old = await serve(database=str(source := tmp_path / "old.db"))
    sockets = host, _ = await old.table(2, private=False)
    await old.ask("PATCH", "/api/me", {"name": "Ёжик 🦔"}, by=host.guest)
    await play_on(sockets)
    replay = await old.get(f"/api/games/{(first_game := host.game['id'])}")
    await host.do("rematch")
    await play_on(sockets, until=lambda game: game["bout"] == 2)
    ranking = await old.get("/api/ranking?by=skill")
    await serve(database=str(tmp_path / "unrelated.db"))  # stops the old site

    with monkeypatch.context() as faulty:
        sums = count()
        faulty.setattr(copying, "_digest", lambda rows: next(sums))
        with pytest.raises(StartupError, match="read back differently"):
            copying.copy(str(source), database)
    status, output = await durak("db", "copy", source, database)
    assert status == 0 and re.search(r"\b2 players\n.*verified", output, re.S)
    assert await durak("db", "copy", source, database) == (
        1,
        "The target database is not empty, so nothing was copied.\n",
    )

    new = await serve()
    assert await new.get("/api/ranking?by=skill") == ranking
    assert await new.get(f"/api/games/{first_game}") == replay | {"url": ANY}  # which names the new port
    await play_on([await new.join(socket.code, socket.guest) for socket in sockets])
    assert len(audit(database)[1]) == 2


async def test_abandoned_rooms_and_unused_guests_are_cleaned_up_and_finished_games_kept(serve, database):
    server = await serve(clock := ManualClock())
    await play_on(finished := await server.table(2))
    (unfinished,) = await server.table(1, seats=2, bots=["greedy"])
    unused, claimed = await server.guest(), await server.guest()
    await server.ask("POST", "/api/me/account", {"username": "olga", "password": "a long password"}, by=claimed)
    server = await serve(clock)

    async def left_after(days):
        clock.advance(days * DAY)
        await clean(server.context.database, server.context.cleaners, clock.now())
        rooms = [{code for (code,) in query(database, f"SELECT {source}")} for source in ROOM_COLUMNS]
        assert rooms[0] == rooms[1] == rooms[2]
        return rooms[0], {player for (player,) in query(database, "SELECT id FROM players")}

    kept = {socket.guest.id for socket in finished} | {claimed.id}
    everyone = kept | {unused.id, unfinished.guest.id}
    assert await left_after(7.9) == ({finished[0].code, unfinished.code}, everyone)
    assert await left_after(0.2) == ({unfinished.code}, everyone)
    assert await left_after(81) == (set(), everyone)
    assert await left_after(1) == (set(), kept)
    replay = await server.get(f"/api/games/{finished[0].game['id']}")
    assert replay["frames"][-1]["result"]["places"] == finished[0].game["result"]["places"]


async def test_an_expired_room_takes_no_more_entries_from_a_socket_that_stayed(serve):
    server = await serve(clock := ManualClock())
    (host,) = await server.table(1, seats=2, start=False)
    clock.advance(9 * DAY)
    await clean(server.context.database, server.context.cleaners, clock.now())
    assert await host.refusal("emote", emote="hello") == "room_expired"
