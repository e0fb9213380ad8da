"""A player's own marked moves, kept for each reviewed game. Unlike the cache of reviews, they outlast an upgrade."""

from aiohttp import web
from msgspec import json
from sqlalchemy import Connection, exists, select, text

from durak.protocol.replays import MyMistakes
from durak.review.mistakes import mistakes_in
from durak.review.verdicts import METHOD, Decision, Review
from durak.server.db.schema.coach import reviewed_games
from durak.server.db.schema.games import game_players
from durak.server.db.schema.players import players
from durak.server.games import StoredGame, StoredSeat
from durak.server.players import player_of
from durak.server.web.context import CONTEXT, answer
from durak.server.web.operations import Operation
from durak.table import Layout

routes = web.RouteTableDef()

GAMES_SUMMED = 20
GAMES_OFFERED = 10  # of the latest, those without a review are offered one

_save = text(
    "INSERT INTO reviewed_games (player, game, finished_at, choices, marked, method)"
    " VALUES (:player, :game, :finished_at, :choices, :marked, :method)"
    " ON CONFLICT (player, game)"
    " DO UPDATE SET choices = excluded.choices, marked = excluded.marked, method = excluded.method"
)


@routes.get("/api/me/mistakes")
@Operation("The sum of your latest reviewed games", token=True, answer=MyMistakes)
async def get_mistakes(request: web.Request) -> web.Response:
    return answer(await request.app[CONTEXT].database.read(_load, (await player_of(request)).id))


def save(connection: Connection, game: StoredGame, review: Review) -> None:
    """For each person who played, whoever asked for the review."""
    people = select(players.c.id).where(players.c.id.in_([seat.player for seat in game.seats if seat.player]))
    existing = set(connection.scalars(people.order_by(players.c.id).with_for_update()))  # none is deleted meanwhile
    cards = game.play.dealt.cards
    given = len(cards.position.moves) if isinstance(cards, Layout) else 0  # moves that came with a set position
    for number, seat in enumerate(game.seats):
        if seat.player in existing:
            own = [each for each in review.decisions if each.seat == number and each.number > given]
            own = own if _moves_are_known(game, seat) else []
            marked = json.encode([decision for decision in own if decision.mark]).decode()
            row = {"player": seat.player, "game": game.play.dealt.game, "finished_at": game.finished_at}
            connection.execute(_save, {**row, "choices": len(own), "marked": marked, "method": METHOD})


def _moves_are_known(game: StoredGame, seat: StoredSeat) -> bool:
    """A game of version 1 does not say which moves were a stand-in's, but one played only with other people there."""
    return game.play.dealt.version > 1 or (not seat.quit and sum(not each.bot for each in game.seats) == 1)


def _load(connection: Connection, player: str) -> MyMistakes:
    reviewed, played = reviewed_games.c, game_players.c
    counted = select(reviewed_games).where(reviewed.player == player, reviewed.choices > 0)
    rows = connection.execute(counted.order_by(reviewed.finished_at.desc(), reviewed.game).limit(GAMES_SUMMED)).all()
    is_reviewed = exists().where(reviewed.player == player, reviewed.game == played.game)
    own = select(played.game, is_reviewed).where(played.player == player, ~played.absent)
    latest = connection.execute(own.order_by(played.finished_at.desc(), played.game).limit(GAMES_OFFERED))
    mistakes = mistakes_in({row.game: json.decode(row.marked, type=list[Decision]) for row in reversed(rows)})
    if outdated := [row.game for row in rows if row.method != METHOD]:
        mistakes.trend = None  # it would show the change of method
    return MyMistakes(mistakes, [game for game, done in latest if not done], outdated)
