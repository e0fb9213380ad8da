"""Finished games and records: lists, downloads, replays and revealed deals."""

import asyncio

from aiohttp import web
from msgspec import json

from durak import records
from durak.protocol.errors import Refused
from durak.protocol.replays import GameList, RecordProblem, Replay, RevealedDeal
from durak.server.games import downloads, export, recording, replays, store, summaries
from durak.server.games.requests import RECORD, bad_record, record_in, stored_game
from durak.server.players import player_of
from durak.server.web import limits
from durak.server.web.context import CONTEXT, answer, origin_for_guests
from durak.server.web.operations import File, Operation
from durak.server.web.threads import in_thread
from durak.table.outcome import Outcome

routes = web.RouteTableDef()

EXPORTING = web.AppKey("exporting", asyncio.Lock)


def setup(app: web.Application) -> None:
    context = app[CONTEXT]
    app[EXPORTING] = asyncio.Lock()
    app[downloads.TURN] = asyncio.Lock()
    app.add_routes([*routes, *downloads.routes])
    context.events.in_commit(Outcome, store.save_game)


@routes.get("/api/players/{id}/games")
@Operation("A player's finished games", token="optional", query={"before": str}, answer=GameList)
async def list_games(request: web.Request) -> web.Response:
    player, before = request.match_info["id"], request.query.get("before")
    own = "Authorization" in request.headers and (await player_of(request)).id == player
    games = await request.app[CONTEXT].database.read(store.games_of, player, own, before, summaries.PAGE + 1)
    return answer(summaries.game_list(games, player))


@routes.get("/api/me/export")
@Operation("Your profile and every record", token=True, answer=File("application/zip"))
async def get_export(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await player_of(request)
    context.limiter.spend(limits.EXPORTS, player.id)
    async with request.app[EXPORTING]:  # one at a time, so that many cost the other players no more than one
        content = await export.export_in_steps(context.database, player.id)
    download = {"Content-Disposition": f'attachment; filename="durak-{player.id}.zip"'}
    return web.Response(body=content, content_type="application/zip", headers=download)


@routes.get("/api/games/{id}")
@Operation("A finished game's replay", answer=Replay)
async def get_replay(request: web.Request) -> web.Response:
    replay = await in_thread(replays.replay_of_game, await stored_game(request))
    origin, replay.local_only = origin_for_guests(request)
    replay.url = f"{origin}/g/{replay.opening.id}"
    return _compressed(replay)


@routes.get("/api/games/{id}/record")
@Operation("A finished game's record", answer=RECORD)
async def get_record(request: web.Request) -> web.Response:
    game = await stored_game(request)
    download = {"Content-Disposition": f'attachment; filename="{game.play.dealt.game}.durak"'}
    return web.Response(
        text=await in_thread(recording.record_of_game, game), content_type="application/toml", headers=download
    )


@routes.get("/api/games/{id}/deal")
@Operation("A finished game's deck and salt", answer=RevealedDeal)
async def get_deal(request: web.Request) -> web.Response:
    if deal := replays.revealed_deal((await stored_game(request)).play):
        return answer(deal)
    raise Refused("not_found", "That game began from a set position, so it has no deal.")


@routes.post("/api/replays")
@Operation("The replay of a record", body=RECORD, answer=Replay, problem=RecordProblem)
async def open_record(request: web.Request) -> web.Response:
    try:
        record = await record_in(request)
    except records.RecordError as error:
        return bad_record(error)
    return _compressed(await in_thread(replays.replay_of_record, record))


def _compressed(replay: Replay) -> web.Response:
    response = web.Response(body=json.encode(replay), content_type="application/json", zlib_executor_size=64 * 1024)
    response.enable_compression()
    return response
