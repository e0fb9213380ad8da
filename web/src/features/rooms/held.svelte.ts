/** A room's socket can outlast its screen: while the player reads the review, and until their Leave has got through. */
import { currentPath } from "../../app/router.svelte";
import { load, save } from "../../lib/storage";
import { RoomSocket } from "../../net/connection.svelte";
import { preferences } from "../../settings/preferences";
import { cutter, sealed } from "../fairness/cut";
import { noteDeal } from "../fairness/seenDeals";

interface Place {
  code: string;
  token: string;
}

/** The seat is kept for as long as the tab shows the replay at `path`. */
interface Reading extends Place {
  path: string;
}

function connect({ code, token }: Place): RoomSocket {
  const socket: RoomSocket = new RoomSocket(code, () => ({
    type: "join",
    token,
    // Reconnecting must not seat someone who was watching.
    watch: socket.state?.room.seat === null,
    auto_pass: preferences.autoPass,
    sealed: sealed(),
  }));
  const cut = cutter((command) => socket.send(command));
  socket.subscribe((message) => {
    if (message.type !== "state") return;
    cut(message);
    if (message.game) noteDeal(message.game, message.room.rules);
  });
  return socket;
}

class Held {
  reading = $state.raw<(Reading & { socket: RoomSocket }) | null>(null);
  /** The sockets whose Leave has had no answer yet. */
  leaving = $state.raw<(Place & { socket: RoomSocket })[]>([]);

  /** For the app to call as it mounts. Any sooner, a state could arrive before the messages that name its bots. */
  start(): void {
    const beforeReload = load("sessionStorage", "reading") as Reading | null;
    if (beforeReload?.path === currentPath()) this.reading = { ...beforeReload, socket: connect(beforeReload) };
  }

  /** The socket for a room's screen. Coming back to a table calls off a Leave that is still under way. */
  enter(place: Place): RoomSocket {
    const samePlace = (other: Place) => other.code === place.code && other.token === place.token;
    for (const { socket } of this.leaving.filter(samePlace)) this.#drop(socket);
    const kept = this.reading && samePlace(this.reading) && this.reading.socket.state ? this.reading.socket : null;
    if (kept) this.#setReading(null);
    else this.stopReading();
    return kept ?? connect(place);
  }

  /** For when the room's screen goes. `leave` is the answer to a Leave, if one is still to come. */
  exit(place: Place, socket: RoomSocket, leave?: Promise<unknown>): void {
    const { room, game } = socket.state ?? {};
    if (leave) {
      this.leaving = [...this.leaving, { ...place, socket }];
      void leave.then(() => this.#drop(socket));
    } else if (room?.seat !== null && game && location.pathname === `/g/${game.id}`) {
      this.#setReading({ ...place, path: location.pathname, socket });
    } else {
      socket.close();
    }
  }

  stopReading(): void {
    this.reading?.socket.close();
    this.#setReading(null);
  }

  #setReading(reading: Held["reading"]): void {
    this.reading = reading;
    save("sessionStorage", "reading", reading && { ...reading, socket: undefined });
  }

  #drop(socket: RoomSocket): void {
    socket.close();
    this.leaving = this.leaving.filter((other) => other.socket !== socket);
  }
}

export const held = new Held();
