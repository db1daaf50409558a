"""Words for the findings of reading a file."""

TEMPLATES: dict[str, str] = {}
