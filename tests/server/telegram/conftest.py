import pytest

from durak.server.telegram.state import STATE
from tests.server.lobby.conftest import quick_lobby  # noqa: F401
from tests.server.telegram.standing_in import TOKEN, quicken, standing_in
from tests.server.visiting import eventually


@pytest.fixture
async def telegram(monkeypatch, caplog):
    """The stand-in. A test fails if the bot was ever too fast for it, or if the token got into the log."""
    quicken(monkeypatch)
    async with standing_in() as api:
        yield api
    assert "Too Many Requests: too fast" not in api.refused
    for record in caplog.get_records("call"):
        assert record.name == "aiohttp.access" or "SECRET" not in repr(vars(record))


@pytest.fixture
def serve_bot(telegram, serve):
    async def start(ready=True, **settings):
        usual = {"telegram_token": TOKEN, "telegram_api": telegram.url, "public_url": "https://durak.example"}
        server = await serve(**usual | settings)
        await eventually(lambda: not ready or server.app[STATE].username)
        return server

    return start


@pytest.fixture
async def server(serve_bot):
    return await serve_bot()
