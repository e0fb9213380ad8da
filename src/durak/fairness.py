"""The commitment that lets players check that a deck was not changed during play."""

import hashlib
import secrets
from collections.abc import Iterable


def new_salt() -> str:
    return secrets.token_hex(16)


def commitment(deck: Iterable[object], salt: str) -> str:
    """SHA-256, in hex, of the salt and then the cards in dealt order, with one space between each two.

    >>> commitment(["6S", "10H"], "c0ffee") == hashlib.sha256(b"c0ffee 6S 10H").hexdigest()
    True
    """
    return hashlib.sha256(" ".join([salt, *map(str, deck)]).encode()).hexdigest()
