import asyncio
import io
import threading
from zipfile import ZipFile

import pytest

from benchmarks.exports import multiply
from durak.server.games import store
from tests.server.visiting import PATIENCE, eventually, play_on


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_two_exports_at_once_are_whole_and_leave_the_database_free_for_others(server, database, monkeypatch):
    await play_on(sockets := await server.table(2))
    multiply(database, 45)
    batches, may_go_on, load_games = [], threading.Event(), store.load_games

    def held_up(connection, ids):
        batches.append(len(ids))
        may_go_on.wait(PATIENCE)
        return load_games(connection, ids)

    async def export(guest):
        async with server.http.get("/api/me/export", headers={"Authorization": f"Bearer {guest.token}"}) as answer:
            return ZipFile(io.BytesIO(await answer.read())).namelist()

    monkeypatch.setattr(store, "load_games", held_up)
    exports = asyncio.gather(*(export(socket.guest) for socket in sockets))
    await eventually(lambda: batches)
    for socket in sockets:
        assert (await server.get("/api/me", by=socket.guest))["id"] == socket.guest.id
    assert len(batches) == 1
    may_go_on.set()
    assert [len(set(names)) for names in await exports] == [46, 46]
    assert batches == [20, 20, 5] * 2
