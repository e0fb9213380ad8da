"""A club evening, from one link."""

import csv
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, button, hand, post, quick_play, session_of, sign_up
from tests.browser.playing import resign
from tests.databases import query
from tests.serving import ForkedServer

AT_A_TABLE = re.compile(r"/r/\w+$")
BACK = "To the tournament"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its own, since a listed tournament shows on everybody's Home."""
    with ForkedServer(tmp_path_factory.mktemp("site"), pace=0, rate_limits="off") as server:
        yield server


def enter(page, name, opener="Join"):
    button(page, opener).click()
    page.get_by_label("Your name").fill(name)
    page.get_by_role("dialog").get_by_role("button", name="Join", exact=True).click()
    expect(row(page, name)).to_contain_text("You")


def row(page, name):
    return page.get_by_role("row").filter(has_text=name)


def settle_round(pages):
    """At each table of two of these pages, whoever is named first resigns."""
    for page in pages:
        expect(page).to_have_url(AT_A_TABLE)
    for one, other in combinations(pages, 2):
        if one.url == other.url:
            expect(hand(one).first).to_be_visible()
            resign(one)


def waiting_tournament(page, entrants=2, **fields):
    """Made through the routes, with entrants who have no page. Returns its path and its organiser."""
    organiser = post(page, "/api/players", {})
    order = {"name": "Friday", "preset": "classic", "seats": 3, "rounds": 2} | fields
    code = post(page, "/api/tournaments", order, organiser)["code"]
    for _ in range(entrants):
        post(page, f"/api/tournaments/{code}/join", {}, post(page, "/api/players", {}))
    return code, organiser


def test_an_evening_on_four_phones_with_a_latecomer(new_page):
    olga, boris, vera, lev = (new_page() for _ in range(4))
    olga.goto("/club")
    olga.get_by_role("link", name="Run a tournament").click()
    olga.get_by_label("Name", exact=True).fill("Friday <b>club</b>")
    for group in ("Players at a table", "Rounds"):
        olga.get_by_role("group", name=group, exact=True).get_by_role("button", name="Fewer").click(click_count=2)
    olga.get_by_role("group", name="Break between rounds").get_by_label("5\u00a0min").check()
    button(olga, "Create the tournament").click()
    expect(olga.get_by_role("heading", level=1)).to_have_text("Friday <b>club</b>")
    enter(olga, "Olga", "Play too")
    expect(button(olga, "Start round 1")).to_be_disabled()
    link = olga.get_by_label("Invite link").input_value()

    boris.goto("/")
    button(boris, "Join by code").click()
    boris.keyboard.type(link[-6:].lower() + "\n")
    enter(boris, "Boris")
    nina, routes = sign_up(vera, "Nina"), f"/api/tournaments/{link[-6:]}"
    post(vera, f"{routes}/join", {}, nina)
    vera.goto(link)  # on Nina's phone
    button(vera, "Play as somebody else").click()
    button(vera, "New player").click()
    enter(vera, "=Vera")
    sign_up(lev)
    vera.goto("/ranking")  # she is fetched from any screen

    button(olga, "Start round 1").click()
    lev.goto(link)
    expect(lev.get_by_role("heading", name="Round 1 of 2")).to_be_visible()
    enter(lev, "Lev")
    post(olga, f"{routes}/remove", {"player": nina["id"]}, session_of(olga))  # she has not come to her table
    settle_round([olga, boris, vera])
    expect(lev.get_by_role("heading", name=re.compile("Round 2 starts in"))).to_be_visible()
    expect(boris.get_by_role("dialog")).to_contain_text(
        re.compile(r"gave you .*points?.*of 3.*Round 2 starts in", re.S)
    )

    olga.get_by_role("link", name=BACK).click()  # the others are fetched from their results
    rooms = {page: page.url for page in (boris, vera)}
    button(olga, "Start round 2 now").click()
    for page, old in rooms.items():
        expect(page).not_to_have_url(old)
    settle_round([olga, boris, vera, lev])

    lev.get_by_role("link", name=BACK).click()
    expect(lev.get_by_role("list", name="Winners")).to_be_visible()
    expect(boris.get_by_role("dialog")).to_contain_text("The tournament is over.")
    expect(row(lev, "Nina")).to_contain_text("Removed")
    expect(lev.get_by_text(re.compile("The evening's duraks?:"))).to_contain_text(re.compile("Olga|Boris|Vera"))
    with lev.expect_download() as download:
        lev.get_by_role("link", name="Standings as CSV").click()
    rows = {each["name"]: each for each in csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())}
    assert rows.keys() == {"Olga", "Boris", "'=Vera", "Nina", "Lev"}
    assert rows["Lev"]["round 1"] == "" != rows["Lev"]["round 2"]

    lev.get_by_role("group", name="Round").get_by_label("1").check()
    lev.get_by_role("link", name=re.compile("^Replay")).first.click()
    expect(lev).to_have_url(re.compile("/g/"))
    lev.goto(f"/players/{session_of(lev)['id']}")
    expect(lev.get_by_role("link", name="Friday <b>club</b>")).to_contain_text(" of 4")


