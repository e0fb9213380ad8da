"""`durak arena`"""

import json
import math
import secrets
import sys
from contextlib import closing, redirect_stdout
from typing import Annotated

import typer

from durak.arena.entrants import BotFailure, Entrant
from durak.arena.match import Match
from durak.arena.report import describe
from durak.arena.standings import Standings
from durak.game import OPTIONS, PRESETS, USUAL_PLAYERS, Rules
from durak.game.cards import quoted
from durak.game.rules import Option

BOT_HELP = "A bot's name, with an effort if you like (master@0.1), or your own as file.py:Class or module:Class."
INTERRUPTED = 130


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=BOT_HELP)],
    b: Annotated[str, typer.Argument(metavar="B", help="The bot in all other seats, named in the same way.")],
    rules: Annotated[str, typer.Option(help=f"A preset: {', '.join(PRESETS)}.")] = "classic",
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule, such as transfer=true. Repeatable.")
    ] = None,
    players: Annotated[int | None, typer.Option(help="The size of the table.", show_default="the preset's")] = None,
    games: Annotated[int, typer.Option(min=1, help="Rounded up to a whole number of deals.")] = 400,
    seed: Annotated[int | None, typer.Option(help="Repeats a match exactly.", show_default="random")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes to play in.", show_default="all cores")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play bot A against a field of bot B, each deal from every seat. Ctrl-C prints the results so far."""
    try:
        table = Rules.preset(rules, **dict(map(_read_option, option or [])))
        players = USUAL_PLAYERS[rules] if players is None else players
        table.check_players(players)
        with redirect_stdout(sys.stderr):
            entrants = Entrant.parse(a), Entrant.parse(b)
    except (ValueError, BotFailure) as error:
        typer.echo(error, err=True)
        raise typer.Exit(2) from None

    standings = Standings(Match(*entrants, table, players, secrets.randbelow(10**9) if seed is None else seed))
    status = 0
    try:
        _play(standings, math.ceil(games / standings.match.sides), jobs)
    except KeyboardInterrupt:
        typer.echo("Stopped. These are the results so far.", err=True)
        status = INTERRUPTED
    except BotFailure as failure:
        typer.echo(f"{failure}\nTo see it again, run with --seed {standings.match.seed}.\n", err=True)
        status = 1
    if as_json:
        typer.echo(json.dumps(standings.summary() | {"complete": not status}, indent=2))
    elif standings.deals or status == INTERRUPTED:
        typer.echo(describe(standings))
    raise typer.Exit(status)


def _read_option(text: str) -> tuple[str, Option]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ValueError(f"A house rule is written like transfer=true, not {quoted(text)}")
    name, value = name.strip().replace("-", "_"), value.strip()
    choices = {str(choice).lower(): choice for choice in OPTIONS.get(name, ())}
    return name, choices.get(value.lower(), value)


def _play(standings: Standings, deals: int, jobs: int | None) -> None:
    # Imported late, so that the other commands start without them.
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from durak.arena.workers import play_deals, usable_cores

    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with (
        Progress(
            *columns, console=console, transient=True, refresh_per_second=2, disable=not console.is_terminal
        ) as bar,
        closing(play_deals(standings.match, deals, jobs or usable_cores())) as played,
    ):
        task = bar.add_task("Games", total=deals * standings.match.sides)
        for deal in played:
            standings.deals.append(deal)
            bar.update(task, completed=standings.games)
