"""The routes that review a game, and that judge a second try at one of its moves."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import web
from msgspec import json

from durak import records
from durak.game import Game, IllegalMove, Move, Play, knowledge
from durak.protocol.errors import Refused
from durak.protocol.replays import RecordProblem, Retry, ReviewProgress
from durak.review.keys import review_key
from durak.review.verdicts import Review, SecondTry
from durak.server.coach import mistakes
from durak.server.coach.queue import REVIEWS, reviewer_of
from durak.server.games import RECORD, bad_record, record_in, record_of_game, revealed_deal, stored_game
from durak.server.players import player_of
from durak.server.rooms import refuse_if_playing
from durak.server.web import limits
from durak.server.web.context import CONTEXT, address_of, answer
from durak.server.web.operations import File, Operation
from durak.server.web.threads import in_thread
from durak.table import game_state

routes = web.RouteTableDef()

PROGRESS = File("application/x-ndjson", ReviewProgress)
NOT_JUDGED = "False moves and catches are not judged, so they have no second try."


@routes.post("/api/reviews")
@Operation("Review a record", token="optional", body=RECORD, answer=PROGRESS, problem=RecordProblem)
async def review_record(request: web.Request) -> web.StreamResponse:
    await _refuse_a_player_in_a_game(request)
    try:
        record = await record_in(request)
    except records.RecordError as error:
        return bad_record(error)
    return await _stream(request, record)


@routes.post("/api/games/{id}/review")
@Operation("Review a finished game, and add it to its players' mistakes", token="optional", answer=PROGRESS)
async def review_game(request: web.Request) -> web.StreamResponse:
    game, database = await stored_game(request), request.app[CONTEXT].database
    if not revealed_deal(game.play):
        await _refuse_a_player_in_a_game(request)
    record = await in_thread(lambda: records.loads(record_of_game(game)))

    async def keep(review: Review) -> None:
        with suppress(Refused):  # the review is still worth showing, and the profile offers it again
            await database.write(mistakes.save, game, review)

    return await _stream(request, record, keep)


@routes.post("/api/retries")
@Operation(
    "The position before a record's move, and how another move there compares",
    token="optional",
    query={"number": int, "move": str},
    body=RECORD,
    answer=Retry,
    problem=RecordProblem,
)
async def retry(request: web.Request) -> web.Response:
    context, text = request.app[CONTEXT], request.query.get("move")
    await _refuse_a_player_in_a_game(request)
    try:
        record = await record_in(request)
    except records.RecordError as error:
        return bad_record(error)
    position, (seat, played) = await in_thread(_before, _reviewable(record), request.query.get("number", ""))
    view, result = position.view(seat), None
    if text is not None:
        tried = _play(position, seat, text)
        context.limiter.spend(limits.RETRIES, address_of(request))
        await context.pool.ready("master")
        result = await context.pool.in_background(lambda: reviewer_of(record).try_again(view, played, tried))
    return answer(_retry(position, seat, played, result))


async def _refuse_a_player_in_a_game(request: web.Request) -> None:
    """A record or a set position can be made up to hold the cards of a live game."""
    if "Authorization" in request.headers:
        await refuse_if_playing(request.app[CONTEXT], (await player_of(request)).id)


def _reviewable(record: records.Record) -> Game:
    if len((game := record.game()).history) > limits.MAX_REVIEWED_MOVES:
        raise Refused("too_long_to_review")
    return game


async def _stream(
    request: web.Request, record: records.Record, on_done: Callable[[Review], Awaitable[None]] | None = None
) -> web.StreamResponse:
    """Answers with a line of JSON now and then, so that progress needs no second request to reach the same server."""
    key = await in_thread(review_key, _reviewable(record), record.left, record.bot_moves, record.clock_moves)
    reviews, limiter, address = request.app[REVIEWS], request.app[CONTEXT].limiter, address_of(request)
    # The second header keeps nginx from holding the lines back.
    response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson", "X-Accel-Buffering": "no"})
    async with reviews.requested(key, record, address, lambda: limiter.spend(limits.REVIEWS, address)) as job:
        with suppress(ConnectionError):  # the next line of progress is how we learn that the visitor has gone
            await response.prepare(request)
            async for progress in reviews.follow(job):
                if progress.review and on_done:
                    await on_done(progress.review)
                await response.write(json.encode(progress) + b"\n")
    return response


def _before(game: Game, number: str) -> tuple[Game, Play]:
    """The position before the move of that number, and the move."""
    if not (number.isdecimal() and len(number) < 10 and 1 <= int(number) <= len(game.history)):
        raise Refused("not_found", f"This game's moves are numbered from 1 to {len(game.history)}.")
    position, (*earlier, play) = game.rewound(), game.history[: int(number)]
    for seat, move in earlier:
        position.play(move, seat)
    if play.move not in position.legal_moves(play.seat):
        raise Refused("not_found", NOT_JUDGED)
    return position, play


def _play(position: Game, seat: int, text: str) -> Move | None:
    """Makes the move, unless it is to wait out of turn."""
    if text == "wait" and seat != position.turn:
        return None
    try:
        position.play(text, seat, honest=True)
    except IllegalMove as illegal:
        raise Refused(illegal.code, str(illegal)) from None
    except ValueError as error:
        raise Refused("bad_move", str(error)) from None
    if (move := position.history[-1].move).kind == "catch":
        raise Refused("bad_move", NOT_JUDGED)
    return move


def _retry(position: Game, seat: int, played: Move, result: SecondTry | None) -> Retry:
    state = game_state(position, "retry")
    state.seat, (state.hand, moves, refusals) = seat, knowledge.hand(position, seat)
    if result is None:
        state.legal_moves, state.refusals = moves, refusals
    return Retry(state, str(played), result)
