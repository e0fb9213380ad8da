"""What can be wrong with a record."""


class RecordError(ValueError):
    """A record that can't be opened. Its text names the cause, and the `file`, `line` and `move` where they are known.

    Lines and moves count from 1. `code` is the code of an `IllegalMove`, or one of these:

    | Code | The record |
    | --- | --- |
    | `too-large` | is over 1 MB or 20,000 moves. |
    | `encoding` | is in a code page, which would have to be guessed. |
    | `syntax` | is neither TOML nor JSON. |
    | `damaged` | lies in a compressed file that is cut short or damaged. |
    | `newer-format` | needs a later release. |
    | `missing-key`, `unknown-key`, `repeated-key` | lacks a key, has one that no format has, or has one twice. |
    | `bad-value` | has a value of the wrong type or range. |
    | `bad-rules` | names a preset or a house rule that does not exist. |
    | `bad-card`, `bad-move` | has a card or a move that can't be read. |
    | `bad-position` | starts from an impossible position. |
    | `wrong-deck` | has a `deck` that does not deal its cards. |
    """

    def __init__(
        self,
        code: str,
        cause: str,
        line: int | None = None,
        move: int | None = None,
        part: str = "",
        file: str | None = None,
    ) -> None:
        super().__init__(code, cause, line, move, part, file)
        self.code, self.line, self.move, self.file = code, line, move, file
        self._part = part  # the key or the move at fault, for a message in another language

    def in_file(self, file: str, line: int | None) -> "RecordError":
        """The same fault, in a record that is that line of a file, or with None the whole of it."""
        return RecordError(self.code, self.args[1], line or self.line, self.move, self._part, file)

    def __str__(self) -> str:
        places = [self.file, self.line and f"line {self.line}", self.move and f"move {self.move}"]
        return ": ".join([*map(str, filter(None, places)), self.args[1]])
