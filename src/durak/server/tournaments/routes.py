"""The routes of those who look at a tournament or play in it, and its socket."""

import msgspec
from aiohttp import web

from durak.protocol import tournaments as p
from durak.protocol.errors import Refused
from durak.protocol.http import Invite
from durak.server import players
from durak.server.rooms import is_guessing, room_exists
from durak.server.tournaments import asking, calendar, entries, lists, store, views
from durak.server.tournaments.asking import ONE, asker_of, changed_page, known_code, requested_page
from durak.server.tournaments.feeds import FEEDS, Follower
from durak.server.web import paging, sockets, standings_files
from durak.server.web.context import CONTEXT, answer, invite_to, origin_for_guests
from durak.server.web.operations import File, Operation, Socket

routes = web.RouteTableDef()

_decode = msgspec.json.Decoder(p.TournamentClientMessage).decode


@routes.get("/api/tournaments")
@Operation(
    "Your tournaments and the listed ones: those under way or to come, or else the finished",
    token="optional",
    query=paging.LIST_QUERY,
    answer=p.TournamentList,
)
async def list_tournaments(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await asker_of(request)
    me = player.id if player else None
    if paging.wants_finished(request):
        return answer(await context.database.read(lists.archive, me, paging.skip_of(request)))
    return answer(await context.database.read(lists.current, me, context.clock.now()))


@routes.get("/api/players/{id}/tournaments")
@Operation("A player's tournaments", token="optional", query={"skip": paging.Skip}, answer=p.TournamentList)
async def list_player_tournaments(request: web.Request) -> web.Response:
    database, player, asker = request.app[CONTEXT].database, request.match_info["id"], await asker_of(request)
    await database.read(players.row_of, player)
    own = asker is not None and asker.id == player
    return answer(await database.read(lists.of_player, player, own, paging.skip_of(request)))


@routes.get("/api/codes/{code:[^/]+}")
@Operation("Whether a code or a link is a room's, a tournament's or a season's", answer=p.FoundCode)
async def find_code(request: web.Request) -> web.Response:
    """One question for all kinds, or each entrant who types the code would count as a wrong guess at a room."""
    database, code = request.app[CONTEXT].database, asking.typed_code(request)
    if not is_guessing(request) and await database.read(room_exists, code):
        return answer(p.FoundCode(code, "room"))
    if not is_guessing(request) and await database.read(store.is_season, code):
        return answer(p.FoundCode(code, "season"))
    return answer(p.FoundCode(await known_code(request, None, unknown="room_not_found"), "tournament"))


@routes.get(ONE)
@Operation("A tournament, with its standings and tables", token="optional", answer=p.Tournament)
async def get_tournament(request: web.Request) -> web.Response:
    return answer(await requested_page(request))


@routes.get(ONE + "/rounds/{round}")
@Operation("The games of one round", token="optional", answer=p.TournamentRound)
async def get_round(request: web.Request) -> web.Response:
    code, number = await known_code(request, await asker_of(request)), paging.number_in(request.match_info["round"])
    if not (tables := await request.app[CONTEXT].database.read(store.round_of, code, number)):
        raise Refused("not_found", "That round has not begun.")
    return answer(p.TournamentRound(list(map(views.game_of, tables))))


@routes.get(ONE + "/standings.csv")
@Operation("The standings, for programs", token="optional", answer=File(standings_files.CSV))
async def get_standings_csv(request: web.Request) -> web.Response:
    return await standings_files.as_csv(_sheet_of(await requested_page(request)))


@routes.get(ONE + "/standings.xlsx")
@Operation("The standings, for a spreadsheet", token="optional", answer=File(standings_files.XLSX))
async def get_standings_xlsx(request: web.Request) -> web.Response:
    return await standings_files.as_xlsx(_sheet_of(await requested_page(request)))


@routes.get(ONE + "/calendar.ics")
@Operation("A tournament that has a start time, for a calendar", token="optional", answer=File("text/calendar"))
async def get_calendar(request: web.Request) -> web.Response:
    row = await request.app[CONTEXT].database.read(store.find, await known_code(request, await asker_of(request)))
    return await calendar.entry(row, origin_for_guests(request)[0])


@routes.get(ONE + "/invite")
@Operation("A tournament's link and QR code", answer=Invite)
async def get_tournament_invite(request: web.Request) -> web.Response:
    return answer(invite_to(request, f"/t/{await known_code(request, None)}"))


@routes.post(ONE + "/join")
@Operation("Enter, from the next round", token=True, answer=p.Tournament)
async def join_tournament(request: web.Request) -> web.Response:
    return await changed_page(request, entries.join)


@routes.post(ONE + "/check-in")
@Operation(
    "Count as present for 15 minutes, as an open lobby or tournament socket does", token=True, answer=p.Tournament
)
async def check_in(request: web.Request) -> web.Response:
    return await changed_page(request, entries.check_in, request.app[CONTEXT].clock.now())


@routes.post(ONE + "/withdraw")
@Operation("Withdraw from later rounds", token=True, answer=p.Tournament)
async def withdraw_from_tournament(request: web.Request) -> web.Response:
    return await changed_page(request, entries.withdraw)


@routes.get(ONE + "/socket")
@Operation("Follow a tournament", answer=Socket(p.TournamentClientMessage, p.TournamentServerMessage))
async def tournament_socket(request: web.Request) -> web.StreamResponse:
    async def refuse(_: object) -> None:
        raise Refused("bad_message", "This socket has joined already.")

    context = request.app[CONTEXT]
    follower = Follower(request, context.peers.server)
    async with sockets.accepted(request, follower):
        join = await sockets.read_join(follower, _decode, p.Follow)
        follower.calls_only, follower.room = join.calls, join.room
        if join.token:
            follower.player = await context.database.read(players.by_token, join.token)
        async with request.app[FEEDS].following(await known_code(request, follower.player), follower):
            await sockets.handle_commands(request, follower, _decode, refuse)
    return follower.socket


def _sheet_of(tournament: p.Tournament) -> standings_files.Sheet:
    rounds = [f"round {number}" for number in range(1, tournament.round + 1)]
    lines = [
        standings_files.Line(each.place, each.name, (each.points, each.tiebreak, *each.rounds), each.player)
        for each in tournament.standings
    ]
    return standings_files.Sheet(tournament.code, ["points", "tiebreak", *rounds], lines)
