"""Words for the findings of baking and admitting a part."""

TEMPLATES: dict[str, str] = {}
