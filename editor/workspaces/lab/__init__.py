"""The Lab workspace, and the exports that it shares with `open4wd study`."""
