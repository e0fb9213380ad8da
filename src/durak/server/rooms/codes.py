"""Room codes, made to be read aloud and typed on a phone."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

from durak.protocol.errors import Refused

# Without 0 and O, 1 and I and L, 2 and Z, 5 and S, 8 and B, G beside 6, or V beside U.
ALPHABET = "ACDEFHJKMNPQRTUWXY34679"
LENGTH = 6

_FROM_CYRILLIC = str.maketrans("АСЕНКМРТХУЗ", "ACEHKMPTXY3")
_IN_A_LINK = re.compile(r"/[rst]/([^\W_]+)", re.IGNORECASE)


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(text: str) -> str:
    """The code in what somebody typed or pasted."""
    text = unicodedata.normalize("NFKC", unquote(text))
    if link := _IN_A_LINK.search(text):
        text = link[1]
    code = "".join(filter(str.isalnum, text)).upper().translate(_FROM_CYRILLIC)
    if len(code) != LENGTH or not set(code) <= set(ALPHABET):
        raise Refused("room_not_found")
    return code
