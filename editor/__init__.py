"""The application: the window and the command line."""

__version__ = "0.2.0"
