"""What one visitor's table can cost a server: spectators with `memory`, and a room with a long past. Linux only.

uv run --group dev python -m benchmarks.room_costs
"""

import argparse
import asyncio
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.load import servers
from durak import Game, Rules, bots
from durak.protocol.http import NewRoom
from durak.records.writing import opening_of
from durak.server.db.opening import open_backend
from durak.server.db.schema.rooms import log
from durak.server.events import Events
from durak.server.players import store as players
from durak.server.rooms import store
from durak.server.rooms.codes import new_code
from durak.table import events as e
from durak.table import hosting, shuffling
from durak.table.room import Room
from tests.server.visiting import Guest, Visitor, in_step

SPECTATORS, MOVES_IN = 50, 2900
MOVES_INTO_THE_LAST_GAME = 25


def endless_game():
    """Everyone takes, but for a cover now and then, which keeps the game from being drawn as going in circles."""
    game, covered_in = Game(Rules.preset("classic", deck=52), 3, seed=0), 0
    while len(game.history) < MOVES_IN:
        moves = game.legal_moves()
        if covers := game.turn == game.defender and len(moves) > 1 and game.bout > covered_in + 38:
            covered_in = game.bout
        game.play(moves[0 if covers or not game.table else -1])
    return game


def loop_cpu(server):
    """Seconds that the event loop's thread has run, in user and kernel mode."""
    return int(Path(f"/proc/{server.pid}/task/{server.pid}/schedstat").read_text().split()[0]) / 1e9


async def command_with_spectators(server, visitor, commands):
    """Median seconds of the event loop for a move, with the spectators' memory off and on."""
    game, costs = endless_game(), []
    position = opening_of(game) | {"moves": list(map(str, game.history)), "seat": game.turn}
    for memory in (False, True):
        host = await visitor.guest()
        code = await visitor.room(host, seats=3, options={"deck": 52}, bots=["greedy"] * 2, position=position)
        sockets = [await visitor.join(code, host)] + [
            await visitor.join(code, memory=memory) for _ in range(SPECTATORS)
        ]
        samples = []
        for _ in range(commands):
            await sockets[0].until(lambda: sockets[0].game["turn"] == game.turn)  # noqa: B023
            await in_step(sockets)
            before = loop_cpu(server)
            await sockets[0].move(sockets[0].game["legal_moves"][-1])
            await in_step(sockets)
            samples.append(loop_cpu(server) - before)
            for socket in sockets:
                socket.messages.clear()
        costs.append(median(samples))
        await asyncio.gather(*(socket.close() for socket in sockets))
    return costs


def write_room(connection, rematches):
    """Two people play that many whole games, and half of one more. Returns the code and one of them."""
    now, greedy = time.time(), bots.create("greedy")
    host, friend = (players.create(connection, name, now) for name in ("North", "South"))
    first = e.Entry(now, [*hosting.open_room(host.id, NewRoom("classic", 2, True)), e.Sat(1, friend.id)])
    room, rows = Room.opened(new_code(), first), []
    store.insert(connection, [(room, first)])

    def commit(*events):
        room.apply(entry := e.Entry(now, list(events), f"{host.id}:{room.seq}"))
        append = store.append_of(room, entry, Events(), away_seconds=60)
        rows.append({"room": room.code, "seq": room.seq, "entry": append.entry})
        if append.also:
            append.also(connection)

    for _ in range(rematches + 1):
        commit(*shuffling.next_game(room))
        while room.turn is not None and (room.games < rematches or room.deal.moves < MOVES_INTO_THE_LAST_GAME):
            commit(e.Moved(room.turn, str(greedy.choose(room.deal.game.view(room.turn))), "player"))
    connection.execute(log.insert(), rows)
    return room.code, Guest(host.id, host.token, host.name)


async def opening(server, visitor, rooms):
    """Median seconds of the server's CPU from a join to its first state, for each room in turn."""
    samples = [[] for _ in rooms]
    for _ in range(21):
        for (code, guest), own in zip(rooms, samples, strict=True):
            before = server.cpu()
            socket = await visitor.join(code, guest, watch=True)
            own.append(server.cpu() - before)
            assert socket.game["last_moves"][-1]["number"] == MOVES_INTO_THE_LAST_GAME
            await socket.close()
            await asyncio.sleep(0.05)  # for the room to leave memory
    return map(median, samples)


async def main(rematches, commands):
    with tempfile.TemporaryDirectory() as folder:
        database = str(Path(folder) / "durak.db")
        with closing(open_backend(database)) as backend, backend.transaction() as connection:
            rooms = [write_room(connection, number) for number in (0, rematches)]
        async with servers.durak(database) as server, Visitor(server.url) as visitor:
            new, old = await opening(server, visitor, rooms)
            print(f"Opening a room in mid-game: {1000 * new:.1f} ms when new", end=", ")
            print(f"{1000 * old:.1f} ms after {rematches:,} rematches: {old / new:.2f} times")
            plain, remembering = await command_with_spectators(server, visitor, commands)
            print(f"A move before {SPECTATORS} spectators, {MOVES_IN:,} moves in: {1000 * plain:.1f} ms", end=", ")
            print(f"and {1000 * remembering:.1f} ms with memory, of the event loop")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rematches", type=int, default=2000)
    parser.add_argument("--commands", type=int, default=9)
    asyncio.run(main(**vars(parser.parse_args())))
