"""The words that names and titles may not hold: those that staff have saved, and those of the operator's file."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from sqlalchemy import Connection

from durak.protocol.errors import Refused
from durak.protocol.site import LONGEST_BANNED_WORD, MOST_BANNED_WORDS
from durak.server.errors import StartupError
from durak.server.site import store
from durak.server.site.staff_log import log_action
from durak.server.site.text import clean_text
from durak.server.web.context import CONTEXT

FILE_WORDS = web.AppKey("banned_words", tuple[str, ...])
MOST_BYTES = 512 * 1024  # of a request that saves the list


class _Word(NamedTuple):
    letters: str
    open_start: bool
    open_end: bool


class _Letter(NamedTuple):
    readings: frozenset[str]
    starts_word: bool
    after_space: bool  # which parts two words, unlike those of "t o a d"


class BannedWords:
    """A word is found through case, accents, look-alike letters and s.p.a.c.i.n.g, but only whole.

    A `*` at its start or end lets more letters stand there.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self._by_initial: defaultdict[str, list[_Word]] = defaultdict(list)
        for word in words:
            parts = ("".join(filter(_counts, part)) for part in _without_accents(word).lower().split())
            if letters := " ".join(filter(None, parts)):
                self._by_initial[letters[0]].append(_Word(letters, word.startswith("*"), word.endswith("*")))

    def found_in(self, text: str) -> bool:
        letters = list(_letters(text)) if self._by_initial else []
        return any(
            _stands_at(word, letters, start)
            for start, letter in enumerate(letters)
            for initial in letter.readings
            for word in self._by_initial.get(initial, ())
            if word.open_start or letter.starts_word
        )


async def allowed_name(request: web.Request, name: str) -> str:
    """Returns the name or title, unless it holds a banned word."""
    if await holds_banned_word(request.app, name):
        raise Refused("name_not_allowed")
    return name


async def holds_banned_word(app: web.Application, text: str) -> bool:
    return await app[CONTEXT].database.read(_holds_a_word, app[FILE_WORDS], text)


def saved(connection: Connection) -> list[str]:
    return store.get(connection, "banned_words") or []


def save(connection: Connection, by: str, words: list[str], now: float) -> None:
    if words != saved(connection):
        store.put(connection, "banned_words", words)
        log_action(connection, by, "words", now)


def cleaned(words: list[str]) -> list[str]:
    kept = dict.fromkeys(filter(None, (clean_text(word, LONGEST_BANNED_WORD, what="A word") for word in words)))
    if len(kept) > MOST_BANNED_WORDS:
        raise Refused("bad_request", f"There can be at most {MOST_BANNED_WORDS:,} banned words, not {len(kept):,}.")
    return list(kept)


def read_file(path: str) -> tuple[str, ...]:
    """A word on each line. A line that starts with # is a comment."""
    try:
        content = Path(path).expanduser().read_bytes()
        lines = content.decode(json.detect_encoding(content)).splitlines()
        return tuple(cleaned([line for line in lines if not line.lstrip().startswith("#")]))
    except OSError as error:
        raise StartupError(f"Can't read the banned words in {path}: {error.strerror}.") from None
    except UnicodeError:
        raise StartupError(f"Can't read the banned words in {path}: save the file as UTF-8.") from None
    except Refused as refusal:
        raise StartupError(f"Can't use the banned words in {path}. {refusal.message}") from None


def _holds_a_word(connection: Connection, file_words: tuple[str, ...], text: str) -> bool:
    return _prepared((*file_words, *saved(connection))).found_in(text)


@lru_cache(1)
def _prepared(words: tuple[str, ...]) -> BannedWords:
    return BannedWords(words)


def _stands_at(word: _Word, letters: list[_Letter], start: int) -> bool:
    at = start
    for before, wanted in pairwise(" " + word.letters):
        if wanted != " ":
            if at == len(letters) or wanted not in letters[at].readings or (letters[at].after_space and before != " "):
                return False
            at += 1
    return word.open_end or at == len(letters) or letters[at].starts_word


def _letters(text: str) -> Iterator[_Letter]:
    """A word also starts after punctuation, and where the kind of character changes, as in "xX_BigToad99"."""
    previous_size = 0
    for part in _without_accents(text).split():
        size = sum(map(_counts, part))
        after_space = (previous_size, size) != (1, 1)
        for before, char in pairwise(" " + part):
            if _counts(char):
                goes_on = before.isalpha() and char.isalpha() and not (before.islower() and char.isupper())
                yield _Letter(_readings(char), not goes_on, after_space)
                after_space = False
        previous_size = size


def _counts(char: str) -> bool:
    """Symbols count as letters do, since an emoji can be a word and `|` can pass for `l`."""
    return unicodedata.category(char)[0] in "LMNS"


@lru_cache(4096)
def _readings(char: str) -> frozenset[str]:
    """The small letters that a character can pass for, by Unicode's table of confusables."""
    # Imported here because the table is slow to load, and most servers have no list.
    from confusable_homoglyphs.confusables import is_confusable

    found = {char, char.lower(), char.upper()}
    for _ in range(2):  # the table leads from a character to its prototype, and from there to the other look-alikes
        entries = [entry for one in found if len(one) == 1 for entry in is_confusable(one, greedy=True) or []]
        found |= {_without_accents(alike["c"]) for entry in entries for alike in entry["homoglyphs"]}
    return frozenset(alike.lower() for alike in found)


def _without_accents(text: str) -> str:
    """Й keeps its mark, since Russians read it as a letter of its own."""
    parts = (
        char if char in "йЙ" else unicodedata.normalize("NFKD", char) for char in unicodedata.normalize("NFKC", text)
    )
    return "".join(char for char in "".join(parts) if unicodedata.category(char) not in ("Mn", "Cf"))
