"""`durak players` and `durak stats`. The server's modules are imported late, so that other commands start quickly.

Players' text is printed through repr, which escapes whatever a terminal would obey.
"""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from durak.cli.serve import DATABASE_HELP, failing_in_one_line
from durak.server.errors import StartupError

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from durak.protocol.errors import Sanction
    from durak.protocol.moderation import ActionResult, FoundPlayer

players = typer.Typer(help="Look after a site's players, also while it is being served.", no_args_is_help=True)

Player = Annotated[
    str, typer.Argument(metavar="PLAYER", help="An id, a sign-in name, a tag such as '#3f2a', or a name that one has.")
]
Database = Annotated[str | None, typer.Option(metavar="URL", help=DATABASE_HELP)]
Hours = Annotated[float | None, typer.Option(help="How long it lasts. By default it has no end.")]
Reason = Annotated[str | None, typer.Option(help="The player is told it.")]


class Role(StrEnum):
    owner = "owner"
    moderator = "moderator"
    player = "player"


class TitleAction(StrEnum):
    rename = "rename"
    take_down = "take-down"
    dismiss = "dismiss"


@players.command()
def role(
    player: Player,
    role: Role,
    force: Annotated[bool, typer.Option("--force", help="Even if the site is left with no owner.")] = False,
    database: Database = None,
) -> None:
    """Make a player an owner or a moderator, or take that away. Staff need a password or Telegram to sign in."""
    from durak.server import moderation

    with _opened(database, writing=True) as connection:
        found = moderation.find_one(connection, player, time.time())
        moderation.appoint(connection, None, found.id, role.value, time.time(), force=force)
    typer.echo(f"{_named(found)} now has the role {role}.")


@players.command()
def find(
    text: Annotated[str, typer.Argument(help="Part of a name, a tag such as '#3f2a', a sign-in name or an id.")] = "",
    database: Database = None,
) -> None:
    """List up to 50 players who match. With no text, it lists the staff and then the newest players."""
    from durak.server import moderation

    with _opened(database, writing=False) as connection:
        found = moderation.search(connection, text, time.time())
    for player in found:
        parts = [player.id, repr(player.name), player.role, f"games: {player.games}"]
        typer.echo("  ".join([*parts, *_sanction("muted", player.mute), *_sanction("banned", player.ban)]))
    if not found:
        typer.echo("No player matches.")


@players.command()
def rename(
    player: Player,
    name: Annotated[str | None, typer.Argument(help="By default, one is made up.")] = None,
    database: Database = None,
) -> None:
    """Reset a player's name. They can't change it for 30 days."""
    found, result = _act(database, player, action="rename", name=name)
    typer.echo(f"Renamed {_named(found)} to {result.name!r}.")


@players.command()
def mute(player: Player, hours: Hours = None, reason: Reason = None, database: Database = None) -> None:
    """Keep a player from writing to others, sending emotes and changing their name. They can still play."""
    typer.echo(f"Muted {_named(_act(database, player, action='mute', hours=hours, reason=reason)[0])}.")


@players.command()
def unmute(player: Player, database: Database = None) -> None:
    """End a mute."""
    typer.echo(f"Unmuted {_named(_act(database, player, action='unmute')[0])}.")


@players.command()
def ban(player: Player, hours: Hours = None, reason: Reason = None, database: Database = None) -> None:
    """Shut a player out at once, and hide their name and all that they wrote."""
    typer.echo(f"Banned {_named(_act(database, player, action='ban', hours=hours, reason=reason)[0])}.")


@players.command()
def unban(player: Player, database: Database = None) -> None:
    """Let a player back in, with all that they had except their seats and their role."""
    typer.echo(f"Unbanned {_named(_act(database, player, action='unban')[0])}.")


@players.command()
def reset(
    player: Player,
    url: Annotated[str | None, typer.Option(help="The site's address. Also DURAK_PUBLIC_URL.")] = None,
    database: Database = None,
) -> None:
    """Print a one-time link, valid for a day, at which a player sets a new password."""
    from durak.server import network
    from durak.server.config import Config

    with failing_in_one_line():
        config = Config.read({**os.environ, "DURAK_PUBLIC_URL": url} if url else os.environ)
    _, result = _act(database, player, config.public_url or network.origin("127.0.0.1", config.port), action="reset")
    if not config.public_url:
        typer.echo("This address is a guess. Give the site's own with --url or DURAK_PUBLIC_URL.", err=True)
    typer.echo(result.url)


@players.command()
def export(
    player: Player,
    file: Annotated[Path | None, typer.Argument(help="The new file. By default it is named after the id.")] = None,
    database: Database = None,
) -> None:
    """Write a ZIP of a player's profile and games, which only you can read."""
    from durak.server import games, moderation
    from durak.server.db.private import new_file

    with _opened(database, writing=False) as connection:
        found = moderation.find_one(connection, player, time.time())
        file, content = file or Path(f"durak-{found.id}.zip"), games.export_zip(connection, found.id)
    with failing_in_one_line(), new_file(file) as output:
        output.write(content)
    typer.echo(f"Exported to {file}")


