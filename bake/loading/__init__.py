"""From a path or a builtin's id to a source in the part's frame."""
