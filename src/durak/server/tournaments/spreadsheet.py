"""The standings as CSV."""

import csv
import io
import re

from durak.protocol.tournaments import Tournament

# Where a spreadsheet could start a formula, a number, a date or a truth value. In much of Europe it splits at `;` too.
_NOT_TEXT = re.compile(r"^(?=[\W\d]|(?:true|false|истина|ложь)$)|(?<=;)(?=[\s\"]*[=+\-@＝＋－＠])", re.IGNORECASE)


def standings_csv(tournament: Tournament) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    rounds = [f"round {number}" for number in range(1, tournament.round + 1)]
    writer.writerow(["place", "name", "points", "tiebreak", *rounds])
    for standing in tournament.standings:
        figures = (standing.points, standing.tiebreak, *standing.rounds)
        shown = ["" if figure is None else f"{round(figure, 4):g}" for figure in figures]
        writer.writerow([standing.place, _NOT_TEXT.sub("'", standing.name), *shown])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses another encoding
