"""What can be wrong with a record."""


class RecordError(ValueError):
    """A record that can't be opened. The text names the line or the move, and the cause.

    `code` is the code of an `IllegalMove`, or one of those that `docs/records.md` lists.
    """

    def __init__(self, code: str, cause: str, line: int | None = None, move: int | None = None, part: str = "") -> None:
        super().__init__(code, cause, line, move, part)
        self.code, self.line, self.move = code, line, move
        self._part = part  # the key or the move at fault, for a message in another language

    def __str__(self) -> str:
        place = f"move {self.move}: " if self.move else f"line {self.line}: " if self.line else ""
        return f"{place}{self.args[1]}"
