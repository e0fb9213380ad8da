"""What an owner sets, and where it shows."""

import io
import json
from html.parser import HTMLParser
from pathlib import Path

import pytest
from PIL import Image

from durak.server.web import pages
from tests.server.moderation.helpers import appointed

RUDE = '</title>"><script>\\1 {x}'

# For the page, whose queries the other tests run on PostgreSQL too.
ON_SQLITE = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@pytest.fixture
async def owner(server, database):
    return await appointed(server, database, "owner")


@pytest.fixture(autouse=True)
def bundle(tmp_path, monkeypatch):
    """The real page, with no build."""
    (folder := tmp_path / "static").mkdir()
    (folder / "index.html").write_bytes((Path(__file__).parents[3] / "web/index.html").read_bytes())
    for language in ("en", "ru"):
        manifest = {"description": language, "icons": [{"src": "icon-192.png"}]}
        (folder / f"manifest.{language}.webmanifest").write_text(json.dumps(manifest))
    monkeypatch.setattr(pages, "BUNDLE", folder)


class Head(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.values, self.scripts = {}, 0
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.scripts += tag == "script"
        key = given.get("property") or given.get("name") or given.get("rel")
        self.values[key] = given.get("content", given.get("href"))

    def handle_data(self, data):
        if self.lasttag == "title":
            self.values.setdefault("title", data)


async def head_of(server, path):
    async with server.http.get(path) as response:
        head = Head(await response.text())
    assert head.scripts == 1
    return head.values


def picture(size, kind="PNG", **options):
    Image.new("RGB", size, "red").save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


async def upload(server, owner, content):
    headers = {"Authorization": f"Bearer {owner.token}"}
    async with server.http.put("/api/site/logo", data=io.BytesIO(content), headers=headers) as response:
        return await response.json()


@ON_SQLITE
async def test_a_new_site_has_no_name_of_its_own_and_is_open(server):
    site = await server.get("/api/site")
    assert (site["name"], site["members_only"], site["staff"], site["welcome"]) == ("Durak", False, [], "")
    assert (await head_of(server, "/"))["og:title"] == "Durak · Дурак"


async def test_settings_are_cleaned_kept_and_changed_one_at_a_time(server, owner):
    typed = {"name": " Клуб\u202e  №1\0", "welcome": "Hi \r\n\r\n\r\n\r\nall\n", "link": " t.me/club "}
    await server.ask("PATCH", "/api/site", typed, by=owner)
    await server.ask("PATCH", "/api/site", {"preset": "classic", "options": {"deck": 24}}, by=owner)
    site = await server.get("/api/site")
    assert (site["name"], site["welcome"], site["link"]) == ("Клуб №1", "Hi\n\nall", "https://t.me/club")
    assert (site["preset"], site["options"], site["staff"]) == ("classic", {"deck": 24}, [owner.id])
    for wrong, code in [
        ({"link": "javascript:alert(1)"}, "bad_link"),
        ({"link": "javascript://a.example/%0Aalert(1)"}, "bad_link"),
        ({"link": "our chat"}, "bad_link"),
        ({"preset": "poker"}, "bad_rules"),
        ({"options": {"deck": 25}}, "bad_rules"),
        ({"announcement": "x" * 201}, "bad_request"),
        ({"nmae": "typo"}, "bad_request"),
    ]:
        assert await server.refusal("PATCH", "/api/site", {"welcome": "lost", **wrong}, by=owner) == (400, code)
    assert await server.get("/api/site") == site
    assert (await server.ask("PATCH", "/api/site", {"name": " "}, by=owner))["name"] == "Durak"


@ON_SQLITE
async def test_the_name_stays_text_in_the_title_the_preview_and_the_installed_app(server, owner):
    async def manifest(path, **headers):
        found = await server.get(path, headers=headers)
        return found["name"], found["description"]

    assert await manifest("/manifest.ru.webmanifest") == ("Дурак", "ru")
    assert await manifest("/manifest.webmanifest", **{"Accept-Language": "tlh, ru-RU;q=0.8"}) == ("Дурак", "ru")
    site = await server.ask("PATCH", "/api/site", {"name": RUDE, "welcome": RUDE}, by=owner)
    head = await head_of(server, "/")
    assert {head[key] for key in ("title", "og:title", "og:site_name", "og:description")} == {RUDE}
    assert json.loads(head["site"]) == site
    assert await manifest("/manifest.webmanifest") == (RUDE, "en")


@ON_SQLITE
async def test_a_tables_link_previews_as_a_table_and_tells_nothing_of_it(server, owner):
    await server.ask("PATCH", "/api/site", {"language": "de", "welcome": "secret"}, by=owner)
    head = await head_of(server, f"/r/{await server.room(owner)}")
    assert (head["og:title"], head["og:image"]) == ("Ein Durak-Tisch", f"{server.url}/preview.jpg")
    assert head == await head_of(server, "/r/AAAAAA")
    await server.ask("PATCH", "/api/site", {"members_only": True}, by=owner)
    assert "secret" not in str(await head_of(server, "/"))


async def test_a_logo_is_drawn_again_with_nothing_else_of_its_file(server, owner):
    site = await upload(server, owner, picture((900, 3), "JPEG", comment="GPS 55.75") + b"<script>")
    head = await head_of(server, "/")
    [icon] = (await server.get("/manifest.webmanifest"))["icons"]
    shown = {head["og:image"].removeprefix(server.url): (1200, 630), head["icon"]: (64, 64), icon["src"]: (192, 192)}
    for address, size in shown.items():
        async with server.http.get(address) as response:
            png = await response.read()
        assert site["logo"] in address and Image.open(io.BytesIO(png)).size == size
        assert b"GPS" not in png and b"script" not in png
    for wrong in (b"", b"<svg/>", picture((8, 8), "BMP"), picture((4097, 1)), picture((300, 300))[:200]):
        assert (await upload(server, owner, wrong))["code"] == "bad_logo"
    assert (await upload(server, owner, bytes(2**21 + 1)))["code"] == "too_large"
    assert (await server.get("/api/site"))["logo"] == site["logo"]
    await server.ask("DELETE", "/api/site/logo", by=owner)
    assert await server.refusal("GET", head["icon"]) == (404, "not_found")
