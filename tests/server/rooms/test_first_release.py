"""Logs as the first release wrote them replay and finish as they did then."""

from msgspec import json

from durak import Game, records
from durak.game.cards import format_cards
from durak.server.db.schema.rooms import log
from tests.server.rooms.people import games_of, profile
from tests.server.visiting import play_on

GAME = Game("classic", seed=3, dealer=1, attacker=0)


async def old_duel(server, *later_events):
    """A public game for chips, with no clock. Seat 0 leads."""
    guests = [await server.guest(), await server.guest()]
    code = await server.room(guests[0])
    cards = {"type": "shuffle", "deck": format_cards(GAME.deck), "dealer": 1, "attacker": 0, "salt": "00"}
    settings = {"preset": "classic", "seats": 2, "private": False, "turn_seconds": None, "stake": True}
    events = [
        {"type": "opened", "settings": settings, "host": guests[0].id},
        *({"type": "sat", "seat": seat, "player": guest.id} for seat, guest in enumerate(guests)),
        {"type": "dealt", "game": "old", "preset": "classic", "options": {"hand_size": 6}, "cards": cards},
        *later_events,
    ]
    entry = json.encode({"at": server.context.clock.now(), "events": events}).decode()
    await server.context.database.write(lambda connection: connection.execute(log.update().values(entry=entry)).close())
    return code, guests


async def test_a_bot_finishes_an_old_duel_that_was_left_and_the_cards_decide(timed):
    first = GAME.legal_moves()[0]
    left, moved = {"type": "left", "seat": 0}, {"type": "moved", "seat": 0, "move": str(first), "by": "bot"}
    code, (leaver, guest) = await old_duel(timed, left, moved)
    staying = await timed.join(code, guest)
    assert staying.game["rated"] and await staying.refusal("resign") == "not_duel"
    await play_on([staying], choose=lambda game: game["legal_moves"][-1])  # takes everything
    result = staying.game["result"]
    assert result.items() >= {"losers": [1], "places": [1, 2], "chips": [1, -1], "left": [0]}.items()
    assert (await profile(timed, staying)).items() >= {"xp": 10, "games": 1, "duraks": 1, "rating": 1069}.items()
    assert (await timed.get(f"/api/players/{leaver.id}")).items() >= {"games": 0, "rating": 963}.items()
    assert (await games_of(timed, staying))[0]["left"] == [0]
    text = (await timed.get("/api/games/old"))["record"]
    assert records.loads(text).result.losers == (1,)
