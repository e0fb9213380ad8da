import gzip

import pytest

from durak.server.web import pages


@pytest.fixture
def database(tmp_path):
    """One kind is enough, since no page comes from it."""
    return str(tmp_path / "durak.db")


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    folder = tmp_path / "static"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text('<!doctype html><meta property="og:image" content="/preview.jpg">the app')
    (folder / ".sources").write_text("private")
    (folder / "assets/app-1a2b.js").write_text("plain")
    (folder / "assets/app-1a2b.js.gz").write_bytes(gzip.compress(b"packed beforehand"))
    monkeypatch.setattr(pages, "BUNDLE", folder)
    return folder


async def fetch(server, path, **headers):
    async with server.http.get(path, headers={name.replace("_", "-"): value for name, value in headers.items()}) as got:
        return got, await got.text()


@pytest.mark.parametrize("path", ["/", "/r/K7MPX3", "/r/K7MPX3.", "/players/1", "/ranking?by=month"])
async def test_every_screens_address_gives_the_app_under_a_strict_policy(server, bundle, path):
    response, text = await fetch(server, path)
    assert text.endswith("the app") and response.headers["Cache-Control"] == "no-cache"
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "*" not in policy
    assert [word for word in policy.split() if "unsafe" in word] == ["'wasm-unsafe-eval';"]
    assert (await fetch(server, path, If_None_Match=response.headers["ETag"]))[0].status == 304


async def test_a_page_gives_its_picture_at_the_public_address(serve, bundle):
    server = await serve(public_url="https://durak.example")
    assert 'content="https://durak.example/preview.jpg"' in (await fetch(server, "/r/K7MPX3"))[1]


async def test_assets_are_precompressed_and_cached_for_ever(server, bundle):
    response, text = await fetch(server, "/assets/app-1a2b.js", Accept_Encoding="gzip")
    assert text == "packed beforehand" and "immutable" in response.headers["Cache-Control"]
    assert response.content_type == "text/javascript"
    assert (await fetch(server, "/assets/app-1a2b.js", Accept_Encoding="identity"))[1] == "plain"


@pytest.mark.parametrize("path", ["/assets/old.js", "/robots.txt", "/.sources", "/..%2Fdurak.db", "/assets/%00"])
async def test_nothing_but_the_bundle_is_served(server, bundle, path):
    response, text = await fetch(server, path)
    assert response.status == 404 or text.endswith("the app")
    assert "immutable" not in response.headers["Cache-Control"]


async def test_without_a_bundle_the_server_says_how_to_build_it(server, bundle):
    (bundle / "index.html").unlink()
    response, text = await fetch(server, "/")
    assert response.status == 503 and "uv sync" in text
    assert (await server.request("GET", "/healthz"))[0] == 200
