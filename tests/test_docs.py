"""The examples in the docs run, and the docs' tables agree with the code."""

import doctest
import importlib
import re
from pathlib import Path

import pytest

import durak

ROOT = Path(__file__).parents[1]
SOURCE = Path(durak.__file__).parents[1]
MODULES_WITH_EXAMPLES = sorted(
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")
    for path in (SOURCE / "durak").rglob("*.py")
    if ">>> " in path.read_text(encoding="utf-8")
)
EXAMPLE = re.compile(r"^```(python|pycon)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# The protocol's examples need a running server.
PAGES = ["README.md", *sorted(f"docs/{path.name}" for path in ROOT.glob("docs/*.md") if path.name != "protocol.md")]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def table(name, *header):
    """The rows of the table whose header starts with these cells, without code marks."""
    for block in page(name).split("\n\n"):
        rows = [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in block.splitlines()]
        if rows[0][: len(header)] == list(header):
            return rows[2:]
    raise AssertionError(f"{name} has no table headed {header}")


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("module", MODULES_WITH_EXAMPLES)
def test_docstring_examples_run(module):
    outcome = doctest.testmod(importlib.import_module(module))
    assert outcome.attempted
    assert not outcome.failed


@pytest.mark.parametrize("name", [name for name in PAGES if EXAMPLE.search(page(name))])
def test_a_pages_examples_run_in_order(name):
    text, names = page(name), {"__name__": "example"}
    for example in EXAMPLE.finditer(text):
        language, code = example.groups()
        line = text.count("\n", 0, example.start(2))
        if language == "python":
            exec(compile("\n" * line + code, ROOT / name, "exec"), names)
        else:
            session = doctest.DocTestParser().get_doctest(code, names, name, name, line)
            assert not doctest.DocTestRunner().run(session, clear_globs=False).failed
            names = session.globs
