"""Words for the findings of assembling a vehicle."""

TEMPLATES: dict[str, str] = {}
