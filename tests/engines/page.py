"""A page in Firefox or WebKit. It is touched with a finger where the driver has one, which WebKitGTK's has not."""

import base64
import json

from tests.engines.drivers import wait_for

CENTRE = """([selector, text]) => {
  const named = (element) => (element.ariaLabel ?? element.textContent).trim().startsWith(text);
  const element = [...document.querySelectorAll(selector)].findLast(named);
  if (!element || element.ariaDisabled === "true") return null;
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const centre = [x + width / 2, y + height / 2];
  return element.contains(document.elementFromPoint(...centre)) ? centre : null;
}"""
COLLECT_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
}"""
STILL = """() => document.getAnimations().every(
  ({ playState, effect }) => playState !== "running" || effect.getTiming().iterations === Infinity)"""
PRESS, LIFT = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}


class Page:
    def __init__(self, send):
        self._send = send
        # WebKit magnifies its page, and takes sizes and places in the pixels of the screen.
        self._scale = round(self.evaluate("() => outerWidth / innerWidth"))

    def evaluate(self, function, argument=None):
        script = f"return ({function})({json.dumps(argument)})"
        return self._send("ExecuteScript", script=script, args=[], sandbox=None)

    def until(self, function, argument=None):
        return wait_for(lambda: self.evaluate(function, argument), f"{argument or function}")

    def expect_text(self, text, shown=True):
        self.until("([text, shown]) => document.body.innerText.includes(text) === shown", [text, shown])

    def goto(self, url):
        self._send("Navigate", url=url)
        self.evaluate(COLLECT_ERRORS)

    def resize(self, width, height):
        """Only the window can be sized, so this allows for its toolbar."""

        def size_of_page(window_height):
            self._send("SetWindowRect", width=round(width * self._scale), height=round(window_height))
            self.until("width => Math.abs(innerWidth - width) <= 1", width)
            return self.evaluate("() => new Promise(done => requestAnimationFrame(() => done(innerHeight)))")

        toolbar = height - size_of_page(height * self._scale)
        size_of_page((height + toolbar) * self._scale)

    def press(self, name, selector="button, a"):
        self.tap(self.until(CENTRE, [selector, name]))

    def tap(self, place):
        self._point(self._move(place), PRESS, LIFT)

    def drag(self, source, target):
        halfway = [(start + end) / 2 for start, end in zip(source, target, strict=True)]
        self._point(self._move(source), PRESS, self._move(halfway), self._move(target), LIFT)

    def screenshot(self, path):
        self.until(STILL)
        path.write_bytes(base64.b64decode(self._send("TakeScreenshot", full=False)))

    def _point(self, *actions):
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}, "actions": actions}
        self._send("PerformActions", actions=[finger])

    def _move(self, place):
        x, y = (round(length * self._scale) for length in place)
        return {"type": "pointerMove", "x": x, "y": y, "duration": 0}
