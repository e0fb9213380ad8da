"""The lobby's socket, as plain JSON."""

from sqlalchemy import text

from tests.server.visiting import Socket, in_step

make_owner = text("UPDATE players SET role = 'owner' WHERE id = :who")


class LobbySocket(Socket):
    STATE = "lobby"

    id = property(lambda self: self.guest.id)
    table = property(lambda self: self.state["room"])
    people = property(lambda self: {person["id"]: person for person in self.latest("people")["people"]})
    lines = property(lambda self: [line["text"] for line in self.latest("chat")["lines"]])

    def latest(self, kind):
        return next(message for message in reversed(self.messages) if message["type"] == kind)

    def tables_offered(self):
        """Every table that it was ever called to."""
        return {message["room"] for message in self.messages if message["type"] == "lobby"} - {None}

    async def seek(self, preset="classic", seats=2, **fields):
        return await self.do("seek", preset=preset, seats=seats, **fields)

    async def called(self):
        await self.until(lambda: self.table)
        return self.table

    async def read_again(self, chat=None):
        """Everything afresh, for a test of what must not be there."""
        return await self.do("follow", people=True, chat=chat)


async def enter(visitor, guest=None, *, anonymous=False, **fields):
    """Returns once the join has been answered."""
    guest = None if anonymous else guest or await visitor.guest()
    socket = visitor.keep(LobbySocket(await visitor.http.ws_connect("/api/lobby/socket"), None, guest))
    await socket.send(type="join", **({"token": guest.token} if guest else {}), **fields)
    await socket.until(lambda: socket.messages)
    return socket


async def crowd(visitor, count):
    return [await enter(visitor) for _ in range(count)]


async def paired(sockets, **fields):
    """They all seek, and get one table."""
    for socket in sockets:
        await socket.seek(seats=len(sockets), **fields)
    (code,) = {await socket.called() for socket in sockets}
    return code


async def sit_down(visitor, code, sockets):
    """Their sockets at the table, once it has dealt."""
    seated = [await visitor.join(code, socket.guest) for socket in sockets]
    for socket in seated:
        await socket.until(lambda socket=socket: socket.game)
    await in_step(seated)
    return seated


async def duel(visitor, winner, loser):
    """A private game that the loser resigns."""
    code = await visitor.room(winner.guest)
    host, guest = [await visitor.join(code, socket.guest) for socket in (winner, loser)]
    await host.do("start")
    await guest.do("resign")


async def owner_of(server):
    owner = await server.guest()
    await server.context.database.write(lambda connection: connection.execute(make_owner, {"who": owner.id}))
    return owner


async def change_site(server, **fields):
    await server.ask("PATCH", "/api/site", fields, by=await owner_of(server))


async def befriend(one, other):
    await one.do("befriend", player=other.id)
    await other.do("befriend", player=one.id)
