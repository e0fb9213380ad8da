import { holds, parse, usesOf, type Kind, type Move } from "../../game/moves";
import { applyOptimistic } from "../../game/states";
import { t } from "../../locales/table";
import type { GameState } from "../../protocol";
import { preferences } from "../../settings/preferences";
import { skipsMotion } from "../motion/motion.svelte";
import { refusalText } from "../text";

/** Sends a move, and answers with the code of its refusal or with null. */
export type Send = (move: string) => Promise<string | null>;

/** Where a card can be put: on an attack card, on the place for a transfer, or on the open table. */
export type Spot = string;

const LEAST_WARNING_MS = 1200;
const WARNING_MS = 6000;

/** Turns what the player taps and drags into moves, and shows those moves before the server has answered. */
export class Controls {
  /** Why the last thing tried was not played. */
  warning = $state.raw<{ text: string; cards: string[] } | null>(null);
  /** A move just made. Its cards start to rise at once, and reach the table, whose layout is slow, a frame later. */
  rising = $state.raw<Move | null>(null);

  #picked = $state.raw<string[]>([]);
  #unanswered = $state.raw<Move[]>([]);
  #warnedAt = 0;
  #warningTimer: ReturnType<typeof setTimeout> | undefined;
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
    this.game = $derived(this.#unanswered.filter((move) => move !== this.rising).reduce(applyOptimistic, game()));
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
    this.warning = null;
  }

  /** For a new position. A very recent warning stays: it may explain why the player was too late. */
  clearOldWarning(): void {
    if (performance.now() - this.#warnedAt > LEAST_WARNING_MS) this.warning = null;
  }

  press(kind: Kind): void {
    const move = this.moveFor(kind);
    if (move) void this.#play(move);
    else if (kind === "take" || kind === "pass" || this.moves.length === 0) return;
    else if (this.selected.length === 0) this.#askForCard();
    else if (kind === "cover") this.#submit(`cover ${this.#firstUncovered()} with ${this.selected[0]}`);
    else this.#submit(`${kind} ${this.selected.join(" ")}`);
  }

  /** The player has tapped a spot on the table. */
  tapSpot(spot: Spot): void {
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
    if (spot === "transfer") this.#submit(`transfer ${card}`, dragged);
    else if (onAttackCard && cover) this.#submit(`cover ${spot} with ${card}`, dragged);
    else if (cover && transfer) this.select(cards);
    else this.#submit(uses[0]?.text ?? `attack ${cards.join(" ")}`, dragged);
  }

  #askForCard(): void {
    this.#warn(t(this.playable.length > 0 ? "status.pickFirst" : "status.noCard"), []);
  }

  #firstUncovered(): string | undefined {
    return this.game.table.find(([, cover]) => !cover)?.[0];
  }

  /** Sends a move even if it is not listed, since only the server can say what is wrong with it. */
  #submit(text: string, dragged = false): void {
    void this.#play(parse(text), dragged);
  }

  #mayPlay(card: string): boolean {
    if (this.playable.includes(card)) return true;
    const code = this.game.refusals[card];
    if (code && !this.waiting) this.#warn(refusalText(code, this.game), [card]);
    return false;
  }

  async #play(move: Move, dragged = false): Promise<void> {
    if (this.rising?.text === move.text) return;
    this.rising = null;
    const listed = this.game.legal_moves.includes(move.text);
    if (listed) {
      this.select([]);
      this.#unanswered = [...this.#unanswered, move];
      if (move.cards.length > 0 && !dragged && !skipsMotion()) this.#lift(move);
    }
    const refusal = await this.#send(move.text);
    this.#unanswered = this.#unanswered.filter((other) => other !== move);
    if (refusal) this.#warn(refusalText(refusal, this.confirmed), listed ? [] : move.cards);
  }

  #lift(move: Move): void {
    this.rising = move;
    requestAnimationFrame(() => setTimeout(() => this.rising === move && (this.rising = null)));
  }

  #warn(text: string, cards: string[]): void {
    this.warning = { text, cards };
    this.#warnedAt = performance.now();
    clearTimeout(this.#warningTimer);
    this.#warningTimer = setTimeout(() => (this.warning = null), WARNING_MS);
  }
}
