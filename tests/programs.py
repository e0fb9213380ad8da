"""Finds the programs that some server tests need. Run as a module with one's name, it also installs it if it can."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# The name of its package and of its tests' mark: the program, and where it may be if it is not on PATH.
PROGRAMS = {
    "postgresql": ("pg_ctl", ["usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin"]),
    "nginx": ("nginx", ["usr/sbin"]),
}


def find(name):
    program, places = PROGRAMS[name]
    folders = [folder for place in places for folder in sorted(Path("/").glob(place), reverse=True)]
    found = shutil.which(program, path=os.pathsep.join([os.environ.get("PATH", ""), *map(str, folders)]))
    return found and Path(found).resolve()


def require(name):
    if path := find(name):
        return path
    raise RuntimeError(f"These tests need {name}. Run ./scripts/test, or leave them out with -m 'not {name}'.")


def main(name):
    if not find(name) and Path("/etc/debian_version").exists() and os.geteuid() == 0:
        print(f"Installing {name} with apt-get", file=sys.stderr)
        for command in (["update", "-qq"], ["install", "-qq", "--no-install-recommends", name]):
            subprocess.run(["apt-get", *command], env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, check=False)
    return 0 if find(name) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
