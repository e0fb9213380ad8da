"""`durak play`"""

from typing import Annotated

import typer

from durak.arena.entrants import DEFAULT_TIMEOUT, BotFailure, read_entries
from durak.arena.programs import stop_programs
from durak.cli.files import UNUSABLE, stop
from durak.cli.options import OptionFlags, PlayersFlag, RulesFlag, read_rules
from durak.game import Game

BOT_HELP = "Who plays the other seats: novice, casual, expert, master, or any bot that the arena takes."


def play(
    rules: RulesFlag = "classic",
    option: OptionFlags = None,
    players: PlayersFlag = None,
    bot: Annotated[str, typer.Option(help=BOT_HELP)] = "casual",
    seed: Annotated[int | None, typer.Option(help="Repeats a deal.", show_default="random")] = None,
) -> None:
    """Play a game against bots in the terminal."""
    from durak.cli.terminal import TerminalGame  # late, so that the other commands start without Rich

    try:
        game = Game(read_rules(rules, option), players, seed=seed)
        [opponent] = read_entries([bot], DEFAULT_TIMEOUT)
        TerminalGame(game, opponent, seed).play()
    except ValueError as error:
        stop(str(error), UNUSABLE)
    except BotFailure as failure:
        typer.echo(failure, err=True)
        raise typer.Exit(1) from None
    finally:
        stop_programs()
