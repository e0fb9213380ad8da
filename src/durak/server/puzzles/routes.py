"""Puzzles. The server keeps no attempt under way: each request brings all of the solver's moves."""

from aiohttp import web

from durak.protocol.puzzles import Puzzle, PuzzleAnswer, PuzzleMoves, PuzzleProgress
from durak.puzzles import answers
from durak.puzzles.progress import daily_puzzle, day_of, progress_of
from durak.server.players import player_of
from durak.server.puzzles import store
from durak.server.web import limits
from durak.server.web.context import CONTEXT, address_of, answer, body_of
from durak.server.web.operations import Operation
from durak.server.web.threads import in_thread

routes = web.RouteTableDef()


def setup(app: web.Application) -> None:
    app.add_routes(routes)


@routes.get("/api/puzzles/daily")
@Operation("Today's puzzle, which is the same for everyone", answer=Puzzle)
async def get_daily(request: web.Request) -> web.Response:
    return answer(answers.described(daily_puzzle(day_of(request.app[CONTEXT].clock.now()))))


@routes.get("/api/puzzles/{id}")
@Operation("A puzzle. Ids count from 1", answer=Puzzle)
async def get_puzzle(request: web.Request) -> web.Response:
    return answer(answers.described(answers.read_id(request.match_info["id"])))


@routes.post("/api/puzzles/{id}/moves")
@Operation("Try moves against the best defence", token="optional", body=PuzzleMoves, answer=PuzzleAnswer)
async def try_moves(request: web.Request) -> web.Response:
    context, number = request.app[CONTEXT], answers.read_id(request.match_info["id"])
    context.limiter.spend(limits.PUZZLE_MOVES, address_of(request))
    player = await player_of(request) if "Authorization" in request.headers else None
    asked = await body_of(request, PuzzleMoves)
    result = await in_thread(answers.answer, number, asked)
    now = context.clock.now()
    if player and (new := answers.try_of(number, asked, result, now)):
        result.progress = progress_of(await context.database.write(store.note_try, player.id, new, now), now)
    return answer(result)


@routes.get("/api/me/puzzles")
@Operation("Your level and streak in puzzles, and which comes next", token=True, answer=PuzzleProgress)
async def get_progress(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    return answer(progress_of(await context.database.read(store.tries_of, player.id), context.clock.now()))
