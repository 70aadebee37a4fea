"""One module a command. Its function `command` is what typer runs."""
