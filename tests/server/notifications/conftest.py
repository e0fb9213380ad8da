import pytest

from durak.server.notifications import push_services, sender
from tests.server.lobby.conftest import quick_lobby  # noqa: F401
from tests.server.notifications.standing_in import push_service


@pytest.fixture
async def service(monkeypatch):
    """Ask for it before the server. It is then the only address that the server will post to."""
    async with push_service() as standing_in:
        monkeypatch.setattr(push_services, "is_push_service", standing_in.owns)
        monkeypatch.setattr(sender, "POLL_SECONDS", 0.02)
        yield standing_in
