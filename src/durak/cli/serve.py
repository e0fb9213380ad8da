"""`durak` and `durak serve`"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from durak.cli.files import stop
from durak.server.errors import StartupError

HOST_HELP = "The address to listen on: 127.0.0.1 by default, or 0.0.0.0 to let your network in. Also DURAK_HOST."
PORT_HELP = "8000 by default, or 0 for any free port. Also DURAK_PORT."
DATABASE_HELP = "An SQLite file or a postgresql:// URL. By default a file in your data folder. Also DURAK_DATABASE."


def serve(
    host: Annotated[str | None, typer.Option(metavar="ADDRESS", help=HOST_HELP)] = None,
    port: Annotated[str | None, typer.Option(metavar="NUMBER", help=PORT_HELP)] = None,
    database: Annotated[str | None, typer.Option(metavar="URL", help=DATABASE_HELP)] = None,
) -> None:
    """Serve the game."""
    _run(open_browser=False, host=host, port=port, database=database)


def play_here() -> None:
    _run(open_browser=True, host="127.0.0.1")


@contextmanager
def failing_in_one_line() -> Iterator[None]:
    try:
        yield
    except StartupError as error:
        stop(str(error), 1)


def _run(open_browser: bool, **flags: str | None) -> None:
    # Imported here so that the other commands start quickly.
    from durak.server.config import Config
    from durak.server.run import run

    with failing_in_one_line():
        run(Config.read(os.environ, **flags), open_browser)
