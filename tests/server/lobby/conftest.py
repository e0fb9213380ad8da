import pytest

from durak.server.lobby import matchmaker, updates


@pytest.fixture(autouse=True)
def quick_lobby(monkeypatch):
    """The pauses that spare a crowded server would be most of these tests' time."""
    for name, seconds in {"PAUSE": 0.002, "BROADCAST": 0.01, "SITE": 0.1, "CHECK": 0.3}.items():
        monkeypatch.setattr(updates, f"{name}_SECONDS", seconds)
    monkeypatch.setattr(matchmaker, "ROUND_SECONDS", 0.03)
    monkeypatch.setattr(matchmaker, "IDLE_SECONDS", 0.2)
