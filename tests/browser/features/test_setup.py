"""Choosing a game and its rules, and having them remembered."""

from playwright.sync_api import expect

from tests.browser.pages import QUICK_PLAY, assert_accessible, button, room_of


def choose_quick_game(page, name):
    page.get_by_role("button", name="Game and level").click()
    page.get_by_role("radio", name=name).check()
    button(page, "Done").click()


def test_quick_play_has_its_own_game_and_deals_foursome_to_four(page):
    page.goto("/practice")
    page.get_by_text("House rules").click()
    page.get_by_text("Deck and deal").click()
    page.get_by_role("radio", name="52").check()
    page.goto("/")
    choose_quick_game(page, "Foursome")
    button(page, QUICK_PLAY).click()
    assert {"preset": "foursome", "seats": 4}.items() <= room_of(page)["settings"].items()
    page.goto("/practice")
    expect(page.get_by_role("radio", name="Transfer", exact=True)).to_be_checked()
    expect(page.get_by_text("1 changed")).to_be_visible()


def test_two_tabs_keep_each_others_settings(page):
    other = page.context.new_page()
    for tab in page, other:
        tab.goto("/")
        button(tab, "Settings").click()
    page.get_by_label("One-tap play").check()
    other.get_by_label("Sounds").uncheck()
    expect(other.get_by_label("One-tap play")).to_be_checked()
    page.reload()
    button(page, "Settings").click()
    expect(page.get_by_label("One-tap play")).to_be_checked()
    expect(page.get_by_label("Sounds")).not_to_be_checked()


def test_options_that_would_do_nothing_are_hidden(page):
    page.goto("/practice")
    page.get_by_role("radio", name="Classic").check()
    page.get_by_text("House rules").click()
    page.get_by_text("Transfer (perevodnoy)").click()
    expect(page.get_by_role("checkbox")).to_have_count(1)
    page.get_by_role("checkbox", name="Transfers").check()
    expect(page.get_by_role("checkbox", name="Show a trump")).to_be_visible()

    page.get_by_text("Throw-in (podkidnoy)").click()
    throwers = page.get_by_role("group", name="Who throws in").locator("label")
    expect(throwers).to_have_text(["Everyone", "Nobody"])
    for _ in range(2):
        button(page, "More").click()
    expect(throwers).to_have_text(["Everyone", "Neighbours", "Attacker", "Nobody"])
    page.get_by_role("radio", name="Nobody").check()
    expect(page.get_by_role("checkbox")).to_have_count(0)


def test_rules_kept_under_a_name_are_offered_everywhere_until_forgotten(page):
    name = "<b>Дача</b> {x}"
    page.goto("/practice")
    page.get_by_text("House rules").click()
    page.get_by_text("Trumps and spades").click()
    page.get_by_role("checkbox", name="Spades only by spades").check()
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_have_text("Give them a name first.")
    page.get_by_label("Keep these rules for next time").fill(f" {name} ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("radio", name=name)).to_be_checked()
    assert_accessible(page)

    page.goto("/")
    choose_quick_game(page, name)
    button(page, QUICK_PLAY).click()
    assert room_of(page)["settings"]["options"] == {"spades_apart": True}

    page.goto("/new")
    page.get_by_role("radio", name=name).check()
    page.get_by_text("House rules", exact=True).click()
    button(page, "Forget").click()
    expect(page.get_by_role("radio", name=name)).to_have_count(0)
    expect(page.get_by_role("radio", name="Transfer", exact=True)).to_be_checked()
    expect(page.get_by_text("1 changed")).to_be_visible()
