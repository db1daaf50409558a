"""Models made in code: designed wheels and the builtins."""
