"""The game of `durak play`: asking the person and the bots in turn."""

import random
import time
from dataclasses import replace
from pathlib import Path

from durak import bots, records
from durak.arena.entrants import Entrant
from durak.arena.match import Contender, Timing
from durak.bots.asking import seats_to_ask
from durak.bots.cheating import notice
from durak.cli.screen import Screen
from durak.game import Game, IllegalMove, Move, View
from durak.game.moves import NO_MOVES
from durak.locales.messages import translate
from durak.records.reading import MAX_NAME_LENGTH

YOU = 0
PAUSE_SECONDS = 0.4  # after a bot's move, so that a person can follow
HINT, HELP, QUIT = ("hint", "h", "подсказка"), ("help", "?", "помощь"), ("quit", "q", "exit", "выход")
WAIT, YES, NO = ("wait", "жду"), ("y", "yes", "д", "да"), ("", "n", "no", "н", "нет", *QUIT)
HOW_TO_PLAY = "Type a number, or a move: 6S, take, pass, 6п, беру, бито. Or hint, or quit."
HOW_TO_CHEAT = "To lay a false card, type cheat 6S. To call one on the table, type catch 9S."


class Quit(Exception):
    pass


class TerminalGame:
    def __init__(self, game: Game, opponent: Entrant, seed: int | None, language: str) -> None:
        self._game, self._opponent, self._seeds = game, opponent, random.Random(seed)
        self._language = language
        name = "Elektronik" if opponent.label in bots.LEVELS else opponent.label[-MAX_NAME_LENGTH + 2 :]
        others = range(1, len(game.hands))
        self._names = ["You", *(name if len(others) == 1 else f"{name} {seat}" for seat in others)]
        self._screen = Screen(self._names)

    def play(self) -> None:
        screen, game = self._screen, self._game
        screen.say(f"Durak, {game.rules.name} rules, against {self._opponent.label}.", "bold")
        self._explain()
        try:
            with screen.waiting("Warming up, which takes a while the first time"):
                self._opponent.warm_up()
            self._play_out()
            screen.show_result(game.view(YOU))
            screen.show_false_moves(game.false_moves)
        except Quit:
            pass
        except (EOFError, KeyboardInterrupt):
            screen.say("")
            return
        if game.history:
            self._offer_to_save()

    def _explain(self) -> None:
        self._screen.say(HOW_TO_PLAY, "dim")
        if self._game.rules.cheating:
            self._screen.say(HOW_TO_CHEAT, "dim")

    def _play_out(self) -> None:
        game = self._game
        others = {
            seat: Contender(seat, self._opponent.create(self._seeds.getrandbits(63), seat), Timing(), name)
            for seat, name in enumerate(self._names)
            if seat != YOU
        }
        watchful = [YOU, *(seat for seat, other in others.items() if other.catches)]
        while game.result is None:
            before = game.view(YOU)
            for seat in seats_to_ask(game, watchful):
                if self._ask() if seat == YOU else others[seat].act(game):
                    break
            self._screen.show_move(before, game.view(YOU), game.catches)
            if seat != YOU:
                self._screen.pause(PAUSE_SECONDS)

    def _ask(self) -> bool:
        """Plays the person's move. Returns False if they wait."""
        view = self._game.view(YOU)
        choices: list[Move | None] = [*view.legal_moves, *([] if view.turn == YOU else [None])]
        if [move and move.kind for move in choices] == ["pass"] and not view.cheating_moves:
            move = choices[0]
        else:
            self._screen.show_position(view, choices)
            move = self._read_move(view, choices)
        if move:
            self._game.play(move, YOU)
        return move is not None

    def _read_move(self, view: View, choices: list[Move | None]) -> Move | None:
        while True:
            text = self._screen.ask("Your move: ")
            word = text.lower()
            if word in QUIT:
                raise Quit
            if word in HINT:
                self._hint(view, choices)
            elif word in WAIT and None in choices:
                return None
            elif word in HELP or not word:
                self._explain()
            elif word.isdecimal():
                if len(word) < 9 and 1 <= int(word) <= len(choices):
                    return choices[int(word) - 1]
                self._screen.say(translate(self._language, "terminal.numbers", count=len(choices)), "yellow")
            else:
                try:
                    return self._game.parse(text, YOU)
                except ValueError as error:
                    self._screen.say(self._refusal(error, len(choices)), "yellow")

    def _refusal(self, error: ValueError, choices: int) -> str:
        language = self._language
        if isinstance(error, IllegalMove):
            reason = translate(language, f"refusals.{error.code}", limit=error.limit)
            return f"{error.card}: {reason}" if error.card else reason
        if language == "en":  # the library's own sentence says exactly what it could not read
            return str(error)
        return f"{translate(language, 'errors.bad_move')} {translate(language, 'terminal.numbers', count=choices)}"

    def _hint(self, view: View, choices: list[Move | None]) -> None:
        with self._screen.waiting("Thinking. The very first hint takes a while"):
            noticed = notice("master", view)
            # Without its cheating moves, so that a hint is never a false card.
            move = noticed.move if noticed else bots.create("master").choose(replace(view, cheating_moves=NO_MOVES))
        number = f" (number {choices.index(move) + 1})" if move in choices else ""
        self._screen.say(f"Hint: {move or 'wait'}{number}", "green")

    def _offer_to_save(self) -> None:
        while True:
            try:
                answer = self._screen.ask("Save the record? Type y, n, or a name that ends in .durak: ")
            except (EOFError, KeyboardInterrupt):
                self._screen.say("")
                return
            if answer.lower() in NO:
                return
            name = time.strftime("game-%Y%m%d-%H%M%S.durak") if answer.lower() in YES else answer.strip("\"'")
            if name.endswith(".durak") and self._save(name):
                return

    def _save(self, name: str) -> bool:
        try:
            with Path(name).expanduser().open("x", encoding="utf-8") as file:
                file.write(records.dumps(self._game, players=self._names))
        except (OSError, ValueError, RuntimeError) as error:
            self._screen.say(f"Can't write {name}: {getattr(error, 'strerror', error)}", "yellow", cards=False)
            return False
        self._screen.say(f"Saved. To have your moves graded, run: durak review {name}", cards=False)
        return True
