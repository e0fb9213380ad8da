"""On SQLite, moves pass through a journal on their way to the log. `test_crashes.py` kills it in the middle."""

import pytest

from durak.server.db import journal, sqlite
from durak.server.db.database import Conflict
from durak.server.db.log import Append
from durak.server.db.opening import open_backend
from durak.server.errors import StartupError
from tests.databases import query
from tests.server.regulars import club_playing
from tests.server.visiting import eventually, play_on

pytestmark = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def filed(database, socket):
    return query(database, f"SELECT max(seq) FROM log WHERE room = '{socket.code}'")[0][0]


async def test_a_room_is_read_with_its_unfiled_moves_and_a_clean_stop_files_them(serve, database, monkeypatch):
    monkeypatch.setattr(journal, "FILED_AFTER_SECONDS", 1000)
    monkeypatch.setattr(journal, "SWEPT_AFTER_SECONDS", 1000)
    server = await serve()
    await play_on(sockets := await server.table(2), until=lambda game: game["bout"] == 3)
    socket = sockets[0]
    server.registry.rooms[socket.code]._log.runner = None  # as after a failed commit
    back = await server.join(socket.code, watch=True)
    assert (back.seq, back.game["table"]) == (socket.seq, socket.game["table"]) and filed(database, back) < socket.seq
    await serve(database=database + "2")
    assert filed(database, back) == back.seq and query(database, "SELECT * FROM journal") == []


async def test_the_journal_is_trimmed_as_busy_and_idle_rooms_are_filed(server, database, monkeypatch):
    await play_on(idle := await server.table(2), until=lambda game: game["bout"] == 3)
    for name, value in {"FILED_AFTER_SECONDS": 0.1, "SWEPT_AFTER_SECONDS": 0.2, "TRIMMED_AT_A_TIME": 3}.items():
        monkeypatch.setattr(journal, name, value)
    async with club_playing([server], database):
        await eventually(lambda: (query(database, "SELECT min(number) FROM journal")[0][0] or 0) > 100)
    assert filed(database, idle[0]) == idle[0].seq


async def test_a_place_in_the_log_is_given_once_wherever_its_entry_lies(server):
    await play_on(sockets := await server.table(2), until=lambda game: game["bout"] == 2)
    for seq in (1, sockets[0].seq):
        with pytest.raises(Conflict):
            await server.context.database.append(Append(sockets[0].code, seq, "{}"))
    await play_on(sockets)


def test_one_server_at_a_time_uses_a_file(server_process, database, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_SECONDS", 0)
    process = server_process()
    with pytest.raises(StartupError, match="already using"):
        open_backend(database)
    process.kill()
    open_backend(database).close()
