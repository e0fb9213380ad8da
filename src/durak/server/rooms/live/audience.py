"""A room's sockets on this server: how they line up with the seats in the log, and what each of them is sent."""

from typing import cast

from msgspec import Raw, json

from durak.protocol.errors import Refused
from durak.protocol.state import GameState, RoomState, State
from durak.server.rooms.live.client import Client
from durak.server.rooms.model import events as e
from durak.server.rooms.model import views
from durak.server.rooms.model.room import Room


class Audience:
    def __init__(self, server: str) -> None:
        self._server = server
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

    def seat(self, connection: Client) -> None:
        player = connection.player
        earlier, self.players[player.id] = self.players.get(player.id), connection
        self.watchers.discard(connection)
        self.learn_names({player.id: player.name})
        if earlier and earlier is not connection:
            earlier.dismiss(Refused("replaced"))

    def admit(self, watcher: Client) -> None:
        self.watchers.add(watcher)
        self._prepared_for = None

    def drop(self, connection: Client) -> bool:
        """Says whether it was here."""
        if self.players.get(connection.player.id) is connection:
            del self.players[connection.player.id]
        elif connection in self.watchers:
            self.watchers.remove(connection)
        else:
            return False
        self._prepared, self._prepared_for = [], None
        return True

    def unlogged(self, room: Room) -> list[e.Event]:
        """The arrivals and departures on this server that the log lacks."""
        events: list[e.Event] = []
        for number, seat in room.people():
            connection = self.players.get(seat.player or "")
            if connection is None:
                if seat.server == self._server:
                    events.append(e.Departed(number))
            elif seat.socket != connection.id and not (seat.socket and connection.arrived):
                events.append(connection.caller.arrival(number))
        return events

    def publish(
        self, room: Room, now: float, warming_up: bool, asker: Client | None, ack: str | None, everyone: bool
    ) -> None:
        if self._prepared_for != (room, room.revision):
            self._regroup(room)
            self._prepare(room)
        deal = room.deal
        public = views.spectators_state(room, deal, now, warming_up) if deal else None
        for connection, seat, about in self._prepared:
            if everyone or connection is asker:
                game: GameState | None = public
                if deal and public:
                    game = public if seat is None else views.players_state(public, deal, seat)
                    game = views.with_memory(game, deal) if connection.memory else game
                connection.send(State(room.seq, about, game, ack if connection is asker else None))

    def _regroup(self, room: Room) -> None:
        for player, connection in list(self.players.items()):
            number = room.seat_of(player)
            socket = None if number is None else room.at(number).socket
            if socket == connection.id:
                connection.arrived = True
            elif player in room.removed or (socket and connection.arrived):
                self.drop(connection)
                connection.dismiss(Refused("replaced" if socket else "removed"))
            elif number is None:
                self.drop(connection)
                self.admit(connection)

    def _prepare(self, room: Room) -> None:
        seats = views.seat_states(room, self._names)

        def about(seat: int | None) -> RoomState:
            return cast(RoomState, Raw(json.encode(views.room_state(room, seats, seat, len(self.watchers)))))

        seated = [(connection, room.seat_of(player)) for player, connection in self.players.items()]
        self._prepared = [(connection, seat, about(seat)) for connection, seat in seated]
        if self.watchers:
            for_watchers = about(None)
            self._prepared += [(watcher, None, for_watchers) for watcher in self.watchers]
        self._prepared_for = room, room.revision
