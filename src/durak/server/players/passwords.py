"""Hashing and checking passwords, away from the event loop."""

import asyncio
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from durak.protocol.errors import Refused

LENGTHS = range(8, 129)
# OWASP's first choice for Argon2id. One hash at a time, so that a wave of sign-ins can't slow the tables.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_thread = ThreadPoolExecutor(1, thread_name_prefix="durak-password")


async def hash_new(password: str) -> str:
    if len(password) not in LENGTHS:
        raise Refused("bad_password")
    return await asyncio.wrap_future(_thread.submit(_hasher.hash, _normalized(password)))


async def matches(hashed: str | None, password: str) -> bool:
    """With no hash it checks a decoy, so that an unknown sign-in name takes as long as a wrong password."""

    def verify() -> bool:
        with suppress(VerificationError):
            return _hasher.verify(hashed or _decoy(), _normalized(password))
        return False

    return await asyncio.wrap_future(_thread.submit(verify))


@cache
def _decoy() -> str:
    return _hasher.hash(secrets.token_hex())


def _normalized(password: str) -> str:
    """Keyboards differ in whether й is one character or two."""
    return unicodedata.normalize("NFKC", password)
