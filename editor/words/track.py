"""Words for the findings of baking a track."""

TEMPLATES: dict[str, str] = {}
