"""Finds the commands: each module of `ofc.cli.commands` has a function called `command`."""

import inspect
import pkgutil
import re
from importlib import import_module
from typing import Annotated

import typer

from ofc.cli import commands
from ofc.engine.errors import N_, OfcError

_HELP = """Chinese Poker, open-face and closed. With no command, opens the window.

Example: ofc play --rules pineapple --players Ann,bot:strong"""


def command_modules() -> dict[str, str]:
    found = pkgutil.iter_modules(commands.__path__)
    return {module.name.rstrip("_"): f"{commands.__name__}.{module.name}" for module in found}


def run_command(arguments: list[str]) -> int:
    """The exit code of a command. Wrong usage is an `OfcError` like any other bad input."""
    wanted = arguments[0] if arguments[0] in command_modules() else None
    app = _build_app(wanted)
    try:
        code = app(arguments, prog_name="ofc", standalone_mode=False)
    except typer.TyperException as error:
        raise OfcError(
            N_("{reason} (see {help})"),
            reason=error.format_message().rstrip("."),
            help=f"ofc {wanted} --help" if wanted else "ofc --help",
        ) from error
    except typer.Abort:
        raise KeyboardInterrupt from None
    return code if isinstance(code, int) else 0


def _build_app(wanted: str | None) -> typer.Typer:
    """Only the wanted command is imported, so that none pays for another's libraries."""
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback(help=_with_whole_examples(_HELP))(_options)
    for name, module in command_modules().items():
        if wanted in (None, name):
            command = import_module(module).command
            app.command(name, help=_with_whole_examples(inspect.getdoc(command) or ""))(command)
    return app


def _with_whole_examples(text: str) -> str:
    """Typer does not wrap a paragraph that starts with a backspace."""
    return re.sub(r"\n\n(?=Example| {4})", "\n\n\b\n", text)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"ofc {version('ofc-poker')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """The options that come before a command."""
