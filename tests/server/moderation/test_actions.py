"""What staff do to players through the routes."""

import io
import json
from zipfile import ZipFile

import pytest

from durak.server.db.schema import metadata
from durak.server.ops.housekeeping import clean
from tests.databases import query
from tests.server.moderation.helpers import DAY, HOUR, action, appointed, until_allowed
from tests.server.tournaments.evenings import evening
from tests.server.visiting import Guest, ManualClock, Socket, play_on


@pytest.fixture
async def staff(server, database):
    return [await appointed(server, database, role, role.title()) for role in ("owner", "moderator")]


def role(player, role):
    return "PUT", f"/api/moderation/players/{player.id}/role", {"role": role}


async def test_a_ban_hides_the_name_and_the_face_everywhere_until_it_is_lifted(server, staff):
    rude, other = await server.table(private=False)
    await server.ask("PATCH", "/api/me", {"name": "Rudeword", "face": "pig"}, by=rude.guest)
    await play_on([rude, other])
    [game] = (await server.get(f"/api/players/{other.guest.id}/games"))["games"]
    paths = [f"/api/players/{rude.guest.id}", f"/api/players/{other.guest.id}/games", "/api/ranking"]
    paths += [f"/api/games/{game['id']}", f"/api/games/{game['id']}/record"]

    async def showing():
        return [path for path in paths if "Rudeword" in await (await server.http.get(path)).text()]

    assert await showing() == paths
    for _ in range(2):
        await server.ask(*action(rude.guest, "ban"), by=staff[1])
    assert await showing() == [] and (await server.get(paths[0]))["face"] is None
    await other.until(lambda: "Rudeword" not in json.dumps(other.state))
    await server.ask(*action(rude.guest, "unban"), by=staff[1])
    assert await showing() == paths and (await server.get(paths[0]))["face"] == "pig"


async def test_a_mute_and_a_ban_tell_their_reason_and_end_and_then_run_out(serve, database):
    server = await serve(clock := ManualClock())
    moderator, player = await appointed(server, database, "moderator"), await server.guest("Rude")
    await server.ask(*action(player, "mute", hours=2, reason="Spam"), by=moderator)
    mute = {"reason": "Spam", "until": clock.now() + 2 * HOUR}
    assert (await server.get("/api/me", by=player))["mute"] == mute
    status, problem = await server.request("PATCH", "/api/me", {"name": "Shouting"}, by=player)
    assert (status, problem["code"], problem["sanction"]) == (403, "muted", mute)

    await server.ask(*action(player, "ban", hours=1, reason="More spam"), by=moderator)
    await server.ask(*action(player, "rename", name="Polite"), by=moderator)
    problem = (await server.request("GET", "/api/me", by=player))[1]
    assert problem["sanction"] == {"reason": "More spam", "until": clock.now() + HOUR}
    assert "More spam" in problem["message"] and "2027-01-15 09:00 UTC" in problem["message"]
    assert (await server.get(f"/api/players/{player.id}"))["name"] == ""
    clock.advance(HOUR)
    await until_allowed(server, player)
    me = await server.get("/api/me", by=player)
    assert (me["name"], me["mute"]) == ("Polite", mute)
    clock.advance(HOUR)
    assert (await server.get("/api/me", by=player))["mute"] is None


async def test_a_moderator_cannot_act_on_staff_or_open_a_profile(server, database, staff):
    owner, moderator = staff
    player, colleague = await server.guest(), await appointed(server, database, "moderator")
    for target in (owner, colleague, moderator):
        for kind in ("mute", "unmute", "ban", "unban", "rename", "dismiss"):
            assert await server.refusal(*action(target, kind), by=moderator) == (403, "staff_protected")
    assert await server.refusal(*action(player, "reset"), by=moderator) == (403, "not_owner")
    assert await server.refusal(*action(Guest("no\0", "", ""), "ban"), by=moderator) == (404, "player_not_found")
    secret = (await server.ask(*action(player, "reset"), by=owner))["url"].removeprefix(f"{server.url}/link#")
    await server.ask("POST", "/api/sessions/link", {"secret": secret, "player": player.id})
    for kind in ("ban", "unban"):
        await server.ask(*action(colleague, kind), by=owner)
    assert (await server.get("/api/me", by=colleague))["role"] == "player"


async def test_the_last_owner_stays_and_a_former_one_keeps_no_way_back(server, staff):
    owner, moderator = staff
    socket = await server.join(await server.room(owner), owner)
    assert await server.refusal(*role(owner, "moderator"), by=owner) == (409, "last_owner")
    assert await server.refusal("DELETE", "/api/me", by=owner) == (409, "last_owner")
    assert await server.refusal(*action(owner, "ban"), by=owner) == (400, "that_is_you")
    assert (await server.get(f"/api/rooms/{socket.code}"))["host_id"] == owner.id
    assert await server.refusal(*role(await server.guest(), "moderator"), by=owner) == (409, "needs_account")

    await server.ask(*role(moderator, "owner"), by=owner)
    link = {"secret": (await server.ask(*action(moderator, "reset"), by=owner))["url"].partition("#")[2]}
    await server.ask(*role(owner, "player"), by=moderator)
    assert await server.refusal("POST", "/api/sessions/link/preview", link) == (410, "link_expired")
    assert (await server.get("/api/site"))["staff"] == [moderator.id]


