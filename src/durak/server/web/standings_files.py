"""Standings as files: CSV for programs, and .xlsx for spreadsheets, which read CSV differently in each country."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from aiohttp import web

from durak.server.web.threads import in_thread

CSV, XLSX = "text/csv", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
DIGITS = 4

# Where a spreadsheet could start a formula, a number, a date or a truth value. In much of Europe it splits at `;` too.
_NOT_TEXT = re.compile(r"^(?=[\W\d]|(?:true|false|истина|ложь)$)|(?<=;)(?=[\s\"]*[=+\-@＝＋－＠])", re.IGNORECASE)


class Line(NamedTuple):
    place: int | None
    name: str
    figures: Iterable[float | None]
    player: str | None


class Sheet(NamedTuple):
    code: str
    headings: Sequence[str]  # of the figures
    lines: Iterable[Line]

    def rows(self) -> Iterator[list[str | float | None]]:
        """The tag is the one that pages show beside namesakes."""
        yield ["place", "name", *self.headings, "tag", "id"]
        for place, name, figures, player in self.lines:
            rounded = (None if figure is None else round(figure, DIGITS) for figure in figures)
            yield [place, name, *rounded, player and f"#{player[:4]}", player]


async def as_csv(sheet: Sheet) -> web.Response:
    return download(await in_thread(_csv, sheet), f"durak-{sheet.code}.csv", f"{CSV}; charset=utf-8")


async def as_xlsx(sheet: Sheet) -> web.Response:
    return download(await in_thread(_xlsx, sheet), f"durak-{sheet.code}.xlsx", XLSX)


def download(body: bytes, name: str, media_type: str) -> web.Response:
    headers = {"Content-Type": media_type, "Content-Disposition": f'attachment; filename="{name}"'}
    return web.Response(body=body, headers=headers)


def _csv(sheet: Sheet) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    for place, name, *rest in sheet.rows():
        shown = (f"{cell:.10g}" if isinstance(cell, float) else cell for cell in rest)
        writer.writerow([place, _NOT_TEXT.sub("'", str(name)), *shown])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses another encoding


def _xlsx(sheet: Sheet) -> bytes:
    import xlsxwriter  # here, so that it does not slow every start of the server

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        page = workbook.add_worksheet(sheet.code)
        for row, cells in enumerate(sheet.rows()):
            for column, cell in enumerate(cells):
                if isinstance(cell, str) and cell.startswith("<r>") and cell.endswith("</r>"):
                    page.write_rich_string(row, column, cell[0], cell[1], cell[2:])  # or the library takes it for XML
                elif isinstance(cell, str):
                    page.write_string(row, column, cell)
                elif cell is not None:
                    page.write_number(row, column, cell)
        page.freeze_panes(1, 2)
        page.autofit()
    return file.getvalue()
