"""`durak` and `durak serve`"""

import os
from typing import Annotated

import typer

HOST_HELP = "The address to listen on: 127.0.0.1 by default, or 0.0.0.0 to let your network in. Also DURAK_HOST."
PORT_HELP = "8000 by default, or 0 for any free port. Also DURAK_PORT."
DATABASE_HELP = (
    "A URL such as sqlite:///durak.db, or a path. By default a file in your data folder. Also DURAK_DATABASE."
)


def serve(
    host: Annotated[str | None, typer.Option(metavar="ADDRESS", help=HOST_HELP)] = None,
    port: Annotated[str | None, typer.Option(metavar="NUMBER", help=PORT_HELP)] = None,
    database: Annotated[str | None, typer.Option(metavar="URL", help=DATABASE_HELP)] = None,
) -> None:
    """Serves the game."""
    _run(open_browser=False, host=host, port=port, database=database)


def play_here() -> None:
    _run(open_browser=True, host="127.0.0.1")


def _run(open_browser: bool, **flags: str | None) -> None:
    # Imported here so that the other commands start quickly.
    from durak.server.config import Config
    from durak.server.errors import StartupError
    from durak.server.run import run

    try:
        run(Config.read(os.environ, **flags), open_browser)
    except StartupError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
