"""Reads finished games back, with the names that their players have now. It also keeps reviews."""

from collections import defaultdict
from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import Connection, Row, select, tuple_

from durak.game import Rules
from durak.protocol.errors import Refused
from durak.protocol.replays import GameList, GameSeat, GameSummary
from durak.review.verdicts import Review
from durak.server.db.schema import game_players, games, players, reviews
from durak.server.games.store import StoredPlay, load_play
from durak.server.rooms.model.views import bot_title

PAGE = 20
REVIEW_SECONDS = 30 * 24 * 3600


class ArchivedGame(NamedTuple):
    play: StoredPlay
    finished_at: float
    seats: list[GameSeat]


def load_game(connection: Connection, game_id: str) -> ArchivedGame:
    if not game_id.isalnum():
        raise Refused("game_not_found")
    play, people = load_play(connection, game_id), _participants(connection, [game_id])[game_id]
    return ArchivedGame(play, people[0].finished_at, _seats(play, people))


def games_of(connection: Connection, player: str, private_too: bool, before: str | None) -> GameList:
    if not player.isalnum() or connection.scalar(select(players.c.id).where(players.c.id == player)) is None:
        raise Refused("player_not_found")
    own = game_players.c
    query = select(games, own.seat).join(game_players, own.game == games.c.id).where(own.player == player)
    if not private_too:
        query = query.where(~own.private)
    if before is not None:
        query = query.where(tuple_(own.finished_at, own.game) < (load_game(connection, before).finished_at, before))
    rows = connection.execute(query.order_by(own.finished_at.desc(), own.game.desc()).limit(PAGE + 1)).all()
    people = _participants(connection, [row.id for row in rows[:PAGE]])
    return GameList([_summary(row, people[row.id]) for row in rows[:PAGE]], more=len(rows) > PAGE)


def load_review(connection: Connection, key: str) -> Review | None:
    review = connection.scalar(select(reviews.c.review).where(reviews.c.key == key))
    return None if review is None else json.decode(review, type=Review)


def save_review(connection: Connection, key: str, review: Review, now: float) -> None:
    connection.execute(reviews.delete().where((reviews.c.made_at < now - REVIEW_SECONDS) | (reviews.c.key == key)))
    connection.execute(reviews.insert(), {"key": key, "made_at": now, "review": json.encode(review).decode()})


def _participants(connection: Connection, game_ids: list[str]) -> dict[str, list[Row[Any]]]:
    named = select(game_players, players.c.name).outerjoin(players, players.c.id == game_players.c.player)
    found = defaultdict(list)
    for row in connection.execute(named.where(game_players.c.game.in_(game_ids)).order_by(game_players.c.seat)):
        found[row.game].append(row)
    return found


def _seats(play: StoredPlay, people: list[Row[Any]]) -> list[GameSeat]:
    teams = Rules.preset(play.dealt.preset, **play.dealt.options).has_teams(play.players)
    bots = [row.seat for row in people if row.bot]
    return [
        GameSeat(
            name=bot_title(bots.index(row.seat) + 1) if row.bot else row.name or "",
            player=row.player,
            bot=row.bot,
            team=row.seat % 2 if teams else None,
        )
        for row in people
    ]


def _summary(game: Row[Any], people: list[Row[Any]]) -> GameSummary:
    play = json.decode(game.play, type=StoredPlay)
    return GameSummary(
        id=game.id,
        finished_at=game.finished_at,
        preset=play.dealt.preset,
        private=game.private,
        seats=_seats(play, people),
        seat=game.seat,
        losers=[row.seat for row in people if row.lost],
        places=[row.place for row in people],
    )
