"""Functions that only compiled code calls.

Numba's `register_jitable` makes machine code for each such function, together with all that it calls, so the innermost
are optimised again at every level. Here they stay LLVM's intermediate code until an entry point takes them in.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from statistics import fmean
from typing import Any

from numba import types
from numba.core import compiler
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

_has_been_compiled: dict[Callable[..., Any], bool] = {}
_listeners: list[Callable[[float], object]] = []


class _IntermediateCode(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


@contextmanager
def reporting(listener: Callable[[float], object]) -> Iterator[None]:
    """After each function that is compiled, tells `listener` what share of them has been."""
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)


def define(function: Callable[..., Any], source: Callable[..., Any], options: dict[str, Any]) -> None:
    """Makes a call of `function` in compiled code run `source`, which is compiled with Numba's `options`."""
    _has_been_compiled[function] = False

    @cache
    def compiled(arguments: tuple[Any, ...]) -> Any:
        flags = cpu_target.options.parse_as_flags(compiler.Flags(), {"nopython": True, **options})
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        typing, target = cpu_target.typing_context, cpu_target.target_context
        library = _IntermediateCode(target.codegen(), source.__qualname__)
        result = compiler.compile_extra(typing, target, source, arguments, None, flags, {}, library)
        _has_been_compiled[function] = True
        for listener in _listeners:
            listener(fmean(_has_been_compiled.values()))
        return result

    def instructions(*arguments: Any) -> tuple[Any, Callable[..., Any]]:
        result = compiled(arguments)

        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            context.add_linking_libs([result.library])
            return context.call_internal(builder, result.fndesc, signature, values)

        return result.signature, emit

    define_in_llvm(function, instructions)


def define_in_llvm(function: Callable[..., Any], instructions: Callable[..., tuple[Any, Callable[..., Any]]]) -> None:
    """`instructions` takes the types of a call's arguments, and gives its signature and a function that emits it."""

    class Typing(AbstractTemplate):  # type: ignore[misc]
        key = staticmethod(function)

        def generic(self, arguments: tuple[Any, ...], _: Any) -> Any:
            return instructions(*map(types.unliteral, arguments))[0]

    infer_global(function, types.Function(Typing))

    @lower_builtin(function, types.VarArg(types.Any))  # type: ignore[untyped-decorator]
    def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return instructions(*signature.args)[1](context, builder, signature, values)
