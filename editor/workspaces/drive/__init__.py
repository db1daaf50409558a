"""The Drive workspace."""
