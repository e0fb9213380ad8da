"""A real server in a process of its own."""

import multiprocessing
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

PATIENCE = 60


def environment(**settings):
    """This process's variables, with these settings and no others."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("DURAK_")}
    return inherited | {f"DURAK_{name.upper()}": str(value) for name, value in settings.items()}


class ServerProcess:
    """Each keyword becomes a DURAK_* variable. A restart keeps the port and the database.

    The bots are compiled only when one is needed, which spares the tests that seat none.
    """

    def __init__(self, folder, command=(sys.executable, "-m", "durak"), **settings):
        self.command = [*command, "serve"]
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.settings = {"port": 0, "database": self.folder / "durak.db", "warm_up": "off"} | settings
        self.process = None
        self._log = self.folder / "server.log"
        self._log.touch()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        earlier = len(self.output())
        self.process = self._launch(environment(**self.settings))
        deadline = time.monotonic() + PATIENCE
        while not (found := re.search(r"Durak is at http://\S+:(\d+) ", self.output()[earlier:])):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output()}")
            time.sleep(0.02)
        self.port = self.settings["port"] = int(found[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def _launch(self, variables):
        with self._log.open("ab") as log:
            return subprocess.Popen(self.command, cwd=self.folder, env=variables, stdout=log, stderr=log)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.kill()

    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")


class ForkedServer(ServerProcess):
    """As real a process, but forked from one that has done the imports, which are most of a start's time."""

    def __init__(self, folder, clock=None, **settings):
        """With a `SharedClock`, the server lives by that."""
        super().__init__(folder, **settings)
        self._clock = clock

    def _launch(self, variables):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(
            ["durak.cli", "durak.server.run", "alembic.command", "uvloop", "durak.server.db.postgres"]
        )
        process = context.Process(target=_serve, args=(variables, self._log, self._clock))
        process.start()
        return _AsPopen(process)


class SharedClock:
    """A running clock for server processes, which the test can set. Timers that are running do not notice."""

    def __init__(self):
        self._ahead = multiprocessing.get_context("forkserver").RawValue("d")

    def now(self):
        return time.time() + self._ahead.value

    def set(self, now):
        self._ahead.value = now - time.time()


class _AsPopen:
    def __init__(self, process):
        self.pid, self.kill, self.terminate, self.wait = process.pid, process.kill, process.terminate, process.join
        self.poll = lambda: process.exitcode


def _serve(variables, log, shared_clock=None):
    from durak.cli import app
    from durak.server import clock

    if shared_clock:
        clock.time = SimpleNamespace(time=shared_clock.now, monotonic=time.monotonic)
    os.environ.clear()
    os.environ.update(variables)
    with log.open("ab") as output:
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
    app(["serve"])
