"""The Builtins workspace, and the report and CSV that it shares with the command line."""

__all__: list[str] = []
