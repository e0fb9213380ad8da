"""Asking for notifications, and the events that give rise to one."""

import asyncio
from functools import partial

from aiohttp import web
from sqlalchemy import Connection
from yarl import URL

from durak.protocol.errors import Refused
from durak.protocol.notifications import NotificationSettings, PushAddress, PushKey
from durak.server import players
from durak.server.events import ChallengeMade, ReportFiled
from durak.server.notifications import encryption, notices, outbox, push_addresses, push_services, settings
from durak.server.notifications.sender import Way, keep_sending
from durak.server.notifications.web_push import WebPush
from durak.server.web import limits
from durak.server.web.context import CONTEXT, answer, body_of, origin_for_guests
from durak.server.web.operations import Operation

routes = web.RouteTableDef()

WAYS = web.AppKey("ways", list[Way])
_PUSH = web.AppKey("push", WebPush)


def setup(app: web.Application) -> None:
    context = app[CONTEXT]
    app[_PUSH] = push = WebPush(context.database)
    ways: list[Way] = [push]
    app[WAYS] = ways
    app.add_routes(routes)
    app.on_cleanup.append(lambda _: push.close())
    context.loops.append(partial(keep_sending, context, ways))
    context.events.in_commit(ChallengeMade, _tell_of_challenge)
    context.events.in_commit(ReportFiled, _tell_of_report)
    context.cleaners.update(notices=outbox.delete_old, push_addresses=push_addresses.delete_signed_out)


@routes.get("/api/me/notifications")
@Operation("The kinds of notification that this player has turned off", token=True, answer=NotificationSettings)
async def get_settings(request: web.Request) -> web.Response:
    player = await players.player_of(request)
    return answer(NotificationSettings(await request.app[CONTEXT].database.read(settings.kinds_off, player.id)))


@routes.put("/api/me/notifications")
@Operation("Choose the kinds of notification to turn off", token=True, body=NotificationSettings, answer=None)
async def put_settings(request: web.Request) -> web.Response:
    player, chosen = await _changer(request), await body_of(request, NotificationSettings)
    await request.app[CONTEXT].database.write(settings.set_kinds_off, player, chosen.off)
    return web.Response(status=204)


@routes.get("/api/me/push")
@Operation("The key with which a browser subscribes to this site's push messages", token=True, answer=PushKey)
async def get_key(request: web.Request) -> web.Response:
    await _changer(request)
    return answer(PushKey(await request.app[_PUSH].public_key()))


@routes.put("/api/me/push")
@Operation("Have notifications pushed to this session's browser", token=True, body=PushAddress, answer=None)
async def subscribe(request: web.Request) -> web.Response:
    context, player, address = request.app[CONTEXT], await _changer(request), await body_of(request, PushAddress)
    if not push_services.is_push_service(address.endpoint):
        raise Refused("unknown_push_service")
    try:
        await asyncio.to_thread(encryption.encrypt, b"trial", address.p256dh, address.auth)
    except ValueError:
        raise Refused("bad_request", "`p256dh` is not a public key.") from None
    session, site = players.session_of(request), URL(origin_for_guests(request)[0]).raw_host or ""

    def store(connection: Connection) -> None:
        settings.turn_on(connection, player, address.language, address.zone)
        push_addresses.add(connection, player, session, address, site, context.clock.now())

    await context.database.write(store)
    return web.Response(status=204)


@routes.delete("/api/me/push")
@Operation("Push nothing more to this session's browser", token=True, answer=None)
async def unsubscribe(request: web.Request) -> web.Response:
    await _changer(request)
    await request.app[CONTEXT].database.write(push_addresses.remove_of_session, players.session_of(request))
    return web.Response(status=204)


async def _changer(request: web.Request) -> str:
    player = await players.player_of(request)
    request.app[CONTEXT].limiter.spend(limits.NOTIFICATION_CHANGES, player.id)
    return player.id


def _tell_of_challenge(connection: Connection, event: ChallengeMade) -> None:
    notice = notices.challenged(event.challenger, players.name_of(connection, event.challenger) or "", event.room)
    outbox.send(connection, [event.challenged], notice, event.at)


def _tell_of_report(connection: Connection, event: ReportFiled) -> None:
    staff = set(players.staff_ids(connection)) - {event.reporter}
    outbox.send(connection, staff, notices.report_filed(event.at), event.at)
