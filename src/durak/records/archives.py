"""Many records at once: JSON Lines, gzipped or not, a folder, or a ZIP."""

import gzip
import io
import zlib
from collections.abc import Iterator
from os import PathLike
from pathlib import Path, PurePath
from typing import IO
from zipfile import BadZipFile, ZipFile

from durak.records.errors import RecordError
from durak.records.reading import Record, loads
from durak.records.text import MAX_BYTES, encoding_of

LINES = (".jsonl", ".gz")
# A RuntimeError is how zipfile says that it needs a password, or lacks a kind of compression.
_DAMAGE = (EOFError, zlib.error, gzip.BadGzipFile, BadZipFile, UnicodeError, RuntimeError)


def load_all(path: str | PathLike[str]) -> Iterator[Record]:
    """Each record in a file of JSON Lines, gzipped or not, or in a folder or a ZIP of those and of `.durak` files.

    It reads one record at a time, so a longer file takes no more memory. Files come in the order of their names, and
    those that end in none of `.durak`, `.jsonl` and `.gz` are passed over. A record that can't be opened raises a
    `RecordError` with its file and line, after all those before it have been given.
    """
    path = Path(path)
    if path.is_dir():
        for inner in sorted(path.iterdir()):
            if _holds_records(inner) or (inner.is_dir() and not inner.name.startswith(".")):
                yield from load_all(inner)
        return
    with path.open("rb") as file:
        yield from _in_zip(file, str(path)) if file.peek(2).startswith(b"PK") else _in_file(file, str(path))


def _holds_records(path: PurePath) -> bool:
    return path.suffix.lower() in (".durak", *LINES) and not path.name.startswith(".")  # macOS adds "._" files


def _in_zip(file: IO[bytes], name: str) -> Iterator[Record]:
    try:
        with ZipFile(file) as archive:
            for member in sorted(filter(lambda each: _holds_records(PurePath(each)), archive.namelist())):
                with archive.open(member) as inner:
                    yield from _in_file(inner, f"{name}/{member}")
    except _DAMAGE as error:
        raise RecordError("damaged", f"The ZIP can't be read: {error}", file=name) from None


def _in_file(file: IO[bytes], name: str) -> Iterator[Record]:
    number = None
    try:
        if _start_of(file).startswith(b"\x1f\x8b"):
            file = gzip.GzipFile(fileobj=file)  # type: ignore[assignment]
        encoding = encoding_of(start := _start_of(file))
        opening = start.decode(encoding, "ignore").lstrip("\ufeff \t\r\n")
        if opening and not opening.startswith("{") and not name.lower().endswith((".jsonl", ".jsonl.gz")):
            yield loads(file.read(MAX_BYTES + 1))
            return
        # A byte that is not UTF-8 is kept for `loads` to refuse, since it knows the line and the decoder does not.
        lines, number = io.TextIOWrapper(file, encoding, "surrogateescape"), 1
        while line := lines.readline(MAX_BYTES + 1):
            if len(line) > MAX_BYTES or line.strip("\ufeff \t\r\n"):
                yield loads(line)
            number += 1
    except RecordError as error:
        raise error.in_file(name, number) from None
    except _DAMAGE as error:
        raise RecordError("damaged", f"The file is cut short or damaged: {error}", number, file=name) from None


def _start_of(file: IO[bytes]) -> bytes:
    start: bytes = file.peek(64)  # type: ignore[attr-defined]
    return start[:64]
