"""Web Push's encryption and signature, by pywebpush. Call these in a thread.

Each imports the library itself: that takes a while, and many sites will never need it.
"""

from yarl import URL


def new_private_key() -> str:
    from py_vapid import Vapid

    (vapid := Vapid()).generate_keys()
    return str(vapid.private_pem().decode())


def public_key(private_key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid, b64urlencode

    key = Vapid.from_pem(private_key.encode()).public_key
    return str(b64urlencode(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def encrypt(message: bytes, p256dh: str, auth: str) -> bytes:
    """Raises `ValueError` unless those are a browser's keys."""
    from pywebpush import WebPusher

    return bytes(WebPusher({"endpoint": "", "keys": {"p256dh": p256dh, "auth": auth}}).encode(message)["body"])


def authorization(private_key: str, endpoint: str, site: str) -> str:
    from py_vapid import Vapid

    vapid = Vapid.from_pem(private_key.encode())
    vapid.conf["no-strict"] = True  # its check of the contact knows no host name that lacks a dot
    return str(vapid.sign({"aud": str(URL(endpoint).origin()), "sub": f"https://{site}"})["Authorization"])
