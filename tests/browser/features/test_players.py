from playwright.sync_api import expect

from tests.browser.pages import button, hand, quick_play, seat, session_of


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


def test_two_tabs_can_be_two_players(page):
    create_table(page)
    second = page.context.new_page()
    second.goto(page.url)
    expect(button(second, f"Continue as {session_of(page)['name']}")).to_be_visible()
    button(second, "New player").click()
    expect(seat(second, 2)).to_contain_text("you")
    page.reload()
    expect(seat(page, 1)).to_contain_text("you")


def test_a_new_tab_continues_as_the_last_player_and_returns_to_their_game(page):
    name, url = quick_play(page)["name"], page.url
    later = page.context.new_page()
    page.close()
    later.goto("/")
    later.get_by_role("button", name=f"Continue as {name}").click()
    expect(later).to_have_url(url)
    expect(hand(later)).to_have_count(6)


def test_quick_play_is_a_second_player_beside_an_open_tab_and_the_same_one_after_it_has_closed(page):
    first = quick_play(page)
    beside = page.context.new_page()
    second = quick_play(beside)
    assert second["id"] != first["id"]
    beside.close()
    assert quick_play(page.context.new_page())["id"] == second["id"]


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

    laptop.goto("/")
    button(laptop, "Sign in").click()
    button(laptop, "Sign in with a password").click()
    enter_credentials(laptop, "vera.k", "seven of spades")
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
