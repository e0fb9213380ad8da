"""What a visit costs on the wire. Plain HTTP is the dearer case, since browsers ask for Brotli only over HTTPS."""

from contextlib import closing

from playwright.sync_api import expect

from durak.locales import catalogue, languages
from tests.browser.chromium import LAN_HOST
from tests.browser.pages import button
from tests.browser.wire import Wire
from tests.serving import ServerProcess

COLD_BYTES = 350_000
REPEAT_BYTES = 16_000  # no file comes again, so this is the API's and the sockets' messages


def bytes_to_the_first_deal(device, wire, quick_play):
    before = wire.transferred
    page = device.new_page()
    page.goto("/")
    button(page, quick_play).click()
    expect(page.get_by_role("group").locator("button[aria-pressed][aria-label]")).to_have_count(6)
    page.wait_for_load_state("networkidle")
    page.close()
    return wire.transferred - before


def test_a_first_visit_in_every_language_and_a_repeat_visit_stay_within_their_budgets(new_device, tmp_path):
    # The count ends at the deal, so the bot is too slow to lead.
    with ServerProcess(tmp_path, pace=100, rate_limits="off") as server, closing(Wire(server.port)) as wire:
        for language in languages():
            device = new_device(base_url=f"http://{LAN_HOST}:{wire.port}", locale=language)
            quick_play = catalogue(language)["shell.home.quickPlay"]
            cold = bytes_to_the_first_deal(device, wire, quick_play)
            print(f"{language}: {cold:,} bytes")
            assert cold <= COLD_BYTES
        repeat = bytes_to_the_first_deal(device, wire, quick_play)
        print(f"A repeat visit: {repeat:,} bytes")
        assert repeat < REPEAT_BYTES
