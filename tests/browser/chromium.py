"""Finds Chromium for the browser tests. Run as a module, it also installs one if it can."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# Chromium without its windows and toolbars opens a page with much less work, but it has no notifications.
SHELL = "chromium-headless-shell"
# Browsers trust localhost. Under this name, the same server is as insecure as one on a home network.
LAN_HOST = "kitchen-laptop.test"
# These start a process or two for each new window, which is a third of what a short test costs.
COSTLY = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"
# Our list replaces Playwright's own, so it repeats the entries that matter.
MEDDLING = (
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,"
    "HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)
FLAGS = (
    f"--disable-features={COSTLY},{MEDDLING}",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)
ADVICE = (
    "No Chromium or Chrome was found. Install one (Debian: sudo apt install chromium; Fedora: sudo dnf install "
    "chromium; macOS: brew install --cask google-chrome), or put its full path in DURAK_CHROMIUM."
)


def find(playwright, prefer_shell=False):
    chosen = os.environ.get("DURAK_CHROMIUM")
    names = [chosen] if chosen else [SHELL] * prefer_shell + [*NAMES, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, prefer_shell=False):
    path = find(playwright, prefer_shell)
    if path is None:
        raise RuntimeError(ADVICE)
    return playwright.chromium.launch(executable_path=path, args=FLAGS)


def installers():
    """Ways to install Chromium that ask for no password, each a list of commands."""
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        install = ["apt-get", "install", "-qq", "--no-install-recommends"]
        yield [["apt-get", "update", "-qq"], [*install, "chromium"], [*install, SHELL]]
    yield [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]


def main():
    with sync_playwright() as playwright:
        for commands in installers():
            if find(playwright) or os.environ.get("DURAK_CHROMIUM"):
                break
            for command in commands:
                print("Installing Chromium:", *command, file=sys.stderr)
                subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, check=False)
        try:
            launch(playwright).close()
        except (RuntimeError, Error) as error:
            sys.exit(f"The browser tests can't run. {error}")


if __name__ == "__main__":
    main()
