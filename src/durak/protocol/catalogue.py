"""Every type of the protocol, with the notes on its fields, for whatever is generated from them."""

import ast
import inspect
import pkgutil
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from itertools import pairwise
from types import ModuleType

import msgspec

import durak.protocol
from durak.protocol import commands
from durak.review import verdicts


def structs() -> Iterator[type[msgspec.Struct]]:
    for module in pkgutil.iter_modules(durak.protocol.__path__):
        if not module.name.startswith("_"):
            yield from structs_in(import_module(f"durak.protocol.{module.name}"))
    yield from structs_in(verdicts)


def structs_in(module: ModuleType) -> Iterator[type[msgspec.Struct]]:
    for value in vars(module).values():
        is_struct = isinstance(value, msgspec.StructMeta) and value.__module__ == module.__name__
        if is_struct and value is not commands.Command:
            yield value


@cache
def field_notes(struct: type) -> dict[str, str]:
    """The string under each field, which Python itself does not keep."""
    definition = ast.parse(inspect.getsource(struct)).body[0]
    assert isinstance(definition, ast.ClassDef)
    return {
        ast.unparse(field.target): ast.literal_eval(note.value)
        for field, note in pairwise(definition.body)
        if isinstance(field, ast.AnnAssign) and isinstance(note, ast.Expr)
    }
