"""Results as HTML pages and CSV files."""
