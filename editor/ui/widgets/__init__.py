"""Small widgets that every workspace shares. All of them show text as plain text."""