def test_somebody_in_another_game_is_asked_and_a_projector_stays_put(new_device):
    device = new_device(viewport=DESKTOP)
    projector, page = device.new_page(), device.new_page()  # a tab behind another is slow to press
    code, organiser = waiting_tournament(page, private=False)
    page.goto("/club")
    page.get_by_role("link", name="Friday").click()
    enter(page, "Anna")
    projector.goto(f"/t/{code}/projector")
    expect(projector.get_by_role("img", name="QR code")).to_be_visible()
    quick_play(page)
    practice = page.url

    (table,) = post(page, f"/api/tournaments/{code}/next", {}, organiser)["tables"]
    expect(page.get_by_role("alert").filter(has_text="Round 1 of your tournament has begun.")).to_be_visible()
    expect(projector.get_by_role("heading", name="Table 1")).to_be_visible()
    assert page.url == practice and hand(page).count() and projector.url.endswith("/projector")
    page.get_by_role("link", name="Go to your table").click()
    expect(page).to_have_url(f"/r/{table['room']}")


def test_an_entrant_is_called_on_any_device_also_to_an_added_round_and_hears_of_an_end_or_a_removal(page):
    code, organiser = waiting_tournament(page, entrants=0, seats=2, rounds=1)
    anna, *others = guests = [sign_up(page, "Anna"), *(post(page, "/api/players", {}) for _ in range(3))]

    def do(action, by=organiser, **body):
        return post(page, f"/api/tournaments/{code}/{action}", body, by)

    def remove(*unwanted):
        for guest in unwanted:
            do("remove", player=guest["id"])

    for guest in guests:
        do("join", guest)  # so this browser knows nothing of it
    page.goto("/learn")
    do("next")
    expect(page).to_have_url(AT_A_TABLE)
    remove(*others)
    expect(page.get_by_role("dialog")).to_contain_text("The tournament is over.")

    do("rounds")
    do("join", post(page, "/api/players", {}))
    (table,) = do("next")["tables"]
    expect(page).to_have_url(f"/r/{table['room']}")
    do("end", now=True)
    expect(page.get_by_role("alert").filter(has_text="The organiser has stopped this round.")).to_be_attached()
    do("rounds")
    remove(anna)
    page.goto(f"/t/{code}")
    expect(page.get_by_text("The organiser has removed you.")).to_be_visible()
    expect(button(page, "Join")).to_have_count(0)


def test_the_organiser_removes_an_entrant_adds_a_round_and_calls_it_off(page):
    organiser = sign_up(page)
    order = {"name": "Friday", "preset": "classic", "seats": 2, "rounds": 1}
    code = post(page, "/api/tournaments", order, organiser)["code"]
    post(page, f"/api/tournaments/{code}/join", {}, post(page, "/api/players", {"name": "Troll"}))
    page.goto(f"/t/{code}")
    button(page, "Remove an entrant").click()
    page.get_by_role("combobox").select_option(label="Troll")
    button(page, "Remove").click()
    expect(page.get_by_text("Nobody has joined yet.")).to_be_visible()
    button(page, "Add a round").dblclick()
    expect(page.get_by_text("2 rounds").first).to_be_visible()
    assert page.request.get(f"/api/tournaments/{code}").json()["rounds"] == 2
    button(page, "Call it off").click()
    button(page.get_by_role("dialog"), "Call it off").click()
    expect(page.get_by_role("heading", name="Called off")).to_be_visible()


def test_the_form_starts_from_the_sites_house_rules(page, site):
    owner = post(page, "/api/players", {})
    query(site.settings["database"], f"UPDATE players SET role = 'owner' WHERE id = '{owner['id']}'")
    rules, headers = {"preset": "classic", "options": {"deck": 24}}, {"Authorization": f"Bearer {owner['token']}"}
    assert page.request.patch("/api/site", data=rules, headers=headers).ok
    page.goto("/new-tournament")
    page.get_by_label("Name", exact=True).fill("Friday")
    button(page, "Create the tournament").click()
    page.wait_for_url("**/t/*")
    assert page.request.get(f"/api/tournaments/{page.url[-6:]}").json()["settings"].items() >= rules.items()
