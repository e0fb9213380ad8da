"""One lobby socket, and what it was last sent.

It is sent something only when what it may see has changed, so the timing of its messages gives nothing away.
"""

from collections.abc import Callable, Mapping
from typing import Any, cast

from msgspec import UNSET, Raw

from durak.protocol.lobby import Chat, LobbyFollow, LobbyState, People, PeopleChanged, Person
from durak.server.lobby.overview import Overview, Shown
from durak.server.lobby.reading import OwnState
from durak.server.lobby.sightings import Sighting
from durak.server.players import Blocks
from durak.server.web.connection import Connection


class LobbyClient(Connection):
    player = ""  # for a socket that only listens
    in_view = True
    blocks = Blocks()
    follows = LobbyFollow("")
    leave_chat: Callable[[], None] | None = None
    own: OwnState | None = None  # None until its join is answered
    chat: Chat | None = None
    _shown: Shown | None = None
    _people: dict[str, Person] | None = None
    _shows_online = True

    def follow(self, follows: LobbyFollow) -> None:
        self.follows, self._people, self.chat = follows, None, None

    def show_state(self, own: OwnState, overview: Overview, now: float, ack: str | None = None) -> None:
        shown = overview.shown_to(self.player, own.seek is not None, self.blocks)
        if ack is None and (own, shown) == (self.own, self._shown):
            return
        has_tables = self._shown is not None and self._shown.tables == shown.tables
        self.own, self._shown = own, shown
        state = LobbyState(
            online=shown.online,
            playing=shown.playing,
            seeking=_encoded(shown.seeking),
            seekers=_encoded(shown.seekers),
            seek=own.seek,
            seek_ms=None if own.seeking_since is None else max(0, round(1000 * (now - own.seeking_since))),
            busy=own.busy,
            room=own.room,
            challenges=own.challenges,
            invitations=own.invitations,
            sent=own.sent,
            ack=ack,
            tables=UNSET if has_tables else _encoded(shown.tables),
        )
        self.send(state)

    def show_people(self, people: People) -> None:
        by_id = {person.id: person for person in people.people}
        if self.follows.people and (by_id, people.show_online) != (self._people, self._shows_online):
            self._people, self._shows_online = by_id, people.show_online
            self.send(people)

    def show_sightings(self, sighted: Mapping[str, Sighting | None], members_only: bool) -> None:
        if self._people is None:
            return
        changed, gone = [], []
        for player in sighted.keys() if members_only else sighted.keys() & self._people.keys():
            before, sighting = self._people.get(player), sighted[player]
            entry = sighting.entry_for(self.player, before) if sighting else None
            if entry and entry != before:
                self._people[player] = entry
                changed.append(entry)
            elif before and not entry:
                del self._people[player]
                gone.append(player)
        if changed or gone:
            changes_only = self.follows.changes
            self.send(
                PeopleChanged(changed, gone) if changes_only else People([*self._people.values()], self._shows_online)
            )

    def show_chat(self, chat: Chat) -> None:
        if self.follows.chat == chat.room and self.chat != chat:
            self.chat = chat
            self.send(chat)


def _encoded(items: bytes) -> list[Any]:
    """It takes the list's place in a message, and is not encoded again."""
    return cast(list[Any], Raw(items))
