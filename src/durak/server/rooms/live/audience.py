"""A room's sockets on this server: which of them hold seats, and what each is sent."""

from typing import cast

from msgspec import Raw, json

from durak.protocol.errors import Refused
from durak.protocol.state import GameState, RoomState, State
from durak.server.rooms.live.client import Client
from durak.server.rooms.model import views
from durak.server.rooms.model.room import Room


class Audience:
    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self.players: dict[str, Client] = {}
        self.watchers: set[Client] = set()
        # The room's half of a state, encoded, for each socket. It seldom changes.
        self._prepared: list[tuple[Client, int | None, RoomState]] = []
        self._prepared_for: tuple[Room, int] | None = None

    def everyone(self) -> list[Client]:
        return [*self.players.values(), *self.watchers]

    def knows(self, player: str) -> bool:
        return player in self._names

    def learn_names(self, names: dict[str, str]) -> None:
        if names:
            self._names.update(names)
            self._prepared_for = None

    def seat(self, client: Client) -> None:
        player = client.player
        earlier, self.players[player.id] = self.players.get(player.id), client
        self.watchers.discard(client)
        self.learn_names({player.id: player.name})
        if earlier and earlier is not client:
            earlier.dismiss(Refused("replaced"))

    def admit(self, watcher: Client) -> None:
        self.watchers.add(watcher)
        self._prepared_for = None

    def drop(self, client: Client) -> bool:
        """Says whether it was here."""
        if self.players.get(client.player.id) is client:
            del self.players[client.player.id]
        elif client in self.watchers:
            self.watchers.remove(client)
        else:
            return False
        self._prepared, self._prepared_for = [], None
        return True

    def publish(
        self, room: Room, now: float, warming_up: bool, asker: Client | None, ack: str | None, everyone: bool
    ) -> None:
        if self._prepared_for != (room, room.revision):
            self._regroup(room)
            self._prepare(room)
        deal = room.deal
        public = views.spectators_state(room, deal, now, warming_up) if deal else None
        for client, seat, about in self._prepared:
            if everyone or client is asker:
                game: GameState | None = public
                if deal and public:
                    game = public if seat is None else views.players_state(public, deal, seat)
                    game = views.with_memory(game, deal) if client.memory else game
                client.send(State(room.seq, about, game, ack if client is asker else None))

    def _regroup(self, room: Room) -> None:
        """Follows the log: closes sockets that were removed or replaced, and lets those without a seat watch."""
        for player, client in list(self.players.items()):
            number = room.seat_of(player)
            socket = None if number is None else room.at(number).socket
            if socket == client.id:
                client.arrived = True
            elif player in room.removed or (socket and client.arrived):
                self.drop(client)
                client.dismiss(Refused("replaced" if socket else "removed"))
            elif number is None:
                self.drop(client)
                self.admit(client)

    def _prepare(self, room: Room) -> None:
        seats = views.seat_states(room, self._names)

        def about(seat: int | None) -> RoomState:
            return cast(RoomState, Raw(json.encode(views.room_state(room, seats, seat, len(self.watchers)))))

        seated = [(client, room.seat_of(player)) for player, client in self.players.items()]
        self._prepared = [(client, seat, about(seat)) for client, seat in seated]
        if self.watchers:
            for_watchers = about(None)
            self._prepared += [(watcher, None, for_watchers) for watcher in self.watchers]
        self._prepared_for = room, room.revision
