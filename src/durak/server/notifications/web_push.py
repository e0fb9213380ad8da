"""Web Push, as a way to deliver notices."""

import asyncio
import logging
from typing import Any

from aiohttp import ClientConnectorError, ClientError, ClientSession, ClientTimeout, DummyCookieJar, TCPConnector
from msgspec import json
from sqlalchemy import Row
from yarl import URL

from durak.protocol.notifications import NoticeText
from durak.server.db.database import Database
from durak.server.notifications import encryption, push_addresses, push_services

logger = logging.getLogger("durak.notifications")

GONE = (404, 410)
POSTS_AT_ONCE = 20  # to each service, so that a slow one holds up no other
TIMEOUT = ClientTimeout(total=60, sock_connect=10, sock_read=10)


class WebPush:
    def __init__(self, database: Database) -> None:
        self._database = database
        connector = TCPConnector(limit=0, limit_per_host=POSTS_AT_ONCE)
        self._http = ClientSession(connector=connector, timeout=TIMEOUT, cookie_jar=DummyCookieJar())

    async def close(self) -> None:
        await self._http.close()

    async def public_key(self) -> str:
        return await asyncio.to_thread(encryption.public_key, await self._private_key())

    async def deliver(self, player: str, text: NoticeText, seconds: int) -> bool:
        addresses = await self._database.read(push_addresses.of_player, player)
        return any(await asyncio.gather(*(self._post(address, text, seconds) for address in addresses)))

    async def _post(self, address: Row[Any], text: NoticeText, seconds: int) -> bool:
        if not push_services.is_push_service(address.endpoint):  # it may have been taken off the list since
            return False
        url, key = URL(address.endpoint, encoded=True), await self._private_key()
        body = await asyncio.to_thread(encryption.encrypt, json.encode(text), address.p256dh, address.auth)
        headers = {
            "Authorization": await asyncio.to_thread(encryption.authorization, key, address.endpoint, address.site),
            "Content-Encoding": "aes128gcm",
            "TTL": str(seconds),
            "Urgency": "high",  # or a sleeping phone would get it too late
        }
        # The log names only the host, since the rest of an address is personal data.
        try:
            async with self._http.post(url, data=body, headers=headers, allow_redirects=False) as response:
                status = response.status
        except (ClientError, TimeoutError) as error:
            logger.warning("A push service did not answer", extra={"host": url.host, "cause": type(error).__name__})
            return not isinstance(error, ClientConnectorError)
        if status in GONE:
            await self._database.write(push_addresses.remove, address.endpoint)
        elif status >= 300:
            logger.warning("A push service refused a message", extra={"host": url.host, "status": status})
        return status < 300

    async def _private_key(self) -> str:
        if key := await self._database.read(push_addresses.private_key):
            return key
        made = await asyncio.to_thread(encryption.new_private_key)
        return await self._database.write(push_addresses.keep_private_key, made)
