"""The right-hand column, which shows what the part bakes to."""
