"""What `durak static` writes, on a plain file server and under a path."""

import threading

import pytest
from playwright.sync_api import Error, expect

from durak.cli.static import static
from durak.locales import catalogue
from durak.puzzles.attempts import attempt
from durak.puzzles.puzzle import shipped
from tests.browser.chromium import LAN_HOST
from tests.browser.offline.helpers import CACHED, FILL_THE_STORAGE, READY, FileServer, attack, download, sit_down
from tests.browser.pages import QUICK_PLAY, assert_accessible, button, expect_briefly, hand, open_tab
from tests.browser.playing import expect_table, hint_line, play_exactly, prefer
from tests.browser.seeking import soon

PATH = "/games/my%20durak/"
FORGET_THE_PAGE = """async () => {
    for (const name of await caches.keys())
        await (await caches.open(name)).delete("index.html", { ignoreSearch: true });
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("static")
    static(folder / "games/my durak")
    return folder


@pytest.fixture
def files(folder):
    server = FileServer(folder)
    yield server
    server.stop()
    assert [(path, code) for path, code in server.asked if code >= 400 or not path.startswith(PATH)] == []


def test_a_download_that_is_cut_off_goes_on_later_and_then_all_works_with_no_server(new_page, files, folder):
    page, seen = new_page(base_url=f"http://127.0.0.1:{files.server_port}"), threading.Event()
    prefer(page, oneTap=False)
    page.goto(PATH)
    expect(page.get_by_role("link")).to_have_text(["Play", "Learn", "Me"])
    assert_accessible(page)
    assert not [path for path, _ in files.asked if "pyodide" in path]

    files.halfway = lambda: seen.wait(60)
    open_tab(page, "Me")
    page.get_by_role("link", name="Offline play").click()
    page.get_by_role("button", name="Download, about").click()
    page.wait_for_function("() => document.querySelector('progress')?.value > 0.3")
    assert_accessible(page)
    soon(page, lambda: any("/game-" in path for path in page.evaluate(CACHED)))
    seen.set()
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    files.halfway, files.asked[:] = None, []
    page.evaluate(FORGET_THE_PAGE)  # it may have arrived before the cut
    ours = (index := folder / "games/my durak/index.html").read_text(encoding="utf-8")
    index.write_text(ours.replace("assets/index-", "assets/other-release-"), encoding="utf-8")
    with expect_briefly(page, "progress"):
        page.get_by_role("button", name="Download, about").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    index.write_text(ours, encoding="utf-8")
    page.get_by_role("button", name="Download, about").click()
    expect(page.get_by_text(READY)).to_be_visible()
    assert not [path for path, _ in files.asked if "/game-" in path]
    files.stop()

    page.goto("about:blank")
    page.goto(f"{PATH}#/puzzles/2")
    moves = []
    while best := attempt(shipped()[2], moves).best:
        play_exactly(page, best)
        moves.append(str(best))
    expect(hint_line(page)).to_contain_text("Solved!")
    button(page, "Back").click()

    open_tab(page, "Learn")
    page.get_by_role("link", name="Practice table").click()
    expect(page.get_by_role("radio", name="Master")).to_have_count(0)
    page.get_by_text("House rules").click()
    page.get_by_text(catalogue("en")["rules.group.deal"], exact=True).last.click()
    page.get_by_role("radio", name="5", exact=True).check()
    page.locator("footer").get_by_role("button").click()
    expect(hand(page)).to_have_count(5)

    button(page, "Menu").click()
    assert_accessible(page)
    button(page, "Settings").click()
    page.get_by_text("Українська").click()
    expect(page.get_by_role("dialog")).to_contain_text(catalogue("uk")["table.settings"])


def test_over_plain_http_it_plays_from_the_file_server_and_what_it_cannot_save_is_said_and_offered(new_page, files):
    page = new_page(base_url=f"http://{LAN_HOST}:{files.server_port}")
    page.goto(f"{PATH}#/ranking")
    expect(page.get_by_role("heading")).to_have_text("Nothing here")
    button(page, "Home").click()
    expect(button(page, QUICK_PLAY)).to_be_visible()
    open_tab(page, "Me")
    expect(page.get_by_role("main").get_by_role("link")).to_have_text(["Finished games"])

    files.halfway = lambda: None
    sit_down(page, "6S 6D", "7S 8C 9C", root=f"{PATH}#/")
    expect(page.get_by_text("could not be downloaded")).to_be_visible()
    files.halfway = None
    button(page, "Try again").click()
    button(page, "Hint").click()
    expect(hint_line(page)).to_contain_text("Hint: attack")
    attack(page, "6S")
    expect_table(page, "6S 7S")
    page.evaluate(FILL_THE_STORAGE)
    attack(page, "6D")
    expect(page.get_by_text("This browser can't save your progress.")).to_be_visible()
    expect(page.get_by_role("dialog", name="You win!")).not_to_contain_text("XP")
    expect(page.get_by_role("dialog")).to_contain_text("Download the record to keep it")
    expect(button(page, "Download the record")).to_be_visible()


def test_a_site_at_the_root_of_a_host_leaves_its_neighbours_pages_alone(new_page, tmp_path):
    static(tmp_path)
    (tmp_path / "recipes.html").write_text("Borscht")
    files = FileServer(tmp_path)
    page = new_page(base_url=f"http://127.0.0.1:{files.server_port}")
    page.goto("/")
    download(page)
    assert not page.goto("/recipes.html").from_service_worker
    files.stop()
    with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
        page.context.new_page().goto("/about.html")
    page.goto("/?from=a-friend#/learn")
    expect(button(page, "Learn to play")).to_be_visible()
