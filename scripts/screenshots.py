"""Retakes docs/images/ and the picture in a link's preview: uv run --group dev python -m scripts.screenshots"""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser import chromium
from tests.browser.pages import DESKTOP, PHONE, button, sign_up
from tests.browser.playing import card, sit_down
from tests.serving import ServerProcess

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PREVIEW = Path(__file__).parents[1] / "web" / "public" / "preview.jpg"
QUALITY = 80


def team_game(page: Page) -> None:
    hands = ["7C QC 10D AD JS 8H KH", "6C 9C 8S AS 7H KD", "6D 8D 10S JH AC QH", "8C QS 10C 9D 9H 6S"]
    moves = ["3 attack 6S", "0 cover 6S with JS", "1 attack 6C", "0 cover 6C with 7C", "1 attack 7H"]
    sit_down(
        page, *hands, talon="7D 7S 9S JC JD QD KC KS AH 10H", attacker=3, moves=moves, bot="expert", preset="transfer"
    )
    card(page, "8H").click()


def home(page: Page) -> None:
    sign_up(page, "Anna")
    page.goto("/")
    expect(button(page, "Quick Play vs Elektronik")).to_be_visible()


def house_rules(page: Page) -> None:
    hands = ["6H QC KD 9S JS 9H", "9D 8C AS 7H KC QD"]
    talon = "6C 6D 7D 7S 8D 8S 10C 10D 10S JC JD QS KS AC AD 7C 8H 10H JH QH"
    rules = {"preset": "transfer", "options": {"show_trump": True, "swap_trump": True}}
    sit_down(page, *hands, talon=talon, attacker=1, moves=["1 attack 9D"], bot="master", **rules)
    card(page, "9H").click()


def durok_in_russian(page: Page) -> None:
    hands = ["3C JC QD KS AH", "2C 4D 7S 9H 10C", "3D 8C 8D QS 2H", "5C 6D 9S JH KC", "5D 5S 10D 10S AC"]
    moves = ["4 attack 5D 5S 10D 10S", "0 cover 5D with QD"]
    talon = "2D 2S 3S 4C 4S 6C 6S 7C 7D 8S 9C 9D JD JS QC KD AD AS 3H 4H 5H 6H 7H 8H 10H QH KH"
    sit_down(page, *hands, talon=talon, attacker=4, moves=moves, name="Анна", bot="casual", preset="durok")


def settled(page: Page) -> Page:
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    page.evaluate("document.fonts.ready")
    return page


def retake_preview(browser: Browser, url: str) -> None:
    """Home's fan of cards alone, at the size that messengers ask for. It has no words, so it suits every language."""
    page = browser.new_page(viewport={"width": 600, "height": 315}, device_scale_factor=2, bypass_csp=True)
    page.goto(url)
    page.add_style_tag(
        content="body * { visibility: hidden; container-type: normal !important }"
        " .hero .cards * { visibility: visible } .hero .cards { --card-width: 150px;"
        " position: fixed; top: 50%; left: 50%; translate: -50% -50% } * { animation: none !important }"
    )
    settled(page).screenshot(path=PREVIEW, quality=QUALITY)


def retake(browser: Browser, url: str) -> None:
    page = browser.new_page(base_url=url, viewport=DESKTOP, locale="en", reduced_motion="reduce")
    team_game(page)
    settled(page).screenshot(path=IMAGES / "table.jpg", quality=QUALITY)

    phones = []
    for scene, locale in [(home, "en"), (house_rules, "en"), (durok_in_russian, "ru")]:
        page = browser.new_page(base_url=url, viewport=PHONE, locale=locale, reduced_motion="reduce", has_touch=True)
        scene(page)
        phones.append(base64.b64encode(settled(page).screenshot()).decode())

    page = browser.new_page(viewport={"width": DESKTOP["width"], "height": PHONE["height"] + 56})
    page.set_content(
        "<body style='display: flex; justify-content: space-evenly; margin: 28px 0; background: #1d120c'>"
        + "".join(f"<img src='data:image/png;base64,{phone}' style='border-radius: 22px'>" for phone in phones)
    )
    page.screenshot(path=IMAGES / "phones.jpg", quality=QUALITY)


def main() -> None:
    # At this pace the bots never move, so each position stays as it was set.
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(folder, pace=1000) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        retake(browser, server.url)
        retake_preview(browser, server.url)


if __name__ == "__main__":
    main()
