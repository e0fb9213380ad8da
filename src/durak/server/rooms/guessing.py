"""The limit on wrong room codes, which keeps private rooms from being found by trying."""

from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web

from durak.protocol.errors import Refused
from durak.server.web import limits
from durak.server.web.context import CONTEXT, address_of


@contextmanager
def counting_wrong_codes(request: web.Request) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        if refusal.code == "room_not_found":
            request.app[CONTEXT].limiter.spend(limits.WRONG_CODES, address_of(request))
        raise


def is_guessing(request: web.Request) -> bool:
    """After too many wrong codes the right ones are refused too, or the limit would protect nothing."""
    return request.app[CONTEXT].limiter.is_spent(limits.WRONG_CODES, address_of(request))
