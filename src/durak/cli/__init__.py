"""The `durak` command."""

import typer

from durak.cli.arena import arena

app = typer.Typer(add_completion=False)
app.command()(arena)


@app.callback()
def durak() -> None:
    """The card game Durak."""


def main() -> None:
    app()
