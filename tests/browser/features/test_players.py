import json
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.pages import button, hand, join_room, open_room, post, quick_play, seat, session_of
from tests.browser.playing import play_to_the_end
from tests.databases import query

SHORT_GAME = {
    "preset": "classic",
    "seats": 2,
    "private": True,
    "bots": ["greedy"],
    "start": True,
    "options": {"deck": 24},
}


def create_table(page):
    page.goto("/new")
    button(page, "Create a table for 2").click()
    expect(seat(page, 1)).to_contain_text("you")


def new_guest(page):
    page.goto("/")
    button(page, "Sign in").click()
    button(page, "New player").click()
    page.get_by_role("link", name="Your profile").click()
    return session_of(page)


def enter_credentials(page, username, password):
    page.get_by_role("textbox", name="Sign-in name").fill(username)
    page.get_by_label("Password", exact=True).fill(password)
    page.keyboard.press("Enter")


def sign_in(page, username, password):
    page.goto("/")
    button(page, "Sign in").click()
    button(page, "Sign in with a password").click()
    enter_credentials(page, username, password)


def test_two_tabs_can_be_two_players(page):
    create_table(page)
    second = page.context.new_page()
    second.goto(page.url)
    expect(button(second, f"Continue as {session_of(page)['name']}")).to_be_visible()
    button(second, "New player").click()
    expect(seat(second, 2)).to_contain_text("you")
    page.reload()
    expect(seat(page, 1)).to_contain_text("you")


def test_a_new_tab_is_the_last_player_everywhere_and_returns_to_their_game(page):
    player, url = quick_play(page), page.url
    beside = page.context.new_page()
    beside.goto(f"/players/{player['id']}")
    expect(button(beside, "Delete profile")).to_be_visible()
    assert quick_play(page.context.new_page())["id"] == player["id"]

    page.close()
    beside.goto(url)
    expect(hand(beside)).to_have_count(6)
    assert session_of(beside)["id"] == player["id"]


def switch_to_a_new_guest(page):
    """Returns the ids of the players in the cookie, once the new one is among them."""
    before = session_of(page)["id"]
    button(page, "Switch player").click()
    button(page, "New player").click()
    page.get_by_role("link", name="Your profile").click()
    guest = session_of(page)["id"]
    assert guest != before
    while guest not in (kept := [each["id"] for each in post(page, "/api/sessions/cookie", None)["sessions"]]):
        page.wait_for_timeout(50)
    return kept


def test_a_tab_whose_storage_is_dropped_under_it_keeps_every_player_in_the_cookie(page):
    new_guest(page)
    both = switch_to_a_new_guest(page)
    page.evaluate("localStorage.clear()")
    assert switch_to_a_new_guest(page)[1:] == both


def test_no_number_of_guests_pushes_a_player_out_and_the_cookie_outlives_the_storage(page):
    first = new_guest(page)
    for _ in range(9):
        switch_to_a_new_guest(page)
    last = session_of(page)
    assert page.evaluate("document.cookie") == ""

    page.goto("/healthz")  # the app would write its players down again
    page.evaluate("localStorage.clear()")
    later = page.context.new_page()
    later.goto(f"/players/{last['id']}")
    button(later, "Switch player").click()
    offered = later.get_by_role("button", name="Continue as")
    expect(offered).to_have_count(9)
    offered.last.click()
    assert session_of(later)["id"] == first["id"]


def test_a_one_time_link_carries_a_profile_and_is_spent_only_by_the_press(new_page):
    phone, messenger, laptop = new_page(), new_page(), new_page()
    guest = new_guest(phone)
    button(phone, "Open in another browser").click()
    link = phone.get_by_label("One-time link").input_value()
    for page in messenger, laptop:
        page.goto(link)
        expect(button(page, f"Continue as {guest['name']}")).to_be_visible()
    button(laptop, f"Continue as {guest['name']}").click()
    expect(laptop.get_by_role("link", name="Your profile")).to_have_attribute("href", f"/players/{guest['id']}")
    assert "#" not in laptop.url
    button(messenger, f"Continue as {guest['name']}").click()
    expect(messenger.get_by_role("alert")).to_contain_text("used already")


def test_home_offers_to_keep_progress_once_there_is_some(page):
    create_table(page)
    with page.expect_response("**/api/me"):
        page.goto("/")
    keep = page.get_by_role("button", name="Keep your progress")
    expect(page.get_by_text("Level 1")).to_be_visible()
    expect(keep).to_be_hidden()
    page.goto(f"/r/{post(page, '/api/rooms', SHORT_GAME, session_of(page))['code']}")
    play_to_the_end(page)
    page.goto("/")
    keep.click()
    enter_credentials(page, "keeper", "six of spades")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(keep).to_be_hidden()


def test_signing_out_ends_play_in_the_other_tabs_and_clears_the_cookie(page):
    guest = new_guest(page)
    post(page, "/api/me/account", {"username": "leaver", "password": "six of spades"}, guest)
    playing, looking = page.context.new_page(), page.context.new_page()
    quick_play(playing)
    looking.goto("/")
    page.reload()
    assert page.context.cookies()
    button(page, "Sign out").click()
    expect(playing.get_by_text("You have been signed out")).to_be_visible()
    for tab in page, looking:
        expect(button(tab, "Sign in")).to_be_visible()
    assert page.context.cookies() == []


