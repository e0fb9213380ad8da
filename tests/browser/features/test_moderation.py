"""A site's owner and moderators on their phones, and those whom they let in or keep out."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.pages import (
    QUICK_PLAY,
    assert_accessible,
    button,
    hand,
    open_room,
    open_tab,
    post,
    quick_play,
    session_of,
    sign_up,
)
from tests.databases import query
from tests.serving import ForkedServer

NARROW = {"width": 320, "height": 568}


@pytest.fixture
def site(tmp_path):
    """A server for each test, since they change the whole site."""
    with ForkedServer(tmp_path, pace=0, rate_limits="off") as server:
        yield server


def staff_page(new_page, site, role):
    page = new_page(viewport=NARROW)
    player = sign_up(page, role.title())["id"]
    query(site.settings["database"], f"UPDATE players SET role = '{role}', username = '{role}' WHERE id = '{player}'")
    return page


def link(page, name):
    return page.get_by_role("link", name=name)


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)


def test_a_moderator_hears_of_a_report_and_the_player_is_told_why(new_page, site):
    page, rude = staff_page(new_page, site, "moderator"), new_page()
    culprit, reporter = sign_up(rude, "Admin"), post(rude, "/api/players", {})
    rude.request.post(
        "/api/reports",
        data={"player": culprit["id"], "reason": "conduct", "note": "<b>rude</b>"},
        headers={"Authorization": f"Bearer {reporter['token']}"},
    )
    page.goto("/ranking")
    link(page, "Reports: 1").click()
    expect(page.get_by_text("<b>rude</b>")).to_be_visible()
    assert_fits(page)

    def sanction(action, reason):
        button(page, action).click()
        page.get_by_label("The reason").fill(reason)
        page.keyboard.press("Enter")
        expect(page.locator("dialog")).to_have_count(0)

    sanction("Mute", "Calm down")
    expect(page.get_by_role("heading", name="Reports: 0")).to_be_visible()
    rude.goto("/")
    expect(rude.get_by_role("alert")).to_contain_text("Reason: Calm down")

    link(page, "Players").click()
    page.get_by_role("searchbox").fill(f"#{culprit['id'][:4]}")
    expect(page.get_by_role("img", name="Site staff")).to_have_count(0)
    link(page, "Admin").click()
    sanction("Ban", "Enough")
    expect(button(page, "Unban")).to_be_visible()
    expect(page.get_by_role("img", name="Site staff").first).to_be_visible()
    assert_fits(page)
    expect(rude.get_by_role("alert")).to_contain_text("Reason: Enough")
    expect(rude.get_by_role("alert")).to_contain_text("Until")
    expect(rude.get_by_text("connection")).to_have_count(0)

    page.goto("/staff/stats")
    expect(page.get_by_text("New players: 3")).to_be_visible()
    assert_fits(page)
    query(site.settings["database"], "UPDATE players SET role = NULL")
    page.get_by_role("radio", name="7").check()
    expect(page.get_by_role("heading", name="Only the site's staff can do that.")).to_be_visible()


def test_a_player_reports_a_tournament_and_a_moderator_renames_it_and_takes_it_down(new_page, site):
    page, player = staff_page(new_page, site, "moderator"), new_page()
    plan = {"name": "Rude cup", "description": "Ruder still", "preset": "classic", "seats": 2, "rounds": 3}
    code = post(player, "/api/tournaments", plan, post(player, "/api/players", {}))["code"]
    player.goto(f"/t/{code}")
    button(player, "Report").click()
    button(player, "Send report").click()
    expect(player.get_by_role("dialog", name="Report sent")).to_be_visible()

    page.goto("/staff")
    expect(page.get_by_text("Ruder still")).to_be_visible()
    button(page, "Rename").click()
    page.get_by_label("New title").fill("Friday")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Reports: 0")).to_be_visible()
    expect(player).to_have_title(re.compile("Friday"))
    page.goto(f"/t/{code}")
    button(page, "Take down").click()
    button(page.get_by_role("dialog"), "Take down").click()
    expect(player).not_to_have_title(re.compile("Friday"))


def test_at_the_table_staff_wear_their_mark_a_seat_shows_its_face_and_level_and_a_mute_says_why(new_page, site):
    page, admin = staff_page(new_page, site, "moderator"), new_page()
    code = open_room(admin, "Admin")
    page.goto(f"/r/{code}")
    page.request.patch(
        "/api/me", data={"face": "fox"}, headers={"Authorization": f"Bearer {session_of(page)['token']}"}
    )
    button(admin, "Start game").click()
    seats = [each.locator(".card-table .seat") for each in (admin, page)]
    expect(seats[0].get_by_role("img", name="Site staff")).to_be_visible()
    expect(seats[0].locator("img[src*=fox]")).to_be_visible()
    expect(seats[1]).to_contain_text("Admin")
    expect(seats[1].get_by_role("img", name="Site staff")).to_have_count(0)
    button(page, "About Admin").click()
    expect(page.get_by_role("dialog")).to_contain_text("Level 1")

    mute = {"player": session_of(admin)["id"], "action": "mute", "reason": "Calm down"}
    post(page, "/api/moderation/actions", mute, session_of(page))
    button(admin, "Chat").click()
    admin.get_by_role("dialog").get_by_role("textbox").fill("But why?")
    admin.keyboard.press("Enter")
    expect(admin.get_by_role("dialog").get_by_role("alert")).to_contain_text("Reason: Calm down")


def test_a_family_sees_no_club_and_no_first_game_downloads_the_staffs_code(new_page, site):
    def first_game():
        page, answers = new_page(), []
        page.on("response", lambda answer: answers.append(answer))
        quick_play(page)
        assert not [answer.url for answer in answers if re.search("/api/(site|moderation)", answer.url)]
        scripts = "".join(answer.text() for answer in answers if answer.url.endswith((".js", ".json")))
        assert "Quick Play" in scripts
        assert not [text for text in ("/moderation", "/site/invitations", "Banned words") if text in scripts]
        return page

    page = first_game()
    page.goto("/")
    for tab in "People", "Me", "Play":
        open_tab(page, tab)
        expect(page.get_by_role("main")).to_be_visible()
        expect(page.locator("body")).not_to_contain_text(re.compile("club|moderat|staff|member|invitation", re.I))
    staff_page(new_page, site, "owner")
    first_game()


def test_an_owner_makes_the_site_a_club_that_a_stranger_joins_by_invitation(new_page, site):
    page, stranger = staff_page(new_page, site, "owner"), new_page(viewport=NARROW)
    stranger.goto("/")
    page.goto("/me")
    link(page, "Moderation").click()
    link(page, "Site settings").click()
    page.get_by_label("Name", exact=True).fill("Fools & <Friends>")
    page.get_by_label("Welcome text").fill("Thursdays at eight")
    Image.new("RGB", (1000, 700), "gold").save(logo := io.BytesIO(), "JPEG")
    page.locator("[type=file]").set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": logo.getvalue()})
    expect(page.get_by_role("img", name="Logo")).to_be_visible()
    page.get_by_role("button", name="Transfer").click()
    page.get_by_role("radio", name="Simple").check()
    button(page, "Done").click()
    page.get_by_label("Members only").check()
    button(page, "Back").click()
    button(page, "Cancel").click()
    button(page, "Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert_fits(page)
    link(page, "Invitations").click()
    button(page, "New invitation").click()
    button(page, "Make the link").click()
    invitation = page.get_by_role("textbox", name="Invitation link").input_value()

    expect(stranger.get_by_text("ask whoever runs it")).to_be_visible()
    expect(stranger).to_have_title("Fools & <Friends>")
    assert_fits(stranger)
    stranger.goto(invitation)
    stranger.get_by_label("Your name").fill("Olga")
    button(stranger, "Join").click()
    open_tab(stranger, "Club")
    expect(stranger.get_by_text("Thursdays at eight")).to_be_visible()
    stranger.goto("/ranking")
    expect(stranger.get_by_text("Nobody is here yet")).to_be_visible()
    stranger.goto("/")
    expect(stranger.get_by_text("Thursdays at eight")).to_be_visible()
    with stranger.expect_request("**/api/rooms") as opened:
        button(stranger, QUICK_PLAY).click()
    assert opened.value.post_data_json["preset"] == "simple"
    expect(hand(stranger)).to_have_count(6)
