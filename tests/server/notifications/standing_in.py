"""A push service on loopback, which checks the sender's signature and decrypts as a browser would."""

import asyncio
import json
import os
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import asynccontextmanager

import http_ece
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from tests.server.visiting import eventually


def in_base64(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


class Device:
    def __init__(self, endpoint):
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.address = {"endpoint": endpoint, "p256dh": in_base64(public), "auth": in_base64(self.secret)}
        self.messages, self.headers = [], []
        self.status, self.answers = 201, asyncio.Event()
        self.answers.set()

    titles = property(lambda self: [message["title"] for message in self.messages])

    async def gets(self, count=1):
        """The latest, once it has had that many."""
        await eventually(lambda: len(self.messages) >= count)
        return self.messages[-1]


class PushService:
    def __init__(self):
        self.url, self.devices = None, []

    def owns(self, endpoint):
        return endpoint.startswith(f"{self.url}/")

    def new_device(self):
        self.devices.append(Device(f"{self.url}/{len(self.devices)}"))
        return self.devices[-1]

    async def subscribe(self, server, guest, language="en", zone="UTC"):
        device = self.new_device()
        await server.ask("PUT", "/api/me/push", device.address | {"language": language, "zone": zone}, by=guest)
        return device

    async def receive(self, request):
        device, signed = self.devices[int(request.match_info["device"])], request.headers["Authorization"]
        claims = json.loads(urlsafe_b64decode(signed.split(".")[1] + "=="))
        assert Vapid.verify(signed) and claims["aud"] == self.url and claims["sub"].startswith("https://")
        assert request.headers["Content-Encoding"] == "aes128gcm"
        plain = http_ece.decrypt(await request.read(), private_key=device.key, auth_secret=device.secret)
        device.headers.append(request.headers)
        device.messages.append(json.loads(plain))
        await device.answers.wait()
        return web.Response(status=device.status, headers={"Location": f"{self.url}/0"})


@asynccontextmanager
async def push_service():
    service, app = PushService(), web.Application()
    app.router.add_post("/{device}", service.receive)
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    service.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield service
    finally:
        await runner.cleanup()
