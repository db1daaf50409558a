"""The frame around the workspaces: the window, its own menus, the language and the last line of defence."""
