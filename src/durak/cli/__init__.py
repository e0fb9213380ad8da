"""The `durak` command."""

import typer

from durak.cli.advise import advise
from durak.cli.arena import arena
from durak.cli.bot import bot
from durak.cli.db import db
from durak.cli.games import games
from durak.cli.play import play
from durak.cli.players import players, stats
from durak.cli.review import review
from durak.cli.serve import play_here, serve
from durak.cli.static import static
from durak.cli.verify import verify

# A traceback must not show local variables, which hold cards and tokens.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(play)
app.command()(arena)
app.command()(bot)
app.command()(review)
app.command()(advise)
app.command()(verify)
app.command()(stats)
app.command()(static)
app.add_typer(db, name="db")
app.add_typer(games, name="games")
app.add_typer(players, name="players")


@app.callback(invoke_without_command=True)
def durak(context: typer.Context) -> None:
    """The card game Durak. With no command, it serves on this machine alone and opens the browser."""
    if context.invoked_subcommand is None:
        play_here()


def main() -> None:
    app(prog_name="durak")
