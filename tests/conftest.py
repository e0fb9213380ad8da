import gc
import logging
import shutil
from contextlib import AsyncExitStack, ExitStack
from itertools import count
from pathlib import Path

import pytest

from tests.databases import Cluster
from tests.serving import ForkedServer, ServerProcess

# Workers take whole files in turn. One of these, started last, would keep a worker busy long after the others are done.
LONGEST_FILES = [
    "tests/test_versions.py",
    "tests/test_packaging.py",
    "tests/engines/test_engines.py",
    "tests/browser/app/test_screens.py",
    "tests/server/db/test_crashes.py",
    "tests/server/cluster/test_many_servers.py",
]


@pytest.hookimpl(tryfirst=True)  # before -m chooses by the marks
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith("tests/browser/"):
            item.add_marker(pytest.mark.chromium)
    places = {name: place for place, name in enumerate(LONGEST_FILES)}
    items.sort(key=lambda item: places.get(item.nodeid.partition("::")[0], len(places)))


@pytest.fixture(scope="module", autouse=True)
def short_collections():
    """Keeps the collector off all that earlier files have loaded, or its pauses grow until a transaction times out."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def postgres():
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgresql)])
def database(request, tmp_path):
    """An empty database of each kind in turn, so that every server test runs on both."""
    if request.param == "sqlite":
        return str(tmp_path / "durak.db")
    postgres = request.getfixturevalue("postgres")
    return postgres.with_empty_tables() if "serve" in request.fixturenames else postgres.emptied()


@pytest.fixture
def server_process(tmp_path, database):
    """Starts `durak serve` in a process of its own. Keywords become DURAK_* variables."""
    folders = (tmp_path / f"server-{number}" for number in count())
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(ForkedServer(next(folders), database=database, **settings))


@pytest.fixture
async def connect():
    """Gives a `Visitor` to the server at an address."""
    from tests.server.visiting import Visitor

    async with AsyncExitStack() as stack:
        yield lambda url: stack.enter_async_context(Visitor(url))


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """A new SQLite database. Copying it spares each test the migrations, which are most of a server's start."""
    from durak.server.db.opening import open_backend

    path = tmp_path_factory.mktemp("migrated") / "durak.db"
    open_backend(str(path)).close()
    return path


def copy_if_missing(file, database):
    if database.endswith(".db") and not Path(database).exists():
        shutil.copy(file, database)


@pytest.fixture
async def serve(database, migrated_file, caplog):
    """Starts a server in this process, on a real port, and gives a `Visitor` to it. Keywords are those of `Config`.

    Serving again is a restart on the same database. An error in the server's log fails the test.
    """
    from durak.server.app import serving
    from durak.server.config import Config
    from durak.server.rooms.registry import ROOMS
    from durak.server.web.context import CONTEXT
    from tests.server.visiting import Visitor

    usual = {"port": 0, "database": database, "pace": 0, "rate_limits": False, "warm_up": False}
    async with AsyncExitStack() as stack:

        async def start(clock=None, **settings):
            await stack.aclose()
            if "database" not in settings:
                copy_if_missing(migrated_file, database)
            app = await stack.enter_async_context(serving(Config(**usual | settings), clock))
            visitor = await stack.enter_async_context(Visitor(f"http://127.0.0.1:{app[CONTEXT].config.port}"))
            visitor.app, visitor.context, visitor.registry = app, app[CONTEXT], app[ROOMS]
            stack.push_async_callback(app[ROOMS].drain)  # first, so that the server goes before its clients do
            return visitor

        yield start
    assert not [vars(record) for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
async def server(serve):
    return await serve()


@pytest.fixture
def without_numba(tmp_path, monkeypatch):
    """A server process on which the compiled bots can't run."""
    (tmp_path / "numba.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with ServerProcess(tmp_path / "server", pace=0, rate_limits="off") as server:
        yield server
