"""Keeps compiled code on disk, in one folder for each version of the compiled sources.

Numba's own cache would not do. It notices changes only to an entry point's file, it compiles again for each place where
the package is installed, and a damaged file makes it raise at every start.
"""

import hashlib
import os
import pickle
import re
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

import numba
from numba.core import caching, serialize
from platformdirs import user_cache_path

UNUSED_DAYS = 14  # until another version's folder is deleted; two versions may be in use side by side

PACKAGE = Path(__file__).parents[2]
# All that compiled code calls, or takes a constant from. A test holds this list to what Numba is handed.
SOURCES = (
    "game/core/*.py",
    "bots/compiled/*.py",
    "bots/network/*.py",
    "bots/choices.py",
    "bots/greedy.py",
    "bots/history.py",
    "bots/outcomes.py",
    "env/actions.py",
    "env/observations.py",
    "env/stepping.py",
)


def source_files() -> list[Path]:
    return [path for pattern in SOURCES for path in sorted(PACKAGE.glob(pattern))]


def open_folder(root: Path) -> Path:
    """This version's folder under `root`, marked as just used. Those that have long gone unused are deleted."""
    digest = hashlib.sha256(f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for source in source_files():
        digest.update(source.read_bytes())
    folder = root / digest.hexdigest()[:16]
    with suppress(OSError):  # with nowhere to write, every start compiles
        folder.mkdir(parents=True, exist_ok=True)
        os.utime(folder)
        for other in root.iterdir():
            if _is_stale_cache(other):
                shutil.rmtree(other, ignore_errors=True)
    return folder


def _is_stale_cache(folder: Path) -> bool:
    """NUMBA_CACHE_DIR may be shared with other programs, so both the name and the content must be ours."""
    if not re.fullmatch("[0-9a-f]{16}", folder.name) or not folder.is_dir():
        return False
    unused = time.time() - folder.stat().st_mtime > UNUSED_DAYS * 24 * 3600
    return unused and all(path.is_dir() or {".nbi", ".nbc"} & set(path.suffixes) for path in folder.rglob("*"))


FOLDER = open_folder(Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("pydurak")))


class _Locator(caching._CacheLocator):  # type: ignore[misc]
    def __init__(self, source: str) -> None:
        self._py_file = source

    @classmethod
    def from_function(cls, function: Callable[..., Any], source: str) -> "_Locator":
        return cls(source)

    def get_cache_path(self) -> str:
        return str(FOLDER)

    def get_source_stamp(self) -> bytes:
        """For an entry point outside the package, such as training's, which the folder's name does not cover."""
        return hashlib.sha256(Path(self._py_file).read_bytes()).digest()

    def get_disambiguator(self) -> str:
        return "0"


class _Checksummed(caching.CompileResultCacheImpl):  # type: ignore[misc]
    """Damaged machine code would crash the process, so it is checked before it is loaded."""

    _locator_classes: ClassVar = [_Locator]

    def reduce(self, compiled: Any) -> tuple[bytes, bytes]:
        data = serialize.dumps(super().reduce(compiled))
        return hashlib.sha256(data).digest(), data

    def rebuild(self, context: Any, saved: tuple[bytes, bytes]) -> Any:
        checksum, data = saved
        if hashlib.sha256(data).digest() != checksum:
            raise ValueError("The cached code is damaged")
        return super().rebuild(context, pickle.loads(data))


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _Checksummed

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # unpickling a damaged file can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):  # a full disk, or a damaged index that can't be replaced, must not stop a bot
            super().save_overload(signature, compiled)


def attach(dispatcher: Any) -> None:
    """What Numba's `cache=True` does, with this cache."""
    dispatcher._cache = _Cache(dispatcher.py_func)
