"""A bot in one game online, where it may fail without stopping the others."""

import asyncio
import ctypes
import secrets
import threading
from concurrent.futures import Future

from durak.arena.entrants import BotFailure, Entrant, trace_of
from durak.arena.programs import Program, ProgramEntrant, ProgramFault
from durak.bots import Bot
from durak.client.table import command_for, view_to_decide
from durak.game import View
from durak.protocol.commands import Play
from durak.protocol.state import State


class _TimeIsUp(BaseException):
    """Not an `Exception`, which a bot might catch."""


class Thinker:
    def __init__(self, entrant: Entrant, timeout: float) -> None:
        self._entrant, self._timeout = entrant, timeout
        self._bot: Bot | None = None
        if isinstance(entrant, ProgramEntrant):
            # A process for each game, since several go on at once. Its own timeout gives the better message.
            self._bot, self._timeout = Program(entrant.command, timeout), timeout + 1

    async def decide(self, state: State) -> Play | None:
        """Raises `BotFailure`."""
        # Until the bot has been made, nobody knows whether it catches.
        if (view := view_to_decide(state, getattr(self._bot, "catches", self._bot is None))) is None:
            return None
        answer: Future[object] = Future()
        # No pool's thread, since a bot that is stuck would keep that from other games, and the process from ending.
        thread = threading.Thread(target=self._think, args=(view, answer), daemon=True)
        answer.set_running_or_notify_cancel()
        thread.start()
        try:
            async with asyncio.timeout(self._timeout):
                return command_for(await asyncio.wrap_future(answer), view, state)
        except TimeoutError:
            raise BotFailure(
                f"The bot gave no answer in {self._timeout:g} s. If it is only slow, raise the timeout."
            ) from None
        except ValueError as error:
            raise BotFailure(str(error)) from None
        finally:
            if not answer.done():  # or an endless loop would slow every later game
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(thread.ident or 0), ctypes.py_object(_TimeIsUp)
                )

    def close(self) -> None:
        if isinstance(self._bot, Program):
            threading.Thread(target=self._bot.stop).start()  # it waits for the process

    def _think(self, view: View, answer: Future[object]) -> None:
        try:
            if self._bot is None:
                self._bot = self._entrant.create(secrets.randbits(63), view.seat or 0)
            asked = view.legal_moves or getattr(self._bot, "catches", False)
            answer.set_result(self._bot.choose(view) if asked else None)
        except _TimeIsUp:
            pass
        except BotFailure as failure:
            answer.set_exception(failure)
        except ProgramFault as fault:
            answer.set_exception(BotFailure(f"The bot {fault}"))
        except (Exception, SystemExit) as error:
            answer.set_exception(BotFailure(f"The bot crashed.\n{trace_of(error, __name__)}"))
