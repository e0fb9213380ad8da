"""Tables, the tally and evenings in a group."""

import time

from tests.databases import query
from tests.server.telegram.helpers import ANNA, BORIS, VERA, duel, launch, on_sqlite, tied_by
from tests.server.telegram.standing_in import GROUP, SUPERGROUP, person, start_parameter
from tests.server.tournaments.evenings import announced, evening
from tests.server.visiting import eventually


async def test_a_tables_message_follows_it_from_the_command_to_the_durak(server, telegram):
    message = await telegram.answer_to(ANNA, "/durak@Durak_Bot", is_topic_message=True, message_thread_id=9)
    assert (message["text"], message["thread"]) == ("Durak · Transfer\nAt the table: Anna\nFree seats: 1", "9")
    assert message["reply_markup"]["inline_keyboard"][0][0]["text"] == "Join"
    code = start_parameter(message).removeprefix("r_")
    anna, boris = [await server.join(code, await launch(server, user)) for user in (ANNA, BORIS)]
    await telegram.shows("At the table: Anna, Boris")
    await anna.do("start")
    await telegram.shows("The game is on.")
    await boris.do("resign")
    await telegram.shows("Durak of the last game: Boris")
    await server.ask("PATCH", "/api/me", {"name": "Bob"}, by=boris.guest)
    await telegram.shows("Durak of the last game: Bob")
    for socket in anna, boris:
        await socket.send(type="leave", id="leave")
    await telegram.shows("This table has closed.\nPlayers: Anna, Bob\nDurak of the last game: Bob")
    assert telegram.messages[GROUP] == [message] and message["reply_markup"] is None


async def test_each_group_has_its_own_tally(server, telegram):
    telegram.members[-200] = {}
    assert "No game has been finished" in (await telegram.answer_to(ANNA, "/top"))["text"]
    for winner, loser, chat in (ANNA, BORIS, GROUP), (VERA, BORIS, GROUP), (BORIS, ANNA, -200):
        _, sockets = await duel(server, telegram, winner, loser, chat)
    elsewhere = await server.table()
    await elsewhere[1].do("resign")
    assert (await telegram.answer_to(ANNA, "/top"))["text"].splitlines()[1:] == [
        "1. Boris: 2 of 2",
        "2. Anna: 0 of 1",
        "2. Vera: 0 of 1",
    ]
    await server.ask("DELETE", "/api/me", by=sockets[0].guest)
    assert (await telegram.answer_to(ANNA, "/top", -200))["text"].splitlines()[1:] == ["1. Anna: 1 of 1"]


@on_sqlite
async def test_a_command_gets_the_sites_rules_the_senders_language_or_the_reason_why_not(server, telegram, database):
    async def answer(text, user=VERA, **fields):
        return (await telegram.answer_to(user, text, **fields))["text"]

    await server.ask("PATCH", "/api/site", {"preset": "classic"}, by=await tied_by(server, telegram, database))
    assert await answer("/durak 4 кто играет?", person(9, "Ира", language_code="ru")) == (
        "Дурак · Подкидной\nЗа столом: Ира\nСвободных мест: 3"
    )
    assert "Free seats: 1" in await answer("/DURAK anyone?")
    assert await answer("/durak 1") == await answer("/durak " + "9" * 4000) == "A table has 2 to 10 seats."
    assert await answer("/durak 7") == "The deck is too small for that many players."
    assert "under your own name" in await answer("/durak", sender_chat={"id": GROUP, "type": "group"})
    _, (anna, _) = await duel(server, telegram, ANNA, BORIS)
    await anna.do("rematch")
    assert "You are in a game with people" in await answer("/durak", ANNA)


@on_sqlite
async def test_the_bot_ignores_what_is_not_for_it_or_no_longer_wanted(server, telegram, database):
    for text in "durak", "/durak@other_bot", "/weather", "/", None:
        telegram.say(ANNA, text)
    telegram.say(ANNA, "/durak", date=int(time.time()) - 3600)
    telegram.say(ANNA, "/durak", forward_origin={"type": "hidden_user", "date": 1, "sender_user_name": "X"})
    telegram.update(message={"no": "message that aiogram can read"})
    await telegram.answer_to(ANNA, "/help")
    assert len(telegram.texts()) == 1 and query(database, "SELECT * FROM players") == []


