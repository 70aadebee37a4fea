"""The `ofc` command: finds the subcommand, and turns bad input into one line and exit code 2."""

import pkgutil
import sys
from importlib import import_module

import typer

from ofc.cli import commands
from ofc.engine.errors import OfcError


def build_app(wanted: str) -> typer.Typer:
    """Only the wanted command is imported, so that none pays for another's libraries."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

    @app.callback()
    def ofc() -> None:
        """Chinese Poker, open-face and closed. With no command, opens the window."""

    modules = {m.name.rstrip("_"): m.name for m in pkgutil.iter_modules(commands.__path__)}
    for name in [wanted] if wanted in modules else modules:
        app.command(name)(import_module(f"{commands.__name__}.{modules[name]}").command)
    return app


def main() -> None:
    try:
        if len(sys.argv) == 1:
            import_module("ofc.ui.launch").open_window()
        else:
            build_app(sys.argv[1])(prog_name="ofc")
    except OfcError as error:
        print(f"ofc: {error}", file=sys.stderr)
        sys.exit(2)
