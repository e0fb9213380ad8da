import pytest


@pytest.fixture
def database(tmp_path):
    """A client can't tell one kind of database from another."""
    return str(tmp_path / "durak.db")
