from durak.puzzles.attempts import attempt
from durak.puzzles.puzzle import shipped
from tests.server.visiting import ManualClock

DAY = 86400


def solution(number):
    moves = []
    while best := attempt(shipped()[number], moves).best:
        moves.append(str(best))
    return moves


def wrong_move(number):
    return next(str(move) for move in shipped()[number].game().legal_moves() if str(move) != solution(number)[0])


def play(server, number, moves, by=None, **fields):
    return server.ask("POST", f"/api/puzzles/{number}/moves", {"moves": moves, **fields}, by=by)


async def test_a_puzzles_position_opens_a_room(server):
    daily, guest = await server.get("/api/puzzles/daily"), await server.guest()
    assert daily == await server.get(f"/api/puzzles/{daily['id']}")
    order = {name: daily[name] for name in ("preset", "options", "position")}
    socket = await server.join(await server.room(guest, bots=["greedy"], **order), guest)
    assert socket.game["turn"] == socket.seat == daily["position"]["seat"]
    assert socket.game["legal_moves"] == (await play(server, daily["id"], []))["game"]["legal_moves"]


async def test_a_wrong_move_is_refuted_and_a_right_one_answered(server):
    refuted = await play(server, 1, [wrong_move(1)])
    assert refuted["verdict"] in ("loses", "draws") and refuted["game"]["legal_moves"] == []
    assert refuted["moves"][refuted["shown_from"] - 1].endswith(wrong_move(1))
    assert len(refuted["frames"]) == len(refuted["moves"]) + 1
    assert (await play(server, 1, solution(1)[:1]))["verdict"] == "winning"
    assert (await play(server, 1, solution(1)))["verdict"] == "solved"
    assert (await play(server, 1, []))["game"]["hint"] is None
    assert (await play(server, 1, [], hint=True))["game"]["hint"] == solution(1)[0]


async def test_bad_requests_name_their_cause(server):
    for number in ("0", "99999", "-1", "1.0", "²", "9" * 5000):
        assert await server.refusal("GET", f"/api/puzzles/{number}") == (404, "not_found")
    for moves, code in (["fly"], "bad_move"), (["take"] * 101, "bad_request"):
        assert await server.refusal("POST", "/api/puzzles/1/moves", {"moves": moves}) == (400, code)
    assert (await server.refusal("POST", "/api/puzzles/1/moves", {"moves": ["attack 2C"]}))[0] == 400


async def test_the_streak_counts_days_in_a_row(serve):
    server = await serve(clock := ManualClock(20_900 * DAY + 12 * 3600))
    guest = await server.guest()

    async def progress():
        found = await server.get("/api/me/puzzles", by=guest)
        return found["streak"], found["daily_solved"]

    for day in (1, 2):
        number = (await server.get("/api/puzzles/daily"))["id"]
        assert await progress() == (day - 1, False)
        await play(server, number, [wrong_move(number)], guest)
        assert (await play(server, number, solution(number), guest))["progress"]["streak"] == day
        clock.advance(DAY)

    number = (await server.get("/api/puzzles/daily"))["id"]
    clock.advance(12 * 3600 + 60)  # begun before midnight, and solved just after
    await play(server, number, solution(number), guest)
    assert await progress() == (3, False)
    clock.advance(DAY)
    await play(server, number + 1, solution(number + 1), guest)
    assert await progress() == (4, False)
    clock.advance(2 * DAY)
    await play(server, number + 2, solution(number + 2), guest)
    assert await progress() == (0, False)


async def test_the_level_follows_first_attempts_and_earns_no_xp(server):
    guest, seen = await server.guest(), []

    async def take_next():
        progress = await server.get("/api/me/puzzles", by=guest)
        assert shipped()[progress["next"]].level == progress["level"] and progress["next"] not in seen
        seen.append(progress["next"])
        return progress["next"]

    for _ in range(3):
        number = await take_next()
        progress = (await play(server, number, solution(number), guest))["progress"]
    assert (progress["level"], progress["solved"]) == (2, 3)
    await play(server, number := await take_next(), [], guest, hint=True)
    progress = (await play(server, number, solution(number), guest))["progress"]
    assert (progress["level"], progress["solved"]) == (1, 4)
    me = await server.get("/api/me", by=guest)
    assert (me["xp"], me["puzzles"]) == (0, 4)
