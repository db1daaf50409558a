"""Every kind of edit. Each takes a source and returns a new one, and none knows of findings or fixes."""
