"""`durak bot`"""

import asyncio
import os
import re
import signal
import time
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any

import typer
from platformdirs import user_config_path

from durak.arena.entrants import DEFAULT_TIMEOUT, BotFailure, NamedEntrant, read_entries
from durak.cli.arena import BOT_HELP
from durak.cli.files import UNUSABLE, printable, stop
from durak.cli.options import OptionFlags, read_rules
from durak.records.text import as_text

URL_HELP = "The site's address, such as https://durak.example."
TOKEN_HELP = "Where the account's token is kept. By default in your config folder, in a file for this site and BOT."
RULES_HELP = "A preset under which it accepts challenges. Repeatable. Without any, it plays all rules but cheating."
FILE_MODE, FOLDER_MODE = 0o600, 0o700
LONGEST_TOKEN_FILE = 1000  # bytes


def bot(
    entry: Annotated[str, typer.Argument(metavar="BOT", help=BOT_HELP)],
    url: Annotated[str, typer.Option("--url", metavar="URL", help=URL_HELP)],
    name: Annotated[str | None, typer.Option(help="What people see it as.", show_default="its class")] = None,
    author: Annotated[str, typer.Option(help="Who wrote it, in up to 40 characters.")] = "",
    about: Annotated[str, typer.Option(help="A line about it, of up to 200 characters.")] = "",
    rules: Annotated[list[str] | None, typer.Option(metavar="PRESET", help=RULES_HELP)] = None,
    option: OptionFlags = None,
    games: Annotated[int, typer.Option(min=1, max=20, help="How many challenges it plays at a time.")] = 4,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="For each of its decisions.")] = DEFAULT_TIMEOUT,
    ladder: Annotated[bool, typer.Option("--ladder", help="Also play for the site's ladder of bots.")] = False,
    tournament: Annotated[str | None, typer.Option(metavar="CODE", help="Enter one that allows bots.")] = None,
    token_file: Annotated[Path | None, typer.Option(metavar="FILE", help=TOKEN_HELP)] = None,
    invitation: Annotated[str | None, typer.Option(metavar="CODE", help="For a members-only site.")] = None,
) -> None:
    """Keep a bot online, where people can challenge it. It prints a line for each game, and Ctrl-C stops it.

    The exit status is 1 if the site refuses it or can't be reached at the start, and 2 for a bad argument.
    """
    from durak.client import Client, Refused
    from durak.client.online import describe

    try:
        url, [entrant] = _site_of(url), read_entries([entry], timeout)
        listed = [read_rules(preset, option) for preset in rules or (["classic"] if option else [])]
        describe(author, about, listed, ladder)  # so that bad rules make no account
        token = _read_token(token_file := token_file or _usual_token_file(url, entry))
    except (ValueError, BotFailure) as error:
        _say(str(error), err=True)
        raise typer.Exit(UNUSABLE) from None
    if not (token or name) and isinstance(entrant, NamedEntrant):
        name = entrant.name[:24]

    async def stay_online() -> None:
        code = invitation and invitation.rpartition("#")[2]  # it may be the whole link
        async with Client(url, name=name, token=token, bot=True, invitation=code) as client:
            if not token:
                token_file.write_text(f"{client.token}\n", encoding="utf-8")
                _log(f"Made a bot account. Its token is in {token_file}")
            terms: dict[str, Any] = {"author": author, "about": about, "ladder": ladder, "tournament": tournament}
            await client.stay_online(entry, rules=listed, games=games, timeout=timeout, report=_log, **terms)

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the programs of exec: bots are ended too
    try:
        asyncio.run(stay_online())
    except KeyboardInterrupt:
        _log("Stopped.")
    except Refused as refusal:
        advice = {
            "bad_token": f"Delete {token_file} to make a new account.",
            "not_a_bot": f"The token in {token_file} is a person's. Name another file.",
            "members_only": "Pass one with --invitation.",
        }
        stop(f"{refusal} {advice.get(refusal.code, '')}".strip(), 1)
    except (OSError, ValueError) as error:
        stop(str(error), 1)


def _site_of(typed: str) -> str:
    """People paste the address of any page, or leave out `https://`."""
    from yarl import URL

    text = typed.strip()
    # Nothing but this machine is assumed to go without HTTPS, since the token would travel in the clear.
    usual = "http" if re.match(r"(localhost|127\.0\.0\.1|\[::1\])(:|/|$)", text) else "https"
    try:
        url = URL(text if "://" in text else f"{usual}://{text}")
        if url.scheme in ("http", "https") and url.host:
            return str(url.origin())
    except ValueError:
        pass
    raise ValueError(f"--url takes a site's address, such as https://durak.example, not {typed!r}")


def _usual_token_file(url: str, entry: str) -> Path:
    readable = re.sub(r"\W+", "-", f"{url.partition('://')[2][:40]} {entry[-40:]}", flags=re.ASCII).strip("-")
    return user_config_path("pydurak", appauthor=False) / "bots" / f"{readable}-{_digest(url, entry)}.token"


def _digest(*texts: str) -> str:
    """Tells apart the sites and bots whose names would look the same in a file's."""
    return sha256(os.fsencode("\n".join(texts))).hexdigest()[:8]


def _read_token(file: Path) -> str | None:
    """Makes the file if there is none, so that no account is made whose token could not be kept."""
    try:
        file.parent.mkdir(FOLDER_MODE, parents=True, exist_ok=True)
        if not file.exists():
            file.touch(FILE_MODE)
        with file.open("rb") as opened:
            text = as_text(opened.read(LONGEST_TOKEN_FILE)).strip()
        if not re.fullmatch(r"[0-9A-Za-z]*", text):
            raise ValueError(text)
        if file.stat().st_mode & 0o077 or not text:
            file.chmod(FILE_MODE)
    except OSError as error:
        raise ValueError(f"Can't keep the token in {file}: {error.strerror}") from None
    except ValueError:
        raise ValueError(f"{file} holds something other than a token. Name another file") from None
    return text or None


def _log(text: str) -> None:
    _say(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {text}")


def _say(text: str, err: bool = False) -> None:
    typer.echo("\n".join(map(printable, text.split("\n"))), err=err)
