"""The table and the report of checked assets."""
