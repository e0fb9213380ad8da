"""Hands the rule functions to Numba, and keeps what it compiles."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from inspect import getmembers, isfunction
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
from numba import types
from numba.extending import intrinsic, overload, overload_method, register_jitable
from platformdirs import user_cache_path

from durak.bots import choices, greedy
from durak.game.core import bits, bout, deal, legal, seats

Function = TypeVar("Function", bound=Callable[..., Any])

# Compiled code allocates nothing, so it can do without Numba's reference counting, which costs about a third.
_OPTIONS = {"error_model": "numpy", "_nrt": False}


def inlined(function: Function) -> Function:
    """Lets compiled code call a small function. It stays a plain Python function too."""
    return cast(Function, register_jitable(forceinline=True, **_OPTIONS)(function))


def jitable(function: Function) -> Function:
    """Like `inlined`, for a function that is too large to copy into each caller."""
    return cast(Function, register_jitable(**_OPTIONS)(function))


_SWAPPED: set[Callable[..., Any]] = set()


def swap(function: Callable[..., Any], compiled: Callable[..., Any]) -> None:
    """Makes compiled code call `compiled` wherever the source calls `function`."""
    _SWAPPED.add(function)
    overload(function, strict=False, jit_options={"forceinline": True, **_OPTIONS})(lambda *types: compiled)


def share(module: ModuleType, *large: Callable[..., Any]) -> None:
    """Lets compiled code call every function of a module that knows nothing of Numba."""
    for _, function in getmembers(module, isfunction):
        if function.__module__ == module.__name__ and function not in _SWAPPED:
            (jitable if function in large else inlined)(function)


def _cache_folder() -> Path | None:
    """A folder named after all the compiled sources: Numba's own check sees only an entry point's file."""
    digest = hashlib.sha256(f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for package in (Path(bits.__file__).parent, Path(greedy.__file__).parent, Path(greedy.__file__).parents[1] / "env"):
        for source in sorted(package.rglob("*.py")):
            digest.update(source.read_bytes())
    folder = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("pydurak")) / digest.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


CACHE = _cache_folder()


def entry_point(function: Function) -> Function:
    """Compiles a function that Python calls. It runs without the GIL."""
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(CACHE)
    try:
        return cast(Function, numba.njit(cache=CACHE is not None, nogil=True, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = usual


@intrinsic  # type: ignore[untyped-decorator]
def _count_ones(_: Any, value: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


@intrinsic  # type: ignore[untyped-decorator]
def _leading_zeros(_: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctlz(args[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


overload_method(types.Integer, "bit_count", forceinline=True)(lambda value: lambda value: _count_ones(value))
overload_method(types.Integer, "bit_length", forceinline=True)(lambda value: lambda value: 64 - _leading_zeros(value))


def _push(moves: Any, move: int) -> None:
    moves.codes[moves.count] = move
    moves.count += 1


swap(bits.push, _push)
share(bits)
share(seats)
share(legal, legal.list_moves, legal.list_leads, legal.list_sets)
share(bout)
share(deal)
share(greedy)
share(choices, choices.list_choices, choices.list_set_leads)
