import { untrack } from "svelte";
import type { Player } from "../../game/states";
import type { Command, Connection } from "../../net/connection.svelte";
import type { GameState, RoomState } from "../../protocol";
import { preferences } from "../../settings/preferences";
import { playFeedback, prepareSound } from "../../table/feedback";
import { refusalText } from "../../table/text";
import { News } from "./news.svelte";
import { PacedGame } from "./pacedGame.svelte";
import { RecentEmotes } from "./recentEmotes.svelte";

const PROBLEM_MS = 4000;
const NOBODY = { name: "", bot: null, team: null };

/** Follows a room's game for the table, and sends the player's commands. Make it in a component, once there is a game. */
export class LiveGame {
  readonly connection: Connection;
  /** As it was in the latest state that had a game. */
  room: RoomState;
  readonly players: Player[];
  readonly paced: PacedGame;
  readonly recent: RecentEmotes;
  readonly news: News;
  /** Why the last command was refused, for a few seconds. */
  problem = $state<string>();
  #problemTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(connection: Connection) {
    const first = connection.state as { room: RoomState; game: GameState };
    this.connection = connection;
    this.room = $state.raw(first.room);
    this.players = $derived(this.room.seats.map((seat) => seat ?? NOBODY));
    this.paced = new PacedGame(first.game);
    this.recent = new RecentEmotes(first.room);
    this.news = new News(first.room, first.game);

    $effect(() =>
      connection.subscribe((message) => {
        if (message.type !== "state" || !message.game) return;
        this.room = message.room;
        this.paced.receive(message.game);
        this.recent.receive(message.room);
        this.news.receive(message.room, message.game);
      }),
    );

    $effect(prepareSound);
    let heard = first.game;
    $effect(() => {
      const { game } = this;
      untrack(() => playFeedback(heard, game));
      heard = game;
    });

    let { autoPass } = preferences;
    $effect(() => {
      if (preferences.autoPass !== autoPass)
        void this.send({ type: "auto_pass", on: (autoPass = preferences.autoPass) });
    });
  }

  get game(): GameState {
    return this.paced.game;
  }

  /** Whether there is a person to say something to. */
  get canSpeak(): boolean {
    return this.room.seat !== null && !this.game.practice;
  }

  /** Shows and returns the code of any refusal. */
  async send(command: Command): Promise<string | null> {
    const code = await this.#refusalOf(command);
    this.problem = code ? refusalText(code, this.game) : undefined;
    clearTimeout(this.#problemTimer);
    this.#problemTimer = setTimeout(() => (this.problem = undefined), PROBLEM_MS);
    return code;
  }

  /** Returns the code of any refusal, which the table shows itself. */
  play(move: string, honest: boolean): Promise<string | null> {
    const { id, bout } = this.game;
    return this.#refusalOf({ type: "move", game: id, bout, move, honest, seq: this.connection.state?.seq });
  }

  async #refusalOf(command: Command): Promise<string | null> {
    const answer = await this.connection.send(command);
    return answer.type === "error" ? answer.code : null;
  }
}
