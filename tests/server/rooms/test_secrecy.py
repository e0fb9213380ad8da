"""Hidden cards reach nobody, and nobody acts for another."""

import asyncio
import hashlib
import json
import random
import re

import pytest

from durak import Game, Rules
from durak.game import PRESETS
from durak.protocol.errors import Refused
from durak.server.games.store import load_game
from tests.databases import query
from tests.server.visiting import in_step, play_on

CARD = re.compile(r"(?:10|[2-9JQKA])[CDHS](?![A-Z0-9])")


def stored(database, game_id):
    return json.loads(query(database, f"SELECT play FROM games WHERE id = '{game_id}'")[0][0])


def cards_seen_by(seat, play):
    """After each number of moves, every card that has been face up or in this seat's hand."""
    dealt, cards = play["dealt"], play["dealt"]["cards"]
    rules = Rules.preset(dealt["preset"], **dealt["options"])
    game = Game.from_deck(
        rules, play["players"], deck=cards["deck"], dealer=cards["dealer"], attacker=cards["attacker"]
    )
    seen, by_move = {game.trump_card}, []
    for mover, move in [(None, None), *play["moves"]]:
        if move:
            game.play(move, mover)
            seen.update(game.history[-1].move.cards)
        if seat is not None:
            seen.update(game.hands[seat])
        by_move.append(set(map(str, seen)))
    return by_move


async def test_over_whole_games_of_every_preset_no_byte_names_a_hidden_card(server_process, connect, database):
    process = server_process(pace=0, rate_limits="off")
    server, chance = await connect(process.url), random.Random(2)
    for preset in PRESETS:
        host, friend, bot_author = await server.table(3, preset=preset, seats=4, bots=[None, None, "greedy"])
        players = [host, friend, await server.join(host.code, bot_author.guest, memory=True)]
        watchers = [await server.join(host.code, memory=True), await server.join(host.code, host.guest, watch=True)]
        await play_on(players, choose=lambda game: chance.choice(game["legal_moves"]))
        await in_step(players + watchers)
        play = stored(database, host.game["id"])
        for socket in players + watchers:
            allowed, named = cards_seen_by(socket.seat, play), set()
            for text, message in zip(socket.texts, socket.messages, strict=True):
                assert play["dealt"]["cards"]["salt"] not in text
                if message["type"] == "state":
                    moves = (message["game"] or {}).get("last_moves")
                    played = moves[-1]["number"] if moves else 0
                named.update(CARD.findall(text.replace(host.code, "")))
                assert named <= allowed[played]
            assert len(named) > 10
        assert host.guest.token not in process.output()
    assert not CARD.search(process.output())


async def test_every_seat_gets_the_commitment_to_the_deck_at_the_deal(server):
    sockets = await server.table(3)
    game_id, promised = sockets[0].game["id"], {socket.game["commitment"] for socket in sockets}
    with pytest.raises(Refused, match="no such finished game"):
        await server.context.database.read(load_game, game_id)
    await play_on(sockets)
    shuffle = (await server.context.database.read(load_game, game_id)).play.dealt.cards
    assert promised == {hashlib.sha256(f"{shuffle.salt} {shuffle.deck}".encode()).hexdigest()}


async def test_a_token_in_a_mangled_request_stays_out_of_the_log(server_process):
    process = server_process()
    reader, writer = await asyncio.open_connection("127.0.0.1", process.port)
    writer.write(b"GET /api/me HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer my-token\x01\r\n\r\n")
    assert b" 400 " in await reader.readline()
    writer.close()
    process.stop()
    assert "my-token" not in process.output()


async def test_a_refusal_does_not_say_where_a_card_is(server):
    sockets = await server.table(2)
    leader, other = sorted(sockets, key=lambda socket: socket.seat != socket.game["turn"])
    deck = {rank + suit for rank in ["6", "7", "8", "9", "10", "J", "Q", "K", "A"] for suit in "CDHS"}
    answers = set()
    for card in deck - set(leader.game["hand"]):
        answer = await leader.ask("move", **leader.here(move=f"attack {card}"))
        answers.add((answer["code"], answer["message"].replace(card, "")))
    assert len(answers) == 1 and set(other.game["hand"]) <= deck


async def test_nobody_can_move_for_another_seat(server):
    sockets = await server.table(2)
    leader, other = sorted(sockets, key=lambda socket: socket.seat != socket.game["turn"])
    theirs = leader.here(move=leader.game["legal_moves"][0], seat=leader.seat, player=leader.guest.id)
    await other.refusal("move", **theirs)
    for watcher in (await server.join(leader.code), await server.join(leader.code, leader.guest, watch=True)):
        assert await watcher.refusal("move", **theirs) == "not_seated"
        assert await watcher.refusal("done", **leader.here()) == "not_seated"
        for command in ("leave", "hint", "resume", "gather"):
            assert await watcher.refusal(command) == "not_seated"
    assert (await leader.do("emote", emote="smile"))["game"]["table"] == []


async def test_a_socket_must_begin_with_a_true_token(server):
    (host,) = await server.table(1, seats=2, start=False)
    impostor = await server.join(host.code, host.guest._replace(token=host.guest.id))
    assert await impostor.ending() == ("bad_token", 4000)
    hasty = await server.socket(host.code)
    await hasty.send(type="start", id="1")
    assert await hasty.ending() == ("join_first", 4000)
    assert impostor.state is hasty.state is None
