"""The routes of seasons. The site's staff may do all that a season's maker may."""

from collections.abc import Callable
from typing import Any

from aiohttp import web
from msgspec import UNSET

from durak.protocol import seasons as p
from durak.protocol.http import Invite, RoomCode
from durak.server import players, tournaments
from durak.server.seasons import changes, store
from durak.server.tournaments import asker_of, changer_of, known_code, typed_code
from durak.server.web import limits, paging, standings_files
from durak.server.web.context import CONTEXT, address_of, answer, body_of, invite_to
from durak.server.web.operations import File, Operation

routes = web.RouteTableDef()

ONE = "/api/seasons/{code:[^/]+}"
EVENING = ONE + "/tournaments/{tournament:[^/]+}"


@routes.post("/api/seasons")
@Operation("Create a season", token=True, body=p.NewSeason, answer=RoomCode)
async def create_season(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await players.player_of(request)
    plan = await body_of(request, p.NewSeason)
    plan.name = await tournaments.allowed_title(request, plan.name)
    context.limiter.spend(limits.OWN_TOURNAMENTS, player.id)
    context.limiter.spend(limits.NEW_ROOMS, address_of(request))
    return answer(RoomCode(await context.database.write(changes.create, player, plan, context.clock.now())))


@routes.get("/api/seasons")
@Operation(
    "Your seasons and the listed ones: those that are running, or else the finished",
    token="optional",
    query=paging.LIST_QUERY,
    answer=p.SeasonList,
)
async def list_seasons(request: web.Request) -> web.Response:
    player, query = await asker_of(request), store.archive if paging.wants_finished(request) else store.running
    return answer(
        await request.app[CONTEXT].database.read(query, player.id if player else None, paging.skip_of(request))
    )


@routes.get("/api/players/{id}/seasons")
@Operation("A player's podiums in seasons", token="optional", query={"skip": paging.Skip}, answer=p.SeasonList)
async def list_player_seasons(request: web.Request) -> web.Response:
    database, player, asker = request.app[CONTEXT].database, request.match_info["id"], await asker_of(request)
    await database.read(players.row_of, player)
    own = asker is not None and asker.id == player
    return answer(await database.read(store.podiums, player, own, paging.skip_of(request)))


@routes.get(ONE)
@Operation("A season, with its tournaments and its table", token="optional", answer=p.Season)
async def get_season(request: web.Request) -> web.Response:
    return answer(await _requested(request))


@routes.get(ONE + "/standings.csv")
@Operation("A season's table, for programs", token="optional", answer=File(standings_files.CSV))
async def get_season_csv(request: web.Request) -> web.Response:
    return await standings_files.as_csv(_sheet_of(await _requested(request)))


@routes.get(ONE + "/standings.xlsx")
@Operation("A season's table, for a spreadsheet", token="optional", answer=File(standings_files.XLSX))
async def get_season_xlsx(request: web.Request) -> web.Response:
    return await standings_files.as_xlsx(_sheet_of(await _requested(request)))


@routes.get(ONE + "/invite")
@Operation("A season's link and QR code", answer=Invite)
async def get_season_invite(request: web.Request) -> web.Response:
    return answer(invite_to(request, f"/s/{await _code(request, None)}"))


@routes.patch(ONE)
@Operation("Maker: change a running season", token=True, body=p.SeasonChanges, answer=p.Season)
async def change_season(request: web.Request) -> web.Response:
    wanted = await body_of(request, p.SeasonChanges)
    if wanted.name is not UNSET:
        wanted.name = await tournaments.allowed_title(request, wanted.name)
    return await _change(request, changes.change, wanted)


@routes.put(EVENING)
@Operation("Maker: add a tournament that you organise", token=True, answer=p.Season)
async def add_to_season(request: web.Request) -> web.Response:
    return await _change(request, changes.add, typed_code(request, "tournament"))


@routes.delete(EVENING)
@Operation("Maker: take a tournament out. It stays as it is", token=True, answer=p.Season)
async def remove_from_season(request: web.Request) -> web.Response:
    return await _change(request, changes.remove, typed_code(request, "tournament"))


@routes.post(ONE + "/end")
@Operation("Maker: end a season, for good", token=True, answer=p.Season)
async def end_season(request: web.Request) -> web.Response:
    return await _change(request, changes.end)


async def _code(request: web.Request, player: players.Player | None) -> str:
    return await known_code(request, player, tournaments.is_season, store.takes_part, "season_not_found")


async def _requested(request: web.Request) -> p.Season:
    player = await asker_of(request)
    return await request.app[CONTEXT].database.read(store.page, await _code(request, player), player)


async def _change(request: web.Request, change: Callable[..., None], *arguments: Any) -> web.Response:
    """The pages of its tournaments follow at their next reading, within seconds."""
    context, player = request.app[CONTEXT], await changer_of(request)
    code = await _code(request, player)
    await context.database.write(change, code, player, *arguments, context.clock.now())
    return answer(await context.database.read(store.page, code, player))


def _sheet_of(season: p.Season) -> standings_files.Sheet:
    played = [each.code for each in season.tournaments if each.status == "finished"]
    lines = (
        standings_files.Line(each.place, each.name, (each.points, *map(each.evenings.get, played)), each.player)
        for each in season.standings
    )
    return standings_files.Sheet(season.code, ["points", *(f"evening {n}" for n in range(1, len(played) + 1))], lines)
