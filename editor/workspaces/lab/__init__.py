"""The Lab workspace, which sets up, runs and shows a study."""
