"""Checks the data that Telegram signs when it opens a Mini App.

The method is published at https://core.telegram.org/bots/webapps#validating-data-received-via-the-mini-app. aiogram
has it too, but signing in must not wait for its import.
"""

import hmac
from typing import Annotated
from urllib.parse import parse_qsl

import msgspec

from durak.protocol.errors import Refused

VALID_SECONDS = 24 * 3600


class User(msgspec.Struct):
    id: Annotated[int, msgspec.Meta(gt=0, lt=2**53)]
    first_name: str = ""
    last_name: str | None = None
    language_code: str | None = None
    allows_write_to_pm: bool = False


def checked_user(init_data: str, token: str, now: float) -> User:
    """Refuses data that is forged, or over a day old."""
    pairs = parse_qsl(init_data, keep_blank_values=True)
    fields, signed = dict(pairs), "\n".join(f"{name}={value}" for name, value in sorted(pairs) if name != "hash")
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    expected = hmac.digest(key, signed.encode(), "sha256").hex()
    if not hmac.compare_digest(expected.encode(), fields.get("hash", "").encode()):
        raise Refused("bad_init_data")
    try:
        age, user = now - int(fields["auth_date"]), msgspec.json.decode(fields["user"], type=User)
    except (KeyError, ValueError, OverflowError, msgspec.DecodeError):
        raise Refused("bad_init_data") from None
    if abs(age) > VALID_SECONDS:
        raise Refused("bad_init_data")
    return user
