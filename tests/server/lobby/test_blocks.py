"""A blocked player can't reach the blocker at all. `test_people` has challenges and pairing, and `test_chat` chat."""

from tests.server.lobby.helpers import crowd


def listed_tables(socket):
    return [[table["code"] for table in state["tables"]] for state in socket.messages if "tables" in state][-1]


async def test_neither_is_shown_the_others_seek_table_or_game(server):
    blocker, blocked, other = await crowd(server, 3)
    await blocker.do("block", player=blocked.id)
    for shown, viewer in (blocker, blocked), (blocked, blocker):
        host = await server.join(await server.room(shown.guest, private=False), shown.guest)
        await shown.seek("durok")
        await other.until(lambda: other.state["seekers"] and listed_tables(other) == [host.code])  # noqa: B023
        state = await viewer.read_again()
        assert (state["seekers"], state["seeking"], listed_tables(viewer)) == ([], [], [])
        assert [len((await server.get("/api/rooms", by=each.guest))["rooms"]) for each in (viewer, other)] == [0, 1]
        await server.join(host.code)
        await host.do("start")
        games = [(await server.get("/api/lobby/games", by=each.guest))["games"] for each in (viewer, other)]
        assert list(map(len, games)) == [0, 1]
        await host.do("leave")
        await shown.do("cancel")
