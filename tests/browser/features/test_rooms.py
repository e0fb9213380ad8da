import pytest
from playwright.sync_api import expect

from tests.browser.chromium import LAN_HOST
from tests.browser.pages import button, close_dialog, hand, join_room, open_room, room_of, seat, visit
from tests.browser.playing import card, sit_down, wait_for_the_result


def type_code(page, text):
    visit(page, "/")
    button(page, "Join by code").click()
    page.get_by_role("textbox").fill(text)
    page.keyboard.press("Enter")


def test_a_friend_sees_the_hosts_rules_in_plain_words_and_they_play(new_page):
    host, friend = new_page(), new_page()
    host.goto("/")
    host.get_by_role("link", name="Play with friends").click()
    host.get_by_role("radio", name="Classic").check()
    button(host, "More").click()
    host.get_by_role("radio", name="60 s").check()
    host.get_by_role("checkbox", name="Play for a stake").check()
    host.get_by_text("House rules").click()
    host.get_by_text("Throw-in (podkidnoy)").click()
    host.get_by_role("radio", name="Attacker").check()
    button(host, "Create a table for 3").click()

    friend.goto(host.get_by_role("textbox", name="Invite link").input_value())
    rules = friend.get_by_role("region", name="Rules: Classic")
    for words in "36 cards", "Only the attacker may throw in. house rule", "60 seconds", "play chip":
        expect(rules).to_contain_text(words)
    expect(button(friend, "Change table")).to_have_count(0)

    button(host, "Start with a bot").click()
    expect(hand(friend)).to_have_count(6)
    assert room_of(host)["bots"] == 1


def test_players_change_seats_and_the_host_places_bots(new_tab):
    host, friend = new_tab(), new_tab()
    join_room(friend, open_room(host, "Anna", preset="transfer", seats=4), "Boris")
    seat(friend, 3).get_by_role("button").click()
    expect(seat(host, 3)).to_contain_text("Boris")
    expect(seat(host, 3)).to_contain_text("team 1")

    seat(host, 2).get_by_role("button").click()
    host.get_by_role("radio", name="Novice").check()
    button(host, "Add a bot").click()
    expect(seat(friend, 2)).to_contain_text("Elektronik Novice")

    seat(host, 3).get_by_role("button").click()
    button(host, "Move to another seat").click()
    seat(host, 4).get_by_role("button").click()
    expect(seat(friend, 4)).to_contain_text("Boris you")

    seat(host, 2).get_by_role("button").click()
    button(host, "Remove the bot").click()
    expect(seat(friend, 2)).to_contain_text("Free")


def test_the_host_changes_the_table_for_everyone(new_tab):
    host, friend = new_tab(), new_tab()
    join_room(friend, open_room(host))
    button(host, "Change table").click()
    host.get_by_role("radio", name="Durok").check()
    button(host, "Save").click()
    expect(friend.get_by_role("region", name="Rules: Durok")).to_contain_text("52 cards")
    expect(seat(friend, 5)).to_contain_text("Free")


def test_a_removed_player_is_told_and_cannot_sit_again(new_tab):
    host, friend = new_tab(), new_tab()
    join_room(friend, open_room(host), "Boris")
    host.get_by_role("button", name="Boris").click()
    button(host, "Remove from the table").click()
    expect(friend.get_by_text("The host has removed you")).to_be_visible()
    friend.reload()
    expect(friend.get_by_text("The host has removed you")).to_be_visible()
    expect(button(friend, "Take a seat")).to_have_count(0)
    expect(seat(host, 2)).to_contain_text("Free")


def test_the_role_of_host_passes_on(new_tab):
    host, friend = new_tab(), new_tab()
    join_room(friend, open_room(host, "Anna"))
    expect(friend.get_by_text("Waiting for Anna to start the game")).to_be_visible()
    button(host, "Back").click()
    button(host, "Leave").click()
    expect(button(friend, "Start with a bot")).to_be_visible()


def test_open_tables_follow_public_rooms_live_and_never_show_private_ones(new_tab):
    visitor, private_host, host = new_tab(), new_tab(), new_tab()
    visit(visitor, "/")
    open_room(private_host, "Hermit")
    open_room(host, "<b>Zoë</b>", private=False)
    tables = visitor.get_by_role("region", name="Open tables")
    expect(tables).to_contain_text("<b>Zoë</b>")
    expect(tables).not_to_contain_text("Hermit")

    visit(private_host, "/")
    private_host.get_by_role("link", name="<b>Zoë</b>").click()
    expect(button(host, "Start game")).to_be_visible()
    expect(tables.get_by_text("Zoë")).to_have_count(0)


