"""Bots in any language: a child process that reads a view a line, and answers each with a line."""

from __future__ import annotations

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, SimpleQueue
from time import perf_counter
from uuid import uuid4

from durak.game import Move, View
from durak.game.cards import quoted

LONGEST_ANSWER = 1000  # bytes

# By entrant and seat. A process keeps its seat from game to game, so it never sees a second hand of one deal.
_running: dict[tuple[ProgramEntrant, int], Program] = {}
_starting = threading.Lock()


class ProgramFault(Exception):
    """The message continues a sentence that begins with the bot's name."""


@dataclass(frozen=True, slots=True)
class ProgramEntrant:
    label: str
    command: str | tuple[str, ...]  # Windows splits it itself
    timeout: float
    id: str

    @staticmethod
    def parse(text: str, timeout: float) -> ProgramEntrant:
        command = text.removeprefix("exec:")
        try:
            words = shlex.split(command, posix=sys.platform != "win32")
        except ValueError as error:
            raise ValueError(f"Can't read the command {quoted(command)}: {error}") from None
        if not words:
            raise ValueError('A command follows exec:, as in "exec:node bot.js"')
        if not (found := shutil.which(words[0].strip('"'))):
            raise ValueError(f"There is no program {quoted(words[0])}, or it is not executable")
        # By that path: Windows would not find a "node.cmd" again by its bare name, and a bot may change the folder.
        path, rest = Path(found).absolute(), command.lstrip().removeprefix(words[0])
        started = f'"{path}"{rest}' if sys.platform == "win32" else (str(path), *words[1:])
        return ProgramEntrant(text, started, timeout, uuid4().hex)

    def warm_up(self) -> None:
        """A program starts when it is first seated."""

    def create(self, seed: int, seat: int) -> Program:
        if (self, seat) not in _running:
            _running[self, seat] = Program(self.command, self.timeout)
        return _running[self, seat]


def stop_programs(entrants: Collection[object] | None = None) -> None:
    """Stops the programs of these entrants. Without any it stops all, for good: the process is about to exit."""
    if entrants is None:
        _starting.acquire()  # another thread plays on, and might start one more
    for entrant, seat in list(_running):
        if (entrants is None or entrant in entrants) and (program := _running.pop((entrant, seat), None)):
            program.stop()


class Program:
    def __init__(self, command: str | tuple[str, ...], timeout: float) -> None:
        self.seconds = 0.0  # the real time of the last answer
        self._command, self._timeout = command, timeout
        self._process: subprocess.Popen[bytes] | None = None
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()

    def choose(self, view: View) -> Move | None:
        process = self._process or self._start()
        question, start = json.dumps(view.to_dict()).encode() + b"\n", perf_counter()
        self._questions.put(question)
        try:
            answer = self._answers.get(timeout=self._timeout)
        except Empty:
            raise ProgramFault(
                f"gave no answer in {self._timeout:g} s. It has to end each answer with a newline and flush its "
                "output. If it is only slow, raise the timeout."
            ) from None
        self.seconds = perf_counter() - start
        if not answer:
            raise ProgramFault(f"{_how_it_ended(process)} instead of answering.")
        return _read_answer(answer)

    def _start(self) -> subprocess.Popen[bytes]:
        try:
            # In a session of its own, Ctrl-C misses it, and `stop` reaches whatever it starts in turn.
            with _starting:
                self._process = process = subprocess.Popen(
                    self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
                )
        except OSError as error:
            raise ProgramFault(f"could not be started: {error.strerror}.") from error
        threading.Thread(target=self._relay, args=(process,), daemon=True).start()
        return process

    def _relay(self, process: subprocess.Popen[bytes]) -> None:
        """Runs in a thread, since both writing and reading can block for ever."""
        assert process.stdin and process.stdout
        with suppress(OSError), process.stdout, process.stdin:
            while question := self._questions.get():
                with suppress(OSError):  # it has ended, which the read will show
                    process.stdin.write(question)
                    process.stdin.flush()
                self._answers.put(process.stdout.readline(LONGEST_ANSWER))

    def stop(self) -> None:
        """Closes the program's input, and ends it if it does not end by itself."""
        if (process := self._process) is None:
            return
        self._questions.put(None)
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.2)
        if sys.platform == "win32":
            process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _how_it_ended(process: subprocess.Popen[bytes]) -> str:
    try:
        status = process.wait(2)
    except subprocess.TimeoutExpired:
        return "closed its output"
    return f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"


def _read_answer(answer: bytes) -> Move | None:
    text = answer.decode("utf-8-sig", "replace").strip()
    try:
        return None if text.lower() == "wait" else Move.parse(text)
    except ValueError as error:
        raise ProgramFault(
            f"answered {quoted(text)}, which is neither a move nor wait. {error}. "
            "Anything else that it prints belongs on standard error."
        ) from None
