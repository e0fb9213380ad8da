"""The Mini App, framed by a page that plays Telegram's part. Unless a test says so, the frame has no storage."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, button, hand, open_tab, sign_up
from tests.browser.playing import resign
from tests.browser.telegram_client import expect_latest, send, site_with_bot
from tests.databases import query
from tests.server.telegram.standing_in import person, start_parameter


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with (
        pytest.MonkeyPatch.context() as monkeypatch,
        site_with_bot(str(tmp_path_factory.mktemp("site") / "durak.db"), monkeypatch) as running,
    ):
        yield running


def test_two_people_go_from_the_command_to_the_posted_result(site, new_page):
    users, pages = [person(1, "Anna"), person(2, "Boris")], [new_page(), new_page()]
    table = start_parameter(site.run(site.telegram.answer_to(users[0], "/durak")))
    cuts = []
    for page in pages:
        page.on("websocket", lambda socket: socket.on("framesent", lambda sent: cuts.append('"open_cut"' in sent)))
    anna = site.launch(pages[0], users[0], start_param=table)
    expect_latest(pages[0], "web_app_setup_swipe_behavior", allow_vertical_swipe=False)
    button(anna, "Share").click()
    link = quote(f"https://t.me/durak_bot?startapp={table}", safe="")
    text = "Come%20and%20play%20Durak%20with%20me!"
    expect_latest(pages[0], "web_app_open_tg_link", path_full=f"/share/url?url={link}&text={text}")

    boris = site.launch(pages[1], users[1], start_param=table)
    button(anna, "Start game").click()
    expect(hand(boris)).to_have_count(6)
    assert sum(cuts) == 2
    site.run(site.telegram.shows("At the table: Anna, Boris\nThe game is on."))

    send(pages[1], "back_button_pressed")  # at a table it asks, and then it closes the question
    expect(boris.get_by_role("dialog")).to_be_visible()
    send(pages[1], "back_button_pressed")
    expect(boris.get_by_role("dialog")).to_have_count(0)
    with boris.expect_navigation():
        boris.evaluate("location.reload()")
    expect(hand(boris)).to_have_count(6)
    resign(boris)
    site.run(site.telegram.shows("Durak of the last game: Boris"))
    expect(anna.get_by_role("dialog")).to_contain_text("Deal checked: nobody could choose the cards")
    assert [page.context.cookies() for page in pages] == [[], []]


def test_it_speaks_the_users_language_and_follows_the_back_button_and_the_safe_areas(site, page):
    app = site.launch(page, person(3, "Вера", language_code="ru"), start_param="_evil")
    expect(app.locator("html")).to_have_attribute("lang", "ru")
    expect_latest(page, "web_app_setup_back_button", is_visible=False)
    app.locator("nav a[href='/me']").click()
    expect(app.get_by_label("Уведомления от бота")).not_to_be_checked()
    expect_latest(page, "web_app_setup_back_button", is_visible=True)
    app.get_by_role("link", name="Открыть чат с ботом").click()
    expect_latest(page, "web_app_open_tg_link", path_full="/durak_bot?start=notify")
    send(page, "safe_area_changed", top=40, bottom=30, left=0, right=0)
    send(page, "content_safe_area_changed", top=50, bottom=0, left=0, right=0)
    app.wait_for_function("document.querySelector('h1').getBoundingClientRect().top >= 90")
    app.get_by_role("button").last.evaluate("last => last.scrollIntoView()")  # or axe finds it under the tabs
    assert_accessible(app)
    send(page, "back_button_pressed")
    expect_latest(page, "web_app_setup_back_button", is_visible=False)
    assert app.url == f"{site.url}/"


def test_a_profile_is_connected_from_a_browser_and_disconnected_again(site, new_page):
    browser, phone, user = new_page(), new_page(), person(4, "Gleb")
    veteran = sign_up(browser, "Veteran")
    browser.goto("/me")
    button(browser, "Connect Telegram").click()
    link = browser.get_by_role("link", name="Open in Telegram").get_attribute("href")
    app = site.launch(phone, user, start_param=link.partition("startapp=")[2])
    expect(app.get_by_text("Play as Veteran in Telegram?")).to_be_visible()
    assert_accessible(app)
    button(app, "Connect").click()
    open_tab(app, "Me")
    expect(app.locator(f"a[href='/players/{veteran['id']}']").first).to_be_visible()

    expect(browser.get_by_text("This profile is connected to Telegram.")).to_be_visible()
    button(browser, "Disconnect Telegram").click()
    button(browser, "Disconnect").click()
    expect(app.get_by_text("You are signed out of that profile.")).to_be_visible()
    button(app, "Play again").click()
    expect(app.get_by_label("Notifications from the bot")).to_be_visible()
    assert query(site.database, "SELECT count(*) FROM players WHERE name = 'Gleb'") == [(1,)]


def test_the_launch_decides_who_plays_and_counts_only_inside_telegram(site, page):
    for number, name in (5, "Dasha"), (6, "Egor"):  # two accounts on one device
        app = site.launch(page, person(number, name), storage=True)
        open_tab(app, "Me")
        app.get_by_role("link", name="Profile").last.click()
        expect(app.get_by_text(name).first).to_be_visible()
    app = site.launch(page, person(5, "Dasha"), storage=True, age=2 * 86_400)
    expect(app.get_by_role("alert")).to_contain_text("Telegram could not confirm who you are")

    page.goto(site.address(person(7, "Planted")))
    open_tab(page, "Me")
    expect(button(page, "Connect Telegram")).to_be_visible()
    assert query(site.database, "SELECT * FROM players WHERE name = 'Planted'") == []
