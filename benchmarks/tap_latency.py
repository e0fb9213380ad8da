"""How soon a tap on the card table shows its effect, with the CPU slowed four times.

    uv run --group dev python -m benchmarks.tap_latency

Chromium plays a phone, with motion and sound on. Each figure is the browser's own Event Timing: from the finger
lifting to the next frame on screen, in steps of 8 ms, and never below 16. A button on a blank page is tapped in the
same run, as the least that this machine can do.
"""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from statistics import median, quantiles

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from tests.browser import chromium
from tests.browser.pages import PHONE, button
from tests.browser.playing import card, centre, crowded_table, sit_down
from tests.serving import ServerProcess

SHORTEST_MS = 16
# Longer than a double tap, and long enough for the browser to report the frame.
SETTLE_MS = 450
OPENING_MS = 700
WATCH = f"""
window.taps = [];
new PerformanceObserver((list) => taps.push(...list.getEntries().filter((entry) => entry.name === "click")))
  .observe({{ type: "event", durationThreshold: {SHORTEST_MS} }});
"""
# A tap that was never reported counts as the quickest, so a slow frame must be waited for.
REPORTED = """async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  return taps.splice(0).map((tap) => tap.duration);
}"""

Tap = tuple[str, Locator]


def blank_page(page: Page) -> Iterator[Tap]:
    page.set_content("<meta name=viewport content='width=device-width'><button onclick='this.append(1)'>Tap</button>")
    page.evaluate(WATCH)
    yield "a button on a blank page", page.locator("button")


def usual_table(page: Page) -> Iterator[Tap]:
    hands = ["10S QS 7C KC JD AH", "9S 8C QC QD KD 7H"]
    sit_down(page, *hands, talon="6C 6D 7D 6H", attacker=1, moves=["1 attack 9S"])
    yield "6 cards: a refused card", card(page, "KC")
    yield "6 cards: picking a card", card(page, "QS")
    yield "6 cards: playing it", button(page, "Defend")


def hard_table(page: Page) -> Iterator[Tap]:
    crowded_table(page, seats=8, pairs=6, held=25)
    yield "25 cards, 8 seats: a refused card", card(page, "KC")
    yield "25 cards, 8 seats: picking a card", card(page, "KH")
    yield "25 cards, 8 seats: playing it", button(page, "Defend")


def measure(browser: Browser, url: str, rounds: int, slowdown: float) -> dict[str, list[float]]:
    device = browser.new_context(base_url=url, viewport=PHONE, has_touch=True, is_mobile=True, locale="en")
    device.add_init_script(WATCH)
    times: dict[str, list[float]] = defaultdict(list)
    for _ in range(rounds):
        for scene in (blank_page, usual_table, hard_table):
            page = device.new_page()
            cpu = device.new_cdp_session(page)
            for number, (name, target) in enumerate(scene(page)):
                if number == 0:
                    page.wait_for_timeout(OPENING_MS)
                place = centre(target)
                cpu.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
                page.touchscreen.tap(*place)
                page.wait_for_timeout(SETTLE_MS)
                cpu.send("Emulation.setCPUThrottlingRate", {"rate": 1})
                reported = page.evaluate(REPORTED)
                times[name].append(max(reported, default=SHORTEST_MS))
            page.close()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--slowdown", type=float, default=4)
    args = parser.parse_args()

    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(folder, rate_limits="off") as server,
        sync_playwright() as playwright,
    ):
        times = measure(chromium.launch(playwright), server.url, args.rounds, args.slowdown)

    slowest = {name: quantiles(taps, n=20, method="inclusive")[-1] for name, taps in times.items()}
    print(f"{'ms, at 1/' + format(args.slowdown, 'g') + ' of the CPU':36} median    95%  worst")
    for name, taps in times.items():
        print(f"{name:36} {median(taps):6.0f} {slowest[name]:6.0f} {max(taps):6.0f}")


if __name__ == "__main__":
    main()
