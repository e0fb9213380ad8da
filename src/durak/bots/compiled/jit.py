"""Hands the rule functions to Numba."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
from numba import types
from numba.extending import intrinsic, overload_method

from durak.bots import choices, greedy
from durak.bots.compiled import cache, subroutines
from durak.game.core import bits, bout, deal, legal, seats
from durak.game.core.bits import MoveCode

Function = TypeVar("Function", bound=Callable[..., Any])

# Compiled code allocates nothing, so it can do without Numba's reference counting, which costs about a third.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True, "no_rewrites": True}
_INLINED = {**_OPTIONS, "forceinline": True}


def inlined(function: Function) -> Function:
    """Lets compiled code call a small function. It stays a plain Python function too."""
    subroutines.define(function, function, _INLINED)
    return function


def jitable(function: Function) -> Function:
    """Like `inlined`, for a function that is too large to copy into each caller."""
    subroutines.define(function, function, _OPTIONS)
    return function


_REPLACED: set[Callable[..., Any]] = set()


def replace_when_compiled(function: Callable[..., Any], compiled: Callable[..., Any]) -> None:
    """Makes compiled code call `compiled` wherever the source calls `function`."""
    _REPLACED.add(function)
    subroutines.define(function, compiled, _INLINED)


def replace_by_llvm(function: Callable[..., Any], instructions: Callable[..., Any]) -> None:
    """The same, for one that is written as `subroutines.define_in_llvm` takes it."""
    _REPLACED.add(function)
    subroutines.define_in_llvm(function, instructions)


def register(module: ModuleType, *large: Callable[..., Any]) -> None:
    """Lets compiled code call every function of a module that knows nothing of Numba.

    All are inlined but the `large` ones.
    """
    for _, function in getmembers(module, isfunction):
        if function.__module__ == module.__name__ and function not in _REPLACED:
            (jitable if function in large else inlined)(function)


def entry_point(function: Function) -> Function:
    """Compiles a function that Python calls. It runs without the GIL."""
    dispatcher = numba.njit(nogil=True, **_OPTIONS)(function)
    cache.attach(dispatcher)
    return cast(Function, dispatcher)


@intrinsic  # type: ignore[untyped-decorator]
def _count_ones(_: Any, value: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


@intrinsic  # type: ignore[untyped-decorator]
def _leading_zeros(_: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctlz(args[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


overload_method(types.Integer, "bit_count", **_INLINED)(lambda value: lambda value: _count_ones(value))
overload_method(types.Integer, "bit_length", **_INLINED)(lambda value: lambda value: 64 - _leading_zeros(value))


def _push(moves: Any, move: MoveCode) -> None:
    moves.codes[moves.count] = move
    moves.count += 1


replace_when_compiled(bits.push, _push)
register(bits)
register(seats)
register(legal, legal.list_moves, legal.list_leads, legal.list_sets, legal.list_transfers)
register(bout, bout.show_or_swap)
register(deal)
register(greedy, greedy.whole_rank)
register(choices, choices.apply_choice, choices.list_choices, choices.list_set_leads, choices.list_transfer_choices)
