import shutil
from pathlib import Path

import pytest

from durak.server.db import copying
from tests.server.visiting import ManualClock


@pytest.fixture
def serve_stored(serve, database):
    """Serves a copy of a database in `data/`, at the given time."""

    def start(name, now):
        stored = Path(__file__).with_name("data") / name
        if database.startswith("postgresql:"):
            copying.copy(str(stored), database)
        else:
            shutil.copyfile(stored, database)
        return serve(ManualClock(now))

    return start
