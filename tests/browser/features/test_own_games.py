"""What a player's own profile and export say of their games."""

from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.fitting import assert_fits
from tests.browser.pages import SMALL_PHONE, assert_accessible, button, open_room, post, session_of, sign_up
from tests.browser.playing import card


def test_a_set_position_is_listed_as_not_counted_and_opens_from_the_exports_zip(page, tmp_path):
    position = {"hands": ["AS", "7C 8C"], "talon": "", "trump": "H", "attacker": 0}
    open_room(page, "Anna", bots=["greedy"], position=position)
    card(page, "AS").press("ArrowUp")
    expect(button(page, "Show the result")).to_be_attached()
    me = session_of(page)
    page.goto(f"/players/{me['id']}")
    expect(page.get_by_role("region", name="Games")).to_contain_text("Games Practice, not counted Elektronik")

    export = page.request.get("/api/me/export", headers={"Authorization": f"Bearer {me['token']}"}).body()
    with ZipFile(tmp_path / "other.zip", "w") as other:
        other.writestr("notes.txt", "")
    page.goto("/record")
    for content, said in (
        (export[:50], "damaged"),
        ((tmp_path / "other.zip").read_bytes(), "no .durak"),
        (export, "1 game"),
    ):
        page.locator("input[type=file]").set_input_files({"name": "a.zip", "mimeType": "", "buffer": content})
        expect(page.get_by_role("main")).to_contain_text(said)
    assert_accessible(page)
    assert_fits(page, [SMALL_PHONE])
    page.get_by_role("button", name="Anna, Elektronik").click()
    expect(button(page, "Next move")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("button", name="Anna, Elektronik")).to_be_visible()


def test_after_a_password_change_elsewhere_ones_own_profile_offers_no_block_or_report(page):
    me, account = sign_up(page), {"username": "signed-out-anna", "password": "a long password"}
    post(page, "/api/me/account", account, me)
    page.goto("/")
    expect(page.get_by_role("link", name="Your profile")).to_contain_text("Level 1")
    elsewhere = {"Authorization": f"Bearer {post(page, '/api/sessions', account)['token']}"}
    change = {"old": account["password"], "new": "another long one"}
    assert page.request.put("/api/me/password", data=change, headers=elsewhere).ok
    page.evaluate(
        "id => { history.pushState({depth: 1}, '', `/players/${id}`); dispatchEvent(new Event('popstate')) }", me["id"]
    )
    expect(page.get_by_role("alert")).to_contain_text("no longer signed in")
    expect(button(page, "Sign in")).to_be_visible()
    expect(button(page, "Block").or_(button(page, "Report"))).to_have_count(0)
