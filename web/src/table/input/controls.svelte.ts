import { cardsLaid, holds, parse, usesOf, type Kind, type Move } from "../../game/moves";
import { applyOptimistic, cardsOn, type BoardState } from "../../game/states";
import { table as t } from "../../locales";
import { skipsMotion } from "../motion/motion.svelte";
import { refusalText } from "../text";

/** Sends a move, and answers with the code of its refusal or with null. An `honest` one must be refused if it is false. */
export type Send = (move: string, honest: boolean) => Promise<string | null>;

/** Where a card can be put: on an attack card, on "transfer", "show" or "swap", or on the open "table". */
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
  #asked = $state<string>();
  #unanswered = $state.raw<Move[]>([]);
  #warnedAt = 0;
  #warningTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #confirmed: () => BoardState;
  readonly #send: Send;

  readonly game: BoardState;
  readonly moves: Move[];
  readonly playable: string[];
  readonly selected: string[];
  /** The legal moves that play exactly the selected cards. */
  readonly uses: Move[];
  /** At a table with cheating, the false moves and the catches. */
  readonly cheats: Move[];
  /** The one of those that the player has begun. Only `confirm` makes it. */
  readonly unconfirmed: Move | undefined;
  /** The cards that the player holds up: those selected, or a false one. */
  readonly raised: string[];

  constructor(game: () => BoardState, send: Send) {
    this.#confirmed = game;
    this.#send = send;
    this.game = $derived(this.#unanswered.filter((move) => move !== this.rising).reduce(applyOptimistic, game()));
    this.moves = $derived(this.game.legal_moves.map(parse));
    this.playable = $derived(this.game.hand.filter((card) => this.moves.some((move) => holds(move, [card]))));
    this.selected = $derived(this.#picked.filter((card) => this.playable.includes(card)));
    this.uses = $derived(usesOf(this.selected, this.moves));
    this.cheats = $derived((this.game.cheating_moves ?? []).map(parse));
    this.unconfirmed = $derived(this.cheats.find(({ text }) => text === this.#asked));
    this.raised = $derived(this.unconfirmed?.cards ?? this.selected);
  }

  /** The game as the server last sent it, without the moves that it has yet to answer. */
  get confirmed(): BoardState {
    return this.#confirmed();
  }

  get waiting(): boolean {
    return this.#unanswered.length > 0;
  }

  /** What the button for this kind of move would play now. Only an attack, a cover or a transfer needs a picked card. */
  moveFor(kind: Kind): Move | undefined {
    if (kind === "pass" && this.game.can_pass_ahead && !this.game.passed_ahead) return parse("pass");
    const ofKind = this.moves.filter((move) => move.kind === kind);
    const needsPick = ["attack", "cover", "transfer"].includes(kind) || ofKind.length > 1;
    return needsPick ? this.uses.find((move) => move.kind === kind) : ofKind[0];
  }

  /** With `atOnce`, a card that has only one use is played, and not just picked. */
  tap(card: string, atOnce: boolean): void {
    if (this.unconfirmed?.cards.includes(card)) return this.select([]);
    if (!this.#mayPlay(card)) return;
    const uses = this.moves.filter((move) => holds(move, [card]));
    const together = [...this.selected, card];
    const begunSet = this.selected.length > 1 && this.moves.find((move) => holds(move, this.selected));
    if (this.selected.includes(card)) this.select(this.selected.filter((other) => other !== card));
    else if (together.length > 1 && uses.some((move) => holds(move, together))) this.select(together);
    // No legal move holds these cards, so the server refuses them with the reason, and the set stays picked.
    else if (begunSet) this.#submit(`${begunSet.kind} ${together.join(" ")}`);
    else if (atOnce && uses.length === 1 && uses[0]?.cards.length === 1) void this.#make(uses[0]);
    else this.select([card]);
  }

  select(cards: string[]): void {
    this.#picked = cards;
    this.#asked = undefined;
    this.warning = null;
  }

  /** A very recent warning stays: it may explain why the player was too late. */
  noteNewPosition(): void {
    this.#asked = this.unconfirmed?.text;
    if (performance.now() - this.#warnedAt > LEAST_WARNING_MS) this.warning = null;
  }

  press(kind: Kind): void {
    const move = this.moveFor(kind);
    if (move) void this.#make(move);
    else if (this.waiting || this.game.turn === null) return;
    else if (kind === "take" || kind === "pass") this.#warn(refusalText(whyNot(kind, this.game), this.game), []);
    else if (this.selected.length === 0) this.#askForCard();
    else this.#submit(this.#attempt(kind, this.selected));
  }

  tapSpot(spot: Spot): void {
    if (spot === "show" || spot === "swap") this.press(spot);
    else if (this.raised.length === 0) this.#askForCard();
    else this.put(this.raised, spot);
  }

  canCall(card: string): boolean {
    return this.cheats.some(({ text }) => text === `catch ${card}`);
  }

  /** Asks whether to call a card on the table false, or takes that question back. */
  doubt(card: string): void {
    if (this.#asked === `catch ${card}`) this.select([]);
    else this.#ask(`catch ${card}`);
  }

  /** Goes through the cards that can be called, from the latest one back. */
  doubtNext(): void {
    const cards = cardsOn(this.game.table).filter((card) => this.canCall(card));
    const next = cards.at(
      Math.max(
        0,
        cards.findIndex((card) => this.#asked === `catch ${card}`),
      ) - 1,
    );
    if (next) this.#ask(`catch ${next}`);
  }

  confirm(): void {
    if (this.unconfirmed) void this.#make(this.unconfirmed);
  }

  /** The cards that go along when this one is dragged. */
  carriedWith(card: string): string[] {
    return this.selected.includes(card) ? this.selected : [card];
  }

  /** Plays cards without saying where. If they could mean two kinds of move, it only picks them. */
  play(cards: string[]): void {
    if (!this.#mayPlay(cards[0])) return;
    const [first, ...others] = usesOf(cards, this.moves);
    if (others.some(({ kind }) => kind !== first?.kind)) this.select(cards);
    else this.#submit(first?.text ?? this.#attempt("attack", cards));
  }

  /** Puts cards on a spot, which alone decides the move. For a drag, `seen` is the game that the player aimed at. */
  put(cards: string[], spot: Spot, seen?: BoardState): void {
    if (!this.#mayPlay(cards[0], spot)) return;
    const submit = (text: string) => this.#submit(text, seen !== undefined);
    const { seat, defender, legal_moves } = seen ?? this.game;
    if (spot === "transfer" || spot === "show" || spot === "swap") submit(this.#attempt(spot, cards));
    else if (spot !== "table") submit(this.#attempt("cover", cards, spot));
    else if (seat !== defender) submit(this.#attempt("attack", cards));
    else {
      // On the open table a defender's card means a cover, and only if it can mean nothing else.
      const [only, ...others] = usesOf(cards, legal_moves.map(parse)).filter(({ kind }) => kind !== "swap");
      if (only?.kind === "cover" && others.length === 0) submit(only.text);
      else this.select(cards);
    }
  }

  #ask(text: string): void {
    this.select([]);
    this.#asked = text;
  }

  #askForCard(): void {
    this.#warn(t(this.playable.length > 0 ? "status.pickFirst" : "status.noCard"), []);
  }

  /** The text of a move with these cards, as the server lists it if it does. A cover takes the card picked last. */
  #attempt(kind: Kind, cards: string[], target = this.game.table.find(([, cover]) => !cover)?.[0]): string {
    if (kind === "cover") return `cover ${target} with ${cards.at(-1)}`;
    if (kind === "show" || kind === "swap") return `${kind} ${cards.at(-1)}`;
    return usesOf(cards, this.moves).find((move) => move.kind === kind)?.text ?? `${kind} ${cards.join(" ")}`;
  }

  /** Sends a move even if it is not listed, since only the server can say what is wrong with it. */
  #submit(text: string, dragged = false): void {
    if (this.game.cheating_moves?.includes(text)) this.#ask(text);
    else void this.#make(parse(text), dragged);
  }

  /** For a card that no true move holds, it says why not, or asks whether to lay it all the same. */
  #mayPlay(card = "", spot?: Spot): boolean {
    if (this.playable.includes(card)) return true;
    const falseMoves = this.cheats.filter((move) => holds(move, [card]));
    const cheat = falseMoves.find(({ target }) => target === spot) ?? falseMoves[0];
    const code = this.game.refusals[card];
    if (cheat) this.#ask(cheat.text);
    else if (code && !this.waiting) this.#warn(refusalText(code, this.game), [card]);
    return false;
  }

  async #make(move: Move, dragged = false): Promise<void> {
    if (this.rising?.text === move.text) return;
    this.rising = null;
    const honest = move !== this.unconfirmed;
    const listed = !honest || this.game.legal_moves.includes(move.text);
    if (listed) {
      this.select([]);
      this.#unanswered = [...this.#unanswered, move];
      if (cardsLaid(move).length > 0 && !dragged && !skipsMotion()) this.#lift(move);
    }
    const refusal = await this.#send(move.text, honest);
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

/** The refusal code for a Take or Pass that is not offered. Sent to the server, it might arrive just as it turns legal. */
function whyNot(kind: "take" | "pass", game: BoardState): string {
  const isMe = (seat: number) => seat === game.seat;
  if (game.refusals[kind]) return game.refusals[kind];
  if (game.table.length === 0) return isMe(game.attacker) ? "must-lead" : "wait-for-lead";
  if (kind === "take" && !isMe(game.defender)) return "not-the-defender";
  if (kind === "pass" && isMe(game.defender)) return "defender-cannot-pass";
  if (kind === "take") return game.taking ? "already-taking" : "nothing-to-answer";
  if (!game.throwers.some(isMe)) return "not-a-thrower";
  if (game.passed.some(isMe) || game.passed_ahead) return "already-passed";
  return game.turn === game.defender ? "wait-for-defender" : "not-your-turn";
}
