"""`durak games export`"""

import gzip
import os
import sys
from contextlib import nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from durak.cli.files import UNUSABLE, printable, stop
from durak.cli.serve import DATABASE_HELP, failing_in_one_line

games = typer.Typer(help="Work with a site's finished games.", no_args_is_help=True)

FILE_HELP = "The new file, such as games.jsonl. It is gzipped if the name ends in .gz."
SINCE_HELP = "Only games that ended on this day or later, such as 2027-01-31. It is in UTC, and may have a time."
GAMES_AT_A_TIME = 500
NICENESS = 10


@games.command()
def export(
    file: Annotated[Path, typer.Argument(help=FILE_HELP)],
    since: Annotated[str | None, typer.Option(metavar="DATE", help=SINCE_HELP)] = None,
    database: Annotated[str | None, typer.Option(metavar="URL", help=DATABASE_HELP)] = None,
) -> None:
    """Write every finished public game as a line of JSON, the oldest first. The site can be served meanwhile.

    Private games, chat and the names of deleted or banned players are left out.
    """
    from durak.server.config import Config
    from durak.server.db import operator, private
    from durak.server.games import Cursor, lines_of, next_games

    cursor, count = Cursor(0.0 if since is None else _read_date(since)), 0
    if sys.platform != "win32":
        os.nice(NICENESS)  # a server on this machine comes first
    with failing_in_one_line(), private.new_file(file) as plain:
        location = Config.read(os.environ, database=database).database
        with gzip.open(plain, "wb", compresslevel=6) if file.suffix.lower() == ".gz" else nullcontext(plain) as out:
            while True:
                # One long transaction would keep SQLite from emptying its log, and PostgreSQL from cleaning up.
                with operator.transaction(location, writing=False) as connection:
                    found, cursor = next_games(connection, cursor, GAMES_AT_A_TIME)
                out.write(lines_of(found))
                count += len(found)
                if len(found) < GAMES_AT_A_TIME:
                    break
    typer.echo(printable(f"Wrote {count:,} {'game' if count == 1 else 'games'} to {file}"))


def _read_date(text: str) -> float:
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        stop(f"--since takes a date such as 2027-01-31, with the year first, not {text!r}.", UNUSABLE)
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
