"""People who leave, idle and come back. The outcomes themselves are tested on the server."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import QUICK_PLAY, assert_accessible, button, hand, join_room, open_room, seat, visit
from tests.browser.playing import hint_line, leader_first, make_a_move, prefer, resign, start_among_people
from tests.serving import ForkedServer


@pytest.fixture(scope="module")
def impatient_site(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("impatient"), pace=0, rate_limits="off", away_seconds=2) as server:
        yield server


@pytest.fixture
def impatient_page(new_page, impatient_site):
    return lambda: new_page(base_url=impatient_site.url)


def dialog(page, name):
    found = page.get_by_role("dialog", name=name)
    expect(found).to_be_visible()
    return found


def from_menu(page, name):
    button(page, "Menu").click()
    button(page, name).click()


def test_leaving_a_rated_duel_costs_what_the_dialog_said_on_every_screen(new_tab):
    anna, boris = new_tab(), new_tab()
    start_among_people(anna, {"Boris": boris}, private=False, stake=True)
    from_menu(anna, "Leave the table")
    for cost in ("you are the durak", "a lost game", "You pay Boris one chip", "Your rating falls"):
        expect(dialog(anna, "Leave the game?")).to_contain_text(cost)
    assert_accessible(anna)
    button(anna, "Leave").click()
    expect(button(anna, QUICK_PLAY)).to_be_visible()

    result = dialog(boris, "You win!")
    for text in ("Anna left the game.", "given up before the third bout", "Your rating stays as it was"):
        expect(result).to_contain_text(text)
    expect(result.get_by_role("row", name="Anna")).to_contain_text("Left")
    expect(result.get_by_role("row", name="Anna")).to_contain_text("−1")
    assert_accessible(boris)

    anna.locator("a[href^='/players/']").first.click()
    expect(anna.get_by_role("link", name="Boris")).to_contain_text("Left")
    expect(anna.get_by_text("Provisional")).to_be_visible()
    assert_accessible(anna)


def test_a_player_who_reads_the_review_is_called_back_for_the_rematch(new_tab):
    anna, boris = new_tab(), new_tab()
    start_among_people(anna, {"Boris": boris}, private=False)
    expect(result := resign(boris)).to_contain_text("Rating ")
    expect(result.locator(".badge.durak")).to_have_text("Durak")
    assert_accessible(boris)
    boris.get_by_role("link", name="Replay").click()
    boris.wait_for_url("**/g/*")
    boris.reload()
    expect(button(boris, "Back")).to_be_attached()
    expect(dialog(anna, "You win!").get_by_role("img", name="Away from the table")).to_have_count(0)

    button(anna, "Rematch").click()
    expect(anna.get_by_text("Waiting for Boris to press Rematch")).to_be_visible()
    expect(boris.get_by_text("Anna: ready for another game")).to_be_visible()
    assert_accessible(anna)
    assert_accessible(boris)
    button(anna, "Deal now, unrated").click()
    boris.wait_for_url("**/r/*")
    expect(boris.get_by_role("group", name="Your move")).to_be_visible()


def test_rematch_asks_about_somebody_who_is_away_who_can_come_back_and_agree(new_tab):
    anna, boris = new_tab(), new_tab()
    code = start_among_people(anna, {"Boris": boris})
    resign(boris)
    visit(boris, "/")
    expect(dialog(anna, "You win!").get_by_role("img", name="Away from the table")).to_be_visible()
    button(anna, "Rematch").click()
    dialog(anna, "Boris is away")
    assert_accessible(anna)
    button(anna, "Wait").click()

    expect(boris.get_by_role("link", name="Return to the result")).to_have_attribute("href", f"/r/{code}")
    assert_accessible(boris)
    boris.get_by_role("link", name="Return to the result").click()
    expect(boris.get_by_text("Anna wants a rematch")).to_be_visible()
    button(boris, "Rematch").click()
    for page in (anna, boris):
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(hand(page)).to_have_count(6)


def test_an_idle_seat_goes_to_a_bot_and_the_duel_can_then_be_claimed(impatient_page):
    pages = {"Anna": impatient_page(), "Boris": impatient_page()}
    start_among_people(pages["Anna"], {"Boris": pages["Boris"]}, turn_seconds=None)
    idle, other = sorted(pages, key=lambda name: "Your turn" not in hint_line(pages[name]).inner_text())
    expect(button(pages[other], f"Let a bot play for {idle}")).to_be_visible()
    assert_accessible(pages[other])
    button(pages[other], f"Let a bot play for {idle}").click()
    claim = dialog(pages[other], f"{idle} is gone")
    assert_accessible(pages[other])
    claim.get_by_role("button", name="Play on").click()
    from_menu(pages[other], "Claim the game")
    claim.get_by_role("button", name="Claim the game").click()
    dialog(pages[other], "You win!")
    dialog(pages[idle], "You left the game")


def test_anyone_ends_a_pause_and_the_host_gives_an_absent_friends_seat_away(impatient_page):
    anna, boris, vera = impatient_page(), impatient_page(), impatient_page()
    code = start_among_people(anna, {"Boris": boris}, seats=3)
    from_menu(boris, "Pause")
    expect(hint_line(anna)).to_have_text("Boris has paused the game.")
    assert_accessible(anna)
    boris.goto("about:blank")
    join_room(vera, code, "Vera")
    button(anna, "Menu").click()
    expect(button(anna, "Give Boris’s seat to Vera")).to_be_visible()
    assert_accessible(anna)
    button(anna, "Give Boris’s seat to Vera").click()
    button(anna, "Give the seat").click()
    expect(hint_line(vera)).to_contain_text("This game earns no XP")
    button(vera, "End the pause").click()
    expect(button(anna, "End the pause")).to_have_count(0)
    expect(hand(vera).first).to_be_visible()


def test_a_player_pauses_a_game_only_twice(new_tab):
    anna, boris = new_tab(), new_tab()
    start_among_people(anna, {"Boris": boris})
    for _ in range(2):
        from_menu(boris, "Pause")
        button(anna, "End the pause").click()
        expect(button(boris, "End the pause")).to_have_count(0)
    for page, offers in (anna, 1), (boris, 0):
        button(page, "Menu").click()
        expect(button(page, "Resign")).to_be_visible()
        expect(button(page, "Pause")).to_have_count(offers)


def test_the_waiting_room_tells_of_changes_a_new_host_and_removal(new_tab):
    anna, boris = new_tab(), new_tab()
    code = open_room(anna, "Anna", seats=3, private=False, turn_seconds=None)
    join_room(boris, code, "Boris")
    expect(boris.get_by_text("Without a clock, games here are unrated")).to_be_visible()
    button(anna, "Change table").click()
    anna.get_by_role("radio", name="30").check()
    button(anna, "Save").click()
    expect(boris.get_by_role("alert")).to_contain_text("The host has changed the table")
    assert_accessible(boris)

    seat(anna, 2).get_by_role("button").click()
    assert_accessible(anna)
    button(anna, "Make Boris the host").click()
    expect(seat(boris, 2)).to_contain_text("host")
    seat(boris, 1).get_by_role("button").click()
    button(boris, "Remove from the table").click()
    expect(anna.get_by_text("The host has removed you from this table.")).to_be_visible()
    expect(button(anna, "Take a seat")).to_have_count(0)


def test_a_thrower_can_pass_ahead_of_their_turn(new_tab):
    pages = [new_tab() for _ in range(3)]
    for page in pages:
        prefer(page, autoPass=False)
    start_among_people(pages[0], {"Boris": pages[1], "Vera": pages[2]})
    leader, defender, thrower = leader_first(*pages)
    make_a_move(leader)
    expect(button(defender, "Take cards")).to_be_enabled()
    button(defender, "Take cards").click()
    expect(hint_line(thrower)).to_contain_text("takes")
    button(thrower, "Pass").click()
    expect(button(thrower, "Pass")).to_be_disabled()
    button(leader, "Pass").click()
    expect(hint_line(thrower)).to_contain_text("Your turn")
