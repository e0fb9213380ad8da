"""`durak db backup` and `durak db copy`"""

import os
import time
from pathlib import Path
from typing import Annotated

import typer

from durak.cli.files import printable
from durak.cli.serve import DATABASE_HELP, failing_in_one_line

db = typer.Typer(help="Look after the server's database.", no_args_is_help=True)


@db.command()
def backup(
    file: Annotated[Path | None, typer.Argument(help="The new file. By default it is named after the time.")] = None,
    database: Annotated[str | None, typer.Option(metavar="URL", help=DATABASE_HELP)] = None,
) -> None:
    """Take a consistent copy of an SQLite database, also while it is being served."""
    from durak.server.config import Config
    from durak.server.db import copying

    file = file or Path(time.strftime("durak-%Y%m%d-%H%M%S.db"))
    with failing_in_one_line():
        copying.back_up(Config.read(os.environ, database=database).database, file)
    typer.echo(printable(f"Backed up to {file}"))


@db.command()
def copy(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A path or a URL. Stop its servers first.")],
    target: Annotated[
        str, typer.Argument(metavar="TO", help="An empty database, such as postgresql://user@host/durak.")
    ],
) -> None:
    """Move a site to another database, and verify every row. The source stays as it is."""
    from durak.server.db import copying

    with failing_in_one_line():
        counts = copying.copy(source, target)
    for table, count in counts.items():
        typer.echo(f"{count:>12,} {table}")
    typer.echo("Copied and verified.")
