"""`durak play`"""

import os
from typing import Annotated

import typer

from durak import locales
from durak.arena.entrants import DEFAULT_TIMEOUT, BotFailure, read_entries
from durak.arena.programs import stop_programs
from durak.cli.files import UNUSABLE, stop
from durak.cli.options import OptionFlags, PlayersFlag, RulesFlag, read_rules
from durak.game import Game
from durak.game.cards import quoted

BOT_HELP = "Who plays the other seats: novice, casual, expert, master, or any bot that the arena takes."
LANGUAGE_HELP = "The language in which a move is refused, such as de."


def play(
    rules: RulesFlag = "classic",
    option: OptionFlags = None,
    players: PlayersFlag = None,
    bot: Annotated[str, typer.Option(help=BOT_HELP)] = "casual",
    seed: Annotated[int | None, typer.Option(help="Repeats a deal.", show_default="random")] = None,
    language: Annotated[str | None, typer.Option(help=LANGUAGE_HELP, show_default="your locale's")] = None,
) -> None:
    """Play a game against bots in the terminal."""
    from durak.cli.terminal import TerminalGame  # late, so that the other commands start without Rich

    opponents = []
    try:
        spoken = _users_language() if language is None else _read_language(language)
        game = Game(read_rules(rules, option), players, seed=seed)
        opponents = read_entries([bot], DEFAULT_TIMEOUT)
        TerminalGame(game, opponents[0], seed, spoken).play()
    except ValueError as error:
        stop(str(error), UNUSABLE)
    except BotFailure as failure:
        typer.echo(failure, err=True)
        raise typer.Exit(1) from None
    finally:
        stop_programs(opponents)


def _read_language(tag: str) -> str:
    if language := locales.best_language([tag.strip()], default=""):
        return language
    raise ValueError(f"{quoted(tag)} is not a language of the game. Choose from {', '.join(locales.languages())}")


def _users_language() -> str:
    """By the variables that gettext reads, in its order."""
    variables = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    return locales.best_language(next(variables, "").split(":"))
