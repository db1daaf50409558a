"""A study's table, plots and report."""
