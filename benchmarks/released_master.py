"""An earlier release's `master` as a program for the arena. Run it with the Python of an install of that release.

    durak arena master "exec:RELEASE/.venv/bin/python benchmarks/released_master.py" --timeout 120

It knows only that release's rules. Its first answer waits for the compiler, hence the timeout.
"""

import argparse
import json
import sys
import zlib

from durak import View, bots
from durak.game import OPTIONS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--effort", type=float, default=1.0)
    effort = parser.parse_args().effort
    for line in sys.stdin:
        data = json.loads(line)
        view = View.from_dict(data | {"rules": {name: data["rules"][name] for name in OPTIONS}})
        # Seeded by the view, so that a match repeats whichever process is asked.
        master = bots.create("master", seed=zlib.crc32(line.encode()), effort=effort)
        print(master.choose(view) or "wait", flush=True)


if __name__ == "__main__":
    main()
