"""Records to open in the browser, and a walk through the screens of replays."""

from pathlib import Path

from playwright.sync_api import expect

from durak import records
from durak.locales import catalogue
from tests.browser.pages import button, close_dialog, session_of
from tests.browser.playing import sit_down
from tests.browser.tour import LONG_NAME
from tests.game.playing import position

COMPILING_MS = 180_000
GAME = (Path(__file__).parents[1] / "records/data/format-1.durak").read_text(encoding="utf-8")
# Leading the ace of trumps wins. The six lets the defender out.
ENDING = records.dumps(position("6C AS", "7C", moves="0 attack 6C, 1 cover 6C with 7C"), players=["North", "South"])
# South is caught at once. North's ace is no throw-in, but nobody calls it.
CHEATS = "0 attack 6C, 1 cover 6C with 9D, 0 catch 9D, 1 cover 6C with 7C, 0 attack AH, 1 take"
CHEATED = records.dumps(position("6C AH", "7C 9D 8C", moves=CHEATS, cheating=True), players=["North", "South"])


def choose_record(page, content):
    with page.expect_file_chooser() as chooser:
        page.locator(".drop button").click()
    chooser.value.set_files({"name": "game.durak", "mimeType": "application/octet-stream", "buffer": content})


def open_record(page, text):
    page.goto("/record")
    choose_record(page, text.encode())
    expect(page.get_by_role("slider")).to_be_visible()


def replay_tour(new_page, language):
    """Yields a name and a page for each screen. The page has to be a phone's again before the next."""
    words, page = catalogue(language), new_page(locale=language)

    def dialog(name, opener):
        button(page, words[opener]).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        yield name, page
        close_dialog(page)

    sit_down(page, "6C AS", "7C", name=LONG_NAME)
    page.locator(".hand button").first.press("ArrowUp")
    expect(page.get_by_role("link", name=words["fair.replay"])).to_be_visible()
    page.goto(f"/players/{session_of(page)['id']}")
    page.get_by_role("region", name=words["replay.mistakes"]).get_by_role("button").click()
    expect(page.get_by_text(words["replay.kind.endgame-order"])).to_be_visible(timeout=COMPILING_MS)
    yield "games", page
    page.goto("/g/0123456789abcdef01234567")
    expect(page.get_by_text(words["replay.closed"])).to_be_visible()
    yield "closed", page
    page.goto("/record")
    choose_record(page, GAME.replace("9C with QC", "9C with QD").encode())
    expect(page.get_by_role("alert")).to_be_visible()
    yield "record", page

    open_record(page, GAME.replace("Anna", LONG_NAME))
    page.get_by_role("slider").fill("5")
    button(page, words["replay.openHands"]).click()
    yield "replay", page
    yield from dialog("play-from-here", "replay.playHere")
    button(page, words["replay.about"]).click()
    page.get_by_text(words["fair.unseen"]).click()
    yield "about", page

    open_record(page, ENDING.replace("North", LONG_NAME))
    button(page, words["replay.review"]).click()
    expect(page.get_by_text(words["replay.moments"])).to_be_visible(timeout=COMPILING_MS)
    yield "review", page
    close_dialog(page)
    yield "reviewed", page
    button(page, words["replay.review"]).click()
    button(page, words["replay.retry"]).click()
    page.locator(".hand button").last.press("ArrowUp")
    expect(button(page, words["replay.retry.again"])).to_be_visible()
    yield "retried", page
