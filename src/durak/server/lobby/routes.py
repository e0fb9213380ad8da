"""The lobby's socket, and the list of games to watch."""

from functools import partial

import msgspec
from aiohttp import web

from durak.protocol import lobby as c
from durak.protocol.errors import Refused
from durak.protocol.http import Invite
from durak.server import players
from durak.server.events import PlayerChanged
from durak.server.lobby import calls, challenges, chat, commands, overview
from durak.server.lobby.client import LobbyClient
from durak.server.lobby.matchmaker import Matchmaker
from durak.server.lobby.updates import Updates
from durak.server.rooms import ROOMS
from durak.server.web import limits, sockets
from durak.server.web.context import CONTEXT, answer, invite_to
from durak.server.web.operations import Operation, Socket
from durak.table import CalledOff

routes = web.RouteTableDef()

UPDATES = web.AppKey("lobby", Updates)
RATES: dict[type, limits.Rate] = {
    c.Seek: limits.SEEKS,
    c.Say: limits.CHAT_LINES,
    **dict.fromkeys([c.Challenge, c.InviteFriend], limits.OFFERS),
    **dict.fromkeys([c.Befriend, c.Unfriend, c.Block, c.ShowOnline], limits.PEOPLE_CHANGES),
}
_decode = msgspec.json.Decoder(c.LobbyClientMessage).decode


def setup(app: web.Application) -> None:
    context = app[CONTEXT]
    app[UPDATES] = updates = Updates(context)
    matchmaker = Matchmaker(context, app[ROOMS])
    app.add_routes(routes)
    app.on_startup.append(lambda _: matchmaker.sweep())  # what the last run left
    context.loops.extend([matchmaker.keep_pairing, matchmaker.keep_sweeping, *updates.loops])
    context.events.in_commit(CalledOff, calls.return_to_the_front)
    context.events.after_commit(PlayerChanged, partial(_refresh_player, app))
    context.cleaners.update(challenges=challenges.delete_expired, chat=chat.delete_expired)
    context.metrics.gauge("durak_lobby_sockets", "Open lobby sockets", lambda: len(updates.members.everyone))


@routes.get("/api/lobby/games")
@Operation("The public games in progress", token="optional", answer=c.PublicGames)
async def public_games(request: web.Request) -> web.Response:
    context, apart = request.app[CONTEXT], await players.apart_from_caller(request)
    return answer(c.PublicGames(await context.database.read(overview.public_games, apart, context.clock.now())))


@routes.get("/api/lobby/invite")
@Operation("The link and QR code of Home, where seekers are shown", answer=Invite)
async def get_home_invite(request: web.Request) -> web.Response:
    return answer(invite_to(request, "/"))


@routes.get("/api/lobby/socket")
@Operation("The lobby's socket", answer=Socket(c.LobbyClientMessage, c.LobbyServerMessage))
async def lobby_socket(request: web.Request) -> web.StreamResponse:
    context, updates = request.app[CONTEXT], request.app[UPDATES]
    client = LobbyClient(request, context.peers.server)
    async with sockets.accepted(request, client):
        join = await sockets.read_join(client, _decode, c.LobbyJoin)
        client.in_view = join.in_view
        if join.token:
            client.player = (await context.database.read(players.by_token, join.token)).id
        if (
            context.limiter.enabled
            and len(updates.members.by_player.get(client.player, ())) >= limits.MAX_LOBBY_SOCKETS
        ):
            raise Refused("too_many_sockets", "This player has too many lobby sockets.")
        try:
            await updates.welcome(client)
            await sockets.handle_commands(request, client, _decode, partial(_handle, request.app, client))
        finally:
            await updates.members.remove(client)
    return client.socket


async def _handle(app: web.Application, client: LobbyClient, command: c.LobbyJoin | c.LobbyCommand) -> None:
    context, updates, me = app[CONTEXT], app[UPDATES], client.player
    if isinstance(command, c.LobbyJoin):
        raise Refused("bad_message", "This socket has joined already.")
    if not me:
        raise Refused("bad_token", "This socket joined without a token, so it only listens.")
    context.limiter.spend(RATES.get(type(command), limits.LOBBY_COMMANDS), me)
    now = context.clock.now()
    if isinstance(command, c.LobbyFollow):
        updates.follow(client, command)
    elif isinstance(command, c.InView):
        await updates.members.set_in_view(client, command.on)
    else:
        for topic, message in await context.database.write(commands.apply, context.events, me, command, now):
            context.topics.publish(topic, message)
    if isinstance(command, c.Block):
        for player in me, command.player:
            await players.announce_change(context, player)  # so that their tables heed it
    if isinstance(command, c.DeclineTable) and command.room == await context.database.read(
        calls.waiting_table, me, now
    ):
        await app[ROOMS].leave(command.room, me)
    updates.answer(client, command.id)


async def _refresh_player(app: web.Application, event: PlayerChanged) -> None:
    updates, player = app[UPDATES], event.player
    updates.player_changed(player)
    for client in list(updates.members.by_player.get(player, ())):
        await players.close_if_revoked(app[CONTEXT], client)
