"""What entrants are told while they are away, and what other features hear."""

from durak.server import tournaments
from durak.server.events import TournamentEnded
from tests.server.notifications.conftest import service  # noqa: F401
from tests.server.tournaments.evenings import DAY, MINUTE, announced, evening
from tests.server.visiting import ManualClock


async def test_entrants_are_reminded_once_and_told_of_each_round_that_seats_them(service, serve):  # noqa: F811
    server = await serve(ManualClock())
    made = await announced(server, 6)
    *present, absent, withdrawn = made.guests.values()
    seated, missing, gone = [await service.subscribe(server, guest) for guest in (present[0], absent, withdrawn)]
    await made.do("withdraw", withdrawn)
    await made.after(DAY - 15 * MINUTE)
    assert (await seated.gets())["path"] == (await missing.gets())["path"] == f"/t/{made.code}"
    await made.after(MINUTE)
    await made.check_in(*present)
    await made.settle((await made.after(14 * MINUTE))["tables"])
    await seated.gets(2)
    await made.do("next")
    await seated.gets(3)
    await missing.gets(2)
    reminder = "“Friday” starts in 15 minutes"
    assert seated.titles == [reminder, "Round 1 has begun", "Round 2 has begun"]
    assert missing.titles == [reminder, "“Friday” has begun"] and gone.titles == []


async def test_a_listener_finds_the_podium_in_the_commit_that_ends_the_tournament(server):
    podiums = []

    def listen(connection, event):
        podium = tournaments.podium_of(tournaments.results_of(connection, event.tournament))
        podiums.append([(each.place, each.points) for each in podium])

    server.context.events.in_commit(TournamentEnded, listen)
    played, called_off = await evening(server, 4, rounds=2), await evening(server, 0)
    await played.settle_round()
    await played.settle_round()
    await called_off.do("end")
    third = (await played.read())["standings"][2]["place"]  # the first round's lot decides whether second is shared
    assert podiums == [[(1, 2), (2, 1), (third, 1)], []]
