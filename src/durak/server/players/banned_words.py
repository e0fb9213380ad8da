"""The operator's list of words that names may not hold."""

import json
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from durak.server.errors import StartupError

MAX_WORDS = 5000
_BETWEEN_SINGLE_LETTERS = re.compile(r"(?<=\b\w) (?=\w\b)")


class BannedWords:
    """A word is found anywhere in a name, through case, accents, look-alike letters and s.p.a.c.i.n.g."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = {plain for word in words if (plain := _without_accents(word).lower())}

    @staticmethod
    def read(path: str) -> "BannedWords":
        """A word on each line. A line that starts with # is a comment."""
        try:
            content = Path(path).expanduser().read_bytes()
            lines = content.decode(json.detect_encoding(content)).splitlines()
        except OSError as error:
            raise StartupError(f"Can't read the banned words in {path}: {error.strerror}.") from None
        except UnicodeError:
            raise StartupError(f"Can't read the banned words in {path}: save the file as UTF-8.") from None
        words = [" ".join(line.split()) for line in lines if line.strip() and not line.lstrip().startswith("#")]
        if len(words) > MAX_WORDS:
            raise StartupError(f"There can be at most {MAX_WORDS:,} banned words, and {path} has {len(words):,}.")
        return BannedWords(words)

    def found_in(self, name: str) -> bool:
        if not self._words:
            return False
        plain = _without_accents(name)
        letters_only = "".join(char for char in plain if char.isalnum() or char == " ")
        return any(map(self._holds_a_word, {plain, _BETWEEN_SINGLE_LETTERS.sub("", letters_only)}))

    def _holds_a_word(self, text: str) -> bool:
        readings = [_readings(char) for char in text]
        return any(
            all(letter in reading for letter, reading in zip(word, readings[start:], strict=False))
            for start in range(len(text))
            for word in self._words
            if word[0] in readings[start] and start + len(word) <= len(text)
        )


@lru_cache(4096)
def _readings(char: str) -> set[str]:
    """The small letters that a character can pass for, by Unicode's table of confusables."""
    # Imported here because the table is slow to load, and most servers have no list.
    from confusable_homoglyphs.confusables import is_confusable

    found = {char, char.lower(), char.upper()}
    for _ in range(2):  # the table leads from a character to its prototype, and from there to the other look-alikes
        entries = [entry for one in found if len(one) == 1 for entry in is_confusable(one, greedy=True) or []]
        found |= {_without_accents(alike["c"]) for entry in entries for alike in entry["homoglyphs"]}
    return {alike.lower() for alike in found}


def _without_accents(text: str) -> str:
    """Й keeps its mark, since Russians read it as a letter of its own."""
    parts = (
        char if char in "йЙ" else unicodedata.normalize("NFKD", char) for char in unicodedata.normalize("NFKC", text)
    )
    return "".join(char for char in "".join(parts) if unicodedata.category(char) not in ("Mn", "Cf"))
