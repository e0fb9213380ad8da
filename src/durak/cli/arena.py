"""`durak arena`"""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from durak.arena.contest import Contest
from durak.arena.entrants import DEFAULT_TIMEOUT, BotFailure, read_entries
from durak.arena.workers import usable_cores
from durak.cli.options import OptionFlags, PlayersFlag, RulesFlag, read_rules

BOT_HELP = (
    "A bot's name, with an effort if you like (master@0.1), or your own as file.py:Class, module:Class or exec:COMMAND."
)
SAVE_HELP = "Keep the games: in this folder, or in one new file if the name ends in .jsonl or .jsonl.gz."
INTERRUPTED = 130


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=BOT_HELP)],
    b: Annotated[str, typer.Argument(metavar="B", help="The bot in all other seats, named in the same way.")],
    more: Annotated[list[str] | None, typer.Argument(metavar="[C]...", help="More bots, for a round-robin.")] = None,
    rules: RulesFlag = "classic",
    option: OptionFlags = None,
    players: PlayersFlag = None,
    games: Annotated[int, typer.Option(min=1, help="For each match, rounded up to a whole number of deals.")] = 400,
    seed: Annotated[int | None, typer.Option(help="Repeats a match exactly.", show_default="random")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes to play in.", show_default="all cores")] = None,
    save: Annotated[Path | None, typer.Option(metavar="PATH", help=SAVE_HELP)] = None,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="For an exec: bot's answer.")] = DEFAULT_TIMEOUT,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play bot A against a field of bot B, each deal from every seat. Ctrl-C prints the results so far.

    The exit status is then 130. It is 1 if a bot failed in play, and 2 for a bad argument or a bot that won't load.
    """
    try:
        table = read_rules(rules, option)
        contest = Contest(read_entries([a, b, *(more or [])], timeout), table, players, games, seed, save)
    except (ValueError, BotFailure) as error:
        typer.echo(error, err=True)
        raise typer.Exit(2) from None

    status = 0
    try:
        _play(contest, jobs)
    except KeyboardInterrupt:
        typer.echo("Stopped. These are the results so far.", err=True)
        status = INTERRUPTED
    except BotFailure as failure:
        typer.echo(f"{failure}\nTo see it again, run with --seed {contest.seed}.\n", err=True)
        status = 1
    except OSError as error:
        typer.echo(f"Stopped: {error}", err=True)
        status = 1
    facts = contest.results.to_dict()
    if as_json:
        typer.echo(json.dumps(facts | {"complete": not status}, indent=2))
    elif facts["deals"] or status == INTERRUPTED:
        typer.echo(contest.results)
    raise typer.Exit(status)


def _play(contest: Contest, jobs: int | None) -> None:
    # Imported late, so that the other commands start without them.
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with (
        Progress(
            *columns, console=console, transient=True, refresh_per_second=2, disable=not console.is_terminal
        ) as bar,
        closing(contest.play(jobs or usable_cores())) as progress,
    ):
        task = bar.add_task("Games", total=contest.games)
        for games in progress:
            bar.update(task, completed=games)
