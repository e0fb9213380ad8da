"""The files in deploy/ that need systemd or Docker to run are held to what the docs say of them."""

import re
from pathlib import Path

from durak.server.config import Config

ROOT = Path(__file__).parents[3]
UNIT = dict(re.findall(r"(?m)^(\w+)=(.*)$", (ROOT / "deploy/durak@.service").read_text(encoding="utf-8")))


def settings_of(instance, from_file):
    """As systemd and `env` give them: the file wins over `Environment`, and the command line over both."""
    own, command = (
        dict(re.findall(r"(\w+)=(\S+)", UNIT[key].replace("%i", instance).replace("%S", "/var/lib")))
        for key in ("Environment", "ExecStart")
    )
    return Config.read(own | from_file | command)


def test_two_servers_under_systemd_never_share_a_metrics_port():
    shared = {"DURAK_METRICS_PORT": "9100"}
    assert [settings_of(port, shared).metrics_port for port in ("8001", "8002")] == [18001, 18002]


def test_the_steps_of_a_restore_name_the_units_own_user_and_database():
    steps = (ROOT / "docs/backups.md").read_text(encoding="utf-8")
    assert "DynamicUser" not in UNIT
    assert re.search(rf"install -o {UNIT['User']} .* {settings_of('8001', {}).database}\n", steps)


def test_the_image_compiles_the_bots_where_it_runs_and_keeps_them_in_its_volume():
    dockerfile = (ROOT / "deploy/Dockerfile").read_text(encoding="utf-8")
    assert "warm_up" not in dockerfile
    volume = re.search(r"(?m)^VOLUME (\S+)", dockerfile)[1]
    assert f"XDG_CACHE_HOME={volume}/" in dockerfile
