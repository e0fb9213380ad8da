"""The examples in the docs run, and the docs' tables agree with the code."""

import doctest
import importlib
import re
from pathlib import Path

import pytest

import durak
from durak import Game, Move, Result, Rules, View, bots
from durak.game import OPTIONS, PRESETS, REFUSALS, USUAL_PLAYERS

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


def test_the_python_page_names_everything_public():
    owners = {"game": Game, "view": View, "result": Result, "move": Move, "rules": Rules}
    names = [*durak.__all__, *durak.game.__all__, *(f"bots.{name}" for name in bots.__all__)]
    for word, owner in owners.items():
        members = set(vars(owner))
        names += [f"(?i:{word}).{name}" for name in members - set(OPTIONS) if not name.startswith("_")]
    assert [name for name in names if not re.search(rf"\b{name}\b", page("docs/python.md"))] == []


def test_the_python_page_lists_every_refusal():
    assert table("docs/python.md", "Code") == [[code, f"{sentence}."] for code, sentence in REFUSALS.items()]


def test_the_rules_page_gives_every_preset_exactly():
    rows = [["Usual players", *(str(USUAL_PLAYERS[name]) for name in PRESETS)]]
    rows += [[option, *(str(getattr(rules, option)).lower() for rules in PRESETS.values())] for option in OPTIONS]
    assert table("docs/rules.md", "Option", *PRESETS) == rows


def test_the_rules_page_explains_every_value_of_every_option():
    rows = table("docs/rules.md", "Option", "Value")
    assert [option for option, _, _ in rows if option] == list(OPTIONS)
    assert [value for _, value, _ in rows] == [str(value).lower() for values in OPTIONS.values() for value in values]
