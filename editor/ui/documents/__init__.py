"""One lifecycle for every kind of file: open, watch, undo, save, conflict and recovery."""
