"""Files that hold secrets or personal data, such as live hands and password hashes. Only their owner may read them."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from durak.server.errors import StartupError

logger = logging.getLogger("durak.storage")

FILE_MODE, FOLDER_MODE = 0o600, 0o700
GROUP_AND_OTHERS = 0o077


@contextmanager
def new_file(path: Path) -> Iterator[BinaryIO]:
    """Never replaces a file, and leaves none if the block fails. The system's refusals raise `StartupError`."""
    try:
        file = open(path, "xb", opener=lambda name, flags: os.open(name, flags, FILE_MODE))  # noqa: SIM115
        try:
            with file:
                yield file
        except BaseException:
            path.unlink()
            raise
    except OSError as error:
        raise StartupError(f"Can't write {path}: {error.strerror}.") from None


def create(path: Path) -> None:
    """An empty file for SQLite to open, unless there is one. SQLite would make it readable by everyone."""
    with suppress(FileExistsError):
        path.touch(FILE_MODE, exist_ok=False)


def restrict(path: Path) -> None:
    """Takes a file away from other users, if it exists."""
    try:
        if (mode := path.stat().st_mode) & GROUP_AND_OTHERS:
            path.chmod(mode & ~GROUP_AND_OTHERS)
    except FileNotFoundError:
        pass
    except OSError as error:
        remedy = "Give it to the server's user, with chown."
        logger.warning("Other users can read a file", extra={"file": path, "cause": error.strerror, "remedy": remedy})
