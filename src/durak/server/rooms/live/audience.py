"""A room's sockets on this server: which of them hold seats, and what each is sent."""

from functools import cache
from typing import TypeVar, cast

from msgspec import Raw, json
from msgspec.structs import replace

from durak.protocol.errors import Refused
from durak.protocol.state import Memory, RoomState, Spectator, State
from durak.server.players import reward
from durak.server.rooms.live.client import Client
from durak.table import table_views, views
from durak.table.caller import Caller
from durak.table.deal import Deal
from durak.table.room import Room
from durak.table.table_views import Person

T = TypeVar("T")


class Audience:
    def __init__(self, away_seconds: float) -> None:
        self._away_seconds = away_seconds
        self._names: dict[str, Person] = {}
        self.players: dict[str, Client] = {}
        self.watchers: set[Client] = set()
        # The room's half of a state, encoded, for each socket. It seldom changes.
        self._prepared: list[tuple[Client, int | None, RoomState]] = []
        self._prepared_for: tuple[Room, int, bool] | None = None
        self._memory: tuple[Deal, int, Memory] | None = None  # encoded, for the position after that many moves

    def everyone(self) -> list[Client]:
        return [*self.players.values(), *self.watchers]

    def knows(self, player: str) -> bool:
        return player in self._names or self.find_spectator(player) is not None

    def find_spectator(self, player: str) -> Caller | None:
        return next((watcher.caller for watcher in self.watchers if watcher.player.id == player), None)

    def learn_names(self, names: dict[str, Person]) -> None:
        if names:
            self._names.update(names)
            self._prepared_for = None

    def seat(self, client: Client) -> None:
        player = client.player
        earlier, self.players[player.id] = self.players.get(player.id), client
        self.watchers.discard(client)
        self.learn_names({player.id: Person(player.name, player.face)})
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
        self, room: Room, now: float, bots: tuple[bool, bool], asker: Client | None, ack: str | None, everyone: bool
    ) -> None:
        """`bots` says whether the one whose turn it is still warms up, and whether any at this table has failed."""
        warming_up, bot_failed = bots
        if self._prepared_for != (room, room.revision, bot_failed):
            self._regroup(room)
            self._prepare(room, bot_failed)
        deal, waits = room.deal, table_views.waits_of(room, now, self._away_seconds)
        public = views.spectators_state(room, deal, now, warming_up) if deal else None
        for client, seat, about in self._prepared:
            if not (everyone or client is asker):
                continue
            game = public
            if deal and game and seat is not None:
                game = views.players_state(game, room, deal, seat)
                if game.result and deal.outcome and deal.players[seat] == client.player.id:
                    game.result = replace(game.result, reward=reward(deal.outcome, seat))
            if client.memory and deal and game:
                game = replace(game, memory=self._memory_of(deal))
            client.send(State(room.public_seq, about, game, ack if client is asker else None, waits))

    def _memory_of(self, deal: Deal) -> Memory:
        """It is the same for everyone, and long, so it is made once for each position."""
        if self._memory is None or self._memory[:2] != (deal, deal.moves):
            self._memory = deal, deal.moves, _encoded(views.memory_of(deal.game))
        return self._memory[2]

    def _regroup(self, room: Room) -> None:
        """Follows the log: closes sockets that were removed or replaced, and moves those that gained or lost a seat."""
        sockets = {seat.socket for _, seat in room.people()}
        for watcher in [found for found in self.watchers if found.id in sockets]:
            self.seat(watcher)
        for player, client in list(self.players.items()):
            number = room.seat_of(player)
            socket = None if number is None else room.at(number).socket
            if socket == client.id:
                client.arrived, client.caller.sealed = True, ""  # the log has taken its cut
            elif player in room.removed or (socket and client.arrived):
                self.drop(client)
                client.dismiss(Refused("replaced" if socket else "removed"))
            elif number is None:
                self.drop(client)
                self.admit(client)
        for watcher in [found for found in self.watchers if found.blocks.blocked_by and is_shut_out(room, found)]:
            self.drop(watcher)
            watcher.dismiss(Refused("table_closed"))

    def _prepare(self, room: Room, bot_failed: bool) -> None:
        shared = table_views.room_state(room, self._names, len(self.watchers))
        shared.bot_failed = bot_failed
        watching = [Spectator(*player) for player in sorted({watcher.player[:2] for watcher in self.watchers})]

        def heard_by(client: Client) -> bool:
            return room.emoted_by not in client.blocks.blocked

        def for_player(client: Client) -> tuple[Client, int | None, RoomState]:
            seat = room.seat_of(client.player.id)
            own = table_views.for_player(shared, room, seat, watching)
            return client, seat, _encoded(own if heard_by(client) else replace(own, emote=None))

        @cache
        def for_spectator(can_sit: bool, removed: bool, hears: bool) -> RoomState:
            return _encoded(replace(shared, can_sit=can_sit, removed=removed, emote=shared.emote if hears else None))

        self._prepared = list(map(for_player, self.players.values()))
        for watcher in self.watchers:
            rights = table_views.spectators_rights(room, watcher.player.id)
            self._prepared.append((watcher, None, for_spectator(*rights, heard_by(watcher))))
        self._prepared_for = room, room.revision, bot_failed


def is_shut_out(room: Room, client: Client) -> bool:
    """Whether they have no seat here, and somebody who has one has blocked them."""
    seated = {seat.player for _, seat in room.people()}
    return client.player.id not in seated and not seated.isdisjoint(client.blocks.blocked_by)


def _encoded(part: T) -> T:
    """It takes the part's place in a message, and is not encoded again."""
    return cast(T, Raw(json.encode(part)))
