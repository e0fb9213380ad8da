"""Signing in from the Mini App, connecting a profile to Telegram, and a player's and an owner's settings."""

from zoneinfo import ZoneInfo

import segno
from aiohttp import web
from sqlalchemy import Connection

from durak.protocol.errors import Refused
from durak.protocol.http import Invite, Session
from durak.protocol.telegram import TelegramChange, TelegramConnection, TelegramLaunch, TelegramStatus
from durak.server import players
from durak.server.telegram import accounts, group, launch, newcomers, private_chats
from durak.server.telegram.state import STATE
from durak.server.web import limits
from durak.server.web.context import CONTEXT, address_of, answer, body_of
from durak.server.web.operations import Operation

routes = web.RouteTableDef()

LAUNCHES_OF_AN_ADDRESS = limits.Rate(1200, 600)
LAUNCHES_OF_A_USER = limits.Rate(60, 600)


@routes.post("/api/sessions/telegram")
@Operation("Sign in from Telegram's Mini App", public=True, body=TelegramLaunch, answer=Session)
async def sign_in_by_telegram(request: web.Request) -> web.Response:
    context, given = request.app[CONTEXT], await body_of(request, TelegramLaunch)
    user, zone = _launched_by(request, given), _known_zone(given.zone)
    await newcomers.account_of(request.app, user, address_of(request), invitation=given.invitation)

    def sign_in(connection: Connection) -> Session:
        accounts.lock_user(connection, user.id)
        if (account := accounts.of_user(connection, user.id)) is None:  # it has just been deleted or disconnected
            raise Refused("player_not_found")
        accounts.note_launch(connection, account.player, newcomers.language_of(user), zone, user.allows_write_to_pm)
        return accounts.open_session(connection, account.player, account.name, context.clock.now())

    return answer(await context.database.write(sign_in))


@routes.post("/api/me/telegram/link")
@Operation("A one-time link that connects your profile to whoever opens it in Telegram", token=True, answer=Invite)
async def create_telegram_link(request: web.Request) -> web.Response:
    context, state, player = request.app[CONTEXT], request.app[STATE], await players.player_of(request)
    context.limiter.spend(limits.LINKS, player.id)
    if state.username is None:
        raise Refused("telegram_unreachable")
    secret = (await context.database.write(players.create_link, player.id, context.clock.now())).partition("#")[2]
    url = state.link_to(f"/connect/{secret}")
    return answer(Invite(url, segno.make_qr(url).svg_data_uri(light="#fff", border=2, omitsize=True), False))


@routes.post("/api/sessions/telegram/link")
@Operation("Play in Telegram as the profile of that link", public=True, body=TelegramConnection, answer=Session)
async def connect_telegram(request: web.Request) -> web.Response:
    context, given = request.app[CONTEXT], await body_of(request, TelegramConnection)
    user, zone = _launched_by(request, given), _known_zone(given.zone)

    def connect(connection: Connection) -> tuple[Session, str | None]:
        session, before = accounts.connect(connection, user.id, given.secret, given.player, context.clock.now())
        accounts.note_launch(connection, session.id, newcomers.language_of(user), zone, user.allows_write_to_pm)
        return session, before

    session, before = await context.database.write(connect)
    if before:
        await players.announce_change(context, before)
    return answer(session)


@routes.get("/api/me/telegram")
@Operation("Whether your profile is connected to Telegram", token=True, answer=TelegramStatus)
async def get_telegram(request: web.Request) -> web.Response:
    database, player = request.app[CONTEXT].database, await players.player_of(request)
    account = await database.read(accounts.of_player, player.id)
    tied = await database.read(group.find) if player.role == "owner" else None
    notify, title = bool(account and account.notify), tied.title if tied else None
    return answer(TelegramStatus(request.app[STATE].username, account is not None, notify, title))


@routes.patch("/api/me/telegram")
@Operation("Turn the bot's notifications on or off", token=True, body=TelegramChange, answer=None)
async def change_telegram(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await players.player_of(request)
    wanted = await body_of(request, TelegramChange)
    context.limiter.spend(limits.NOTIFICATION_CHANGES, player.id)
    await context.database.write(private_chats.set_notify, player.id, wanted.notify, context.clock.now())
    return web.Response(status=204)


@routes.delete("/api/me/telegram")
@Operation("Disconnect your profile from Telegram, and end its sessions there", token=True, answer=None)
async def disconnect_telegram(request: web.Request) -> web.Response:
    context, player = request.app[CONTEXT], await players.player_of(request)
    await context.database.write(accounts.disconnect, player.id)
    await players.announce_change(context, player.id)
    return web.Response(status=204)


@routes.delete("/api/site/telegram-group")
@Operation("Untie the site from its Telegram group", role="owner", answer=None)
async def untie_group(request: web.Request) -> web.Response:
    context, owner = request.app[CONTEXT], await players.player_of(request)
    await context.database.write(group.untie, owner.id, context.clock.now())
    return web.Response(status=204)


def _launched_by(request: web.Request, given: TelegramLaunch) -> launch.User:
    context, state = request.app[CONTEXT], request.app[STATE]
    context.limiter.spend(LAUNCHES_OF_AN_ADDRESS, address_of(request))
    if state.revoked:
        raise Refused("bad_init_data", "Telegram has refused this site's token, so nobody can sign in from Telegram.")
    user = launch.checked_user(given.init_data, state.token, context.clock.now())
    context.limiter.spend(LAUNCHES_OF_A_USER, str(user.id))
    return user


def _known_zone(name: str) -> str:
    """A phone may know a zone that is newer than this server's list, which is no reason to keep its owner out."""
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        return "UTC"
