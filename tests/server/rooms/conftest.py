import pytest

from tests.server.visiting import ManualClock


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
async def timed(serve, clock):
    """A server on a clock that the test moves."""
    return await serve(clock)
