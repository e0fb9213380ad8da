"""The bots that enter a match: `master`, `master@0.1`, `module:Class`, `file.py:Class`, `exec:COMMAND` or an object."""

from __future__ import annotations

import importlib
import importlib.util
import inspect
import math
import random
import sys
import threading
import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from types import ModuleType

from durak import bots
from durak.arena.programs import ProgramEntrant
from durak.game.cards import quoted

DEFAULT_TIMEOUT = 10.0
MOST_TIMEOUT = 86_400

_one_at_a_time = threading.RLock()


class BotFailure(Exception):
    """A bot could not be loaded, crashed or played illegally. The message is all that its author needs."""


@contextmanager
def running_bots() -> Iterator[None]:
    """Sends what bots print to standard error, and gives the caller's `random` module back as it was.

    Both belong to the whole process, so matches in several threads take turns.
    """
    with _one_at_a_time, redirect_stdout(sys.stderr):
        callers_state = random.getstate()
        try:
            yield
        finally:
            random.setstate(callers_state)


def trace_of(error: BaseException, caller: str = "durak.arena") -> str:
    """The traceback of a caught error, without the frames of the package that called the bot."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__", "").startswith((caller, "importlib")):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()


@dataclass(frozen=True, slots=True)
class NamedEntrant:
    """A recipe for a bot. It is plain data, so that it can be sent to a worker process."""

    label: str
    name: str  # of a built-in bot, or of a class in `source`
    source: str | None = None
    effort: float | None = None

    @staticmethod
    def parse(text: str) -> NamedEntrant:
        """Raises ValueError if the text names no bot, and BotFailure if the bot's code can't be run."""
        source, colon, name = text.rpartition(":")
        name, at, given = name.partition("@")
        effort = _read_effort(given) if at else None
        if colon:
            if not _takes(_class_in(source, name), "effort") and at:
                raise ValueError(f"{name} can't be given an effort, since it takes no effort= when it is created")
            return NamedEntrant(text, name, source, effort)
        if name not in bots.NAMES:
            raise ValueError(
                f"{quoted(name)} is not a bot. Choose from {', '.join(bots.NAMES)}, "
                "or name your own as file.py:Class, module:Class or exec:COMMAND"
            )
        return NamedEntrant(text, name, effort=effort)

    def warm_up(self) -> None:
        if self.source is None and not bots.is_ready(self.name):
            bots.warm_up()

    def create(self, seed: int, seat: int) -> bots.Bot:
        if self.source is None:
            return bots.create(self.name, seed=seed, effort=self.effort or 1.0)
        return _instance(_class_in(self.source, self.name), self.label, seed=seed, effort=self.effort)


@dataclass(frozen=True, slots=True)
class ObjectEntrant:
    """A class, of which each seat gets a new instance, or one bot that plays all its seats."""

    label: str
    bot: bots.Bot | type[bots.Bot]

    def warm_up(self) -> None:
        """Only a built-in bot's name says that it needs to."""

    def create(self, seed: int, seat: int) -> bots.Bot:
        return _instance(self.bot, self.label, seed=seed) if isinstance(self.bot, type) else self.bot


Entrant = NamedEntrant | ObjectEntrant | ProgramEntrant
Entry = str | bots.Bot | type[bots.Bot]


def read_entries(entries: Sequence[Entry] | Mapping[str, Entry], timeout: float) -> list[Entrant]:
    """Raises ValueError for what is no bot, and BotFailure if a bot's code can't be run."""
    if not isinstance(timeout, int | float) or not 0 < timeout <= MOST_TIMEOUT:
        raise ValueError(f"The timeout is a number of seconds above 0, up to {MOST_TIMEOUT:,}, not {quoted(timeout)}")
    if isinstance(entries, str) or not isinstance(entries, Sequence | Mapping):
        raise ValueError(f"The bots are a list, such as ['greedy', 'novice'], not {quoted(entries)}")
    with running_bots():
        if isinstance(entries, Mapping):
            return [replace(_read_entry(entry, timeout), label=str(label)) for label, entry in entries.items()]
        return [_read_entry(entry, timeout) for entry in entries]


def _read_entry(entry: Entry, timeout: float) -> Entrant:
    if isinstance(entry, str):
        return ProgramEntrant.parse(entry, timeout) if entry.startswith("exec:") else NamedEntrant.parse(entry)
    if not callable(getattr(entry, "choose", None)):
        raise ValueError(f"{quoted(entry)} is not a bot, since it has no method choose(self, view)")
    return ObjectEntrant((entry if isinstance(entry, type) else type(entry)).__name__, entry)


def _instance(bot_class: type[bots.Bot], label: str, **offered: float | None) -> bots.Bot:
    given = {word: value for word, value in offered.items() if value is not None and _takes(bot_class, word)}
    try:
        return bot_class(**given)
    except (Exception, SystemExit) as error:
        raise BotFailure(
            f"{label} could not be created. It is called with no arguments, or with seed= if it takes one."
            f"\n\n{trace_of(error)}"
        ) from error


def _takes(bot_class: type[bots.Bot], keyword: str) -> bool:
    return keyword in inspect.signature(bot_class).parameters


def _read_effort(text: str) -> float:
    try:
        effort = float(text)
    except ValueError:
        effort = math.nan
    if not 0 < effort < math.inf:
        raise ValueError(f"An effort is a number above 0, as in master@0.1, not {quoted(text)}")
    return effort


def _class_in(source: str, name: str) -> type[bots.Bot]:
    found = getattr(_load(source), name, None)
    if not isinstance(found, type):
        raise ValueError(f"{source!r} has no class named {quoted(name)}")
    if not callable(getattr(found, "choose", None)):
        raise ValueError(f"{name} is not a bot, since it has no method choose(self, view)")
    return found


@cache
def _load(source: str) -> ModuleType:
    is_file = source.endswith(".py")
    if is_file and not Path(source).is_file():
        raise ValueError(f"There is no file {source!r}")
    if not is_file and not all(part.isidentifier() for part in source.split(".")):
        raise ValueError(f"{source!r} is neither a module's name nor a file that ends in .py")
    # A bot may import the files beside it.
    sys.path.append(str(Path(source).resolve().parent if is_file else Path.cwd()))
    try:
        return _run_file(Path(source).resolve()) if is_file else importlib.import_module(source)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{source}.".startswith(f"{error.name}.") and not is_file:
            raise ValueError(f"There is no module {source!r}") from error
        raise BotFailure(f"{source} could not be loaded.\n\n{trace_of(error)}") from error


def _run_file(path: Path) -> ModuleType:
    name = path.stem
    while name in sys.modules:  # two bots may both live in a bot.py
        name += "_"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
