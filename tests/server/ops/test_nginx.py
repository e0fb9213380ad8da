"""deploy/nginx.conf, in a real nginx."""

import asyncio
import ssl
import subprocess
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.databases import free_port
from tests.programs import require
from tests.server.ops.test_operating import metrics, on_postgresql
from tests.server.visiting import Visitor, eventually, play_on

pytestmark = pytest.mark.nginx


@asynccontextmanager
async def nginx_before(ports, tmp_path):
    """The shipped configuration, with only its addresses and its files changed. Gives a visitor to it."""
    port, plain_port = free_port(), free_port()
    site = (Path(__file__).parents[3] / "deploy/nginx.conf").read_text()
    for shipped, ours in {
        "127.0.0.1:8001": f"127.0.0.1:{ports[0]}",
        "127.0.0.1:8002": f"127.0.0.1:{ports[1]}",
        "listen 80;": f"listen 127.0.0.1:{plain_port};",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/durak": str(tmp_path),
        "/var/log/nginx": str(tmp_path),
    }.items():
        assert shipped in site
        site = site.replace(shipped, ours)
    folders = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = "daemon off; master_process off; pid nginx.pid; error_log error.log info; events {}"
    main += f" http {{ access_log access.log; {folders}\n{site} }}"
    (tmp_path / "nginx.conf").write_text(main)
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=durak"
    command = [*certify.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    await asyncio.to_thread(subprocess.run, command, cwd=tmp_path, check=True, capture_output=True)
    nginx = await asyncio.create_subprocess_exec(require("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr")
    try:
        await eventually((tmp_path / "nginx.pid").exists)
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        async with Visitor(f"https://127.0.0.1:{port}", ssl=trust) as site:
            site.plain_url = f"http://127.0.0.1:{plain_port}"
            yield site
    finally:
        nginx.terminate()
        await nginx.wait()


@on_postgresql
async def test_nginx_does_tls_and_keeps_each_table_on_one_of_two_servers(server_process, tmp_path):
    metrics_ports = [free_port(), free_port()]
    processes = [server_process(pace=0, trusted_proxies="127.0.0.1", metrics_port=number) for number in metrics_ports]
    async with nginx_before([process.port for process in processes], tmp_path) as site:
        tables = [await site.table(2) for _ in range(24)]
        loads = [await metrics(port) for port in metrics_ports]
        assert sum(load["durak_tables"] for load in loads) == 24
        assert all(load["durak_sockets"] == 2 * load["durak_tables"] > 0 for load in loads)
        code = tables[0][0].code
        invite = await site.get(f"/api/rooms/{code}/invite", headers={"Host": "durak.example"})
        assert invite["url"] == f"https://durak.example/r/{code}"
        assert not (await site.socket(code, origin=site.url)).closed

        await asyncio.to_thread(processes[0].stop)
        await eventually(lambda: any(table[0].closed for table in tables))
        moved = next(table for table in tables if table[0].closed)
        await play_on([await site.join(socket.code, socket.guest) for socket in moved])


async def test_nginx_logs_failures_but_no_rooms_code(tmp_path):
    async with nginx_before([free_port(), free_port()], tmp_path) as site, aiohttp.ClientSession() as plain:
        assert (await plain.get(f"{site.plain_url}/r/K7MPX3", allow_redirects=False)).status == 301
        assert (await site.http.get("/api/rooms/K7MPX3", headers={"Referer": f"{site.url}/r/K7MPX3"})).status == 502
    assert " 502 GET " in (tmp_path / "durak.log").read_text()
    assert [log.name for log in tmp_path.glob("*.log") if "K7MPX3" in log.read_text()] == []


async def test_during_an_upgrade_every_page_finds_its_own_releases_files(tmp_path):
    async def script(_):
        return web.Response(text="the script")

    old, new = releases = [web.Application(), web.Application()]
    for name, release in zip(("old", "new"), releases, strict=True):
        release.router.add_get(f"/assets/{name}.js", script)
    async with (
        TestServer(old) as first,
        TestServer(new) as second,
        nginx_before([first.port, second.port], tmp_path) as site,
    ):
        for name, status in [("old", 200), ("new", 200), ("gone", 404)] * 20:
            assert (await site.http.get(f"/assets/{name}.js")).status == status
