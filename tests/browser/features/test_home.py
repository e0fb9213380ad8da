import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import QUICK_PLAY, SMALL_PHONE, button, hand, open_tab, post, room_of, sign_up


def created_room(page, press):
    """Presses a button, and returns the room that the page then asks the server for."""
    with page.expect_response(lambda response: response.request.method == "POST" and "/rooms" in response.url) as sent:
        button(page, press).click()
    assert sent.value.ok
    return sent.value.request.post_data_json


def test_one_press_deals_a_private_transfer_game_against_casual(page):
    page.goto("/")
    assert created_room(page, QUICK_PLAY)["bots"] == ["casual"]
    expect(hand(page)).to_have_count(6)
    expect(page.get_by_text("Transfer · Casual")).to_be_visible()
    room = room_of(page)
    assert room["status"] == "playing"
    assert {"preset": "transfer", "seats": 2, "private": True, "turn_seconds": None}.items() <= room["settings"].items()


def test_a_newcomer_on_a_small_phone_faces_a_dozen_controls_and_has_a_level_once_they_seek(new_page):
    page = new_page(viewport=SMALL_PHONE)
    page.goto("/")
    friends = page.get_by_role("link", name="Play with friends")
    for way in button(page, QUICK_PLAY), button(page, "Play a person"), friends:
        expect(way).to_be_in_viewport(ratio=1)
    expect(page.locator("a, button").filter(has_not=page.locator(".join"))).to_have_count(12)  # without open tables
    button(page, "Play a person").click()
    expect(page.get_by_role("link", name="Your profile")).to_contain_text("Level 1")


def test_ones_own_table_shows_without_scrolling_and_its_code_leads_back_though_it_is_full(new_page):
    page = new_page(viewport=SMALL_PHONE)
    code = post(
        page, "/api/rooms", {"preset": "classic", "seats": 2, "private": True, "bots": ["novice"]}, sign_up(page)
    )["code"]
    page.goto("/")
    expect(page.get_by_role("link", name="Return to your table")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") == SMALL_PHONE["height"]
    button(page, "Join by code").click()
    page.get_by_role("textbox").fill(code)
    page.keyboard.press("Enter")
    expect(button(page, "Start game")).to_be_visible()


@pytest.mark.parametrize("pointer", ["finger", "mouse"])
def test_the_second_half_of_a_double_tap_does_nothing_except_on_a_counter(new_page, pointer):
    page = new_page(has_touch=True)

    def twice(control):
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if pointer == "mouse":
            page.mouse.dblclick(x, y)
            return
        # Each tap says when it was made, so a busy machine can't pull the two apart.
        devtools, now = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
        for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
            points = [{"x": x, "y": y}] * (kind == "touchStart")
            devtools.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": now + step / 20}
            )

    page.goto("/new")
    twice(button(page, "More"))
    expect(button(page, "Create a table for 4")).to_be_visible()
    twice(page.get_by_text("Play for a stake"))
    expect(page.get_by_role("checkbox", name="Play for a stake")).to_be_checked()
    page.goto("/")
    twice(button(page, "Join by code"))  # the second lands outside the dialog, where a tap closes it
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_double_press_makes_one_room(page):
    page.goto("/")
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url.rsplit("/", 1)[1]))
    button(page, QUICK_PLAY).evaluate("button => { button.click(); button.click(); }")
    expect(hand(page)).to_have_count(6)
    assert [posted for posted in posts if posted != "cookie"] == ["players", "rooms"]


def test_a_table_for_friends_starts_private_even_after_a_public_one_was_begun(page):
    page.goto("/club")
    page.get_by_role("link", name="Host a public table").click()
    expect(page.get_by_role("radio", name="Public")).to_be_checked()
    page.go_back()
    open_tab(page, "Play")
    page.get_by_role("link", name="Play with friends").click()
    assert created_room(page, "Create a table for 2")["private"]


def test_the_browsers_language_is_the_default_and_a_choice_outlasts_it(new_page):
    page = new_page(locale="ru-RU")
    page.goto("/")
    expect(button(page, "Быстрая игра с Электроником")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    button(page, "Язык").click()
    button(page, "English").click()
    page.reload()
    expect(button(page, QUICK_PLAY)).to_be_visible()
    expect(page).to_have_title("Durak")


def test_home_works_by_keyboard_and_each_screen_takes_the_focus(page):
    page.goto("/")
    expect(page.get_by_role("heading", name="Durak")).to_be_focused()
    page.get_by_role("link", name="Learn").press("Enter")
    expect(page.get_by_role("heading", name="Learn")).to_be_focused()
    page.go_back()
    expect(page.get_by_role("heading", name="Durak")).to_be_focused()
    for key in "Tab", "Tab", "Enter":
        page.keyboard.press(key)
    expect(hand(page)).to_have_count(6)


def test_an_unreachable_server_is_named_and_the_next_press_works(new_page, wire):
    page = new_page(base_url=wire.url)
    page.goto("/")
    expect(button(page, QUICK_PLAY)).to_be_visible()
    page.wait_for_load_state("networkidle")
    wire.cut()
    button(page, QUICK_PLAY).click()
    expect(page.get_by_role("alert")).to_contain_text("Can't reach the server")
    wire.down = False
    button(page, QUICK_PLAY).click()
    expect(hand(page)).to_have_count(6)


def test_a_browser_that_blocks_storage_can_still_play(page):
    page.add_init_script("""
        for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
    """)
    page.goto("/")
    button(page, QUICK_PLAY).click()
    expect(hand(page)).to_have_count(6)


def test_an_unknown_address_leads_home(page):
    page.goto("/no/such/page")
    button(page, "Home").click()
    expect(page).to_have_url(re.compile(r":\d+/$"))


def test_the_game_can_be_added_to_the_home_screen(page):
    page.goto("/")
    expect(page.locator("link[rel=manifest]")).to_have_attribute("href", re.compile(r"/manifest\.en\.webmanifest$"))
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # Playwright's contexts are private windows, which never install anything.
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    for icon in page.request.get("/manifest.webmanifest").json()["icons"]:
        size = page.evaluate(
            "async src => (await createImageBitmap(await (await fetch(src)).blob())).width", icon["src"]
        )
        assert icon["sizes"] == f"{size}x{size}"
