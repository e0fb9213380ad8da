"""A stored tournament as its page shows it."""

from msgspec import structs
from sqlalchemy import Connection

from durak.protocol.tournaments import TableCall, Tournament, TournamentGame, TournamentStanding, TournamentTable
from durak.server.tournaments import rounds, scoring, store
from durak.server.tournaments.scoring import POINT
from durak.table.table_views import wire_settings


class Snapshot:
    """All that anyone may be told, worked out once for every reader."""

    def __init__(self, stored: store.Stored) -> None:
        self.stored, row = stored, stored.row
        players = {entrant.number: entrant.player for entrant in stored.entrants}
        latest = [table for table in stored.tables if table.table.round == row.round]
        self._tables = [
            TournamentTable(number, room, [player for _, entrant in table.people() if (player := players[entrant])])
            for number, room, _, table in latest
        ]
        playing = {number for number, _, _, table in latest if table.finishes is None}
        self._rooms = {player: each.room for each in self._tables if each.table in playing for player in each.players}
        self._active = {entrant.player for entrant in stored.entrants if entrant.active and row.phase != "finished"}
        self._insiders = {row.organiser, *(each.player for each in stored.entrants if each.status != "removed")}
        self._public = Tournament(
            code=row.code,
            name=row.name,
            organiser=row.organiser,
            organiser_name=row.organiser_name or "",
            settings=wire_settings(store.settings_of(row)),
            status=store.status_of(row.phase),
            round=row.round,
            rounds=row.rounds,
            break_ms=None,
            can_add_round=False,
            standings=_standings(stored),
            games=list(map(game_of, latest)),
            tables=[],
        )

    def knows(self, player: str | None) -> bool:
        """Whether this is the organiser or an entrant, who may have the rooms' codes."""
        return player is not None and player in self._insiders

    def tournament(self, with_rooms: bool, now: float) -> Tournament:
        row = self.stored.row
        return structs.replace(
            self._public,
            break_ms=max(0, round(1000 * (row.phase_at + row.break_seconds - now))) if row.phase == "break" else None,
            can_add_round=rounds.can_add_round(row, now),
            tables=self._tables if with_rooms else [],
        )

    def call(self, player: str | None) -> TableCall:
        room = self._rooms.get(player or "")
        return TableCall(player in self._active or room is not None, self.stored.row.round, room)


def snapshot(connection: Connection, code: str) -> Snapshot:
    return Snapshot(store.load(connection, code))


def game_of(stored: store.StoredTable) -> TournamentGame:
    table = stored.table
    finishes = list(enumerate(table.finishes or []))
    return TournamentGame(
        table=stored.number,
        entrants=list(table.seats),
        teams=table.teams,
        points=[table.points(seat) / POINT for seat, _ in finishes] or None,
        left=[seat for seat, finish in finishes if finish.left and not finish.no_show],
        no_shows=[seat for seat, finish in finishes if finish.no_show],
        game=stored.game,
    )


def _standings(stored: store.Stored) -> list[TournamentStanding]:
    entrants, played = {entrant.number: entrant for entrant in stored.entrants}, stored.row.round
    scores = scoring.standings(entrants, [each.table for each in stored.tables])
    duraks = scoring.duraks(scores, played) if stored.row.phase == "finished" else set()
    return [
        TournamentStanding(
            entrant=score.entrant,
            player=entrants[score.entrant].player,
            name=entrants[score.entrant].name,
            place=score.place,
            points=score.points / POINT,
            tiebreak=float(score.tiebreak / POINT),
            rounds=[score.rounds[each] / POINT if each in score.rounds else None for each in range(1, played + 1)],
            withdrawn=not entrants[score.entrant].active,
            durak=score.entrant in duraks,
        )
        for score in scores
    ]
