"""Advice on a position that a player has entered."""

from aiohttp import web
from msgspec import structs

from durak.game import View
from durak.game.impossible import ImpossiblePosition
from durak.protocol.advice import AdvisedMoves, KnownPosition, PositionProblem, WarmUp
from durak.server.bots.advising import advise
from durak.server.players import player_of
from durak.server.rooms import refuse_if_playing
from durak.server.web import limits
from durak.server.web.context import CONTEXT, address_of, answer, body_of
from durak.server.web.operations import Operation
from durak.server.web.threads import in_thread
from durak.table import Settings, checked_rules

routes = web.RouteTableDef()


@routes.post("/api/advice")
@Operation(
    "The moves of a position, best first", token=True, body=KnownPosition, answer=AdvisedMoves, problem=PositionProblem
)
async def give_advice(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    context.limiter.spend(limits.OWN_ADVICE, player.id)
    context.limiter.spend(limits.ADVICE, address_of(request))
    await refuse_if_playing(context, player.id)
    position = await body_of(request, KnownPosition)
    try:
        view = await in_thread(_view_of, position)
    except ImpossiblePosition as impossible:
        return answer(PositionProblem("bad_position", str(impossible), impossible.code, impossible.blanks), 400)
    except ValueError as error:
        return answer(PositionProblem("bad_position", str(error), None, {}), 400)
    return answer(AdvisedMoves(await advise(context.pool, view)))


@routes.get("/api/warm-up")
@Operation("How far the bots have got with compiling, on a first start", answer=WarmUp)
async def get_warm_up(request: web.Request) -> web.Response:
    pool = request.app[CONTEXT].pool
    pool.warm_up()  # it may have been left until somebody needs it
    return answer(WarmUp(pool.progress))


def _view_of(position: KnownPosition) -> View:
    arguments = structs.asdict(position)
    settings = Settings(arguments.pop("preset"), len(position.hand_sizes), True, arguments.pop("options"))
    return View.from_position(checked_rules(settings), **arguments)
