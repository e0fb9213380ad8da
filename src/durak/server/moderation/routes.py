"""Filing a report, and the staff's queue, search, actions, log and figures."""

from typing import Annotated

import msgspec
from aiohttp import web
from sqlalchemy import Connection

from durak.protocol import moderation as p
from durak.protocol.errors import Refused
from durak.protocol.players import Report
from durak.server import games, rooms, tournaments
from durak.server.moderation import actions, finding, history, reports, stats, titles
from durak.server.players import Player, player_of
from durak.server.web import limits
from durak.server.web.context import CONTEXT, address_of, answer, body_of, origin_for_guests
from durak.server.web.operations import Operation

routes = web.RouteTableDef()

Days = Annotated[int, msgspec.Meta(ge=1, le=366)]


def setup(app: web.Application) -> None:
    app.add_routes(routes)
    app[CONTEXT].cleaners["reports"] = reports.delete_old


@routes.post("/api/reports")
@Operation("Report a player, a tournament or a season to the site's staff", token=True, body=Report, answer=None)
async def file_report(request: web.Request) -> web.Response:
    context, reporter = request.app[CONTEXT], await player_of(request)
    report = await body_of(request, Report)
    context.limiter.spend(limits.REPORTS, reporter.id)
    if report.tournament and rooms.is_guessing(request):
        raise Refused("rate_limited")
    try:
        await context.database.write(reports.file, context.events, reporter.id, report, context.clock.now())
    except Refused as refusal:
        if refusal.code in ("tournament_not_found", "season_not_found"):  # a private one's code is a secret
            context.limiter.spend(limits.WRONG_CODES, address_of(request))
        raise
    return web.Response(status=204)


@routes.get("/api/moderation/reports")
@Operation("The open reports: the oldest 200", role="staff", answer=p.Reports)
async def list_reports(request: web.Request) -> web.Response:
    return answer(p.Reports(await request.app[CONTEXT].database.read(reports.open_reports, await player_of(request))))


@routes.get("/api/moderation/reports/count")
@Operation("How many reports are open", role="staff", answer=p.ReportCount)
async def count_reports(request: web.Request) -> web.Response:
    return answer(p.ReportCount(await request.app[CONTEXT].database.read(reports.count_open, await player_of(request))))


@routes.get("/api/moderation/players")
@Operation("Find players by name, tag, sign-in name or id", role="staff", query={"q": str}, answer=p.FoundPlayers)
async def find_players(request: web.Request) -> web.Response:
    context, typed = request.app[CONTEXT], request.query.get("q", "")
    return answer(p.FoundPlayers(await context.database.read(finding.search, typed, context.clock.now())))


@routes.get("/api/moderation/players/{id}")
@Operation("A player's games, the reports about them, and what was done", role="staff", answer=p.PlayerHistory)
async def get_player_history(request: web.Request) -> web.Response:
    context, reader = request.app[CONTEXT], await player_of(request)
    return answer(await context.database.read(_history, reader, request.match_info["id"], context.clock.now()))


@routes.put("/api/moderation/players/{id}/role")
@Operation("Make a player an owner, a moderator or a mere player", role="owner", body=p.RoleChange, answer=None)
async def set_role(request: web.Request) -> web.Response:
    context, by, wanted = request.app[CONTEXT], await player_of(request), await body_of(request, p.RoleChange)
    await context.database.write(actions.appoint, by.id, request.match_info["id"], wanted.role, context.clock.now())
    return web.Response(status=204)


@routes.post("/api/moderation/actions")
@Operation("Mute, ban, rename, or give a link for a password", role="staff", body=p.Action, answer=p.ActionResult)
async def act_on_player(request: web.Request) -> web.Response:
    context, by, wanted = request.app[CONTEXT], await player_of(request), await body_of(request, p.Action)
    origin, _ = origin_for_guests(request)
    return answer(await context.database.write(actions.act, by.id, wanted, context.clock.now(), origin))


@routes.post("/api/moderation/tournaments/{code}")
@Operation("Rename or take down a tournament or a season", role="staff", body=p.TournamentAction, answer=None)
async def act_on_tournament(request: web.Request) -> web.Response:
    context, by, wanted = request.app[CONTEXT], await player_of(request), await body_of(request, p.TournamentAction)
    typed, now = request.match_info["code"], context.clock.now()
    code = await context.database.write(titles.act_on_title, context.events, by.id, typed, wanted, now)
    tournaments.announce(context, code)
    return web.Response(status=204)


@routes.get("/api/moderation/log")
@Operation("What staff have done, 50 entries at a time", role="staff", query={"before": str}, answer=p.Log)
async def get_log(request: web.Request) -> web.Response:
    return answer(await request.app[CONTEXT].database.read(history.log_page, before=request.query.get("before")))


@routes.get("/api/moderation/stats")
@Operation("Players and games by day, and who played lately", role="staff", query={"days": Days}, answer=p.Stats)
async def get_stats(request: web.Request) -> web.Response:
    context, now = request.app[CONTEXT], request.app[CONTEXT].clock.now()
    try:
        days: int = msgspec.convert(request.query.get("days", "30"), Days, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        raise Refused("bad_request", "`days` is a number from 1 to 366.") from None
    counts = await context.database.read(stats.by_day, days, now)
    return answer(p.Stats(counts, await context.database.read(finding.lately_playing, now - days * stats.DAY, now)))


def _history(connection: Connection, reader: Player, player: str, now: float) -> p.PlayerHistory:
    return p.PlayerHistory(
        finding.by_id(connection, player, now),
        games.latest_games(connection, player).games,
        reports.about(connection, reader, player),
        history.log_page(connection, player=player).actions,
    )
