import { cardsOn, endOfBout } from "../../game/states";
import type { GameState } from "../../protocol";

const AFTER_LAST_CARD_MS = 1000;
const AFTER_LAST_WORD_MS = 550;

/** Follows a live game, but keeps each finished bout in view for a moment before the table clears. */
export class PacedGame {
  game: GameState;
  #latest: GameState;
  #hold: ReturnType<typeof setTimeout> | undefined;

  constructor(game: GameState) {
    this.game = $state.raw(game);
    this.#latest = game;
  }

  receive(game: GameState): void {
    this.#latest = game;
    if (this.#hold !== undefined && game.id === this.game.id) return;
    const ending = document.hidden ? null : endOfBout(this.game, game);
    if (!ending) return this.catchUp();
    const lastCardIsNew = cardsOn(ending.table).length > cardsOn(this.game.table).length;
    this.#hold = setTimeout(() => this.catchUp(), lastCardIsNew ? AFTER_LAST_CARD_MS : AFTER_LAST_WORD_MS);
    this.game = ending;
  }

  catchUp(): void {
    clearTimeout(this.#hold);
    this.#hold = undefined;
    this.game = this.#latest;
  }
}