@on_sqlite
async def test_names_stay_text(server, telegram):
    message, _ = await duel(server, telegram, person(1, "🃏<b>*x*&amp; @admin"), person(2, "/top durak.example"))
    await telegram.shows("Durak of the last game: /top durak.example")
    assert "At the table: /top durak.example, 🃏<b>*x*&amp; @admin" in message["text"]
    assert message["code"] == ["/top", "durak.example,", "@admin", "/top", "durak.example"]


async def test_a_tied_group_hears_of_a_listed_evening_its_start_and_its_podium(server, telegram, database):
    await launch(server, BORIS)
    assert "Only an owner" in (await telegram.answer_to(BORIS, "/tie"))["text"]
    owner = await tied_by(server, telegram, database, zone="Asia/Tokyo")
    assert (await server.get("/api/me/telegram", by=owner))["group"] == "Friday <b>club</b>"
    assert (await server.get("/api/me/telegram", by=await launch(server, BORIS)))["group"] is None
    await announced(server, 0, name="Secret", private=True)
    await evening(server, 0, name="No time", private=False)
    start = time.strftime("%Y-%m-%dT10:30Z", time.gmtime(time.time() + 3 * 86_400))
    friday = await evening(server, 4, name="Cup", private=False, rounds=1, starts_at=start)
    message = await telegram.shows("“Cup” starts on")
    assert message["text"].endswith("19:30 (Japan Standard Time).") and start_parameter(message) == f"t_{friday.code}"
    await friday.check_in(*friday.guests.values())
    standings = (await friday.settle_round())["standings"]
    podium = (await telegram.shows("“Cup” is over."))["text"].splitlines()[1:]
    assert podium == [f"{each['place']}. {each['name']}" for each in standings[:2]]
    await (await announced(server, 0, name="Rain", private=False)).do("end")
    await telegram.shows("“Rain” is called off.")
    assert [text.split()[0] for text in telegram.texts()[2:]] == ["“Cup”"] * 3 + ["“Rain”"] * 2
    assert "“Cup” has begun." in telegram.texts()

    await server.ask("DELETE", "/api/site/telegram-group", by=owner)
    await announced(server, 0, name="Unheard", private=False)
    await telegram.answer_to(ANNA, "/help")
    assert len(telegram.texts()) == 8


@on_sqlite
async def test_one_player_cannot_flood_the_group(serve_bot, telegram, database):
    server = await serve_bot(rate_limits=True)
    await tied_by(server, telegram, database)
    noisy = await announced(server, 0, name="Noise", private=False)
    for minute in range(12):
        await noisy.change(starts_at=time.strftime(f"%Y-%m-%dT10:{minute:02}Z", time.gmtime(time.time() + 3 * 86_400)))
        telegram.say(BORIS, "/top")
    await telegram.settled()
    telegram.say(VERA, "/durak 1")
    await telegram.shows("A table has")
    assert [sum(word in text for text in telegram.texts()) for word in ("Noise", "No game")] == [9, 5]


async def test_a_group_that_becomes_a_supergroup_keeps_its_tie_tables_and_tally(server, telegram, database):
    await tied_by(server, telegram, database)
    _, (anna, _) = await duel(server, telegram, ANNA, BORIS)
    await telegram.shows("Durak of the last game")
    telegram.migrate()
    await anna.do("rematch")  # the bot learns of it from the refusal of an edit
    await telegram.shows("The game is on.", SUPERGROUP)
    telegram.say(ANNA, None, migrate_to_chat_id=SUPERGROUP)
    telegram.say(ANNA, None, SUPERGROUP, migrate_from_chat_id=GROUP)
    assert "1. Boris: 1 of 1" in (await telegram.answer_to(ANNA, "/top", SUPERGROUP))["text"]
    await announced(server, 0, private=False)
    await telegram.shows("“Friday” starts on", SUPERGROUP)


@on_sqlite
async def test_a_service_message_moves_the_tie_and_removing_the_bot_ends_it(server, telegram, database):
    await tied_by(server, telegram, database)
    telegram.say(ANNA, None, migrate_to_chat_id=SUPERGROUP)
    await eventually(lambda: query(database, "SELECT chat FROM telegram_group") == [(SUPERGROUP,)])
    telegram.remove_bot(ANNA, SUPERGROUP)
    await eventually(lambda: not query(database, "SELECT chat FROM telegram_group"))