def test_a_new_password_signs_other_browsers_out_and_says_so_and_the_data_can_be_downloaded(new_page):
    phone, laptop = new_page(), new_page()
    guest = new_guest(phone)
    post(phone, "/api/me/account", {"username": "changer", "password": "six of spades"}, guest)
    sign_in(laptop, "changer", "six of spades")
    expect(laptop.get_by_text("Level 1")).to_be_visible()
    phone.reload()
    button(phone, "Change password").click()
    phone.get_by_label("Current password").fill("six of spades")
    phone.get_by_label("New password").fill("ace of hearts")
    with phone.expect_response("**/api/sessions/cookie"):
        phone.keyboard.press("Enter")
    assert post(phone, "/api/sessions/cookie", None)["sessions"][0]["id"] == guest["id"]

    # With no press: Home hears of it on the lobby's socket.
    expect(laptop.get_by_role("alert").first).to_contain_text("no longer signed in")
    laptop.goto(f"/players/{guest['id']}")
    expect(laptop.get_by_role("heading", name=guest["name"])).to_be_visible()
    expect(button(laptop, "Sign in")).to_be_visible()
    expect(button(laptop, "Report").or_(button(laptop, "Block"))).to_have_count(0)
    with phone.expect_download() as download:
        button(phone, "Download your data").click()
    assert json.loads(ZipFile(download.value.path()).read("profile.json"))["username"] == "changer"


def test_a_new_guest_has_a_level_picks_a_face_and_installs_the_app_in_their_language(page):
    page.goto("/")
    button(page, "Sign in").click()
    button(page, "New player").click()
    page.get_by_role("link", name="Level 1").click()
    button(page, "Choose a face").click()
    page.get_by_role("radio", name="Owl").check()
    button(page, "Save").click()
    expect(page.locator("dialog")).to_have_count(0)
    page.goto("/")
    expect(page.locator("header img[src*=owl]")).to_be_visible()
    button(page, "Language").click()
    page.get_by_text("Русский").click()
    expect(page).to_have_title("Дурак")
    app = page.request.get(page.locator("link[rel=manifest]").get_attribute("href")).json()
    assert app["name"] == "Дурак" and "Карточная игра" in app["description"]


def test_namesakes_are_told_apart_and_one_can_be_reported(new_page, site):
    host, namesake, impostor = new_page(), new_page(), new_page()
    code = open_room(host, "Sasha", seats=3)
    for number, (page, name) in enumerate([(namesake, "Sasha"), (impostor, "Elektronik")], 2):
        join_room(page, code, name)
        expect(seat(host, number)).to_contain_text(f"#{session_of(page)['id'][:4]}")
    culprit = session_of(impostor)["id"]
    button(host, "Start game").click()
    button(host, "Menu").click()
    button(host, "Report").click()
    host.get_by_role("radio", name=f"Elektronik #{culprit[:4]}").check()
    host.get_by_text("Their conduct").click()
    button(host, "Send report").click()
    expect(host.get_by_role("dialog", name="Report sent")).to_be_visible()
    assert query(site.settings["database"], "SELECT player, reason, room FROM reports") == [(culprit, "conduct", code)]


def test_a_second_tab_takes_the_seat_and_the_first_offers_play_here(page):
    name = quick_play(page)["name"]
    second = page.context.new_page()
    second.goto(page.url)
    button(second, f"Continue as {name}").click()
    expect(button(page, "Play here")).to_be_visible()

    page.evaluate("dispatchEvent(new Event('online'))")
    expect(hand(second)).to_have_count(6)
    button(page, "Play here").click()
    expect(hand(page)).to_have_count(6)
    expect(button(second, "Play here")).to_be_visible()


def test_a_player_renames_themselves_at_the_table(new_page):
    host, friend = new_page(), new_page()
    create_table(host)
    friend.goto(host.url)
    seat(friend, 2).get_by_role("button").click()
    friend.get_by_role("textbox", name="Your name").fill("x" * 25)
    friend.keyboard.press("Enter")
    expect(friend.get_by_role("alert")).to_contain_text("1 to 24")
    friend.get_by_role("textbox", name="Your name").fill("<i>Вера</i> 李")
    friend.keyboard.press("Enter")
    expect(seat(host, 2)).to_contain_text("<i>Вера</i> 李")


def test_a_claimed_profile_signs_in_on_another_device_and_out_again(new_page):
    phone, laptop = new_page(), new_page()
    guest = new_guest(phone)
    button(phone, "Keep your progress").click()
    enter_credentials(phone, "vera.k", "short")
    expect(phone.get_by_role("alert")).to_contain_text("8 to 128")
    enter_credentials(phone, "vera.k", "six of spades")
    expect(phone.get_by_text("Signed in as vera.k")).to_be_visible()

    sign_in(laptop, "vera.k", "seven of spades")
    expect(laptop.get_by_role("alert")).to_contain_text("Wrong sign-in name or password")
    enter_credentials(laptop, "vera.k", "six of spades")
    laptop.get_by_role("link", name="Your profile").click()
    assert session_of(laptop)["id"] == guest["id"]

    button(laptop, "Sign out").click()
    expect(button(laptop, "Sign in")).to_be_visible()
    phone.reload()
    expect(phone.get_by_text("Signed in as vera.k")).to_be_visible()


def test_deleting_a_profile_asks_first_and_leaves_nothing_in_the_browser(page):
    guest = new_guest(page)
    button(page, "Delete profile").click()
    assert page.request.get(f"/api/players/{guest['id']}").ok
    button(page, "Delete for good").click()
    expect(button(page, "Sign in")).to_be_visible()
    assert guest["token"] not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    page.goto(f"/players/{guest['id']}")
    expect(page.get_by_role("alert")).to_contain_text("no such player")


def test_a_session_that_the_server_has_forgotten_gives_way_to_a_new_guest(new_page):
    host, friend = new_page(), new_page()
    for page in host, friend:
        token = new_guest(page)["token"]
        assert page.request.delete("/api/sessions", headers={"Authorization": f"Bearer {token}"}).ok
    create_table(host)
    friend.goto(host.url)
    expect(seat(friend, 2)).to_contain_text("you")
