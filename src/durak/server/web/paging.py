"""Lists that come a page at a time, and the parts of an address that choose the page."""

from typing import Annotated

import msgspec
from aiohttp import web

from durak.protocol.errors import Refused

PAGE = 20
Skip = Annotated[int, msgspec.Meta(ge=0, le=100_000)]
LIST_QUERY = {"finished": bool, "skip": Skip}


def number_in(text: str) -> int:
    try:
        number: int = msgspec.convert(text, Skip, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        raise Refused("bad_request", "That should be a whole number from 0 to 100000.") from None
    return number


def skip_of(request: web.Request) -> int:
    return number_in(request.query.get("skip", "0"))


def wants_finished(request: web.Request) -> bool:
    if (finished := request.query.get("finished", "false")) not in ("true", "false"):
        raise Refused("bad_request", "`finished` should be true or false.")
    return finished == "true"
