"""Choosing a language, loading it, and adding one."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from durak.locales import catalogue, languages
from tests.browser.pages import QUICK_PLAY, assert_accessible, button, close_dialog, session_of
from tests.browser.playing import sit_down
from tests.browser.seeking import soon
from tests.serving import ServerProcess

ROOT = Path(__file__).parents[3]
GERMAN = "**/assets/messages-de-*"


def expect_home_in(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(button(page, catalogue(language)["shell.home.quickPlay"])).to_be_visible()


def open_the_list(page):
    page.goto("/")
    button(page, "Language").click()


def test_the_first_of_the_browsers_languages_that_we_have_is_the_only_one_downloaded(page):
    page.add_init_script("Object.defineProperty(navigator, 'languages', { value: ['tlh', 'de-AT', 'en'] })")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto("/")
    expect_home_in(page, "de")
    assert re.findall(r"messages-(\w+)", " ".join(requests)) == ["de"]


@pytest.mark.parametrize(("stored", "language"), [("ru", "ru"), ("en", "en"), (None, "pl"), ("tlh", "pl"), (7, "pl")])
def test_a_stored_choice_outranks_the_browser(new_page, stored, language):
    page = new_page(locale="pl-PL")
    page.add_init_script(f"localStorage['durak.language'] = {json.dumps(json.dumps({'language': stored}))}")
    page.goto("/")
    expect_home_in(page, language)


def test_the_list_has_each_language_in_its_own_name_and_other_tabs_follow_a_choice(page):
    sit_down(table := page.context.new_page(), "JS 6C", "8S")
    open_the_list(page)
    assert_accessible(page)
    listed = page.get_by_role("group", name="Language").get_by_role("button")
    names = dict(listed.evaluate_all("all => all.map(found => [found.lang, found.innerText])"))
    assert names == {language: catalogue(language)["language.name"] for language in languages()}
    button(page, "Deutsch").click()
    expect_home_in(page, "de")
    expect(button(table, "Pik-Bube").locator("svg")).to_have_attribute("data-index", "B")


def test_a_language_that_fails_to_load_says_so_and_the_next_press_works(page):
    open_the_list(page)
    page.route(GERMAN, lambda route: route.abort())
    button(page, "Deutsch").click()
    expect(page.get_by_role("alert")).to_contain_text("Can't reach the server")
    expect(button(page, "English")).to_have_attribute("aria-pressed", "true")
    page.unroute(GERMAN)
    button(page, "Deutsch").click()
    expect_home_in(page, "de")


def test_a_slow_language_does_not_replace_one_that_was_chosen_after_it(page):
    open_the_list(page)
    held = []
    page.route(GERMAN, lambda route: held.append(route))
    button(page, "Deutsch").click()
    button(page, "Polski").click()
    expect_home_in(page, "pl")
    with page.expect_request_finished(lambda request: "messages-de" in request.url):
        held[0].continue_()
    button(page, catalogue("pl")["settings.language"]).click()
    expect(button(page, "Polski")).to_have_attribute("aria-pressed", "true")


def test_a_page_whose_language_fails_to_load_is_in_english_until_it_is_back_online(new_page):
    page = new_page(locale="de")
    page.route(GERMAN, lambda route: route.abort())
    page.goto("/", wait_until="networkidle")
    expect_home_in(page, "en")
    page.unroute(GERMAN)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_home_in(page, "de")


def test_a_seat_that_is_held_through_a_reload_waits_for_the_messages(page):
    sit_down(page, "6C AS", "7C")
    page.locator(".hand button").first.press("ArrowUp")
    page.get_by_role("link", name="Replay and review").click()
    page.wait_for_url("**/g/*")
    held, sockets = [], []
    page.route("**/assets/messages-*", lambda route: held.append(route))
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.reload(wait_until="domcontentloaded")
    soon(page, lambda: held)
    page.wait_for_timeout(300)
    assert sockets == []
    with page.expect_websocket(lambda socket: "/rooms/" in socket.url):
        held[0].continue_()


def test_a_page_with_no_messages_at_all_says_why_in_every_language(page):
    page.route("**/assets/messages-*", lambda route: route.abort())
    page.goto("/")
    for language in languages():
        expect(page.locator(f"main [lang={language}]")).to_have_text(catalogue(language)["errors.unreachable"])


def test_one_new_file_adds_a_language_with_english_for_what_it_lacks(new_page, tmp_path, monkeypatch):
    for folder in "src", "web":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("node_modules", "static"))
    shutil.copy(ROOT / "constraints.txt", tmp_path)
    (tmp_path / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    czech = {
        "language.name": "Čeština",
        "language.guestNames": "Chytrá + Liška",
        "cards.indices": "S F K E",
        "shell.home.learn": "Naučte se hrát",
        "shell.home.join": "",
    }
    (tmp_path / "src/durak/locales/cs.json").write_text(json.dumps(czech, ensure_ascii=False), encoding="utf-8-sig")
    subprocess.run(["npm", "run", "build"], cwd=tmp_path / "web", check=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "src"))

    with ServerProcess(tmp_path / "server") as server:
        page = new_page(base_url=server.url, locale="cs-CZ")
        open_the_list(page)
        expect(button(page, "Čeština")).to_have_attribute("aria-pressed", "true")
        close_dialog(page)
        expect(page.locator("html")).to_have_attribute("lang", "cs")
        expect(button(page, QUICK_PLAY)).to_be_visible()
        expect(button(page, "Join by code")).to_be_visible()
        expect(page.locator("svg[data-index=F]")).to_be_visible()
        page.get_by_role("link", name="Learn").click()
        button(page, "Naučte se hrát").click()
        expect(page.locator(".hand button")).to_have_count(6)
        assert session_of(page)["name"] == "Chytrá Liška"
        page.close()
