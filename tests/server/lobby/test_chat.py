from durak.server.lobby import chat
from durak.server.ops.housekeeping import clean
from durak.server.web import limits
from tests.databases import query
from tests.server.lobby.helpers import enter


async def at_a_table(server, people=2, **fields):
    """The table's code, and a lobby socket that follows its chat for each person."""
    seated = await server.table(people, start=False, **fields)
    sockets = [await enter(server, socket.guest) for socket in seated]
    for socket in sockets:
        await socket.read_again(seated[0].code)
    return seated[0].code, *sockets


async def test_a_line_reaches_those_seated_once_and_as_it_was_typed(server):
    code, a, b = await at_a_table(server)
    for _ in range(2):
        await a.do("say", room=code, text=" <b>Привет</b>\u202e\n%s\0 👩‍👧 ", id="again")
    await b.do("say", room=code, text="я" * 200)
    await a.until(lambda: len(a.lines) > 1)
    assert a.lines == ["<b>Привет</b> %s 👩‍👧", "я" * 200]
    assert [line["name"] for line in a.latest("chat")["lines"]] == [a.guest.name, b.guest.name]


async def test_a_line_has_from_1_to_200_characters(server):
    code, a, _ = await at_a_table(server)
    for text in "", " \n\u202e", "x" * 201:
        assert await a.refusal("say", room=code, text=text) == "bad_chat"


async def test_there_is_no_chat_at_a_public_table_or_without_a_seat(server):
    public, host, _ = await at_a_table(server, private=False)
    assert await host.refusal("say", room=public, text="Hello") == "no_chat"
    private, a, _ = await at_a_table(server)
    await a.do("say", room=private, text="Hello")
    await server.join(private, host.guest)  # it is full, so they watch
    await host.read_again(private)
    assert host.lines == []
    assert await host.refusal("say", room=private, text="Hello") == "no_chat"


async def test_a_block_hides_what_was_and_will_be_said(server):
    code, a, rude, c = await at_a_table(server, 3)
    await rude.do("say", room=code, text="One")
    await a.until(lambda: a.lines)
    await a.do("block", player=rude.id)
    await a.until(lambda: not a.lines)
    await rude.do("say", room=code, text="Two")
    await c.do("say", room=code, text="Three")
    await a.until(lambda: a.lines)
    assert a.lines == ["Three"]
    await c.until(lambda: c.lines == ["One", "Two", "Three"])


async def test_lines_are_limited_in_rate_and_only_the_latest_are_kept(serve, monkeypatch):
    monkeypatch.setattr(chat, "LINES_KEPT", 2)
    code, a, _ = await at_a_table(await serve(rate_limits=True))
    said = []
    while (answer := await a.ask("say", room=code, text=str(len(said))))["type"] != "error":
        said.append(str(len(said)))
    assert answer["code"] == "rate_limited" and len(said) >= limits.CHAT_LINES.amount
    await a.until(lambda: a.lines == said[-2:])


async def test_the_chat_goes_with_its_room(server, database):
    (host,) = await server.table(1, start=False, seats=2)
    kept, other, _ = await at_a_table(server)
    await (await enter(server, host.guest)).do("say", room=host.code, text="Gone")
    await other.do("say", room=kept, text="Kept")
    await host.do("leave")
    await clean(server.context.database, server.context.cleaners, server.context.clock.now())
    assert query(database, "SELECT text FROM chat") == [("Kept",)]


async def test_the_operators_log_holds_no_chat(server_process, connect, database):
    process = server_process()
    code, a, _ = await at_a_table(await connect(process.url))
    await a.do("say", room=code, text="swordfish")
    await a.refusal("say", room=code, text="swordfish" * 30)
    await a.refusal("say", room=code, text=["swordfish"])
    query(database, "DROP TABLE chat")
    await a.refusal("say", room=code, text="swordfish")
    process.stop()
    assert "The database failed" in process.output() and "swordfish" not in process.output()
