"""The public names, signatures and flags of the installed `durak`, and what a change to them would break."""

import dataclasses
import importlib
import inspect
from collections.abc import Mapping

import typer

MODULES = ["durak", "durak.bots", "durak.client", "durak.env", "durak.game", "durak.records"]
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
REQUIRED = "(required)"


def describe():
    """Each public name, with its parameters as `[name, kind, default]`, or None if it can't be called."""
    from durak import Game, bots, env
    from durak.cli import app

    found = {}
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            found |= _describe(f"{module.__name__}.{name}", getattr(module, name))
    # These have public attributes, though their classes have no public name or don't declare them.
    batch = env.batch(games=1)
    returned = {
        "Game()": Game(),
        "env.env()": env.env(),
        "env.batch()": batch,
        "env.batch().reset()": batch.reset(),
        "bots.simulate()": bots.simulate("classic", players=2, games=1, policy="greedy", seed=1),
    }
    for name, value in returned.items():
        found |= _members(name, type(value)) | {f"{name}.{each}": None for each in _public(_attributes(value))}
    return found | _command("$ durak", typer.main.get_command(app))


def breaks(released, present):
    """A sentence for each way in which a program written against `released` could fail on `present`."""
    for name, old in released.items():
        if name not in present:
            yield f"{name} is gone"
        elif old is not None and present[name] is None:
            yield f"{name} can't be called"
        elif old is not None:
            yield from (f"{name}: {fault}" for fault in _changed_parameters(old, present[name]))


def _changed_parameters(old, new):
    now = {name: (place, kind, default) for place, (name, kind, default) in enumerate(new)}
    for place, (name, kind, default) in enumerate(old):
        if name not in now:
            yield f"{name} is gone"
            continue
        new_place, new_kind, new_default = now.pop(name)
        if kind != new_kind and (new_kind != "POSITIONAL_OR_KEYWORD" or kind.startswith("VAR")):
            yield f"{name} was {kind} and is {new_kind}"
        elif kind in POSITIONAL and place != new_place:
            yield f"{name} has moved"
        if default not in (REQUIRED, new_default):
            yield f"the default of {name} was {default} and is {new_default}"
    yield from (f"{name} is new and required" for name, (_, _, default) in now.items() if default == REQUIRED)


def _describe(name, value):
    if isinstance(value, Mapping):
        return {name: None} | {f"{name}[{key!r}]": None for key in value}
    if isinstance(value, tuple):
        return {name: None} | {f"{name} holds {item!r}": None for item in value}
    if not inspect.isclass(value):
        return {name: _parameters(value)}
    bases = {f"{name} is a {base.__name__}": None for base in (ValueError, str, tuple) if issubclass(value, base)}
    made_by_users = value.__name__ in ("Card", "Client", "Game", "Play", "Result", "Rules")
    return {name: _parameters(value) if made_by_users else None} | bases | _members(name, value)


def _members(name, kind):
    fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    own = [member for base in kind.__mro__ if base.__module__.startswith("durak") for member in vars(base)]
    return {f"{name}.{member}": _parameters(getattr(kind, member, None)) for member in _public([*own, *fields])}


def _attributes(value):
    return getattr(value, "__dict__", ())


def _public(names):
    return sorted({name for name in names if not name.startswith("_")})


def _parameters(value):
    if not (inspect.isfunction(value) or inspect.ismethod(value) or inspect.isclass(value)):
        return None
    parameters = inspect.signature(value).parameters.values()
    return [[each.name, each.kind.name, _default(each)] for each in parameters if each.name != "self"]


def _default(parameter):
    if parameter.kind.name.startswith("VAR"):
        return "(any)"
    return REQUIRED if parameter.default is parameter.empty else repr(parameter.default)


def _command(name, command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    flags = [(flag, each) for each in command.params if each not in arguments for flag in each.opts]
    named = [(f"argument {place}", "POSITIONAL_ONLY", each) for place, each in enumerate(arguments, 1)]
    named += [(flag, "SWITCH" if each.is_flag else "FLAG_WITH_VALUE", each) for flag, each in flags]
    found = {name: [[label, kind, REQUIRED if each.required else repr(each.default)] for label, kind, each in named]}
    for word, subcommand in getattr(command, "commands", {}).items():
        found |= _command(f"{name} {word}", subcommand)
    return found
