"""Speaks the protocol as plain JSON over real sockets, sharing no code with the server."""

import asyncio
import json
import math
import secrets
from collections import namedtuple

import aiohttp

PATIENCE = 30
Guest = namedtuple("Guest", "id token name")


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


class Visitor:
    def __init__(self, url, ssl=True):
        self.url, self._ssl = url, ssl
        self._sockets = []

    async def __aenter__(self):
        self.http = aiohttp.ClientSession(self.url, connector=aiohttp.TCPConnector(limit=0, ssl=self._ssl))
        return self

    async def __aexit__(self, *_):
        await asyncio.gather(*(socket.close() for socket in self._sockets))
        await self.http.close()

    async def request(self, method, path, body=None, *, by=None, headers=()):
        headers = dict(headers) | ({"Authorization": f"Bearer {by.token}"} if by else {})
        async with self.http.request(method, path, json=body, headers=headers) as response:
            return response.status, await response.json(content_type=None)

    async def ask(self, method, path, body=None, **options):
        status, answer = await self.request(method, path, body, **options)
        assert status < 300, answer
        return answer

    async def get(self, path, **options):
        return await self.ask("GET", path, **options)

    async def refusal(self, method, path, body=None, **options):
        status, answer = await self.request(method, path, body, **options)
        assert status >= 400 and answer["message"], answer
        return status, answer["code"]

    async def guest(self, name=None):
        return Guest(**await self.ask("POST", "/api/players", {"name": name} if name else {}))

    async def room(self, host, **fields):
        order = {"preset": "classic", "seats": 2, "private": True, "turn_seconds": None} | fields
        return (await self.ask("POST", "/api/rooms", order, by=host))["code"]

    async def open_tables(self):
        return [room["code"] for room in (await self.get("/api/rooms"))["rooms"]]

    async def socket(self, code, guest=None, **options):
        return self.keep(Socket(await self.http.ws_connect(f"/api/rooms/{code}/socket", **options), code, guest))

    def keep(self, socket):
        """It is closed with this visitor."""
        self._sockets.append(socket)
        return socket

    async def join(self, code, guest=None, **fields):
        """Returns once the join has been answered, with a state or with an error."""
        socket = await self.socket(code, guest or await self.guest())
        await socket.send(type="join", token=socket.guest.token, **fields)
        await socket.until(lambda: socket.messages)
        return socket

    async def table(self, people=2, *, start=True, **fields):
        """A socket for each person, with the host's first."""
        host = await self.guest()
        code = await self.room(host, **{"seats": people} | fields)
        sockets = [await self.join(code, host)] + [await self.join(code) for _ in range(people - 1)]
        if start:
            await sockets[0].do("start")
        await in_step(sockets)
        return sockets


class Socket:
    STATE = "state"  # the type of the messages that hold one

    def __init__(self, websocket, code, guest):
        self.websocket, self.code, self.guest = websocket, code, guest
        self.texts, self.messages, self.answers = [], [], {}
        self.state = self.error = None
        self.closed = False
        self._changed = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    room = property(lambda self: self.state["room"])
    game = property(lambda self: self.state["game"])
    seat = property(lambda self: self.room["seat"])
    seq = property(lambda self: self.state["seq"])

    async def _read(self):
        try:
            async for frame in self.websocket:
                if frame.type is not aiohttp.WSMsgType.TEXT:
                    break
                message = json.loads(frame.data)
                self.texts.append(frame.data)
                self.messages.append(message)
                if message["type"] == self.STATE:
                    self.state = message
                elif message["type"] == "error":
                    self.error = message["code"]
                self.answers[message.get("ack") or message.get("id")] = message
                self._changed.set()
        finally:
            self.closed = True
            self._changed.set()

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                if self.closed:
                    raise ConnectionError(f"The socket closed with {self.websocket.close_code}, after {self.error}")
                self._changed.clear()
                await self._changed.wait()

    async def ending(self):
        """The last error and the close code, once the server has closed the socket."""
        await self.until(lambda: self.closed)
        return self.error, self.websocket.close_code

    async def send(self, **message):
        await self.websocket.send_json(message)

    async def ask(self, type, id=None, **fields):
        id = id or secrets.token_hex(6)
        self.answers.pop(id, None)
        await self.send(type=type, id=id, **fields)
        await self.until(lambda: id in self.answers)
        return self.answers[id]

    async def do(self, type, **fields):
        answer = await self.ask(type, **fields)
        assert answer["type"] == self.STATE, answer
        return answer

    async def refusal(self, type, **fields):
        answer = await self.ask(type, **fields)
        assert answer["type"] == "error" and answer["message"], answer
        return answer["code"]

    def here(self, **fields):
        """The fields that aim a command at the present bout."""
        return {"game": self.game["id"], "bout": self.game["bout"]} | fields

    async def move(self, move, **fields):
        return await self.do("move", **self.here(move=move, **fields))

    async def close(self):
        await self.websocket.close()
        await self._reader


async def in_step(sockets):
    latest = max(socket.seq for socket in sockets)
    for socket in sockets:
        await socket.until(lambda socket=socket: socket.seq >= latest)


def first_move(game):
    return game["legal_moves"][0]


async def play_on(sockets, choose=first_move, until=lambda game: game["result"]):
    """Plays each socket's turns until the game is over, or until it gets to a position."""

    async def play(socket):
        while True:
            await socket.until(lambda: until(socket.game) or socket.game["turn"] == socket.seat)
            if until(socket.game):
                return
            seen = socket.seq
            answer = await socket.ask("move", **socket.here(move=choose(socket.game)))
            assert answer["type"] == "state" or socket.seq > seen, answer  # only a race excuses a refusal

    await in_step(sockets)
    await asyncio.gather(*map(play, sockets))
    await in_step(sockets)


class ManualClock:
    """A clock for the server that moves only when the test says so."""

    class Alarm:
        def __init__(self, clock):
            self.clock = clock

        def set(self, when, callback):
            self.cancel()
            if when != math.inf:
                self.clock.timers[self] = when, callback
                asyncio.get_running_loop().call_soon(self.clock.advance, 0)

        def cancel(self):
            self.clock.timers.pop(self, None)

    def __init__(self, now=1_800_000_000.0):
        self.time, self.timers = now, {}

    def now(self):
        return self.time

    def alarm(self):
        return self.Alarm(self)

    def advance(self, seconds):
        self.time += seconds
        for alarm, (when, callback) in list(self.timers.items()):
            if when <= self.time:
                alarm.cancel()
                callback()

    async def next_wait(self):
        """How long it is until the server's next alarm, once it has set one."""

        def wait():
            return min((when for when, _ in self.timers.values()), default=0) - self.time

        await eventually(lambda: wait() > 0)
        return wait()
