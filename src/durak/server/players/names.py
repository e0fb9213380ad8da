"""Names, in any script."""

import math
import random
import unicodedata
from contextlib import suppress

from durak import locales
from durak.protocol.errors import Refused
from durak.server.site import clean_text, is_visible
from durak.server.web.limits import MAX_NAME_LENGTH


def made_up_name(language: str) -> str:
    """One word from each list of a group. Groups keep words that agree, as in gender, together."""
    groups = locales.catalogue(locales.best_language([language]))["language.guestNames"].split("|")
    lists = [[words.split() for words in group.split("+")] for group in groups]
    [group] = random.choices(lists, [math.prod(map(len, group)) for group in lists])
    return " ".join(map(random.choice, group))


def clean_name(text: str, longest: int = MAX_NAME_LENGTH) -> str:
    with suppress(Refused):
        if name := clean_text(text, longest):
            return name
    raise Refused("bad_name")


def clean_username(text: str) -> str:
    name = unicodedata.normalize("NFKC", text.strip())
    allowed = all(map(_fits_a_username, name))
    if not allowed or not 3 <= len(name) <= MAX_NAME_LENGTH:
        raise Refused("bad_username")
    return name


def username_key(username: str) -> str:
    return unicodedata.normalize("NFKC", username.casefold())


def _fits_a_username(char: str) -> bool:
    kind = unicodedata.category(char)[0]
    return kind == "M" or (kind in "LN" and is_visible(char)) or char in "._-"
