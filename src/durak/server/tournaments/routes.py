"""The routes and the socket of tournaments."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from aiohttp import web

from durak.protocol import tournaments as p
from durak.protocol.errors import Refused
from durak.protocol.http import Invite, RoomCode
from durak.server.events import PlayerChanged, PlayerLeaving
from durak.server.players import allowed_name, names
from durak.server.players import store as players
from durak.server.players.auth import player_of
from durak.server.rooms import room_exists
from durak.server.rooms.codes import read_code
from durak.server.rooms.guessing import is_guessing
from durak.server.rooms.registry import ROOMS
from durak.server.tournaments import entries, rounds, store, views
from durak.server.tournaments.director import DIRECTOR, Director
from durak.server.tournaments.feeds import FEEDS, Feeds, Follower
from durak.server.tournaments.spreadsheet import standings_csv
from durak.server.web import limits, sockets
from durak.server.web.context import CONTEXT, address_of, answer, body_of, invite_to
from durak.server.web.operations import File, Operation, Socket
from durak.table.outcome import CalledOff, Outcome

routes = web.RouteTableDef()

ONE = "/api/tournaments/{code:[^/]+}"
Skip = Annotated[int, msgspec.Meta(ge=0, le=100_000)]

_decode = msgspec.json.Decoder(p.TournamentClientMessage).decode


def setup(app: web.Application) -> None:
    context = app[CONTEXT]
    app[DIRECTOR] = director = Director(context)
    app[FEEDS] = feeds = Feeds(context)
    app.add_routes(routes)
    context.loops.extend([director.follow_results, director.poll])
    context.events.in_commit(Outcome, director.game_finished)
    context.events.in_commit(CalledOff, director.table_called_off)
    context.events.after_commit(PlayerLeaving, lambda event: director.drop_player(event.player))
    context.events.after_commit(PlayerChanged, lambda event: feeds.player_changed(event.player))
    context.cleaners["tournaments"] = entries.delete_unplayed


@routes.post("/api/tournaments")
@Operation("Create a tournament, as its organiser", token=True, body=p.NewTournament, answer=RoomCode)
async def create_tournament(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    order = await body_of(request, p.NewTournament)
    try:
        order.name = names.clean_name(order.name, p.LONGEST_TOURNAMENT_NAME)
    except Refused:
        raise Refused("bad_tournament_name") from None
    await allowed_name(request, order.name)
    context.limiter.spend(limits.OWN_TOURNAMENTS, player.id)
    context.limiter.spend(limits.NEW_ROOMS, address_of(request))
    return answer(RoomCode(await context.database.write(entries.create, player.id, order, context.clock.now())))


@routes.get("/api/tournaments")
@Operation("Your unfinished tournaments, and the listed ones", token="optional", answer=p.TournamentList)
async def list_tournaments(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    return answer(await context.database.read(store.current, await _asker(request), context.clock.now()))


@routes.get("/api/players/{id}/tournaments")
@Operation("A player's tournaments", token="optional", query={"skip": Skip}, answer=p.TournamentList)
async def list_player_tournaments(request: web.Request) -> web.Response:
    database, player = request.app[CONTEXT].database, request.match_info["id"]
    await database.read(players.profile, player)
    own, skip = await _asker(request) == player, _number(request.query.get("skip", "0"))
    return answer(await database.read(store.of_player, player, own, skip))


@routes.get("/api/codes/{code:[^/]+}")
@Operation("Whether a code or a link is a room's or a tournament's", answer=p.FoundCode)
async def find_code(request: web.Request) -> web.Response:
    """One question for both kinds, or each entrant who types the code would count as a wrong guess at a room."""
    code = _typed_code(request)
    if not is_guessing(request) and await request.app[CONTEXT].database.read(room_exists, code):
        return answer(p.FoundCode(code, "room"))
    return answer(p.FoundCode(await _code(request, None, unknown="room_not_found"), "tournament"))


@routes.get(ONE)
@Operation("A tournament, with its standings and tables", token="optional", answer=p.Tournament)
async def get_tournament(request: web.Request) -> web.Response:
    player = await _asker(request)
    return answer(await _tournament(request, await _code(request, player), player))


@routes.get(ONE + "/rounds/{round}")
@Operation("The games of one round", token="optional", answer=p.TournamentRound)
async def get_round(request: web.Request) -> web.Response:
    code, number = await _code(request, await _asker(request)), _number(request.match_info["round"])
    if not (tables := await request.app[CONTEXT].database.read(store.round_of, code, number)):
        raise Refused("not_found", "That round has not begun.")
    return answer(p.TournamentRound(list(map(views.game_of, tables))))


@routes.get(ONE + "/standings.csv")
@Operation("The standings, for a spreadsheet", answer=File("text/csv"))
async def get_standings(request: web.Request) -> web.Response:
    code = await _code(request, None)
    headers = {"Content-Disposition": f'attachment; filename="durak-{code}.csv"'}
    body = standings_csv(await _tournament(request, code, None))
    return web.Response(body=body, content_type="text/csv", charset="utf-8", headers=headers)


@routes.get(ONE + "/invite")
@Operation("A tournament's link and QR code", answer=Invite)
async def get_tournament_invite(request: web.Request) -> web.Response:
    return answer(invite_to(request, f"/t/{await _code(request, None)}"))


@routes.post(ONE + "/join")
@Operation("Enter, from the next round", token=True, answer=p.Tournament)
async def join_tournament(request: web.Request) -> web.Response:
    return await _change(request, entries.join)


@routes.post(ONE + "/withdraw")
@Operation("Withdraw from later rounds", token=True, answer=p.Tournament)
async def withdraw_from_tournament(request: web.Request) -> web.Response:
    return await _change(request, entries.withdraw)


@routes.post(ONE + "/next")
@Operation("Organiser: start the first round, or the next without its break", token=True, answer=p.Tournament)
async def start_round(request: web.Request) -> web.Response:
    code, player = await _code_and_player(request)
    await request.app[DIRECTOR].start_now(code, player)
    return answer(await _tournament(request, code, player))


@routes.post(ONE + "/remove")
@Operation("Organiser: remove an entrant for good", token=True, body=p.EntrantChoice, answer=p.Tournament)
async def remove_entrant(request: web.Request) -> web.Response:
    (code, player), entrant = await _code_and_player(request), (await body_of(request, p.EntrantChoice)).player
    room = await request.app[CONTEXT].database.write(entries.remove, code, player, entrant)
    request.app[DIRECTOR].announce(code)
    if room:
        await request.app[ROOMS].leave(room, entrant)
    return answer(await _tournament(request, code, player))


@routes.post(ONE + "/rounds")
@Operation("Organiser: add a round", token=True, answer=p.Tournament)
async def add_round(request: web.Request) -> web.Response:
    return await _change(request, rounds.add_round, request.app[CONTEXT].clock.now())


@routes.post(ONE + "/end")
@Operation("Organiser: play no more rounds", token=True, body=p.TournamentEnding, answer=p.Tournament)
async def end_tournament(request: web.Request) -> web.Response:
    at_once = (await body_of(request, p.TournamentEnding)).now
    return await _change(request, rounds.end, at_once, request.app[CONTEXT].clock.now())


@routes.get(ONE + "/socket")
@Operation("Follow a tournament", answer=Socket(p.TournamentClientMessage, p.TournamentServerMessage))
async def tournament_socket(request: web.Request) -> web.StreamResponse:
    async def refuse(_: object) -> None:
        raise Refused("bad_message", "This socket has joined already.")

    context = request.app[CONTEXT]
    follower = Follower(request, context.peers.server)
    async with sockets.accepted(request, follower):
        join = await sockets.read_join(follower, _decode, p.Follow)
        follower.calls_only = join.calls
        if join.token:
            follower.player = (await context.database.read(players.by_token, join.token)).id
        with request.app[FEEDS].following(await _code(request, follower.player), follower):
            await sockets.handle_commands(request, follower, _decode, refuse)
    return follower.socket


async def _asker(request: web.Request) -> str | None:
    return (await player_of(request)).id if "Authorization" in request.headers else None


def _typed_code(request: web.Request) -> str:
    """Empty if it can't be a code."""
    with suppress(Refused):
        return read_code(request.match_info["code"])
    return ""


