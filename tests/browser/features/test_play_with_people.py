"""The table among people."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, button, hand, join_room, open_room, visit
from tests.browser.playing import (
    hint_line,
    leader_first,
    make_a_move,
    play_to_the_end,
    resign,
    seat_at,
    sit_down,
    start_among_people,
)
from tests.serving import ForkedServer


@pytest.fixture(scope="module")
def slow_site(tmp_path_factory):
    """Its bots are too slow ever to move."""
    with ForkedServer(tmp_path_factory.mktemp("slow"), pace=1000) as server:
        yield server


def say(page, phrase):
    button(page, "Say something").click()
    button(page, phrase).click()


def test_a_spectator_sees_no_hand_is_counted_and_is_told_of_a_pause(new_tab):
    anna, boris, late = new_tab(), new_tab(), new_tab()
    code = start_among_people(anna, {"Boris": boris})
    join_room(late, code, "Vera")

    expect(late.get_by_text("You are watching")).to_be_visible()
    expect(seat_at(late, 0)).to_contain_text("Anna")
    expect(seat_at(late, 1)).to_contain_text("Boris")
    expect(late.locator("[data-card]:not(.talon .trump *)")).to_have_count(0)  # only the face-up trump shows
    expect(anna.get_by_role("img", name="1 person is watching")).to_be_visible()
    expect(button(anna, "Hint")).to_have_count(0)
    assert_accessible(late)

    visit(anna, "/")
    visit(boris, "/")
    expect(hint_line(late)).to_have_text("Paused until someone comes back.")


def test_the_clock_runs_down_and_the_tab_says_whose_turn_it_is(new_tab):
    anna, boris = new_tab(), new_tab()
    start_among_people(anna, {"Boris": boris}, turn_seconds=600)
    leader, other = leader_first(anna, boris)

    expect(other.get_by_role("timer")).to_have_text(re.compile(r"^5\d\d$"))
    expect(leader).to_have_title("● Your turn · Durak")
    expect(other).to_have_title("Durak")
    make_a_move(leader)
    expect(other).to_have_title("● Your turn · Durak")
    expect(leader).to_have_title("Durak")


def test_the_whole_screen_warns_a_player_whose_time_runs_out(new_tab):
    anna, boris = new_tab(), new_tab()
    start_among_people(anna, {"Boris": boris}, turn_seconds=600)
    leader, other = leader_first(anna, boris)
    warning = "Your time is running out."
    expect(leader.locator(".own-clock").get_by_role("timer")).to_be_visible()
    expect(leader.get_by_text(warning)).to_have_count(0)
    for page in anna, boris:
        page.evaluate("{ const late = performance.now() + 595_000; performance.now = () => late }")
    try:
        alert = leader.get_by_role("alert").filter(has_text=warning)
        expect(alert).to_be_visible()
        assert alert.bounding_box() == {"x": 0, "y": 0, **leader.viewport_size}
        expect(other.locator("[role=timer].low")).to_be_visible()
        expect(other.get_by_text(warning)).to_have_count(0)
    finally:
        for page in anna, boris:
            page.evaluate("delete performance.now")


def test_a_tap_on_a_seat_shows_its_players_level(new_tab):
    anna, boris = new_tab(), new_tab()
    start_among_people(anna, {"Boris": boris})
    button(anna, "About Boris").click()
    expect(anna.get_by_role("dialog", name="Boris")).to_contain_text(re.compile(r"Level \d"))
    assert_accessible(anna)


def test_the_result_waits_for_a_sentence_that_is_being_typed(new_tab):
    anna, boris = new_tab(), new_tab()
    start_among_people(anna, {"Boris": boris})
    button(anna, "Chat").click()
    anna.get_by_role("textbox").press_sequentially("Well ")
    resign(boris)  # his result opens when hers would have
    expect(hint_line(anna)).to_have_text("The game is over.")
    anna.keyboard.type("played", delay=100)
    anna.keyboard.press("Enter")
    expect(anna.get_by_role("log", name="Chat")).to_contain_text("Anna: Well played")
    expect(anna.get_by_role("dialog")).to_have_count(1)
    anna.keyboard.press("Escape")
    expect(anna.get_by_role("dialog", name="You win!")).to_be_visible()


def test_phrases_reach_the_table_until_they_are_muted(new_tab):
    anna, boris = new_tab(), new_tab()
    start_among_people(anna, {"Boris": boris})
    say(anna, "Good luck!")
    expect(seat_at(boris, 0)).to_contain_text("Good luck!")
    say(anna, "Applause")
    expect(seat_at(boris, 0).get_by_role("img", name="Applause")).to_be_visible()

    button(boris, "Say something").click()
    assert_accessible(boris)
    boris.get_by_label("Mute the other players").check()
    say(anna, "Oops!")
    expect(anna.locator(".hint-row")).to_contain_text("Oops!")
    # His own phrase comes after hers on the same socket, so by then hers has been heard.
    button(boris, "Thanks!").click()
    expect(boris.locator(".hint-row")).to_contain_text("Thanks!")
    assert "Oops!" not in seat_at(boris, 0).inner_text()


def test_a_partner_is_marked_and_so_is_someone_who_is_away(new_tab):
    anna, boris = new_tab(), new_tab()
    start_among_people(anna, {"Boris": boris}, preset="transfer", seats=4)
    expect(seat_at(anna, 2)).to_contain_text("Your partner")
    expect(anna.get_by_text("Your partner")).to_have_count(1)
    visit(boris, "/")
    expect(seat_at(anna, 1).get_by_role("img", name="Away from the table")).to_be_visible()
    assert_accessible(anna)


def test_a_player_whose_time_ran_out_takes_the_seat_back(new_page, slow_site):
    anna, boris = new_page(base_url=slow_site.url), new_page(base_url=slow_site.url)
    start_among_people(anna, {"Boris": boris}, turn_seconds=1)
    anna.get_by_role("img", name="A bot is standing in").first.wait_for()
    idle = anna if button(anna, "I’m back").count() else boris
    expect(hint_line(idle)).to_have_text("A bot is playing for you.")
    # The clock soon runs out again and brings a new button, so watch this very one.
    offer = button(idle, "I’m back").element_handle()
    offer.click()
    offer.wait_for_element_state("hidden")


def test_durok_for_a_stake_ends_with_chips_and_cards_to_gather(new_tab):
    anna, boris = new_tab(), new_tab()
    start_among_people(anna, {"Boris": boris}, preset="durok", options={"deck": 24}, stake=True)
    play_to_the_end(anna, boris)
    durak, winner = (anna, boris) if anna.get_by_role("dialog", name="You are the durak").count() else (boris, anna)
    name = "Anna" if durak is anna else "Boris"

    expect(winner.get_by_role("dialog")).to_contain_text("+20 XP")
    expect(durak.get_by_role("dialog")).to_contain_text("+10 XP")
    # Some games end with epaulettes, which add a column before the chips.
    epaulettes = [re.compile("[1-9]")] * winner.get_by_role("columnheader", name="Epaulettes").count()
    expect(winner.get_by_role("row", name=name).get_by_role("cell")).to_have_text(["2", "1", *epaulettes, "−1"])
    expect(button(boris, "Rematch")).to_be_visible()
    expect(button(boris, "Change table")).to_have_count(0)
    assert_accessible(winner)

    button(winner, "Gather the cards").click()
    expect(winner.get_by_role("dialog")).to_contain_text("You touched the cards, so you deal next!")
    expect(durak.get_by_role("dialog")).to_contain_text("touched the cards, and so deals next!")

    button(anna, "Change table").click()
    expect(boris.get_by_role("list", name="Seats")).to_contain_text("Anna")


def test_a_hint_warns_of_its_price_lights_up_a_move_and_costs_the_xp(tab):
    open_room(tab, bots=["greedy"], options={"deck": 24}, start=True)
    button(tab, "Hint").click()
    expect(tab.get_by_role("dialog")).to_contain_text("A game with hints earns no XP.")
    button(tab, "Show the hint").click()
    # The bot may have to be compiled first.
    expect(hint_line(tab)).to_have_text(re.compile("^Hint: "), timeout=300_000)
    expect(tab.locator(".hinted").first).to_be_visible()
    expect(hand(tab)).to_have_count(6)

    play_to_the_end(tab)
    expect(tab.get_by_role("dialog")).to_contain_text("No XP this time: a hint was used.")


def test_the_table_says_when_a_bot_is_still_warming_up(new_page, slow_site):
    def as_on_a_first_start(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: socket.send(text.replace('"warming_up":false', '"warming_up":true')))

    page = new_page(base_url=slow_site.url)
    page.route_web_socket(re.compile("/socket$"), as_on_a_first_start)
    page.route("**/api/warm-up", lambda route: route.fulfill(json={"progress": 0.4}))
    sit_down(page, "10S", "9S", attacker=1)
    expect(page.get_by_role("progressbar", name="Elektronik is 40% ready")).to_be_visible()
    assert_accessible(page)
    expect(hint_line(page)).to_contain_text("Elektronik is warming up.")
