"""The `open4wd` command, one module for each subcommand."""

__all__: list[str] = []
