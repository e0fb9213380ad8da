import json
import re
import shutil
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from durak.server.web.pages import BUNDLE
from tests.browser.pages import button, open_tab
from tests.browser.playing import card, make_a_move
from tests.serving import ServerProcess

READY = "Ready to play with no connection"
OFFLINE = "You are offline. Games earn no XP."
RETURN = "Return to your game"
FILL_THE_STORAGE = """() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") };
}"""
CACHED = """async () => {
  const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return all.flat().map((request) => new URL(request.url).pathname);
}"""
SERVE_FROM = (
    "import sys, pathlib, durak.cli, durak.server.web.pages as pages;"
    "pages.BUNDLE = pathlib.Path(sys.argv.pop(1)); durak.cli.main()"
)


def download(page):
    """Asks for offline play, from Home."""
    open_tab(page, "Me")
    page.get_by_role("link", name="Offline play").click()
    page.get_by_role("button", name="Download, about").click()
    expect(page.get_by_text(READY)).to_be_visible(timeout=60_000)


def sit_down(page, *hands, root="/"):
    """Opens a set position on the device, in which the page leads."""
    position = {"hands": hands, "talon": "", "trump": "H", "attacker": 0}
    room = {"preset": "classic", "seats": 2, "private": True, "bots": ["greedy"], "position": position}
    page.evaluate("order => sessionStorage['durak.offline.order'] = order", json.dumps({"code": "set", "room": room}))
    page.goto("about:blank")
    page.goto(f"{root}offline/set")


def attack(page, text):
    card(page, text).click()
    button(page, "Attack").click()
    expect(card(page, text)).to_be_hidden()


def hurried_move(page):
    """For a page with Playwright's clock, which spares the wait for the bots."""
    page.clock.fast_forward(2500)
    return make_a_move(page)


def serving_copy(folder):
    """A server with a bundle of its own, and that bundle."""
    bundle = shutil.copytree(BUNDLE, folder / "bundle", ignore=shutil.ignore_patterns("*.br", "*.gz"))
    return ServerProcess(folder, (sys.executable, "-c", SERVE_FROM, bundle), rate_limits="off"), bundle


def upgrade(bundle):
    """Makes it a new release, in which every script, style and our Python has another name."""
    renamed = [path for pattern in ("*.js", "*.css", "game-*.zip") for path in (bundle / "assets").glob(pattern)]
    names = {path.name: f"{path.stem}-next{path.suffix}" for path in renamed}
    any_name = re.compile(r"(?<![\w.-])[\w.-]+\.(?:js|css|zip)\b")
    for path in [*bundle.glob("assets/*.js"), bundle / "index.html", bundle / "sw.js"]:
        text = any_name.sub(lambda found: names.get(found[0], found[0]), path.read_text(encoding="utf-8"))
        path.write_text(re.sub(r"(index\.html.,revision:.)", r"\1next", text), encoding="utf-8")
    for path in renamed:
        path.rename(path.with_name(names[path.name]))


class FileServer(ThreadingHTTPServer):
    """As plain as they come: it knows no routes, and not the type of WebAssembly."""

    request_queue_size = 64  # the browser downloads several files at once

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.asked = []
        self.halfway = None
        """Called when half of the WebAssembly has been sent, which is then all that is sent."""
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


class _Files(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def copyfile(self, source, target):
        content = source.read()
        if self.path.endswith(".wasm") and (halfway := self.server.halfway):
            target.write(content[: len(content) // 2])
            halfway()
        else:
            target.write(content)

    def log_request(self, code, *_):
        self.server.asked.append((self.path, code))
