"""The site's logo. Only its pixels are kept: the file is decoded, and written again in each size that is needed."""

import hashlib
import io
from typing import NamedTuple

from sqlalchemy import Connection, select

from durak.protocol.errors import Refused
from durak.server.db.schema.site import logos
from durak.server.site import store
from durak.server.site.staff_log import log_action

MOST_BYTES = 2 * 1024 * 1024
LONGEST_SIDE = 4096
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
FELT = "#103524"


class Shape(NamedTuple):
    canvas: tuple[int, int]
    side: int  # of the square in its middle that the logo may fill
    background: str = "#0000"


SHAPES = {
    "small": Shape((64, 64), 64),
    "192": Shape((192, 192), 192),
    "512": Shape((512, 512), 512),
    "apple": Shape((180, 180), 150, FELT),
    "maskable": Shape((512, 512), 300, FELT),  # Android may cut it to a circle
    "preview": Shape((1200, 630), 480, FELT),
}


def address(kind: str, version: str) -> str:
    return f"/api/site/logo/{kind}?v={version}"


def drawn(upload: bytes) -> dict[str, bytes]:
    """A PNG of each shape. It is too slow for the event loop."""
    from PIL import Image, ImageOps  # most servers never need it

    try:
        with Image.open(io.BytesIO(upload), formats=FORMATS) as opened:
            if max(opened.size) > LONGEST_SIDE:  # the header says so before anything is decoded
                raise Refused("bad_logo")
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise Refused("bad_logo") from None
    files = {}
    for kind, (size, side, background) in SHAPES.items():
        width, height = (max(1, round(length * side / max(picture.size))) for length in picture.size)
        canvas, file = Image.new("RGBA", size, background), io.BytesIO()
        corner = (size[0] - width) // 2, (size[1] - height) // 2
        canvas.alpha_composite(picture.resize((width, height), Image.Resampling.LANCZOS), corner)
        canvas.save(file, "PNG")
        files[kind] = file.getvalue()
    return files


def replace(connection: Connection, by: str, files: dict[str, bytes], now: float) -> None:
    """With no files, the site has no logo."""
    store.put(connection, "logo", hashlib.sha256(files["512"]).hexdigest()[:12] if files else "")
    connection.execute(logos.delete())
    for kind, png in files.items():
        connection.execute(logos.insert(), {"kind": kind, "png": png})
    log_action(connection, by, "site", now, detail="logo")


def load(connection: Connection, kind: str) -> bytes:
    png: bytes | None = connection.scalar(select(logos.c.png).where(logos.c.kind == kind)) if kind in SHAPES else None
    if png is None:
        raise Refused("not_found")
    return png
