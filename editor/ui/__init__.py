"""What the workspaces share: widgets, the theme, background jobs, documents and 3D views."""
