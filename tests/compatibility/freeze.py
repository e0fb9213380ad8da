"""Saves what a release promises. Run it with that release installed, and never over an earlier release's folder:

python -m tests.compatibility.freeze tests/compatibility/data/VERSION
"""

import json
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import durak
from tests.compatibility import golden, surface

LIST_CLIENT_FILES = """
import sys, durak.client, durak.protocol.http, durak.protocol.replays
durak.bots.create("greedy")
print(*(module.__file__ for name, module in sys.modules.items() if name.split(".")[0] == "durak"), sep="\\n")
"""


def freeze(folder):
    folder.mkdir(parents=True)
    values = {
        f"{kind}, {table}": make(*golden.TABLES[table])
        for kind, make in golden.KINDS.items()
        for table in golden.TABLES
    }
    write_by_line(folder / "golden.json", values)
    write_by_line(folder / "surface.json", surface.describe())
    (folder / "games.pickle").write_bytes(golden.pickled())
    with ZipFile(folder / "client.zip", "w", ZIP_DEFLATED) as archive:
        for file in sorted(subprocess.check_output([sys.executable, "-c", LIST_CLIENT_FILES], text=True).splitlines()):
            archive.write(file, Path(file).relative_to(Path(durak.__file__).parents[1]))


def write_by_line(path, values):
    lines = (f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in values.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
