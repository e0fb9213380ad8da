"""Finished games, and what they earn. Both are written in the commit of the last move, and so exactly once."""

from datetime import UTC, datetime
from typing import NamedTuple

from msgspec import Struct, json
from sqlalchemy import Connection, select

from durak.game import Game
from durak.protocol.errors import Refused
from durak.server import rating
from durak.server.room.deal import Deal
from durak.server.room.dealing import game_of
from durak.server.room.events import Dealt
from durak.server.room.model import Room
from durak.server.room.rewards import reward
from durak.server.storage.schema import game_players, games, monthly_xp, players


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
        play=StoredPlay(deal.dealt, size, [(seat, str(move)) for seat, move in deal.game.history]),
        seats=seats,
        counted=deal.commitment is not None,
        ranked=not deal.practice,
        standings=rating.Standings(result.places, room.rules.has_teams(size), tuple(deal.quitters)) if rated else None,
    )


def save_game(connection: Connection, game: FinishedGame) -> None:
    game_id, shared = game.play.dealt.game, {"finished_at": game.at, "private": game.private}
    connection.execute(
        games.insert(), {"id": game_id, "room": game.room, "play": json.encode(game.play).decode(), **shared}
    )
    people = players.c.id.in_([seat.player for seat in game.seats if seat.player])
    found = connection.execute(select(players.c.id, players.c.mu, players.c.sigma).where(people).with_for_update())
    skills = {row.id: rating.NEWCOMER if row.mu is None else rating.Skill(row.mu, row.sigma) for row in found}
    seats = [seat if seat.player in skills else seat._replace(player=None) for seat in game.seats]  # deleted since
    connection.execute(
        game_players.insert(),
        [{"game": game_id, "seat": n, **seat._asdict(), **shared} for n, seat in enumerate(seats)],
    )
    for seat in seats:
        if seat.player and game.counted and not seat.quit:
            _credit(connection, game, seat)
    if game.standings:
        before = [skills.get(seat.player or "", rating.NEWCOMER) for seat in seats]
        for seat, skill in zip(seats, rating.rate(before, game.standings), strict=True):
            if seat.player:
                rated = players.update().where(players.c.id == seat.player)
                connection.execute(rated.values(mu=skill.mu, sigma=skill.sigma, rating=skill.shown))


def load_play(connection: Connection, game_id: str) -> StoredPlay:
    play = connection.scalar(select(games.c.play).where(games.c.id == game_id))
    if play is None:
        raise Refused("game_not_found")
    return json.decode(play, type=StoredPlay)


def month_of(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).strftime("%Y-%m")


def _credit(connection: Connection, game: FinishedGame, seat: Participant) -> None:
    ranked_xp = seat.xp if game.ranked else 0
    connection.execute(
        players.update()
        .where(players.c.id == seat.player)
        .values(
            xp=players.c.xp + seat.xp,
            ranked_xp=players.c.ranked_xp + ranked_xp,
            games=players.c.games + 1,
            duraks=players.c.duraks + int(seat.lost),
        )
    )
    if ranked_xp:
        month = month_of(game.at)
        row = monthly_xp.update().where(monthly_xp.c.player == seat.player, monthly_xp.c.month == month)
        if not connection.execute(row.values(xp=monthly_xp.c.xp + ranked_xp)).rowcount:
            connection.execute(monthly_xp.insert(), {"player": seat.player, "month": month, "xp": ranked_xp})
