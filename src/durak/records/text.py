"""From a file, as editors save it and people type it, to its values. Every step takes linear time."""

import codecs
import json
import re
import tomllib
from contextlib import suppress
from datetime import date, datetime
from typing import Any

from durak.records.errors import RecordError

MAX_BYTES = 1_000_000
MAX_DOTS = 100  # a record needs next to none, and tomllib takes quadratic time over a long dotted key

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_STRING_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^\\"]|"(?!""))*+"{0,5}' r"|'''.*?(?:'{3,5}|\Z)" r'|"(?:[^"\\\n]|\\.)*+"?' r"|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
_DOUBLE, _SINGLE = '["“”„‟«»″]', "['‘’‚‛′]"
_ENDS_VALUE = r"(?=[^\S\n]*+(?:[,\]}#=]|$))"
_TYPED = re.compile(
    rf"""(?P<sound>"(?:[^"\\\n]|\\.)*+"{_ENDS_VALUE}|\#.*|\\.)
    |{_DOUBLE}(?P<double>(?:\\.|.)*?)(?:(?P<closed>{_DOUBLE}){_ENDS_VALUE}|$)
    |{_SINGLE}(?P<single>.*?)(?:(?P<shut>{_SINGLE}){_ENDS_VALUE}|$)
    |(?P<flag>\b(?i:true|false)\b)
    |^```\w*+$  # the fence around a record that was copied from a chat
    |[^\S\n\t ]|[\u200b\u2060\ufeff]""",
    re.VERBOSE | re.MULTILINE,
)
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")


def as_text(content: str | bytes) -> str:
    if len(content) > MAX_BYTES or (isinstance(content, str) and len(content.encode(errors="replace")) > MAX_BYTES):
        raise RecordError("too-large", "The record is larger than 1 MB")
    text = content if isinstance(content, str) else _decode(content)
    return text.lstrip("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and 0 in data[:2]:  # UTF-16 without its mark
        return "utf-16-le" if data[0] else "utf-16-be"
    return encoding


def _decode(data: bytes) -> str:
    encoding = encoding_of(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    # Windows' Western and Cyrillic code pages agree on quotes and dashes. Beyond those, it would be a guess.
    western = data.decode("cp1252", "replace")
    if encoding == "utf-8" and "\ufffd" not in western and western == data.decode("cp1251", "replace"):
        return western
    raise RecordError("encoding", "The file is not UTF-8 or UTF-16 text. Save it as UTF-8", line)


def values_in(text: str) -> dict[str, Any]:
    """Sound TOML is taken as it stands, so that curly quotes inside a name stay there."""
    if text.lstrip().startswith("{"):
        return _parse_json(text)
    try:
        return _parse(text)
    except RecordError:
        return _parse(_TYPED.sub(_straighten, text))


def _parse_json(text: str) -> dict[str, Any]:
    try:
        values: dict[str, Any] = json.loads(text)
        json.dumps(values, ensure_ascii=False).encode()  # JSON can spell half a character, which no file can hold
    except UnicodeError:
        raise RecordError("encoding", "The record is not UTF-8 text") from None
    except json.JSONDecodeError as error:
        raise RecordError("syntax", f"This is not JSON: {error.msg}, at column {error.colno}", error.lineno) from None
    except (ValueError, RecursionError):
        raise RecordError("syntax", "A number is too long, or the brackets are nested too deeply") from None
    metadata = values.get("metadata")
    if isinstance(metadata, dict) and isinstance(day := metadata.get("date"), str):
        with suppress(ValueError):  # JSON has no dates, so this one is read back from its text
            metadata["date"] = (datetime if "T" in day else date).fromisoformat(day)
    return values


def _straighten(found: re.Match[str]) -> str:
    if found["closed"]:
        return f'"{found["double"]}"'
    if found["shut"]:
        return '"' + found["single"].replace("\\", "\\\\").replace('"', '\\"') + '"'
    if found["flag"]:
        return found["flag"].lower()
    return found[0] if found.lastgroup else " "


def _parse(text: str) -> dict[str, Any]:
    if _STRING_OR_COMMENT.sub("", text).count(".") > MAX_DOTS:
        raise RecordError("syntax", "This is not a record of a game: it is not TOML with a record's keys")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise RecordError("syntax", "The brackets are nested too deeply for a record") from None
    except ValueError as error:
        place = _PLACE.search(str(error))
        if place is None:
            raise RecordError("syntax", "A number is too long") from None
        line = int(place[1] or text.rstrip().count("\n") + 1)
        cause = str(error)[: min(place.start(), 80)]
        advice = 'Write each line like key = "text", and put commas between the items of a list'
        raise RecordError("syntax", f"{cause}. {advice}", line) from None


def line_of(text: str, key: str) -> int | None:
    """The line on which a key is set."""
    found = re.search(rf"^[^\w\n#]*+{re.escape(key[:40])}\b", text, re.IGNORECASE | re.MULTILINE)
    return text.count("\n", 0, found.start()) + 1 if found else None
