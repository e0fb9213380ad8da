import pytest

from tests.table.tables import Tables


@pytest.fixture
def tables():
    return Tables()


@pytest.fixture
def paced():
    """Tables at which bots and automatic passes take their usual time."""
    return Tables(pace=1)
