"""Edits and one-click fixes. Each takes a source and returns a new one."""
