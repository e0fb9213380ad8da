"""Things that people at a table do, and what the site then says of them."""

from tests.server.visiting import in_step, play_on

RATED = {"private": False, "turn_seconds": 600}


async def goes_away(socket, witness):
    await socket.close()
    await witness.until(lambda: witness.room["seats"][socket.seat]["away"])


async def stood_in_for(socket, witness, clock):
    await goes_away(socket, witness)
    clock.advance(60)
    await witness.until(lambda: witness.room["seats"][socket.seat]["stand_in"])


async def leader_and_defender(server, **fields):
    sockets = await server.table(2, **fields)
    return sorted(sockets, key=lambda socket: socket.seat != socket.game["turn"])


async def play_to_bout(sockets, bout=5):
    """Far enough for everyone to have moved in the third bout or later. Taking keeps the game from ending."""
    await play_on(sockets, choose=lambda game: game["legal_moves"][-1], until=lambda game: game["bout"] >= bout)


async def all_ask_again(sockets):
    for socket in sockets:
        await socket.do("ready")
    await in_step(sockets)


async def profile(server, socket):
    return await server.get(f"/api/players/{socket.guest.id}")


async def games_of(server, socket):
    return (await server.get(f"/api/players/{socket.guest.id}/games", by=socket.guest))["games"]


def chips(socket):
    return [seat["chips"] if seat else None for seat in socket.room["seats"]]
