"""The protocol as data, for whatever is generated from it: the server's OpenAPI description and the browser's types.

`python -m durak.protocol.catalogue` prints what `web/build/protocol.ts` needs. It runs while the package is being
built, so nothing that the protocol imports may need a library other than msgspec.
"""

import ast
import inspect
import json
import pkgutil
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from itertools import pairwise
from typing import Any, get_args, get_origin

import msgspec

import durak.protocol
from durak.bots import LEVELS
from durak.game import OPTIONS, PRESETS, REFUSALS, USUAL_PLAYERS
from durak.game.rules import Group, option_entries
from durak.protocol import commands, errors
from durak.review import verdicts

Json = dict[str, Any]


def schemas(types: Iterable[Any]) -> tuple[dict[Any, Json], Json]:
    """The JSON Schema of each of these types, and OpenAPI's components: every struct, with the notes on its fields."""
    structs = [value for _, value in _definitions() if _is_struct(value)]
    wanted = [*structs, *types]
    described, components = msgspec.json.schema_components(wanted, ref_template="#/components/schemas/{name}")
    schema_of = dict(zip(wanted, described, strict=True))
    for struct in structs:
        properties = components[schema_of[struct]["$ref"].rpartition("/")[2]]["properties"]
        for base in struct.__mro__[: struct.__mro__.index(msgspec.Struct)]:
            for name, note in _field_notes(base).items():
                properties[name].setdefault("description", note)
    return schema_of, components


def for_browser() -> Json:
    """Every struct, type alias and plain constant of the protocol's modules, and the tables of the game."""
    aliases = {name: value for name, value in _definitions() if get_origin(value) and name[0].isupper()}
    schema_of, components = schemas(aliases.values())
    plain = {name: value for name, value in _definitions() if name.isupper() and isinstance(value, int | str | tuple)}
    return {
        "schemas": components | {name: schema_of[alias] for name, alias in aliases.items()},
        "constants": plain | _tables(),
    }


def _tables() -> Json:
    return {
        "ERROR_CODES": list(errors.ERRORS),
        "REFUSAL_CODES": list(REFUSALS),
        "EMOTES": get_args(commands.EmoteName),
        "PRESETS": {name: rules.options() for name, rules in PRESETS.items()},
        "OPTIONS": dict(OPTIONS),
        "OPTION_ENTRIES": option_entries(),
        "OPTION_GROUPS": get_args(Group),
        "USUAL_PLAYERS": dict(USUAL_PLAYERS),
        "SEAT_LIMITS": [
            {"deck": deck, "hand_size": size, "seats": min(commands.MAX_SEATS, int(deck) // int(size))}
            for deck in OPTIONS["deck"]
            for size in OPTIONS["hand_size"]
        ],
        "LEVELS": LEVELS,
    }


def _definitions() -> Iterator[tuple[str, Any]]:
    names = [module.name for module in pkgutil.iter_modules(durak.protocol.__path__) if module.name != "catalogue"]
    for module in [*(import_module(f"durak.protocol.{name}") for name in names), verdicts]:
        yield from ((name, value) for name, value in vars(module).items() if not name.startswith("_"))


def _is_struct(value: object) -> bool:
    return isinstance(value, type) and msgspec.Struct in value.__mro__[1:] and value is not commands.Command


@cache
def _field_notes(struct: type) -> dict[str, str]:
    """The string under each field, which Python itself does not keep."""
    return {
        ast.unparse(field.target): ast.literal_eval(note.value)
        for field, note in pairwise(_classes_in(struct.__module__)[struct.__name__].body)
        if isinstance(field, ast.AnnAssign) and isinstance(note, ast.Expr)
    }


@cache
def _classes_in(module: str) -> dict[str, ast.ClassDef]:
    source = inspect.getsource(import_module(module))
    return {node.name: node for node in ast.parse(source).body if isinstance(node, ast.ClassDef)}


if __name__ == "__main__":
    print(json.dumps(for_browser()))
