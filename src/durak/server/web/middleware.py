"""Holds every request to the same rules, and turns whatever goes wrong into a `Problem`."""

import logging
from contextlib import suppress

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from durak.game import REFUSALS
from durak.protocol.errors import ERRORS, Refused
from durak.server.web import limits
from durak.server.web.context import CONTEXT, address_of, answer

logger = logging.getLogger("durak.http")
# aiohttp logs a request that it can't parse with the offending line, which may hold a token.
logger.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))

ORIGIN_REMEDY = "If this is your own site, have its proxy pass Host on unchanged, or set DURAK_PUBLIC_URL."
LOGGED_LENGTH = 100
CODES_BY_STATUS = {404: "not_found", 405: "bad_method", 413: "too_large"}
SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; "
        "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
API_POLICY = "default-src 'none'; frame-ancestors 'none'"  # an answer of the API is no page, and loads nothing


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        if request.path.startswith("/api/"):
            _check_origin(request)
            request.app[CONTEXT].limiter.spend(limits.REQUESTS, address_of(request))
        return await handler(request)
    except Refused as refusal:
        return _problem(request, refusal)
    except web.HTTPError as error:
        return _problem(request, Refused(CODES_BY_STATUS.get(error.status, "bad_request")))
    except ConnectionError:
        return _problem(request, Refused("bad_request"))  # nobody is left to read it
    except Exception:
        logger.exception("A request failed")
        return _problem(request, Refused("internal"))


def _check_origin(request: web.Request) -> None:
    """Browsers always say which page is calling. Other programs send no Origin, and need none."""
    context, origin, host = request.app[CONTEXT], request.headers.get("Origin", "").lower(), request.host.lower()
    if origin and origin not in (f"http://{host}", f"https://{host}", context.config.public_url):
        with suppress(Refused):
            context.limiter.spend(limits.ORIGIN_WARNINGS, "everyone")
            details = {"origin": origin[:LOGGED_LENGTH], "host": host[:LOGGED_LENGTH], "remedy": ORIGIN_REMEDY}
            logger.warning("Refused a page whose Origin is not the Host", extra=details)
        raise Refused("bad_origin", f"{ERRORS['bad_origin'][1]} {ORIGIN_REMEDY}")


def _problem(request: web.Request, refusal: Refused) -> web.Response:
    request.app[CONTEXT].metrics.refusals.labels(refusal.code).inc()
    status = 400 if refusal.code in REFUSALS else ERRORS[refusal.code][0]
    return answer(refusal.problem(), status)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if response.status != 101:
        response.headers.update(SECURITY_HEADERS)
        if request.path.startswith("/api/"):
            response.headers["Content-Security-Policy"] = API_POLICY
        response.headers.setdefault("Cache-Control", "no-store")
