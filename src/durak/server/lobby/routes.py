"""The lobby's socket, and the list of games to watch."""

from functools import partial

import msgspec
from aiohttp import web

from durak.protocol import lobby as c
from durak.protocol.errors import Refused
from durak.server.events import PlayerChanged
from durak.server.lobby import calls, challenges, chat, commands, site
from durak.server.lobby.matchmaker import Matchmaker
from durak.server.lobby.members import LobbyClient
from durak.server.lobby.updates import Updates
from durak.server.players import store as players
from durak.server.players.auth import close_if_revoked
from durak.server.rooms.registry import ROOMS
from durak.server.web import limits, sockets
from durak.server.web.context import CONTEXT, answer
from durak.server.web.operations import Operation, Socket
from durak.table.outcome import CalledOff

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
@Operation("The public games in progress", answer=c.PublicGames)
async def public_games(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    return answer(c.PublicGames(await context.database.read(site.public_games, context.clock.now())))


@routes.get("/api/lobby/socket")
@Operation("The lobby's socket", answer=Socket(c.LobbyClientMessage, c.LobbyServerMessage))
async def lobby_socket(request: web.Request) -> web.StreamResponse:
    context, updates = request.app[CONTEXT], request.app[UPDATES]
    client = LobbyClient(request, context.peers.server)
    async with sockets.accepted(request, client):
        join = await sockets.read_join(client, _decode, c.LobbyJoin)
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
        updates.follow(client, command.people, command.chat)
    else:
        for topic, message in await context.database.write(commands.apply, me, command, now):
            context.topics.publish(topic, message)
    if isinstance(command, c.DeclineTable) and command.room == await context.database.read(
        calls.waiting_table, me, now
    ):
        await app[ROOMS].leave(command.room, me)
    updates.answer(client, command.id)


async def _refresh_player(app: web.Application, event: PlayerChanged) -> None:
    updates, player = app[UPDATES], event.player
    updates.player_changed(player)
    for client in list(updates.members.by_player.get(player, ())):
        await close_if_revoked(app[CONTEXT], client)
