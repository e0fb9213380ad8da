"""The routes of bot accounts and their ladder."""

from aiohttp import web

from durak.protocol import bots as p
from durak.protocol.errors import Refused
from durak.protocol.http import Invite, Session
from durak.server import players, site
from durak.server.bot_accounts import accounts, pairing, ratings
from durak.server.events import PlayerLeaving
from durak.server.rooms import ROOMS
from durak.server.web.context import CONTEXT, address_of, answer, body_of, invite_to
from durak.server.web.limits import Rate
from durak.server.web.operations import Operation
from durak.table import CalledOff, Outcome

routes = web.RouteTableDef()

NEW_BOTS = Rate(30, 3600)  # by address
OWN_REQUESTS = Rate(60, 60)  # by bot


def setup(app: web.Application) -> None:
    app.add_routes(routes)
    app[CONTEXT].events.in_commit(Outcome, ratings.count_game)
    app[CONTEXT].events.in_commit(CalledOff, ratings.call_off)


@routes.post("/api/bots")
@Operation("Sign up as a bot account, which it stays for good", public=True, body=p.NewBot, answer=Session)
async def create_bot(request: web.Request) -> web.Response:
    context, bot = request.app[CONTEXT], await body_of(request, p.NewBot)
    name = players.made_up_name("en") if bot.name is None else players.clean_name(bot.name)
    await site.allowed_name(request, name)
    context.limiter.spend(NEW_BOTS, address_of(request))
    return answer(await context.database.write(accounts.create, name, bot.invitation, context.clock.now()))


@routes.get("/api/bots")
@Operation("The bot accounts that are online", token="optional", answer=p.BotList)
async def list_bots(request: web.Request) -> web.Response:
    return answer(await _online(request))


@routes.patch("/api/bots")
@Operation("Turn all bot accounts off or on", role="staff", body=p.BotSwitch, answer=p.BotList)
async def switch_bots(request: web.Request) -> web.Response:
    context, by, wanted = request.app[CONTEXT], await players.player_of(request), await body_of(request, p.BotSwitch)
    for bot in await context.database.write(accounts.switch, by.id, wanted.allowed, context.clock.now()):
        await context.events.announce(PlayerLeaving(bot))
        await players.announce_change(context, bot)
    return answer(await _online(request))


@routes.get("/api/bots/ladder")
@Operation("The ladder of bots", answer=p.Ladder)
async def get_ladder(request: web.Request) -> web.Response:
    return answer(await request.app[CONTEXT].database.read(ratings.standings))


@routes.get("/api/bots/{id}")
@Operation("A bot account", answer=p.BotAccount)
async def get_bot(request: web.Request) -> web.Response:
    return answer(await _find(request, request.match_info["id"]))


@routes.get("/api/bots/{id}/invite")
@Operation("The link and QR code of a bot account's page", answer=Invite)
async def get_bot_invite(request: web.Request) -> web.Response:
    return answer(invite_to(request, f"/players/{(await _find(request, request.match_info['id'])).id}"))


@routes.put("/api/me/bot")
@Operation("Say who wrote this bot, and what it plays", token=True, body=p.BotDescription, answer=p.BotAccount)
async def describe_bot(request: web.Request) -> web.Response:
    bot, description = await _calling_bot(request), accounts.cleaned(await body_of(request, p.BotDescription))
    for text in description.author, description.about:
        await site.allowed_name(request, text)
    await request.app[CONTEXT].database.write(accounts.describe, bot, description)
    return answer(await _find(request, bot))


@routes.post("/api/me/bot/ladder")
@Operation("Ask for your table on the ladder, every few seconds", token=True, answer=p.LadderTable)
async def ask_for_a_game(request: web.Request) -> web.Response:
    """The bots' asking is what opens the tables, so a site without bots does no work for the ladder."""
    context, bot = request.app[CONTEXT], await _calling_bot(request)
    now, has_room = context.clock.now(), len(request.app[ROOMS].rooms) < context.config.max_tables
    terms = set(context.peers.alive), not context.pool.pending, now  # Elektronik's games with people come first
    pair = await context.database.read(pairing.next_pair, *terms)  # most of the time none is due, which needs no write
    if pair and has_room:
        await context.database.write(pairing.open_table, *terms)
    return answer(p.LadderTable(await context.database.read(pairing.table_of, bot, now)))


async def _calling_bot(request: web.Request) -> str:
    if not p.is_bot_account(player := (await players.player_of(request)).id):
        raise Refused("not_a_bot")
    request.app[CONTEXT].limiter.spend(OWN_REQUESTS, player)
    return player


async def _online(request: web.Request) -> p.BotList:
    context, apart = request.app[CONTEXT], await players.apart_from_caller(request)
    return await context.database.read(accounts.online, set(context.peers.alive), apart, context.clock.now())


async def _find(request: web.Request, player: str) -> p.BotAccount:
    context = request.app[CONTEXT]
    return await context.database.read(accounts.find, player, set(context.peers.alive), context.clock.now())