async def _code(request: web.Request, player: str | None, unknown: str = "tournament_not_found") -> str:
    """The code in the address, if it is a tournament's. Wrong ones count against the same limit as rooms'."""
    context, code = request.app[CONTEXT], _typed_code(request)
    # A neighbour's guessing must not keep anybody from their own tournament.
    if is_guessing(request) and (player is None or not await context.database.read(store.takes_part, code, player)):
        raise Refused("rate_limited")
    if not await context.database.read(store.is_known, code):
        context.limiter.spend(limits.WRONG_CODES, address_of(request))
        raise Refused(unknown)
    return code


async def _code_and_player(request: web.Request) -> tuple[str, str]:
    player = (await player_of(request)).id
    request.app[CONTEXT].limiter.spend(limits.TOURNAMENT_CHANGES, player)
    return await _code(request, player), player


async def _change(request: web.Request, change: Callable[..., None], *arguments: Any) -> web.Response:
    code, player = await _code_and_player(request)
    await request.app[CONTEXT].database.write(change, code, player, *arguments)
    request.app[DIRECTOR].announce(code)
    return answer(await _tournament(request, code, player))


async def _tournament(request: web.Request, code: str, player: str | None) -> p.Tournament:
    context = request.app[CONTEXT]
    snapshot = await context.database.read(views.snapshot, code)
    return snapshot.tournament(snapshot.knows(player), context.clock.now())


def _number(text: str) -> int:
    try:
        number: int = msgspec.convert(text, Skip, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        raise Refused("bad_request", "That should be a whole number from 0 to 100000.") from None
    return number
