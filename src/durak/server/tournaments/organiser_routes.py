"""The routes of those who make and run a tournament. The site's staff may use them on any."""

from aiohttp import web
from msgspec import UNSET

from durak.protocol import tournaments as p
from durak.protocol.http import RoomCode
from durak.server.players import player_of
from durak.server.tournaments import organisers, plans, rounds, titles
from durak.server.tournaments.asking import ONE, changed_page, changer_of, known_code, page_of
from durak.server.tournaments.director import DIRECTOR
from durak.server.web import limits
from durak.server.web.context import CONTEXT, address_of, answer, body_of
from durak.server.web.operations import Operation

routes = web.RouteTableDef()


@routes.post("/api/tournaments")
@Operation("Create a tournament, as its organiser", token=True, body=p.NewTournament, answer=RoomCode)
async def create_tournament(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    plan = await body_of(request, p.NewTournament)
    await _clean_texts(request, plan)
    context.limiter.spend(limits.OWN_TOURNAMENTS, player.id)
    context.limiter.spend(limits.NEW_ROOMS, address_of(request))
    code = await context.database.write(plans.create, context.events, player, plan, context.clock.now())
    return answer(RoomCode(code))


@routes.patch(ONE)
@Operation(
    "Organiser: change a tournament that has not begun", token=True, body=p.TournamentChanges, answer=p.Tournament
)
async def change_tournament(request: web.Request) -> web.Response:
    context, changes = request.app[CONTEXT], await body_of(request, p.TournamentChanges)
    await _clean_texts(request, changes)
    return await changed_page(request, plans.change, context.events, changes, context.clock.now())


@routes.post(ONE + "/organisers")
@Operation("Organiser: let another player run it too", token=True, body=p.OrganiserChoice, answer=p.Tournament)
async def name_organiser(request: web.Request) -> web.Response:
    choice = await body_of(request, p.OrganiserChoice)
    return await changed_page(request, organisers.name, choice, request.app[CONTEXT].clock.now())


@routes.post(ONE + "/next")
@Operation("Organiser: start the next round now", token=True, body=p.RoundChoice, answer=p.Tournament)
async def start_round(request: web.Request) -> web.Response:
    player = await changer_of(request)
    code = await known_code(request, player)
    await request.app[DIRECTOR].start_now(code, player, (await body_of(request, p.RoundChoice)).round)
    return answer(await page_of(request, code, player))


@routes.post(ONE + "/remove")
@Operation("Organiser: remove an entrant for good", token=True, body=p.EntrantChoice, answer=p.Tournament)
async def remove_entrant(request: web.Request) -> web.Response:
    player = await changer_of(request)
    code = await known_code(request, player)
    await request.app[DIRECTOR].remove(code, player, (await body_of(request, p.EntrantChoice)).player)
    return answer(await page_of(request, code, player))


@routes.post(ONE + "/rounds")
@Operation("Organiser: add a round", token=True, body=p.RoundChoice, answer=p.Tournament)
async def add_round(request: web.Request) -> web.Response:
    number = (await body_of(request, p.RoundChoice)).round
    return await changed_page(request, rounds.add_round, number, request.app[CONTEXT].clock.now())


@routes.post(ONE + "/end")
@Operation("Organiser: play no more rounds", token=True, body=p.TournamentEnding, answer=p.Tournament)
async def end_tournament(request: web.Request) -> web.Response:
    context, at_once = request.app[CONTEXT], (await body_of(request, p.TournamentEnding)).now
    return await changed_page(request, rounds.end, context.events, at_once, context.clock.now())


async def _clean_texts(request: web.Request, plan: p.NewTournament | p.TournamentChanges) -> None:
    if plan.name is not UNSET:
        plan.name = await titles.allowed_title(request, plan.name)
    if plan.description:
        plan.description = await titles.allowed_description(request, plan.description)
