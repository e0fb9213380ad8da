"""Opening a record for a command."""

from pathlib import Path
from typing import NoReturn

import typer

from durak import records

UNUSABLE = 2


def printable(text: str) -> str:
    """Somebody's text, without the characters that would command a terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)


def stop(message: str, status: int) -> NoReturn:
    typer.echo(printable(message), err=True)
    raise typer.Exit(status)


def open_record(file: Path, status: int = UNUSABLE, verdict: str = "") -> records.Record:
    """`status` and `verdict` are for a file that is there, but is no sound record."""
    if file.suffix.lower() in (".gz", ".zip"):
        stop(f"{file} is an archive of games. Give the record of one game, such as a .durak file.", UNUSABLE)
    try:
        return records.load(file)
    except OSError as error:
        stop(f"Can't read {file}: {error.strerror}", UNUSABLE)
    except ValueError as error:
        stop(f"{verdict}{file}: {error}", status)
