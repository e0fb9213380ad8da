"""A database that was set up in an unusual way works, or the message names the cause and the remedy."""

import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from durak.server.db.opening import open_backend
from durak.server.errors import StartupError
from tests.databases import query
from tests.server.db.old_sqlite import only_what_old_sqlite_knows  # noqa: F401
from tests.server.visiting import play_on

# Root may open anything, so it becomes nobody, once it has read the code.
OPEN_AS_A_USER = """
import os, sys
import sqlalchemy.dialects.sqlite
from durak.server.db.opening import open_backend
if os.getuid() == 0:
    os.setuid(65534)
try:
    open_backend(sys.argv[1])
except Exception as error:
    print(type(error).__name__, error)
"""


@pytest.fixture
def restored():
    """A database in a folder that any user can reach, which pytest's own is not."""
    folder = Path(tempfile.mkdtemp())
    open_backend(str(path := folder / "durak.db")).close()
    for place in (folder, *folder.iterdir()):
        place.chmod(0o777)
    yield path
    folder.chmod(0o700)
    shutil.rmtree(folder)


@pytest.mark.parametrize(
    ("name", "mode"), [("durak.db", 0), ("durak.db", 0o444), ("durak.db-lock", 0), (".", 0o555), (".", 0)]
)
def test_a_file_or_folder_that_the_user_may_not_use_is_named(restored, name, mode):
    (place := restored.parent / name).chmod(mode)
    said = subprocess.run([sys.executable, "-c", OPEN_AS_A_USER, restored], capture_output=True, text=True, check=True)
    assert said.stdout.startswith("StartupError") and f"may not read and write {place}. " in said.stdout
    assert "chown" in said.stdout


def test_a_folder_in_place_of_the_file_is_named(tmp_path):
    with pytest.raises(StartupError, match="that is a folder"):
        open_backend(str(tmp_path))


def test_sqlite_asks_macos_for_a_real_sync(tmp_path):
    with closing(open_backend(str(tmp_path / "durak.db"))) as backend, backend.transaction() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


@pytest.fixture
def database(postgres, request):
    name = f"in_{request.param.lower()}"
    query(postgres.emptied(), f"CREATE DATABASE {name} ENCODING '{request.param}' TEMPLATE template0")
    return postgres.url.removesuffix("postgres") + name


@pytest.mark.postgresql
@pytest.mark.parametrize("database", ["SQL_ASCII"], indirect=True)
async def test_postgresql_in_sql_ascii_holds_any_text(serve):
    server = await serve()
    host = await server.guest("Ёжик 🦔")
    socket = await server.join(await server.room(host, bots=["greedy"], start=True), host)
    await socket.do("emote", id="привет", emote="hello")
    await play_on([socket])
    assert (await (await serve()).join(socket.code, host)).room["seats"][0]["name"] == "Ёжик 🦔"


@pytest.mark.postgresql
@pytest.mark.parametrize("database", ["LATIN1"], indirect=True)
async def test_postgresql_in_a_narrow_encoding_serves_and_warns(serve, caplog):
    server = await serve()
    assert [record.encoding for record in caplog.records if "createdb" in getattr(record, "remedy", "")] == ["LATIN1"]
    assert (await server.guest("Zoë")).name == "Zoë"
    assert await server.refusal("POST", "/api/players", {"name": "Зоя"}) == (400, "bad_request")


def test_sql_that_is_too_new_for_the_oldest_sqlite_is_noticed(tmp_path, only_what_old_sqlite_knows):  # noqa: F811
    with closing(open_backend(str(tmp_path / "durak.db"))) as backend, backend.transaction() as connection:
        connection.exec_driver_sql("DELETE FROM players WHERE name = 'Returning'")
        assert not only_what_old_sqlite_knows
        connection.exec_driver_sql("DELETE FROM players RETURNING id").all()
    assert only_what_old_sqlite_knows.pop() == "DELETE FROM players RETURNING id"
