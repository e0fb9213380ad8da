import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.serving import ServerProcess


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server"), pace=0, rate_limits="off") as server:
        yield server.url


def run(release, task, url):
    command = [sys.executable, Path(__file__).with_name("released_program.py"), task, url]
    variables = os.environ | {"PYTHONPATH": str(release / "client.zip")}
    done = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=200)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_two_released_clients_play_a_game_and_its_rematch_in_every_preset(release, url):
    assert run(release, "rematches", url).count("Result(") == 10


def test_every_released_route_and_command_answers_in_its_released_form(release, url):
    assert run(release, "routes", url).endswith("DELETE /api/me 204\n")
