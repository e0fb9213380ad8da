"""`docs/records.md` agrees with the code."""

import re
from pathlib import Path

from durak import records
from durak.records.fields import OPTIONAL, REQUIRED
from tests.test_docs import page, table

PAGE = "docs/records.md"


def first_column(*header):
    return {name for row in table(PAGE, *header) for name in re.findall(r"[\w-]+", row[0])}


def test_its_example_opens():
    example = re.search(r"```toml\n(.*?)```", page(PAGE), re.DOTALL)[1]
    assert records.loads(example).game().result.losers == ()


def test_it_lists_every_key():
    assert first_column("Key") == {*REQUIRED, *OPTIONAL}


def test_the_errors_docstring_lists_every_code():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(records.__file__).parent.glob("*.py"))
    codes = re.findall(r'RecordError\("([\w-]+)"|"((?:bad|wrong|too|newer|\w+(?=-key))-\w+)"', source)
    listed = re.findall(r"`([\w-]+)`", "".join(re.findall(r"(?m)^ *\|(.*?)\|", records.RecordError.__doc__)))
    assert set(listed) == {"".join(code) for code in codes}
