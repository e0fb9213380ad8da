"""`durak players` and `durak stats`. The server's modules are imported late, so that other commands start quickly."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from durak.cli.serve import DATABASE_HELP, failing_in_one_line
from durak.server.errors import StartupError

if TYPE_CHECKING:
    from sqlalchemy import Connection

players = typer.Typer(help="Look after a site's players, also while it is being served.", no_args_is_help=True)

Player = Annotated[str, typer.Argument(metavar="PLAYER", help="An id, as in a profile's address, or a sign-in name.")]
Database = Annotated[str | None, typer.Option(metavar="URL", help=DATABASE_HELP)]


@players.command()
def rename(
    player: Player,
    name: Annotated[str | None, typer.Argument(help="By default, one is made up.")] = None,
    database: Database = None,
) -> None:
    """Reset a player's name. They can't change it for 30 days."""
    from durak.server.players import moderation, names

    with _opened(database, writing=True) as connection:
        found = moderation.find(connection, player)
        name = names.made_up_name("en") if name is None else names.clean_name(name)
        moderation.reset_name(connection, found.id, name, time.time())
    typer.echo(f"Renamed {found.name!r} ({found.id}) to {name!r}.")


@players.command()
def ban(player: Player, database: Database = None) -> None:
    """Shut a player out at once, and take them off the rankings."""
    typer.echo(f"Banned {_set_banned(player, True, database)}.")


@players.command()
def unban(player: Player, database: Database = None) -> None:
    """Let a player back in, with all that they had."""
    typer.echo(f"Unbanned {_set_banned(player, False, database)}.")


@players.command()
def reset(
    player: Player,
    url: Annotated[str | None, typer.Option(help="The site's address. Also DURAK_PUBLIC_URL.")] = None,
    database: Database = None,
) -> None:
    """Print a one-time link, valid for a day, at which a player sets a new password."""
    from durak.server import network
    from durak.server.config import Config
    from durak.server.players import moderation, sessions

    with _opened(database, writing=True) as connection:
        config = Config.read({**os.environ, "DURAK_PUBLIC_URL": url} if url else os.environ)
        path = sessions.create_link(connection, moderation.find(connection, player).id, time.time(), reset=True)
    if not config.public_url:
        typer.echo("This address is a guess. Give the site's own with --url or DURAK_PUBLIC_URL.", err=True)
    typer.echo((config.public_url or network.origin("127.0.0.1", config.port)) + path)


@players.command()
def export(
    player: Player,
    file: Annotated[Path | None, typer.Argument(help="The new file. By default it is named after the id.")] = None,
    database: Database = None,
) -> None:
    """Write a ZIP of a player's profile and games."""
    from durak.server.games import export_zip
    from durak.server.players import moderation

    with _opened(database, writing=False) as connection:
        found = moderation.find(connection, player)
        content = export_zip(connection, found.id)
    file = file or Path(f"durak-{found.id}.zip")
    with failing_in_one_line():
        try:
            with file.open("xb") as output:
                output.write(content)
        except OSError as error:
            raise StartupError(f"Can't write {file}: {error.strerror}.") from None
    typer.echo(f"Exported to {file}")


@players.command()
def reports(
    dismiss: Annotated[str | None, typer.Option(metavar="PLAYER", help="Close the reports about this player.")] = None,
    database: Database = None,
) -> None:
    """List the open reports, starting with the most reported player."""
    from durak.server.players import moderation

    with _opened(database, writing=dismiss is not None) as connection:
        if dismiss is not None:
            moderation.dismiss_reports(connection, moderation.find(connection, dismiss).id)
        found = moderation.open_reports(connection)
    # Players' text is printed through repr, which escapes whatever a terminal would obey.
    lines: dict[str, list[str]] = {}
    for report in found:
        parts = [
            time.strftime("%Y-%m-%d %H:%M", time.gmtime(report.created_at)),
            report.reason,
            f"by {report.reporter}",
        ]
        parts += [f"as {report.name!r}"] * (report.name != report.present_name)
        parts += [f"in room {report.room}"] * bool(report.room) + [repr(report.note)] * bool(report.note)
        lines.setdefault(f"{report.player}  {report.present_name!r}", []).append("  ".join(parts))
    for player in sorted(lines, key=lambda player: -len(lines[player])):
        typer.echo("\n  ".join([player, *lines[player]]))
    if not found:
        typer.echo("There are no open reports.")


def stats(
    days: Annotated[int, typer.Option(min=1, max=3660, help="How many days, up to today.")] = 30,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    database: Database = None,
) -> None:
    """Count a site's new and returning players and its finished games, by day in UTC."""
    from msgspec import json

    from durak.server.games import by_day

    with _opened(database, writing=False) as connection:
        found = by_day(connection, days, time.time())
    if as_json:
        typer.echo(json.encode({"days": found}).decode())
        return
    typer.echo(f"{'day':<10}{'new':>10}{'returning':>12}{'games':>10}")
    for day in found:
        typer.echo(f"{day.day}{day.new_players:>10,}{day.returning_players:>12,}{day.games:>10,}")


def _set_banned(player: str, banned: bool, database: str | None) -> str:
    from durak.server.players import moderation

    with _opened(database, writing=True) as connection:
        found = moderation.find(connection, player)
        moderation.set_banned(connection, found.id, banned, time.time())
    return f"{found.name!r} ({found.id})"


@contextmanager
def _opened(database: str | None, *, writing: bool) -> Iterator["Connection"]:
    from durak.protocol.errors import Refused
    from durak.server.config import Config
    from durak.server.db import operator

    with failing_in_one_line():
        try:
            with operator.transaction(
                Config.read(os.environ, database=database).database, writing=writing
            ) as connection:
                yield connection
        except Refused as refusal:
            raise StartupError(refusal.message) from None
