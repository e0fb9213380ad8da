"""A database of format 0008, which every later release has to open. Never change the file."""

from durak.server.tournaments import POINT
from tests.databases import query
from tests.server.visiting import Guest

WRITTEN_AT = 1_798_233_626.0
ANNA = Guest("1027a76380fb8280", "0d6080cdc7fbc55a110eb5a08fcfa4555cf749d2fb1b10cf", "Anna")
REVIEWED_GAME, UNREVIEWED_GAME = "111bf97dd88637c049a9489a", "c40d8a20d0fc210c6e5271de"


async def test_its_players_mistakes_are_kept(serve_stored):
    server = await serve_stored("format-0008.sqlite", WRITTEN_AT + 60)
    found = await server.get("/api/me/mistakes", by=ANNA)
    [kind] = found["mistakes"]["kinds"]
    [example] = kind["examples"]
    assert (kind["kind"], kind["lost"], found["unreviewed"]) == ("endgame-order", 1, [UNREVIEWED_GAME])
    assert (example["game"], example["decision"]["better"]) == (REVIEWED_GAME, "attack AS")


async def test_a_finished_tournament_keeps_its_order_and_its_tie_breaks(serve_stored, database):
    """By today's tie-break, its third and fourth would share a place."""
    server = await serve_stored("format-0008-tournament.sqlite", 1_798_580_000.0)
    standings = (await server.get("/api/tournaments/FY639C"))["standings"]
    assert [each["name"] for each in standings] == [*(f"Player {number}" for number in range(8)), "Too late"]
    assert [each["place"] for each in standings] == [1, 2, 3, 4, 5, 6, 6, 6, None]
    assert [each["points"] for each in standings] == [3, 2, 2, 2, 1, 0, 0, 0, 0]
    assert [round(3 * each["tiebreak"], 6) for each in standings] == [4, 5, 4, 3, 4, 6, 6, 6, 0]
    assert [each["name"] for each in standings if each["durak"]] == ["Player 6"]
    for_seasons = query(database, "SELECT points FROM entrants WHERE place < 6 ORDER BY place")
    assert [points / POINT for (points,) in for_seasons] == [3, 2, 2, 2, 1]
