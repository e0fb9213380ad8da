"""What people type for others to read, in any script."""

import re
import unicodedata

from durak.protocol.errors import Refused

# Joiners and tags shape Persian, Indic scripts and emoji. Other invisible marks can reorder the text around them.
_JOINERS = "\u200c\u200d"
_TAGS = range(0xE0020, 0xE0080)
# Letters and symbols drawn as nothing: fillers, placeholders, and the blanks of Braille, music and hieroglyphs.
_BLANKS = "\u115f\u1160\u2800\u303f\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159"
_EMOJI = range(0x1F300, 0x1FB00)  # phones have ones that are newer than Python's tables


def clean_text(text: str, longest: int, *, lines: bool = False, what: str = "That text") -> str:
    """Drops control characters and spare spaces, and line breaks too unless `lines`. Blank text comes out empty."""
    kept = "".join(char for char in text if char.isspace() or not _is_control(char))
    spaced = "\n".join(" ".join(line.split()) for line in (kept.splitlines() if lines else [kept]))
    cleaned = unicodedata.normalize("NFC", re.sub(r"\n{3,}", "\n\n", spaced).strip())
    if len(cleaned) > longest:
        raise Refused("bad_request", f"{what} can have at most {longest:,} characters.")
    return cleaned if any(map(is_visible, cleaned)) else ""


def is_visible(char: str) -> bool:
    """Marks, spaces, and private or unassigned code points don't count."""
    return (unicodedata.category(char)[0] in "LNPS" or ord(char) in _EMOJI) and char not in _BLANKS


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs") and char not in _JOINERS and ord(char) not in _TAGS
