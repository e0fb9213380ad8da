"""Choosing a game and its rules, and having them remembered."""

import json

from playwright.sync_api import expect

from tests.browser.pages import QUICK_PLAY, assert_accessible, button, hand, room_of


def radio(page, name):
    """The main switches come first, before the same options among the house rules."""
    return page.get_by_role("radio", name=name, exact=True).first


def rules_button(page):
    return page.get_by_role("button", name="Game and level")


def test_one_choice_of_switches_is_remembered_and_serves_bots_and_friends(page):
    page.goto("/")
    rules_button(page).click()
    for name in "Throw-in", "52", "Neighbours", "Novice", "15 s":
        radio(page, name).check()
    button(page, "More").click(click_count=2)
    page.get_by_role("checkbox", name="Allow cheating").check()
    page.reload()
    expect(rules_button(page)).to_contain_text("Classic · 52 cards · with cheating · 1 house rule · 4 players · 15 s")
    chosen = {"preset": "classic", "options": {"deck": 52, "throwers": "neighbours", "cheating": True}, "seats": 4}
    button(page, QUICK_PLAY).click()
    expect(page.get_by_text("Classic · Novice")).to_be_visible()
    assert chosen.items() <= room_of(page)["settings"].items()

    page.goto("/new")
    button(page, "Create a table for 4").click()
    assert (chosen | {"turn_seconds": 15}).items() <= room_of(page)["settings"].items()
    page.goto("/practice")
    radio(page, "With transfers").check()
    expect(radio(page, "Transfer")).to_be_checked()
    expect(page.get_by_text("Two teams of 2.")).to_be_visible()


def test_house_rules_that_version_0_1_remembered_become_the_choice_and_not_its_public_table(page):
    hosted = {"preset": "durok", "options": {"deck": 36}, "seats": 2, "private": False, "turn_seconds": 30}
    earlier = {"quick": {"preset": "classic", "options": {}}, "hosted": hosted}
    page.add_init_script(f"localStorage['durak.choices'] = {json.dumps(json.dumps(earlier))}")
    page.goto("/new")
    for name in "Durok", "36", "Private":
        expect(radio(page, name)).to_be_checked()


def test_the_number_of_players_and_the_game_always_fit_each_other(page):
    page.goto("/practice")
    button(page, "More").click()
    radio(page, "Foursome").check()
    expect(button(page, "Play with 3 bots")).to_be_visible()
    button(page, "Fewer").click(click_count=2)
    expect(radio(page, "Classic")).to_be_checked()
    expect(page.get_by_text("1 changed")).to_be_visible()

    radio(page, "Durok").check()
    expect(button(page, "Play with 4 bots")).to_be_visible()
    radio(page, "24").check()
    expect(button(page, "More")).to_be_disabled()
    button(page, "Play with 3 bots").click()
    expect(hand(page)).to_have_count(5)


def test_two_tabs_keep_each_others_settings(page):
    other = page.context.new_page()
    for tab in page, other:
        tab.goto("/me")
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
    switches = page.locator("details").first.get_by_role("checkbox")
    expect(switches).to_have_count(1)
    page.get_by_role("checkbox", name="Transfers").check()
    expect(page.get_by_role("checkbox", name="Show a trump")).to_be_visible()

    page.get_by_text("Throw-in (podkidnoy)").click()
    throwers = page.get_by_role("group", name="Who throws in").last.locator("label")
    expect(throwers).to_have_text(["Everyone", "Nobody"])
    for _ in range(2):
        button(page, "More").click()
    expect(throwers).to_have_text(["Everyone", "Neighbours", "Attacker", "Nobody"])
    page.get_by_role("radio", name="Nobody").check()
    expect(switches).to_have_count(0)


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
    expect(rules_button(page)).to_contain_text(name)
    button(page, QUICK_PLAY).click()
    assert room_of(page)["settings"]["options"] == {"spades_apart": True}
    expect(page.get_by_text(f"{name} · Casual")).to_be_visible()

    page.goto("/new")
    page.get_by_text("House rules", exact=True).click()
    button(page, "Forget").click()
    button(page.get_by_role("dialog"), "Forget").click()
    expect(page.get_by_role("radio", name=name)).to_have_count(0)
    expect(radio(page, "Transfer")).to_be_checked()
    expect(page.get_by_text("1 changed")).to_be_visible()


def test_house_rules_are_lost_neither_to_a_double_click_nor_a_used_name_nor_another_game(page):
    page.goto("/practice")
    radio(page, "24").check()
    page.get_by_text("House rules", exact=True).click()
    page.get_by_label("Keep these rules for next time").fill("Dacha")
    button(page, "Save").dblclick()
    expect(radio(page, "Dacha")).to_be_checked()

    radio(page, "52").check()
    page.get_by_label("Keep these rules for next time").fill("dacha")
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_contain_text("already saved as “Dacha”")
    button(page, "Cancel").click()
    radio(page, "Dacha").check()
    expect(radio(page, "24")).to_be_checked()
    radio(page, "Your unsaved rules").check()
    expect(radio(page, "52")).to_be_checked()
