"""`durak static`"""

import re
import shutil
from pathlib import Path
from typing import Annotated

import typer

from durak.cli.files import UNUSABLE, printable, stop

LIST = ".durak-static"  # the files that were written here, which are the only ones ever replaced or deleted
LAST = ("sw.js", "index.html")  # they name the other files, so a site that is being served gets them last
STATIC_WORKER = b"globalThis.STATIC_SITE = true;\n"  # tells the service worker that other pages are not the game's


def static(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder, or one written before.")],
) -> None:
    """Write the game against bots, the lesson and the puzzles as a site for any file server."""
    from durak.server.web import pages

    if not pages.has_bundle():
        stop(pages.NO_BUNDLE, UNUSABLE)
    try:
        _write_site(pages.BUNDLE, folder)
    except OSError as error:
        stop(f"Can't write {error.filename or folder}: {error.strerror}", UNUSABLE)
    typer.echo(printable(f"Wrote the site to {folder}. To try it, run there: python -m http.server --bind 127.0.0.1"))


def _write_site(bundle: Path, folder: Path) -> None:
    names = {name for name in _files_in(bundle) if not name.startswith(".") and not name.endswith((".br", ".gz"))}
    present, listed = _files_in(folder), folder / LIST
    if listed.exists():
        ours = present & set(listed.read_text(encoding="utf-8", errors="replace").splitlines())
    elif any(not name.startswith(".") for name in present):
        stop(f"{folder} holds other files, so nothing was written. Name a new or empty folder.", UNUSABLE)
    else:
        ours = set()
    if in_the_way := names & present - ours:
        stop(f"{folder / min(in_the_way)} is not from this command, so nothing was written. Move it away.", UNUSABLE)

    folder.mkdir(parents=True, exist_ok=True)
    _write_list(listed, names | ours)  # first, so that a run which is cut short can be repeated
    for name in sorted(names - set(LAST)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(bundle / name, folder / name)
    (folder / "index.html").write_text(_page((bundle / "index.html").read_text(encoding="utf-8")), encoding="utf-8")
    (folder / "sw.js").write_bytes(STATIC_WORKER + (bundle / "sw.js").read_bytes())
    for old in (folder / name for name in ours - names):
        old.unlink()
        if not any(old.parent.iterdir()):
            old.parent.rmdir()
    _write_list(listed, names)


def _page(html: str) -> str:
    """The server's page with relative addresses, and with its policy inside, since a file server sends none."""
    from durak.server.web.middleware import SECURITY_HEADERS

    policy = re.sub(r"; frame-ancestors [^;]*", "", SECURITY_HEADERS["Content-Security-Policy"])  # only for a header
    charset = '<meta charset="utf-8" />'
    html = html.replace(charset, f'{charset}\n    <meta http-equiv="Content-Security-Policy" content="{policy}" />')
    return html.replace('="/', '="./').replace("<html ", "<html data-static ")


def _files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _write_list(file: Path, names: set[str]) -> None:
    file.write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")
