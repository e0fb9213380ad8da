"""`durak verify`"""

import re
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from durak import fairness
from durak.cli.files import UNUSABLE, open_record, stop
from durak.game import Card
from durak.game.cards import quoted
from durak.records import Record
from durak.records.reading import read_hex

FAILED = 1
COMMITMENT_HELP = "The hash of the deck that you were given at the deal."
SHUFFLE_HELP = "The hash of the server's secret that you were shown before you opened your cut."
CUT_HELP = "Your seat and the value that you opened. It needs --shuffle, and can be repeated."


def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .durak record of a game.")],
    commitment: Annotated[str | None, typer.Option(metavar="HASH", help=COMMITMENT_HELP)] = None,
    shuffle: Annotated[str | None, typer.Option(metavar="HASH", help=SHUFFLE_HELP)] = None,
    cut: Annotated[list[str] | None, typer.Option(metavar="SEAT:VALUE", help=CUT_HELP)] = None,
) -> None:
    """Check that nobody chose a game's deck, or changed it during play.

    The exit status is 0 for a pass, 1 for a failure, and 2 if there was nothing to check.
    """
    try:
        commitment = None if commitment is None else read_hex(commitment, "A commitment", 64)
        shuffle = None if shuffle is None else read_hex(shuffle, "The hash of a shuffle", 64)
        cuts = list(map(_read_cut, cut or []))
    except ValueError as error:
        stop(str(error), UNUSABLE)
    if cuts and shuffle is None:
        stop("A cut proves nothing unless the secret was fixed before it. Give --shuffle HASH too.", UNUSABLE)
    record = open_record(file, FAILED, "FAILED. ")
    if (deck := record.game().deck) is None:
        stop("The record has no deck, so its deal can't be checked.", UNUSABLE)
    if shuffle and record.secret is None:
        stop("The record has no secret, so its shuffle can't be checked.", UNUSABLE)

    found = ["The deck deals the record's hands and talon, and every move follows from them."]
    if commitment or record.commitment or record.secret is None:
        found.append(_check_commitment(record, deck, commitment))
    if record.secret is not None:
        found.append(_check_shuffle(record, record.secret, shuffle, cuts))
    typer.echo("\n".join([*found, _verdict(record, commitment, shuffle, cuts)]))


def _read_cut(text: str) -> tuple[int, str]:
    parts = re.fullmatch(r"\s*(\d{1,2})\s*:(.*)", text, re.DOTALL)
    if parts is None:
        raise ValueError(f"A cut is a seat, a colon and a value, not {quoted(text)}")
    return int(parts[1]), read_hex(parts[2], "The value of a cut", 32)


def _check_commitment(record: Record, deck: tuple[Card, ...], saved: str | None) -> str:
    if record.salt is None:
        stop("The record has no salt, so its deal can't be checked.", UNUSABLE)
    if saved is None and record.commitment is None:
        stop("The record has no commitment. Give the one from the deal with --commitment HASH.", UNUSABLE)
    found = fairness.commitment(deck, record.salt)
    if saved not in (None, found):
        _fail(f"The deck and the salt hash to {found}, but you saved {saved}")
    if record.commitment not in (None, found):
        _fail(f"The deck and the salt hash to {found}, but the record's commitment is {record.commitment}")
    return f"The deck and the salt hash to {found}."


def _check_shuffle(record: Record, secret: str, saved: str | None, cuts: list[tuple[int, str]]) -> str:
    game = record.game()
    if saved not in (None, found := fairness.hashed(secret)):
        _fail(f"The secret hashes to {found}, but you saved {saved}")
    for seat, value in cuts:
        if record.cuts[seat : seat + 1] != (value,):
            _fail(f"The record does not have {value} as the cut of seat {seat}")
    dealt = fairness.deal(game.rules, secret, record.cuts, None if record.dealer_by_lot else game.dealer)
    if dealt.dealer != game.dealer:
        _fail(f"The lot falls on seat {dealt.dealer}, but seat {game.dealer} dealt")
    if dealt.deck != game.deck:
        _fail("The secret and the cuts give another deck than the record's")
    lot = f"draw seat {game.dealer} to deal" if record.dealer_by_lot else f"seat {game.dealer} was named to deal it"
    return f"The secret and the cuts give this deck, and {lot}."


def _verdict(record: Record, commitment: str | None, shuffle: str | None, cuts: list[tuple[int, str]]) -> str:
    if cuts:
        chosen = "the deck or the dealer" if record.dealer_by_lot else "the deck"
        return f"OK. Your cut went in after the secret was fixed, so nobody could choose {chosen}."
    more = " To check that nobody chose it, give --shuffle HASH and --cut SEAT:VALUE." if record.secret else ""
    if commitment:
        return f"OK. That is the commitment that you saved, so the deck was not changed during play.{more}"
    if shuffle:
        return "OK. The secret is the one that was fixed before the deal. To check your own cut, give --cut SEAT:VALUE."
    return (
        "This checked only that the file agrees with itself. To check that the deck was not changed during play,"
        f" give the hash that you saved at the deal with --commitment HASH.{more}"
    )


def _fail(cause: str) -> NoReturn:
    stop(f"FAILED. {cause}.", FAILED)
