"""The page "Your first bot", from its ten lines to a friend's game on a phone, and the other screens about bots."""

import gzip
import re
import shlex
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import assert_fits
from tests.browser.pages import DESKTOP, SMALL_PHONE, assert_accessible, button, hand, open_tab, sign_up
from tests.browser.playing import play_to_the_end
from tests.databases import query
from tests.serving import ServerProcess, environment
from tests.test_docs import page as manual

PAGE = manual("docs/first-bot.md")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its own, since a bot that is online shows to everybody."""
    with ServerProcess(tmp_path_factory.mktemp("site"), pace=0, rate_limits="off") as server:
        yield server


def command(name, url=""):
    """As the page has it."""
    line = re.search(rf"^durak {name} .*", PAGE, re.MULTILINE)[0].replace("http://127.0.0.1:8000", url)
    return [sys.executable, "-m", *shlex.split(line)]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mybot.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], encoding="utf-8")
    return tmp_path


@contextmanager
def running_bot(site, folder, *more):
    variables = environment() | {"HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    with subprocess.Popen(
        [*command("bot", site.url), *more], cwd=folder, env=variables, stdout=subprocess.PIPE, text=True
    ) as bot:
        try:
            yield lambda pattern: next(found for line in bot.stdout if (found := re.search(pattern, line)))
        finally:
            bot.terminate()


def check(page):
    assert_fits(page, [SMALL_PHONE, DESKTOP])
    assert_accessible(page)


@pytest.mark.quick
def test_the_first_bot_goes_from_the_arena_to_a_friends_phone(page, site, folder):
    report = subprocess.run(command("arena"), cwd=folder, capture_output=True, text=True, check=True).stdout
    assert float(re.search(r"Score +(\S+)", report)[1]) > 0.9
    with running_bot(site, folder) as wait_for:
        link = wait_for(r"Thrifty is online\. Challenge it at (\S+)")[1]
        page.goto("/")
        open_tab(page, "People")
        expect(page.get_by_role("heading", name="Bots online")).to_be_visible()
        expect(page.get_by_role("link", name="Thrifty #bot")).to_be_visible()
        page.goto(link)
        expect(page.get_by_text("Never wastes a trump.")).to_be_visible()
        expect(page.get_by_text("By Anna")).to_be_visible()
        check(page)
        page.get_by_role("button", name="Challenge").click()
        expect(hand(page).first).to_be_visible()
        expect(page.get_by_role("button", name="Thrifty #bot")).to_be_visible()
        play_to_the_end(page)
        wait_for(r"(Won against|Lost to|Drew with) .* at transfer: http\S+/g/\w+")
        button(page, "Rematch").click()
        expect(button(page, "Rematch")).to_be_hidden()
        expect(hand(page).first).to_be_visible()


def test_an_owner_sees_the_ladder_offers_its_games_and_turns_bots_off(page, site, folder):
    database, owner = site.settings["database"], sign_up(page, "Olga")
    query(database, f"UPDATE players SET role = 'owner' WHERE id = '{owner['id']}'")
    # These two are the nearest to a newcomer, and need no compiler.
    for level, skill in ("novice", 25), ("casual", 26), ("expert", 40), ("master", 45):
        query(database, f"INSERT INTO ladder VALUES ('{level}', NULL, {skill}, 2, 50, 0, NULL)")
    with running_bot(site, folder, "--ladder", "--rules", "classic") as wait_for:
        wait_for(r"Elektronik .* at classic")
        page.goto("/staff/site")
        page.get_by_label("Offer the games for download").check()
        with page.expect_response("**/api/site"):
            button(page, "Save").click()
        page.goto("/staff")
        page.get_by_role("link", name="Bots").click()
        expect(page.get_by_role("link", name=re.compile(r"Thrifty #bot 1 game 1,\d+\s±"))).to_be_visible()
        expect(page.get_by_role("link", name="Thrifty #bot Classic")).to_be_visible()
        check(page)

        page.get_by_role("link", name="Download games").click()
        with page.expect_download() as download:
            page.get_by_role("link", name="1 game").click()
        assert b'"Thrifty"' in gzip.decompress(download.value.path().read_bytes())
        check(page)

        page.go_back()
        page.get_by_label("Allow bots on this site").click()
        button(page, "Turn them off").click()
        expect(page.get_by_text("The site's staff have turned bots off.")).to_be_visible()
        expect(page.get_by_label("Allow bots on this site")).not_to_be_checked()
