"""`durak verify`"""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

from durak import fairness
from durak.cli.files import UNUSABLE, open_record, stop
from durak.records.reading import read_hash

FAILED = 1
COMMITMENT_HELP = "The SHA-256 hash that you were given at the deal."


def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .durak record of a game.")],
    commitment: Annotated[str | None, typer.Option(metavar="HASH", help=COMMITMENT_HELP)] = None,
) -> None:
    """Check that a game was played with the deck that the server committed to at the deal."""
    try:
        saved = None if commitment is None else read_hash(commitment)
    except ValueError as error:
        stop(str(error), UNUSABLE)
    record = open_record(file, FAILED, "FAILED. ")
    deck = record.game().deck
    if deck is None or record.salt is None:
        stop(f"The record has no {'salt' if deck else 'deck'}, so its deal can't be checked.", UNUSABLE)
    if saved is None and record.commitment is None:
        stop("The record has no commitment. Give the one from the deal with --commitment HASH.", UNUSABLE)

    found = fairness.commitment(deck, record.salt)
    if saved not in (None, found):
        _fail(found, f"you saved {saved}")
    if record.commitment not in (None, found):
        _fail(found, f"the record's commitment is {record.commitment}")
    typer.echo(f"The deck and the salt hash to {found}.")
    typer.echo("The deck deals the record's hands and talon, and every move follows from them.")
    if saved:
        typer.echo("OK. That is the commitment that you saved, so the deck was not changed during play.")
    else:
        typer.echo(
            "This checked only that the file agrees with itself. To check that the deck was not changed during play,"
            " give the hash that you saved at the deal with --commitment HASH."
        )


def _fail(found: str, expected: str) -> NoReturn:
    stop(f"FAILED. The deck and the salt hash to {found}, but {expected}.", FAILED)
