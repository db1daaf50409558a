"""What the workspaces that hand the Lab a study have in common."""
