"""The cut, the record that proves it, and a player's luck."""

import pytest
from typer.testing import CliRunner

from durak import records
from durak.cli import app
from durak.fairness import hashed, new_value
from durak.table.luck import luck_in
from tests.server.visiting import in_step, play_on


async def shuffling(server):
    """A duel whose deal waits for both cuts, and their values."""
    sockets, values = await server.table(2, start=False), [new_value(), new_value()]
    for socket, value in zip(sockets, values, strict=True):
        await socket.do("cut", sealed=hashed(value))
    await sockets[0].do("start")
    await in_step(sockets)
    return sockets, values


async def test_a_shuffle_outlives_its_server_stays_hidden_and_is_proved_by_the_record(serve, clock, tmp_path):
    before, values = await shuffling(await serve(clock))
    shown = before[0].room["shuffle"]
    await before[0].do("open_cut", value=values[0])
    server = await serve(clock)
    clock.advance(600)
    sockets = [await server.join(socket.code, socket.guest, memory=True) for socket in before]
    await sockets[1].do("open_cut", value=values[1])
    await in_step(sockets)
    assert sockets[0].room["shuffle"] == shown and sockets[0].game["id"] == shown["game"]
    assert await server.refusal("GET", f"/api/games/{shown['game']}/deal") == (404, "game_not_found")
    await play_on(sockets)

    replay = await server.get(f"/api/games/{shown['game']}")
    deal = replay["deal"]
    assert (hashed(deal["secret"]), deal["cuts"], deal["dealer_by_lot"]) == (shown["hash"], values, True)
    heard = "".join(text for socket in before + sockets for text in socket.texts)
    assert not any(hidden in heard for hidden in (deal["secret"], *values))
    async with server.http.post("/api/replays", data=replay["record"]) as sent_in:
        assert (await sent_in.json()).items() >= {"deal": deal, "record": replay["record"]}.items()

    (path := tmp_path / "game.durak").write_text(replay["record"], encoding="utf-8")
    for cut, status in (f"1:{values[1]}", 0), (f"1:{values[0]}", 1):
        verify = ["verify", str(path), "--shuffle", shown["hash"], "--cut", cut]
        assert CliRunner().invoke(app, verify).exit_code == status


async def test_a_table_does_not_begin_to_shuffle_for_somebody_who_is_in_another_game(timed):
    host, guest = await timed.table(2, start=False)
    (other_host,) = await timed.table(1, start=False, seats=2)
    await timed.join(other_host.code, guest.guest)
    for socket in host, other_host:
        await socket.do("cut", sealed=hashed("0" * 32))
    await other_host.do("start")
    assert await host.refusal("start") == "player_busy"
    assert (await other_host.do("open_cut", value="0" * 32))["game"]["hand"]


async def test_a_profiles_luck_sums_its_shuffled_games(server):
    (me,) = await server.table(1, seats=2, bots=["greedy"])
    path, lucks = f"/api/players/{me.guest.id}/luck", []
    assert (await server.get(path))["games"] == 0
    for _ in range(2):
        await play_on([me])
        lucks.append(luck_in(records.loads((await server.get(f"/api/games/{me.game['id']}"))["record"]).game())[0])
        await me.do("rematch")
    position = {"hands": ["6H", "7D 8D"], "talon": "", "trump": "H", "attacker": 0}
    await play_on([await server.join(await server.room(me.guest, bots=["greedy"], position=position), me.guest)])
    found = await server.get(path)
    assert found["games"] == 2
    for name in "first_hand", "drawn":
        parts = [getattr(luck, name) for luck in lucks]
        sums = {key: sum(getattr(part, key) for part in parts) for key in ("cards", "trumps", "expected")}
        assert found[name] == pytest.approx(sums | {"spread": sum(part.variance for part in parts) ** 0.5}, abs=0.01)
    assert await server.refusal("GET", "/api/players/nobody/luck") == (404, "player_not_found")
