"""The Builtins workspace: checks the builtins, or a folder of assets."""
