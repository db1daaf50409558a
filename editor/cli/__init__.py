"""The `open4wd` command, one module for each subcommand."""