@players.command()
def reports(
    dismiss: Annotated[str | None, typer.Option(metavar="PLAYER", help="Close the reports about this player.")] = None,
    database: Database = None,
) -> None:
    """List the open reports, starting with the most reported player."""
    from durak.server import moderation

    if dismiss is not None:
        _act(database, dismiss, action="dismiss")
    with _opened(database, writing=False) as connection:
        found = moderation.open_reports(connection, None)
    entries: dict[str, list[str]] = {}
    for report in found:
        parts = [_time(report.at), report.reason, *filter(None, [report.tournament]), f"by {report.reporter}"]
        parts += [f"as {report.name!r}"] * (report.name != report.player_name)
        parts += [f"in room {report.room}"] * bool(report.room) + [repr(report.note)] * bool(report.note)
        entry = "\n    ".join(["  ".join(parts), *(f"{line.name!r}: {line.text!r}" for line in report.lines)])
        entries.setdefault(f"{report.player or 'deleted'}  {report.player_name!r}", []).append(entry)
    for player in sorted(entries, key=lambda player: -len(entries[player])):
        typer.echo("\n  ".join([player, *entries[player]]))
    if not found:
        typer.echo("There are no open reports.")


@players.command()
def tournament(
    code: Annotated[str, typer.Argument(help="The code of a tournament or a season.")],
    action: TitleAction,
    name: Annotated[str, typer.Argument(help="The new title, for `rename`.")] = "",
    database: Database = None,
) -> None:
    """Rename a tournament or a season, take it down, or dismiss the reports about it."""
    import msgspec

    from durak.protocol.moderation import TournamentAction
    from durak.server import moderation
    from durak.server.events import Events

    wanted = msgspec.convert({"action": action.name, "name": name}, TournamentAction)
    with _opened(database, writing=True) as connection:
        moderation.act_on_title(connection, Events(), None, code, wanted, time.time())
    typer.echo("Done.")


@players.command()
def log(
    player: Annotated[str | None, typer.Argument(metavar="[PLAYER]", help="Only what was done to this one.")] = None,
    most: Annotated[int, typer.Option(min=1, max=10_000, help="How many entries.")] = 50,
    database: Database = None,
) -> None:
    """List what staff and these commands have done, the latest first."""
    from durak.server import moderation

    with _opened(database, writing=False) as connection:
        about = None if player is None else moderation.find_one(connection, player, time.time()).id
        found = moderation.log_page(connection, player=about, most=most).actions
    for entry in found:
        by = "a command" if entry.by_name is None else f"{entry.by_name!r} ({entry.by or 'deleted'})"
        parts = [_time(entry.at), entry.action, entry.player and f"{entry.player_name!r} ({entry.player})"]
        parts += [entry.tournament, f"by {by}", f"until {_time(entry.until)}" if entry.until else None]
        typer.echo("  ".join([*filter(None, parts), *map(repr, filter(None, [entry.detail, entry.reason]))]))
    if not found:
        typer.echo("Nothing has been done yet.")


def stats(
    days: Annotated[int, typer.Option(min=1, max=3660, help="How many days, up to today.")] = 30,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    database: Database = None,
) -> None:
    """Count a site's new and returning players and its finished games, by day in UTC."""
    from msgspec import json

    from durak.server import moderation

    with _opened(database, writing=False) as connection:
        found = moderation.by_day(connection, days, time.time())
    if as_json:
        typer.echo(json.encode({"days": found}).decode())
        return
    typer.echo(f"{'day':<10}{'new':>10}{'returning':>12}{'games':>10}")
    for day in found:
        typer.echo(f"{day.day}{day.new_players:>10,}{day.returning_players:>12,}{day.games:>10,}")


def _act(database: str | None, player: str, origin: str = "", **fields: object) -> "tuple[FoundPlayer, ActionResult]":
    import msgspec

    from durak.protocol.moderation import Action
    from durak.server import moderation

    with _opened(database, writing=True) as connection:
        found = moderation.find_one(connection, player, time.time())
        try:
            action = msgspec.convert({"player": found.id, **fields}, Action)
        except msgspec.ValidationError:
            raise StartupError("--hours must be above 0, and at most ten years.") from None
        return found, moderation.act(connection, None, action, time.time(), origin)


def _named(player: "FoundPlayer") -> str:
    return f"{player.name!r} ({player.id})"


def _sanction(word: str, sanction: "Sanction | None") -> list[str]:
    return [f"{word} until {_time(sanction.until)}" if sanction.until else word] if sanction else []


def _time(at: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.gmtime(at))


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
