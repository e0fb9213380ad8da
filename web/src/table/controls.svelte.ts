import { t } from "../locales/table";
import type { GameState } from "../protocol";
import { wantsStillness } from "./motion.svelte";
import { holds, parse, usesOf, type Kind, type Move } from "./moves";
import { preferences } from "./preferences";
import { foresee } from "./scene";
import { refusalText } from "./words";

/** Sends a move, and answers with the code of its refusal or with null. */
export type Send = (move: string) => Promise<string | null>;

/** Where a card can be put: on an attack card, on the place for a transfer, or on the open table. */
export type Spot = string;

const READING_MS = 1200;
const OBJECTION_MS = 6000;

/** Turns what the player taps and drags into moves, and shows those moves before the server has answered. */
export class Controls {
  /** Why the last thing tried was not played. */
  objection = $state.raw<{ text: string; cards: string[] } | null>(null);
  /** A move whose cards are leaving the hand. Laying out the table for them takes longer, so it waits a frame. */
  rising = $state.raw<Move | null>(null);

  #picked = $state.raw<string[]>([]);
  #unanswered = $state.raw<Move[]>([]);
  #objectedAt = 0;
  #forget: ReturnType<typeof setTimeout> | undefined;
  readonly #confirmed: () => GameState;
  readonly #send: Send;

  readonly game: GameState;
  readonly moves: Move[];
  readonly playable: string[];
  readonly selected: string[];
  /** The legal moves that play exactly the selected cards. */
  readonly uses: Move[];

  constructor(game: () => GameState, send: Send) {
    this.#confirmed = game;
    this.#send = send;
    this.game = $derived(this.#unanswered.filter((move) => move !== this.rising).reduce(foresee, game()));
    this.moves = $derived(this.game.legal_moves.map(parse));
    this.playable = $derived(this.game.hand.filter((card) => this.moves.some((move) => holds(move, [card]))));
    this.selected = $derived(this.#picked.filter((card) => this.playable.includes(card)));
    this.uses = $derived(usesOf(this.selected, this.moves));
  }

  /** The game as the server last sent it, without the moves that it has yet to answer. */
  get confirmed(): GameState {
    return this.#confirmed();
  }

  get waiting(): boolean {
    return this.#unanswered.length > 0;
  }

  /** What the button for this kind of move would play now. */
  moveFor(kind: Kind): Move | undefined {
    return (kind === "take" || kind === "pass" ? this.moves : this.uses).find((move) => move.kind === kind);
  }

  tap(card: string): void {
    if (!this.#mayPlay(card)) return;
    const uses = this.moves.filter((move) => holds(move, [card]));
    const together = [...this.selected, card];
    if (this.selected.includes(card)) this.select(this.selected.filter((other) => other !== card));
    else if (together.length > 1 && uses.some((move) => holds(move, together))) this.select(together);
    else if (preferences.oneTap && uses.length === 1 && uses[0]?.cards.length === 1) void this.#play(uses[0]);
    else this.select([card]);
  }

  select(cards: string[]): void {
    this.#picked = cards;
    this.objection = null;
  }

  /** The position has moved on. A reason that has only just appeared stays, since it may tell of that very race. */
  forgetObjection(): void {
    if (performance.now() - this.#objectedAt > READING_MS) this.objection = null;
  }

  press(kind: Kind): void {
    const move = this.moveFor(kind);
    if (move) void this.#play(move);
    else if (kind === "take" || kind === "pass" || this.moves.length === 0) return;
    else if (this.selected.length === 0) this.#askForCard();
    else if (kind === "cover") this.#ask(`cover ${this.#firstUncovered()} with ${this.selected[0]}`);
    else this.#ask(`${kind} ${this.selected.join(" ")}`);
  }

  /** The player has tapped a spot on the table. */
  aim(spot: Spot): void {
    if (this.selected.length === 0) this.#askForCard();
    else this.put(this.selected, spot);
  }

  /** The cards that go along when this one is dragged. */
  carriedWith(card: string): string[] {
    return this.selected.includes(card) ? this.selected : [card];
  }

  put(cards: string[], spot: Spot, dragged = false): void {
    const [card] = cards;
    if (card === undefined || !this.#mayPlay(card)) return;
    const uses = usesOf(cards, this.moves);
    const cover = uses.find((move) => move.kind === "cover");
    const transfer = uses.find((move) => move.kind === "transfer");
    const onAttackCard = this.game.table.some(([attack, covered]) => attack === spot && !covered);
    if (spot === "transfer") this.#ask(`transfer ${card}`, dragged);
    else if (onAttackCard && cover) this.#ask(`cover ${spot} with ${card}`, dragged);
    else if (cover && transfer) this.select(cards);
    else this.#ask(uses[0]?.text ?? `attack ${cards.join(" ")}`, dragged);
  }

  #askForCard(): void {
    this.#object(t(this.playable.length > 0 ? "status.pickFirst" : "status.noCard"), []);
  }

  #firstUncovered(): string | undefined {
    return this.game.table.find(([, cover]) => !cover)?.[0];
  }

  /** Sends a move even if it is not listed, since only the server can say what is wrong with it. */
  #ask(text: string, dragged = false): void {
    void this.#play(parse(text), dragged);
  }

  #mayPlay(card: string): boolean {
    if (this.playable.includes(card)) return true;
    const code = this.game.refusals[card];
    if (code && !this.waiting) this.#object(refusalText(code, this.game), [card]);
    return false;
  }

  async #play(move: Move, dragged = false): Promise<void> {
    if (this.rising?.text === move.text) return;
    this.rising = null;
    const listed = this.game.legal_moves.includes(move.text);
    if (listed) {
      this.select([]);
      this.#unanswered = [...this.#unanswered, move];
      if (move.cards.length > 0 && !dragged && !wantsStillness()) this.#lift(move);
    }
    const refusal = await this.#send(move.text);
    this.#unanswered = this.#unanswered.filter((other) => other !== move);
    if (refusal) this.#object(refusalText(refusal, this.confirmed), listed ? [] : move.cards);
  }

  #lift(move: Move): void {
    this.rising = move;
    requestAnimationFrame(() => setTimeout(() => this.rising === move && (this.rising = null)));
  }

  #object(text: string, cards: string[]): void {
    this.objection = { text, cards };
    this.#objectedAt = performance.now();
    clearTimeout(this.#forget);
    this.#forget = setTimeout(() => (this.objection = null), OBJECTION_MS);
  }
}
