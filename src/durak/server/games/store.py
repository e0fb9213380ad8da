"""Finished games, and what they earn. Both are written in the commit of the last move, and so exactly once."""

from typing import NamedTuple

from msgspec import Struct, json
from sqlalchemy import Connection, bindparam, select, text

from durak.game import Game, glance
from durak.protocol.errors import Refused
from durak.server.db.prepared import Prepared
from durak.server.db.schema import game_players, games, players
from durak.server.players import rating
from durak.server.players.xp import month_of
from durak.server.rooms.model.deal import Deal
from durak.server.rooms.model.dealing import game_of
from durak.server.rooms.model.events import Dealt
from durak.server.rooms.model.rewards import reward
from durak.server.rooms.model.room import Room

_insert_game, _insert_participant = Prepared(games.insert()), Prepared(game_players.insert())
# Locked in a fixed order, since a player can finish two games on two servers at once.
_lock_skills = (
    select(players.c.id, players.c.mu, players.c.sigma)
    .where(players.c.id.in_(bindparam("ids", expanding=True)))
    .order_by(players.c.id)
    .with_for_update()
)
_update_player = players.update().where(players.c.id == bindparam("player"))
_rate_player = Prepared(_update_player)
_add_to_player = Prepared(
    _update_player.values(
        xp=players.c.xp + bindparam("earned"),
        ranked_xp=players.c.ranked_xp + bindparam("ranked"),
        games=players.c.games + bindparam("played"),
        duraks=players.c.duraks + bindparam("lost"),
    )
)
_add_to_month = Prepared(
    text(
        "INSERT INTO monthly_xp (player, month, xp) VALUES (:player, :month, :xp)"
        " ON CONFLICT (player, month) DO UPDATE SET xp = monthly_xp.xp + excluded.xp"
    )
)


class StoredPlay(Struct):
    """The `play` column: all that it takes to play the game through again. It names no person."""

    dealt: Dealt
    players: int
    moves: list[tuple[int, str]]  # from the first, so including those that a set position came with

    def game(self) -> Game:
        game = game_of(self.dealt, self.players).rewound()
        for seat, move in self.moves:
            game.play(move, seat)
        return game


class Participant(NamedTuple):
    player: str | None
    bot: str | None
    place: int
    lost: bool
    quit: bool
    xp: int


class FinishedGame(NamedTuple):
    room: str
    at: float
    private: bool
    play: StoredPlay
    seats: list[Participant]
    counted: bool  # towards a profile's games
    ranked: bool
    standings: rating.Standings | None


def finished_game(room: Room, deal: Deal) -> FinishedGame:
    result, size = deal.game.result, len(deal.players)
    assert result is not None
    seats = [
        Participant(
            player=player,
            bot=room.at(seat).bot,
            place=result.places[seat],
            lost=seat in result.losers,
            quit=seat in deal.quitters,
            xp=reward(deal, seat).xp if player else 0,
        )
        for seat, player in enumerate(deal.players)
    ]
    rated = not room.settings.private and None not in deal.players
    return FinishedGame(
        room=room.code,
        at=room.active_at,
        private=room.settings.private,
        play=StoredPlay(deal.dealt, size, glance.history(deal.game)),
        seats=seats,
        counted=deal.commitment is not None,
        ranked=not deal.practice,
        standings=rating.Standings(result.places, room.rules.has_teams(size), tuple(deal.quitters)) if rated else None,
    )


def save_game(connection: Connection, game: FinishedGame) -> None:
    game_id, shared = game.play.dealt.game, {"finished_at": game.at, "private": game.private}
    play = json.encode(game.play).decode()
    _insert_game.run(connection, [{"id": game_id, "room": game.room, "play": play, **shared}])
    found = connection.execute(_lock_skills, {"ids": [seat.player for seat in game.seats if seat.player]})
    skills = {row.id: rating.NEWCOMER if row.mu is None else rating.Skill(row.mu, row.sigma) for row in found}
    seats = [seat if seat.player in skills else seat._replace(player=None) for seat in game.seats]  # deleted since
    rows = [{"game": game_id, "seat": number, **seat._asdict(), **shared} for number, seat in enumerate(seats)]
    _insert_participant.run(connection, rows)
    if game.counted and (finishers := [seat for seat in seats if seat.player and not seat.quit]):
        _credit(connection, game, finishers)
    if game.standings and skills:
        after = rating.rate([skills.get(seat.player or "", rating.NEWCOMER) for seat in seats], game.standings)
        rated = [(seat.player, skill) for seat, skill in zip(seats, after, strict=True) if seat.player]
        rows = [{"player": player, "rating": skill.shown, **skill._asdict()} for player, skill in rated]
        _rate_player.run(connection, rows)


def load_play(connection: Connection, game_id: str) -> StoredPlay:
    play = connection.scalar(select(games.c.play).where(games.c.id == game_id)) if game_id.isalnum() else None
    if play is None:
        raise Refused("game_not_found")
    return json.decode(play, type=StoredPlay)


def _credit(connection: Connection, game: FinishedGame, seats: list[Participant]) -> None:
    rows = [
        {"player": s.player, "earned": s.xp, "ranked": s.xp * game.ranked, "played": 1, "lost": int(s.lost)}
        for s in seats
    ]
    _add_to_player.run(connection, rows)
    if game.ranked:
        month = month_of(game.at)
        _add_to_month.run(connection, [{"player": s.player, "month": month, "xp": s.xp} for s in seats])
