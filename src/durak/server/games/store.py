"""Finished games. A game is read back with the names that its players have now."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import BindParameter, Connection, bindparam, func, select, tuple_

from durak.protocol.bots import is_bot_account
from durak.protocol.errors import Refused
from durak.server.db.schema.games import game_players, games
from durak.server.db.schema.players import players, ratings
from durak.server.db.schema.tournaments import tournament_tables
from durak.server.players import NEWCOMER, lock_players, reward
from durak.table import Outcome, Play, read_play

_insert_game, _insert_seat = games.insert(), game_players.insert()
_ids: BindParameter[str] = bindparam("ids", expanding=True)
_tournament = select(tournament_tables.c.tournament).where(
    tournament_tables.c.room == games.c.room, tournament_tables.c.game == games.c.id
)
_games = select(games, _tournament.scalar_subquery().label("tournament")).where(games.c.id.in_(_ids))
_seats = (
    select(
        *game_players.c["game", "player", "bot", "bot_account", "place", "lost", "quit", "absent"],
        *players.c["name", "face"],
        func.coalesce(ratings.c.before, game_players.c.rating),
    )
    .outerjoin(players, players.c.id == game_players.c.player)
    .outerjoin(ratings, (ratings.c.game == game_players.c.game) & (ratings.c.player == game_players.c.player))
    .where(game_players.c.game.in_(_ids))
    .order_by(game_players.c.seat)
)


class StoredSeat(NamedTuple):
    player: str | None
    bot: str | None
    bot_account: bool
    place: int
    lost: bool
    quit: bool
    absent: bool
    name: str | None
    face: str | None
    rating: int | None  # before the game


class StoredGame(NamedTuple):
    play: Play
    finished_at: float
    private: bool
    seats: list[StoredSeat]
    tournament: str | None = None


def save_game(connection: Connection, outcome: Outcome) -> None:
    shared = {"finished_at": outcome.at, "private": outcome.private}
    connection.execute(_insert_game, [{"id": outcome.game, "room": outcome.room, "play": outcome.play, **shared}])
    existing = lock_players(connection, outcome)
    rows = [
        {
            "game": outcome.game,
            "seat": number,
            "player": seat.player if number in existing else None,
            "bot": seat.bot,
            "bot_account": is_bot_account(seat.player),
            "rating": None if existing.get(number, NEWCOMER) == NEWCOMER else existing[number].shown,
            "place": seat.place,
            "lost": seat.lost,
            "quit": number in outcome.left,
            "absent": number in outcome.absent,
            "xp": reward(outcome, number).xp if seat.player else 0,
            **shared,
        }
        for number, seat in enumerate(outcome.seats)
    ]
    connection.execute(_insert_seat, rows)


def load_game(connection: Connection, game_id: str) -> StoredGame:
    if found := game_id.isalnum() and load_games(connection, [game_id]):
        return found[0]
    raise Refused("game_not_found")


def games_of(connection: Connection, player: str, private_too: bool, before: str | None, most: int) -> list[StoredGame]:
    """The latest first, of those that ended before the game `before`."""
    if not player.isalnum() or connection.scalar(select(players.c.id).where(players.c.id == player)) is None:
        raise Refused("player_not_found")
    own = game_players.c
    query = select(own.game).where(own.player == player, ~own.absent)
    if not private_too:
        query = query.where(~own.private)
    if before is not None:
        query = query.where(tuple_(own.finished_at, own.game) < (load_game(connection, before).finished_at, before))
    latest = query.order_by(own.finished_at.desc(), own.game.desc()).limit(most)
    return load_games(connection, list(connection.scalars(latest)))


def load_games(connection: Connection, ids: list[str]) -> list[StoredGame]:
    """Those that exist, in the order given."""
    rows, seats = {row.id: row for row in connection.execute(_games, {"ids": ids})}, defaultdict(list)
    for game, *seat in connection.execute(_seats, {"ids": ids}):
        seats[game].append(StoredSeat(*seat))
    return [
        StoredGame(read_play(row.play), row.finished_at, row.private, seats[row.id], row.tournament)
        for row in (rows[game] for game in ids if game in rows)
    ]
