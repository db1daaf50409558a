"""The 3D views as the workspaces use them, with their toolbars."""