@pytest.mark.parametrize(
    "typed",
    [
        lambda code: f" {code[:3]} {code[3:]} ".lower(),
        lambda code: code.translate(str.maketrans("ABCEHKMPTXY", "АВСЕНКМРТХУ")),
        lambda code: f"Come and play Durak with me! http://{LAN_HOST}:8000/r/{code}?from=chat",
    ],
    ids=["case and spaces", "Cyrillic", "pasted link"],
)
def test_joining_forgives_how_the_code_was_typed(new_tab, typed):
    host, friend = new_tab(), new_tab()
    type_code(friend, typed(open_room(host)))
    expect(seat(friend, 2)).to_contain_text("you")


@pytest.mark.parametrize("typed", ["ZZZZZZ", "", "..", "100%/?#"])
def test_a_wrong_code_says_so_and_keeps_what_was_typed(tab, typed):
    type_code(tab, typed)
    expect(tab.get_by_role("alert")).to_contain_text("No table has that code")
    expect(tab.get_by_role("textbox")).to_have_value(typed)


def test_a_wrong_link_says_so_to_a_stranger_and_to_a_player(page):
    page.goto("/r/ZZZZZZ")
    expect(page.get_by_text("No table has that code")).to_be_visible()
    join_room(page, "ZZZZZZ")
    expect(page.get_by_text("No table has that code")).to_be_visible()


def test_a_room_that_everyone_has_left_says_that_it_has_expired(new_tab):
    host, friend = new_tab(), new_tab()
    code = open_room(host)
    button(host, "Back").click()
    button(host, "Leave").click()
    host.wait_for_url("/")
    type_code(friend, code)
    expect(friend.get_by_role("alert")).to_contain_text("This table has expired")


def test_a_full_room_says_so_and_a_watcher_can_take_a_seat_that_comes_free(new_tab):
    host, late = new_tab(), new_tab()
    type_code(late, open_room(host, bots=["novice"]))
    expect(late.get_by_role("alert")).to_contain_text("This table is full")
    button(late, "Watch").click()
    expect(late.get_by_text("You are watching")).to_be_visible()
    seat(host, 2).get_by_role("button").click()
    button(host, "Remove the bot").click()
    button(late, "Take a seat").click()
    expect(seat(late, 2)).to_contain_text("you")


def test_a_table_between_games_is_not_said_to_have_started(new_tab):
    host, late = new_tab(), new_tab()
    code = sit_down(host, "AS", "7C 8C")
    type_code(late, code)
    expect(late.get_by_role("alert")).to_contain_text("This game has already started")
    card(host, "AS").press("ArrowUp")
    wait_for_the_result(host)
    close_dialog(late)
    type_code(late, code)
    expect(late.get_by_role("alert")).to_contain_text("This table is full")


def test_the_way_back_to_a_game_against_bots_names_no_clock(tab):
    open_room(tab, bots=["greedy"], turn_seconds=60, start=True)
    expect(hand(tab)).to_have_count(6)
    visit(tab, "/")
    way_back = tab.get_by_role("link", name="Return to your game")
    expect(way_back).to_contain_text("Classic")
    expect(way_back).not_to_contain_text("60 s")


def test_a_host_on_their_own_machine_is_told_why_an_invite_will_not_work(tab):
    open_room(tab)
    expect(tab.get_by_role("region", name="Invite friends")).to_contain_text("durak serve --host 0.0.0.0")


def test_everything_works_over_plain_http(new_page, site):
    host, friend = (new_page(base_url=f"http://{LAN_HOST}:{site.port}") for _ in range(2))
    host.goto("/new")
    assert host.evaluate("[isSecureContext, 'clipboard' in navigator, 'randomUUID' in crypto]") == [False] * 3
    button(host, "Create a table for 2").click()
    expect(host.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)

    button(host, "Copy link").click()
    expect(button(host, "Copied")).to_be_visible()
    friend.goto("/")
    button(friend, "Join by code").click()
    friend.keyboard.press("ControlOrMeta+v")
    expect(friend.get_by_role("textbox")).to_have_value(host.url)
    friend.keyboard.press("Enter")

    button(host, "Start game").click()
    for page in host, friend:
        expect(hand(page)).to_have_count(6)
