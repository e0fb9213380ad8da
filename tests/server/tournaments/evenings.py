"""Runs tournaments through their routes and sockets, as a program would."""

import asyncio
from datetime import UTC, datetime

from durak.protocol.errors import Sanction
from durak.server import players
from durak.server.tournaments.director import DIRECTOR
from tests.server.visiting import PATIENCE, Socket, play_on

MINUTE, HOUR, DAY = 60, 3600, 86_400


class Evening:
    def __init__(self, server, code, organiser):
        self.server, self.code, self.organiser = server, code, organiser
        self.path = f"/api/tournaments/{code}"
        self.guests = {}

    async def enter(self, name=None):
        guest = await self.server.guest(name)
        await self.do("join", guest)
        self.guests[guest.id] = guest
        return guest

    async def do(self, action, by=None, **body):
        return await self.server.ask("POST", f"{self.path}/{action}", body, by=by or self.organiser)

    async def refusal(self, action, by=None, **body):
        return (await self.server.refusal("POST", f"{self.path}/{action}", body, by=by or self.organiser))[1]

    async def change(self, by=None, **body):
        return await self.server.ask("PATCH", self.path, body, by=by or self.organiser)

    async def check_in(self, *guests):
        for guest in guests:
            await self.do("check-in", guest)

    async def after(self, seconds):
        """Moves the server's `ManualClock`, and returns the tournament once all that is due has been done."""
        self.server.context.clock.advance(seconds)
        await self.server.app[DIRECTOR].do_what_is_due()
        return await self.read()

    async def settle(self, tables):
        """Ends each game at once: whoever entered later resigns."""
        for table in tables:
            sockets = await self.sit(table)
            if len(sockets) == 1:
                await play_on(sockets)
            else:
                loser = max(sockets, key=lambda socket: list(self.guests).index(socket.guest.id))
                await loser.do("resign", game=loser.game["id"])

    async def settle_round(self):
        await self.settle((await self.do("next"))["tables"])
        return await self.until(is_between_rounds)

    async def read(self):
        return await self.server.get(self.path, by=self.organiser)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition(tournament := await self.read()):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        return tournament

    async def follow(self, guest=None, **fields):
        socket = Socket(await self.server.http.ws_connect(f"{self.path}/socket"), self.code, guest)
        self.server._sockets.append(socket)
        await socket.send(type="join", token=guest.token if guest else "", **fields)
        await socket.until(lambda: socket.messages)
        return socket

    async def sit(self, table):
        """The sockets of a table's players, once its cards are dealt."""
        coming = [self.guests[player] for player in table["players"]]
        sockets = await asyncio.gather(*(self.server.join(table["room"], guest) for guest in coming))
        for socket in sockets:
            await socket.until(lambda socket=socket: socket.game)
        return sockets

    async def play(self, table):
        await play_on(sockets := await self.sit(table))
        return sockets

    async def play_round(self):
        """Starts a round, plays it, and returns the tournament once that round is closed."""
        await asyncio.gather(*map(self.play, (await self.do("next"))["tables"]))
        return await self.until(is_between_rounds)


async def evening(server, entrants, organiser=None, **fields):
    """A tournament that waits for its first round. Its breaks last until the test ends them."""
    organiser = organiser or await server.guest("Organiser")
    order = {"name": "Friday", "preset": "classic", "seats": 2, "rounds": 3, "break_seconds": 3600} | fields
    made = Evening(server, (await server.ask("POST", "/api/tournaments", order, by=organiser))["code"], organiser)
    for number in range(entrants):
        await made.enter(f"Player {number}")
    return made


async def announced(server, entrants, in_seconds=DAY, **fields):
    return await evening(server, entrants, starts_at=iso(server.context.clock.now() + in_seconds), **fields)


def iso(time):
    return datetime.fromtimestamp(time, UTC).isoformat()


async def ban(server, guest):
    """Straight into the database, as if no server had been running to hear of it."""

    def write(connection):
        players.ban(connection, guest.id, Sanction("", None))
        connection.exec_driver_sql("UPDATE sanctions SET pending = false")
        connection.exec_driver_sql("UPDATE players SET moderated_at = NULL")

    await server.context.database.write(write)


async def moderator(server):
    guest = await server.guest()
    appoint = f"UPDATE players SET role = 'moderator' WHERE id = '{guest.id}'"
    await server.context.database.write(lambda connection: connection.exec_driver_sql(appoint).close())
    return guest


async def download(server, path):
    async with server.http.get(path) as response:
        assert response.status == 200
        return await response.read()


def places(tournament):
    return [(each["name"], each["place"]) for each in tournament["standings"]]


def is_between_rounds(tournament):
    return tournament["break_ms"] is not None or tournament["status"] == "finished"


def standing(tournament, guest):
    return next((each for each in tournament["standings"] if each["player"] == guest.id), None)


def seated(tournament):
    return sorted(player for table in tournament["tables"] for player in table["players"])