async def test_a_telegram_user_can_be_staff_and_is_no_unused_guest(server, database, staff):
    user, guest, context = await server.guest(), await server.guest(), server.context
    columns = "player, telegram_id, number, language, zone"
    query(database, f"INSERT INTO telegram_users ({columns}) VALUES ('{user.id}', 7, 1, 'en', 'UTC')")
    await clean(context.database, context.cleaners, context.clock.now() + 91 * DAY)
    assert await server.refusal("GET", "/api/me", by=guest) == (401, "bad_token")
    await server.ask(*role(user, "moderator"), by=staff[0])
    assert (await server.get(f"/api/moderation/players/{user.id}", by=user))["player"]["account"] is True


async def test_a_role_that_is_taken_away_leaves_an_open_tournament_page(server, staff):
    (owner, moderator), made = staff, await evening(server, 0)
    page = server.keep(Socket(await server.http.ws_connect(f"{made.path}/socket"), None, moderator))
    await page.send(type="join", token=moderator.token)
    await page.until(lambda: page.texts and '"can_run":true' in page.texts[-1])
    await server.ask(*role(moderator, "player"), by=owner)
    await page.until(lambda: '"can_run":false' in page.texts[-1])


async def test_every_action_is_logged_with_who_did_it(serve, database):
    server = await serve(ManualClock())
    owner, player = await appointed(server, database, "owner"), await appointed(server, database, "player", "Rude")
    kinds = ["mute", "unmute", "unmute", "ban", "unban", "rename", "reset"]
    for kind in kinds:
        await server.ask(*action(player, kind, reason=f"for {kind}", name="Polite"), by=owner)
    await server.ask(*role(player, "moderator"), by=owner)
    await server.ask("PATCH", "/api/site", {"name": "Club", "members_only": False}, by=owner)
    await server.ask("PUT", "/api/site/banned-words", {"words": ["toad"]}, by=owner)
    for _ in range(45):
        code = (await server.ask("POST", "/api/site/invitations", by=owner))["code"]
    await server.ask("DELETE", f"/api/site/invitations/{code}", by=owner)

    first = await server.get("/api/moderation/log", by=player)
    second = await server.get(f"/api/moderation/log?before={first['actions'][-1]['id']}", by=player)
    log = (first["actions"] + second["actions"])[::-1]
    assert first["more"] and not second["more"] and {entry["by"] for entry in log} == {owner.id}
    later = ["role", "site", "words", *["invite"] * 45, "revoke"]
    assert [entry["action"] for entry in log] == [*dict.fromkeys(kinds), *later]
    assert (log[4]["player"], log[4]["reason"], log[4]["detail"]) == (player.id, "for rename", "Rude → Polite")
    assert log[7]["detail"] == "name"
    assert (await server.get(f"/api/moderation/players/{player.id}", by=owner))["actions"] == log[6::-1]


async def test_a_player_is_found_by_name_or_tag_with_their_finished_games_and_no_live_hand(server, staff):
    moderator, player = staff[1], await server.guest("Ёлка José")
    await server.guest("100% _")
    await play_on([await server.join(await server.room(player, bots=["greedy"], start=True), player)])
    live = await server.join(await server.room(player, bots=["greedy"], start=True), player)

    async def found(text):
        async with server.http.get(
            "/api/moderation/players", params={"q": text}, headers={"Authorization": f"Bearer {moderator.token}"}
        ) as response:
            return [one["name"] for one in (await response.json())["players"]]

    tag = f"#{player.id[:4].upper()}"
    for text in ("елка", " JOSE ", tag, f"Ёлка José {tag}", player.id, f"https://durak.example/players/{player.id}"):
        assert (await found(text))[0] == "Ёлка José", text
    assert await found("%") == ["100% _"] and await found("nobody\0") == []
    assert await found("") == ["Moderator", "Owner", "100% _", "Ёлка José"]
    history = await server.get(f"/api/moderation/players/{player.id}", by=moderator)
    assert len(history["games"]) == 1 and live.game["id"] not in str(history)
    stats = await server.get("/api/moderation/stats?days=7", by=moderator)
    assert len(stats["days"]) == 7 and sum(day["games"] for day in stats["days"]) == 1
    assert stats["players"] == [history["player"]]


async def test_a_role_a_mute_and_the_log_are_exported_and_deleted_with_a_profile(server, database, staff):
    (owner, moderator), player = staff, await server.guest()
    await server.ask(*action(player, "mute"), by=moderator)
    await server.ask(*action(moderator, "mute", reason="Calm down"), by=owner)
    async with server.http.get("/api/me/export", headers={"Authorization": f"Bearer {moderator.token}"}) as response:
        profile = json.loads(ZipFile(io.BytesIO(await response.read())).read("profile.json"))
    assert profile["role"] == "moderator" and profile["tables"]["sanctions"][0]["reason"] == "Calm down"
    assert [entry["player"] for entry in profile["tables"]["staff_log"]] == [player.id]
    await server.ask("DELETE", "/api/me", by=moderator)
    assert not [table for table in metadata.tables if moderator.id in repr(query(database, f"SELECT * FROM {table}"))]
    [entry] = (await server.get("/api/moderation/log", by=owner))["actions"]
    assert (entry["by"], entry["by_name"], entry["player"]) == (None, "", player.id)


async def test_a_face_is_one_of_the_set_and_changes_apart_from_the_name(server):
    guest = await server.guest("Anna")
    me = await server.ask("PATCH", "/api/me", {"face": "owl"}, by=guest)
    assert (me["name"], me["face"]) == ("Anna", "owl")
    assert await server.refusal("PATCH", "/api/me", {"face": "../x"}, by=guest) == (400, "bad_request")
    assert (await server.ask("PATCH", "/api/me", {"name": "Olga"}, by=guest))["face"] == "owl"
    assert (await server.ask("PATCH", "/api/me", {"face": None}, by=guest))["face"] is None
