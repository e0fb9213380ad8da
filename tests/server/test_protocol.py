from pathlib import Path

from durak.protocol._typescript import generate

ROOT = Path(__file__).parents[2]


def test_the_browsers_types_are_generated_from_the_python_ones():
    committed = (ROOT / "web/src/protocol.ts").read_text(encoding="utf-8")
    assert committed == generate(), "Run: python -m durak.protocol._typescript > web/src/protocol.ts"
