"""Finds the programs that some tests need. Run as a module with one's name, it also installs it if it can."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# By the mark of the tests that need it: the program, and where it may be if it is not on PATH.
PROGRAMS = {
    "postgresql": ("pg_ctl", ["usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin"]),
    "nginx": ("nginx", ["usr/sbin"]),
    "firefox": ("firefox", ["Applications/Firefox.app/Contents/MacOS"]),
    "webkit": ("WebKitWebDriver", []),
    "micromamba": ("micromamba", []),
}
# Where they differ from the mark.
DEBIAN_PACKAGES = {"firefox": ["firefox-esr"], "webkit": ["webkit2gtk-driver", "xvfb"]}


def find(name):
    program, places = PROGRAMS[name]
    if name == "webkit" and not shutil.which("Xvfb"):
        return None
    folders = [folder for place in places for folder in sorted(Path("/").glob(place), reverse=True)]
    found = shutil.which(program, path=os.pathsep.join([os.environ.get("PATH", ""), *map(str, folders)]))
    return found and Path(found).resolve()


def require(name):
    if path := find(name):
        return path
    raise RuntimeError(f"These tests need {name}. Run ./scripts/test, or leave them out with -m 'not {name}'.")


def main(name):
    if name == "micromamba" and not find(name):  # Debian has none
        sys.exit("The test of the lowest versions can't run. It needs micromamba on PATH, to fetch an old SQLite.")
    packages = DEBIAN_PACKAGES.get(name, [name])
    if not find(name) and Path("/etc/debian_version").exists() and os.geteuid() == 0:
        print("Installing with apt-get:", *packages, file=sys.stderr)
        for command in (["update", "-qq"], ["install", "-qq", "--no-install-recommends", *packages]):
            subprocess.run(["apt-get", *command], env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, check=False)
    if not find(name):
        sys.exit(f"The tests marked {name} can't run. On Debian: sudo apt install {' '.join(packages)}")


if __name__ == "__main__":
    main(sys.argv[1])
