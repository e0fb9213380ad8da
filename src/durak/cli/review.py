"""`durak review`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from durak.cli.files import open_record, printable


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .durak record of a game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print every decision as JSON.")] = False,
) -> None:
    """Grade the moves of a game, each from what its player could see."""
    record = open_record(file)
    # Imported late, so that the other commands start without them.
    from msgspec import json
    from rich.console import Console
    from rich.progress import Progress

    from durak.review.report import BARS, PLAIN_BARS, describe

    game, console = record.game(), Console(stderr=True)
    with Progress(console=console, transient=True, refresh_per_second=4, disable=not console.is_terminal) as bar:
        task = bar.add_task("Warming up, which takes a minute the first time", total=None)
        from durak.review.reviewer import Reviewer

        reviewer = Reviewer.of_record(record)
        while reviewer.done < reviewer.total:
            reviewer.step()
            bar.update(task, description="Reviewing", completed=reviewer.done, total=reviewer.total)
    if as_json:
        typer.echo(json.format(json.encode(reviewer.finish())))
        return
    given = record.players or [""] * len(game.hands)
    names = [printable(name).strip() or f"Seat {seat}" for seat, name in enumerate(given)]
    # Output that is piped on Windows has a code page without the bars, and perhaps without a name's letters.
    encoding = sys.stdout.encoding or "utf-8"
    text = describe(reviewer.finish(), names, BARS if encoding.lower().startswith("utf") else PLAIN_BARS)
    typer.echo(text.encode(encoding, "replace").decode(encoding))
